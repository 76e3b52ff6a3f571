"""Word vectors on disk, so that a treebank need not fit in memory and a stopped study goes on."""

import zlib
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, Source
from ontoprobe.runs import Advance
from ontoprobe.scoring import Scorer
from ontoprobe.studies.syntax.geometry import exact_embedding
from ontoprobe.studies.syntax.splits import TreebankSplit
from ontoprobe.studies.syntax.words import as_input, word_vectors
from ontoprobe.studies.treebank import Tree

_CRC_BYTES = 4
_SENTENCES_AT_ONCE = 256
_EMBEDDINGS_KEPT = 4096  # a small treebank is gone through dozens of times


def embed(scorer: Scorer, sentences: Sequence[Sequence[str]], layer: int) -> list[NDArray[np.float32]]:
    """Each sentence's [words, width]. Sentences of like length run together."""
    order = sorted(range(len(sentences)), key=lambda i: int(scorer.count_pieces(sentences[i]).sum()))
    found = scorer.hidden_states([as_input(sentences[i]) for i in order], [layer])
    vectors = {i: word_vectors(sentences[i], states) for i, states in zip(order, found, strict=True)}
    return [vectors[i] for i in range(len(sentences))]


class States:
    """One layer's vectors for a split, end to end in one file that only grows. A sentence ends in its CRC.

    They are read and not mapped, since mapped pages count towards a job's memory.
    """

    def __init__(self, folder: Path, split: TreebankSplit, layer: int, width: int) -> None:
        self.path = folder / f"layer{layer}-{split.digest}.float32"
        self.split, self.lengths, self.width, self._layer = split, split.lengths, width, layer
        self._starts = np.concatenate([[0], np.cumsum(split.lengths)])
        self._offsets = self._starts * width * np.float32().itemsize
        self._offsets += _CRC_BYTES * np.arange(len(self._starts))
        self._heads = np.empty(self._starts[-1], np.int32)
        self.points = lru_cache(_EMBEDDINGS_KEPT)(self._points)

    @property
    def n_bytes(self) -> int:
        return int(self._offsets[-1])

    @property
    def n_missing_words(self) -> int:
        return int(self._starts[-1] - self._starts[self._n_stored])

    def fill(self, scorer: Scorer, advance: Advance) -> None:
        n_stored, n_seen = self._n_stored, 0
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                file.truncate(self._offsets[n_stored])
                for trees in self._chunks():
                    self._heads[self._starts[n_seen] : self._starts[n_seen + len(trees)]] = [
                        head for tree in trees for head in tree.heads
                    ]
                    new = [tree.words for tree in trees[max(0, n_stored - n_seen) :]]
                    n_seen += len(trees)
                    for done, vectors in enumerate(embed(scorer, new, self._layer), n_seen - len(new) + 1):
                        content = vectors.tobytes()
                        file.write(content + _crc(content))
                        advance(done - n_stored, len(self.split) - n_stored)
                    file.flush()
            self._n_stored = len(self.split)
        except OSError as error:
            remedy = "Make room and run the study again, which goes on from here; or give --limit N."
            cause = f"The word vectors cannot be written: {error.strerror}."
            raise InputError(cause, remedy, Source(str(self.path))) from error

    def vectors(self, sentences: Sequence[int]) -> NDArray[np.float32]:
        """[words, width] for these sentences, end to end."""
        lengths = self.lengths[list(sentences)]
        found = np.empty((lengths.sum(), self.width), np.float32)
        with self.path.open("rb") as file:
            for sentence, rows in zip(sentences, np.split(found, np.cumsum(lengths[:-1])), strict=True):
                file.seek(self._offsets[sentence])
                file.readinto(rows.data)
        return found

    def _points(self, sentence: int) -> NDArray[np.float32]:
        return exact_embedding(self._heads[self._starts[sentence] : self._starts[sentence + 1]])

    @cached_property
    def _n_stored(self) -> int:
        """The sentences before the first that is missing, cut short or damaged."""
        if not self.path.exists():
            return 0
        with self.path.open("rb") as file:
            for sentence, size in enumerate(np.diff(self._offsets).tolist()):
                if _crc(file.read(size - _CRC_BYTES)) != file.read(_CRC_BYTES):
                    return sentence
        return len(self.split)

    def _chunks(self) -> Iterator[list[Tree]]:
        trees = iter(self.split)
        return iter(lambda: list(islice(trees, _SENTENCES_AT_ONCE)), [])


def _crc(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CRC_BYTES)
