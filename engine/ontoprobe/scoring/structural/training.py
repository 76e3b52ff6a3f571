"""Adam on batches of sentences, slowed and then stopped by the loss on held-out ones."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ontoprobe.scoring.structural.losses import Batch, Examples, ProbeKind, sentence_losses

_SENTENCES_PER_BATCH = 20
_LEARNING_RATES = (1e-3, 3e-4, 1e-4, 3e-5, 1e-5)  # the next one follows a round that gains too little
_LEAST_GAIN = 0.005  # as a share of the loss
_FEWEST_BATCHES, _MOST_BATCHES = 100, 1000  # in a round, which is otherwise one pass over the sentences
_MOST_ROUNDS = 40
_SENTENCES_FOR_SCALE = 500


@dataclass(frozen=True)
class TrainedProbe:
    matrix: NDArray[np.float32]  # [rank, width], from the round with the least loss
    losses: tuple[float, ...]  # on the held-out sentences, after each round


def train_probe(
    kind: ProbeKind,
    train: Examples,
    dev: Examples,
    *,
    rank: int,
    seed: int,
    device: str,
    advance: Callable[[int, int], None],
) -> TrainedProbe:
    generator, place = np.random.default_rng(abs(seed)), torch.device(device)
    scale = _unit_scale(train, generator).to(place)
    # Words start at a squared length of about 1. A small treebank never unlearns a larger random start.
    first = generator.uniform(-1, 1, (rank, len(scale))) * math.sqrt(3 / (rank * len(scale)))
    weights = torch.tensor(first, dtype=torch.float32, device=place, requires_grad=True)
    optimizer = torch.optim.Adam([weights], fused=True)
    batches = _shuffled_batches(len(train.lengths), generator)
    per_round = min(max(math.ceil(len(train.lengths) / _SENTENCES_PER_BATCH), _FEWEST_BATCHES), _MOST_BATCHES)
    rates, losses, best = list(_LEARNING_RATES), list[float](), weights.detach() * scale
    while rates and len(losses) < _MOST_ROUNDS:
        optimizer.param_groups[0]["lr"] = rates[0]
        with torch.enable_grad():
            for sentences in islice(batches, per_round):
                optimizer.zero_grad()
                loss = sentence_losses(kind, weights * scale, Batch.fetch(train, sentences, place)).mean()
                torch.autograd.backward(loss)
                optimizer.step()
        matrix, least = weights.detach() * scale, min(losses, default=math.inf)
        losses.append(_mean_loss(kind, matrix, dev))
        if losses[-1] < least:
            best = matrix
        if losses[-1] > least * (1 - _LEAST_GAIN):
            rates.pop(0)
        advance(len(losses), _MOST_ROUNDS)
    return TrainedProbe(best.cpu().numpy(), tuple(losses))


def _unit_scale(train: Examples, generator: np.random.Generator) -> Tensor:
    """Some models have dimensions hundreds of times the size of the rest, and no one step suits both."""
    sentences = generator.permutation(len(train.lengths))[:_SENTENCES_FOR_SCALE].tolist()
    sizes = torch.from_numpy(train.vectors(sentences)).square().mean(0).sqrt()
    return torch.where(sizes > 0, 1 / sizes, 1)


def _shuffled_batches(n: int, generator: np.random.Generator) -> Iterator[list[int]]:
    while True:
        yield from _cut(generator.permutation(n))


def _mean_loss(kind: ProbeKind, matrix: Tensor, examples: Examples) -> float:
    batches = (Batch.fetch(examples, some, matrix.device) for some in _cut(examples.lengths.argsort()))
    return sum(sentence_losses(kind, matrix, batch).sum().item() for batch in batches) / len(examples.lengths)


def _cut(sentences: NDArray[np.int64]) -> Iterator[list[int]]:
    size = _SENTENCES_PER_BATCH
    return (sentences[start : start + size].tolist() for start in range(0, len(sentences), size))
