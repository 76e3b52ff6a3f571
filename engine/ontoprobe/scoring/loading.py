"""Puts a scorer together for a checkpoint and a device."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import torch

from ontoprobe.scoring.calibration import calibrated
from ontoprobe.scoring.causal import CausalNetwork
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
from ontoprobe.scoring.tree import TREE_MODELS, TreeNetwork
from ontoprobe.scoring.tuned import TunedNetwork
from ontoprobe.scoring.vocabulary import Vocabulary

# The model opened last stays loaded, so that a notebook's calls do not each pay for it.
_latest: dict[ModelIdentity, tuple[Encoder, Vocabulary, Callable[[], Network]]] = {}


def open_scorer(
    model: str, device_name: str | None, precision: Precision, untrained_seed: int | None = None
) -> Scorer:
    device, checkpoint = choose_device(device_name), Checkpoint.open(model)
    config, is_tree = checkpoint.text_config, _is_tree(checkpoint)
    is_tuned = not checkpoint.is_causal and tuned_layout(config) is not None
    arithmetic = choose_arithmetic(precision, device, is_tree=is_tree, is_tuned=is_tuned)
    identity = ModelIdentity(checkpoint.name, checkpoint.revision, precision, str(device), arithmetic)
    if identity not in _latest:
        encoder = checkpoint.load_encoder()
        network = cache(partial(load_network, checkpoint, device, arithmetic))
        _latest.clear()
        _latest[identity] = encoder, Vocabulary(encoder, config.vocab_size), network
    encoder, vocabulary, load = _latest[identity]
    if untrained_seed is not None:
        revision = f"{checkpoint.revision}-untrained-{untrained_seed}"
        identity = replace(identity, name=f"{checkpoint.name} (untrained)", revision=revision)
        load = partial(load_network, checkpoint.untrained(untrained_seed), device, arithmetic)
    budget = Budget.for_model(device, config, is_causal=checkpoint.is_causal, is_tree=is_tree)
    runner = Runner(load, vocabulary, device, budget)
    return Scorer(identity, encoder, vocabulary, runner, config.num_hidden_layers)


def load_network(checkpoint: Checkpoint, device: torch.device, arithmetic: Arithmetic) -> Network:
    if checkpoint.is_causal:
        is_tree, dtype = _is_tree(checkpoint), torch.float32 if arithmetic == "float32" else torch.bfloat16
        model = checkpoint.load_model(device, dtype, is_mixed=is_tree and dtype == torch.bfloat16)
        return (TreeNetwork if is_tree else CausalNetwork)(model, arithmetic)
    model = checkpoint.load_model(device)
    if model.config.model_type == "modernbert" and device.type != "mps":
        return PackedNetwork(model, arithmetic)
    layout = tuned_layout(model.config)
    if layout is None or device.type == "mps":
        return GeneralNetwork(model, arithmetic)
    tuned = partial(TunedNetwork, model, layout, checkpoint.first_position)
    if arithmetic != "mixed-int8":
        return tuned(arithmetic)
    return calibrated(tuned(arithmetic), tuned("float32"), checkpoint.load_encoder())


def _is_tree(checkpoint: Checkpoint) -> bool:
    is_quantized = getattr(checkpoint.config, "quantization_config", None) is not None
    return checkpoint.text_config.model_type in TREE_MODELS and not is_quantized
