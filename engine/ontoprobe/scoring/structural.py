"""Trains Hewitt and Manning's structural probes on vectors that are given. Importing this imports torch.

A probe is a matrix B. The distance probe predicts |B(h_i - h_j)|² for two words, and the depth probe
|B h_i|² for one. Both are fitted to the same quantities of target points, by mean absolute error.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ontoprobe.callbacks import Advance

_SENTENCES_PER_BATCH = 20
_LEARNING_RATES = (1e-3, 3e-4, 1e-4, 3e-5, 1e-5)  # the next one follows a round that gains too little
_LEAST_GAIN = 0.005  # as a share of the loss
_FEWEST_BATCHES, _MOST_BATCHES = 100, 1000  # in a round, which is otherwise one pass over the sentences
_MOST_ROUNDS = 40
_SENTENCES_FOR_SCALE = 500

ProbeKind = Literal["distance", "depth"]


class Examples(Protocol):
    """Numbered sentences, fetched when they are needed."""

    @property
    def lengths(self) -> NDArray[np.int64]: ...

    def vectors(self, sentences: Sequence[int]) -> NDArray[np.float32]:
        """Returns the vectors of these sentences end to end, as [words, width]."""

    def points(self, sentence: int) -> NDArray[np.float32]:
        """Returns where a perfect probe would put the sentence's words, as [words, words]."""


@dataclass(frozen=True)
class Batch:
    vectors: Tensor  # [words, width], unpadded, since the product with B is most of the work
    points: Tensor  # [sentences, longest, longest]
    is_word: Tensor  # [sentences, longest]

    @classmethod
    def fetch(cls, examples: Examples, sentences: Sequence[int], device: torch.device) -> "Batch":
        lengths = examples.lengths[list(sentences)]
        longest = lengths.max()
        points = np.zeros((len(sentences), longest, longest), np.float32)
        for row, (sentence, n) in enumerate(zip(sentences, lengths, strict=True)):
            points[row, :n, :n] = examples.points(sentence)
        arrays = examples.vectors(sentences), points, np.arange(longest) < lengths[:, None]
        return cls(*(torch.from_numpy(array).to(device) for array in arrays))


def sentence_losses(kind: ProbeKind, matrix: Tensor, batch: Batch) -> Tensor:
    """Returns each sentence's mean absolute error over its pairs of words, or over its words."""
    words, n_words = batch.vectors @ matrix.T, batch.is_word.sum(1)
    if kind == "depth":
        depths = _padded(words.square().sum(1), batch.is_word)
        return (depths - batch.points.square().sum(2)).abs().sum(1) / n_words
    padded = _padded(words, batch.is_word)
    # Squared distances are linear in the Gram matrix, so that of the differences gives their errors.
    gram = padded @ padded.mT - batch.points @ batch.points.mT
    norms = gram.diagonal(dim1=1, dim2=2)
    errors = (norms[:, :, None] + norms[:, None, :] - 2 * gram).abs()
    return (errors * (batch.is_word[:, :, None] & batch.is_word[:, None, :])).sum((1, 2)) / n_words**2


def _padded(by_word: Tensor, is_word: Tensor) -> Tensor:
    """Pads values of [words, ...] to [sentences, longest, ...]."""
    return by_word.new_zeros(*is_word.shape, *by_word.shape[1:]).index_put_((is_word,), by_word)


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
    advance: Advance,
) -> TrainedProbe:
    """Runs Adam on batches of `train`, slowed and then stopped by the loss on `dev`."""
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
    """Scales each dimension to size 1, since some are hundreds of times the rest and no step suits both."""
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
