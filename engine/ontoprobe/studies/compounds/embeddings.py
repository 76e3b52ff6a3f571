"""A model's vectors for words that stand alone."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ontoprobe.english import frequent_nouns
from ontoprobe.scoring import Activations, Scorer

Vectors = NDArray[np.float32]

_BEFORE = "the "  # so that a word is spelled as inside a sentence
_N_REFERENCE_NOUNS = 500


def unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def pooled(found: Activations, start: int, end: int) -> Vectors:
    """[layer, width]: the mean of the pieces between two characters."""
    return np.asarray(found.values[:, [first < end and last > start for first, last in found.spans]].mean(1))


class Embeddings:
    """Layer 0, less its mean over common nouns, at unit length."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._known: dict[str, Vectors] = {}

    def of(self, words: Sequence[str]) -> Vectors:
        missing = [word for word in dict.fromkeys(words) if word not in self._known]
        self._known.update(
            zip(missing, (unit(raw - self._centre) for raw in self._raw(missing)), strict=True)
        )
        return np.array([self._known[word] for word in words]).reshape(len(words), len(self._centre))

    @cached_property
    def _centre(self) -> Vectors:
        nouns = frequent_nouns()
        spread = nouns[:: len(nouns) // _N_REFERENCE_NOUNS]
        return np.asarray(np.mean(list(self._raw(noun.word for noun in spread)), axis=0))

    def _raw(self, words: Iterable[str]) -> Iterator[Vectors]:
        texts = [_BEFORE + word for word in words]
        for text, found in zip(texts, self._scorer.hidden_states(texts, [0]), strict=True):
            yield pooled(found, len(_BEFORE), len(text))[0]
