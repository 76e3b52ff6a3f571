"""Puts a scorer together for a checkpoint and a device."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from os.path import expanduser

import torch

from ontoprobe.scoring.causal import TREE_MODELS, CausalNetwork, TreeNetwork
from ontoprobe.scoring.checkpoint import Checkpoint
from ontoprobe.scoring.devices import Budget, choose_arithmetic, choose_device
from ontoprobe.scoring.general import GeneralNetwork
from ontoprobe.scoring.layouts import tuned_layout
from ontoprobe.scoring.network import Network
from ontoprobe.scoring.options import Arithmetic, ModelIdentity, Precision
from ontoprobe.scoring.packed import PackedNetwork
from ontoprobe.scoring.runner import Runner
from ontoprobe.scoring.scorer import Scorer
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.tuned import TunedNetwork
from ontoprobe.scoring.vocabulary import Vocabulary

# The model opened last stays loaded, so that a notebook's calls do not each pay for it.
_latest: dict[ModelIdentity, tuple[Encoder, Vocabulary, Callable[[], Network]]] = {}


def open_scorer(
    model: str, device_name: str | None, precision: Precision, untrained_seed: int | None = None
) -> Scorer:
    model, device = expanduser(model), choose_device(device_name)  # noqa: PTH111
    arithmetic = choose_arithmetic(precision, device)
    checkpoint = Checkpoint.open(model)
    config = checkpoint.config
    identity = ModelIdentity(model, checkpoint.revision, precision, str(device), arithmetic)
    if identity not in _latest:
        encoder = checkpoint.load_encoder()
        network = cache(partial(load_network, checkpoint, device, arithmetic))
        _latest.clear()
        _latest[identity] = encoder, Vocabulary(encoder, config.vocab_size), network
    encoder, vocabulary, load = _latest[identity]
    if untrained_seed is not None:
        revision = f"{checkpoint.revision}-untrained-{untrained_seed}"
        identity = replace(identity, name=f"{model} (untrained)", revision=revision)
        load = partial(load_network, checkpoint.untrained(untrained_seed), device, arithmetic)
    budget = Budget.for_model(device, config, is_causal=checkpoint.is_causal)
    runner = Runner(load, vocabulary, device, budget)
    return Scorer(identity, encoder, vocabulary, runner, config.num_hidden_layers)


def load_network(checkpoint: Checkpoint, device: torch.device, arithmetic: Arithmetic) -> Network:
    model = checkpoint.load_model(device)
    if checkpoint.is_causal:
        return (TreeNetwork if model.config.model_type in TREE_MODELS else CausalNetwork)(model, arithmetic)
    if model.config.model_type == "modernbert" and device.type != "mps":
        return PackedNetwork(model, arithmetic)
    layout = tuned_layout(model.config)
    if layout is None or device.type == "mps":
        return GeneralNetwork(model, arithmetic)
    return TunedNetwork(model, layout, checkpoint.first_position, arithmetic)
