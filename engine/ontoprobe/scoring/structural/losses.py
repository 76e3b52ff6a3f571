"""How far a probe is from its targets on a batch of sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

ProbeKind = Literal["distance", "depth"]


class Examples(Protocol):
    """Numbered sentences, fetched when they are needed."""

    @property
    def lengths(self) -> NDArray[np.int64]: ...

    def vectors(self, sentences: Sequence[int]) -> NDArray[np.float32]:
        """[words, width] for these sentences, end to end."""

    def points(self, sentence: int) -> NDArray[np.float32]:
        """[words, words]: where a perfect probe would put the words."""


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
    """For each sentence, the mean absolute error over its pairs of words, or over its words."""
    words, n_words = batch.vectors @ matrix.T, batch.is_word.sum(1)
    if kind == "depth":
        depths = _padded(words.square().sum(1), batch.is_word)
        return (depths - batch.points.square().sum(2)).abs().sum(1) / n_words
    found = _padded(words, batch.is_word)
    # Squared distances are linear in the Gram matrix, so that of the differences gives their errors.
    gram = found @ found.mT - batch.points @ batch.points.mT
    norms = gram.diagonal(dim1=1, dim2=2)
    errors = (norms[:, :, None] + norms[:, None, :] - 2 * gram).abs()
    return (errors * (batch.is_word[:, :, None] & batch.is_word[:, None, :])).sum((1, 2)) / n_words**2


def _padded(by_word: Tensor, is_word: Tensor) -> Tensor:
    """[words, ...] -> [sentences, longest, ...]"""
    return by_word.new_zeros(*is_word.shape, *by_word.shape[1:]).index_put_((is_word,), by_word)
