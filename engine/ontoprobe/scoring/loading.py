"""Puts a scorer together for a checkpoint and a device."""

from functools import partial

import torch

from ontoprobe.errors import InputError
from ontoprobe.scoring.checkpoint import Checkpoint
from ontoprobe.scoring.devices import Budget, choose_arithmetic, choose_device
from ontoprobe.scoring.layouts import tuned_layout
from ontoprobe.scoring.network import Network
from ontoprobe.scoring.records import Arithmetic, ModelIdentity, Precision
from ontoprobe.scoring.runner import Runner
from ontoprobe.scoring.scorer import Scorer
from ontoprobe.scoring.tuned import TunedNetwork
from ontoprobe.scoring.vocabulary import Vocabulary


def open_scorer(model: str, device_name: str | None, precision: Precision) -> Scorer:
    device = choose_device(device_name)
    arithmetic = choose_arithmetic(precision, device)
    checkpoint = Checkpoint.open(model)
    config, encoder = checkpoint.config, checkpoint.load_encoder()
    vocabulary = Vocabulary(encoder, config.vocab_size)
    budget = Budget.for_model(device, config.num_hidden_layers, config.hidden_size, config.vocab_size)
    runner = Runner(partial(load_network, checkpoint, device, arithmetic), vocabulary, device, budget)
    identity = ModelIdentity(model, checkpoint.revision, precision, str(device), arithmetic)
    return Scorer(identity, encoder, vocabulary, runner)


def load_network(checkpoint: Checkpoint, device: torch.device, arithmetic: Arithmetic) -> Network:
    layout = tuned_layout(checkpoint.config)
    if layout is None:
        raise InputError(f"{checkpoint.name} is not of the BERT family.", "Use BERT or RoBERTa.")
    return TunedNetwork(checkpoint.load_model(device), layout, checkpoint.first_position, arithmetic)
