"""Each word's vector and attention, pooled from those of its pieces.

Vectors are kept on disk, so that a treebank need not fit in memory and a stopped study goes on.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ontoprobe.callbacks import Advance
from ontoprobe.errors import InputError, Source
from ontoprobe.scoring import Activations, Scorer
from ontoprobe.studies.syntax.geometry import exact_embedding
from ontoprobe.studies.syntax.read import TreebankSplit, as_input
from ontoprobe.studies.treebank import Tree

_CRC_BYTES = 4
_SENTENCES_AT_ONCE = 256
_EMBEDDINGS_KEPT = 4096  # a small treebank is gone through dozens of times


def word_vectors(words: Sequence[str], states: Activations) -> NDArray[np.float32]:
    """Gives [words, width]: the mean of each word's pieces, in the only layer that `states` holds."""
    return np.asarray(_averaging(_pieces(words, states)) @ states.values[0])


def word_attention(words: Sequence[str], attention: Activations) -> NDArray[np.float32]:
    """Gives [layers × heads, from, to]: the mean over attending pieces, summed over attended ones."""
    pieces = _pieces(words, attention)
    n_tokens = pieces.shape[1]
    return _averaging(pieces) @ attention.values.reshape(-1, n_tokens, n_tokens) @ pieces.T


def _pieces(words: Sequence[str], activations: Activations) -> NDArray[np.float32]:
    """Gives [words, tokens], with 1 where the token holds some of the word's characters."""
    lengths = np.array([len(word) for word in words])[:, None]
    ends = np.cumsum(lengths + 1, axis=0) - 1
    token_starts, token_ends = np.array(activations.spans).T
    overlaps = (token_starts < ends) & (token_ends > ends - lengths)
    if not overlaps.any(1).all():
        cause = f"The tokenizer loses a word of {as_input(words).text!r}, though it spells each one alone."
        raise InputError(cause, "Remove the sentence, or use another model.")
    return np.asarray(overlaps, np.float32)


def _averaging(pieces: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(pieces / pieces.sum(1, keepdims=True))


def embed(scorer: Scorer, sentences: Sequence[Sequence[str]], layer: int) -> list[NDArray[np.float32]]:
    """Gives each sentence's word vectors as [words, width]. Sentences of like length run together."""
    order = sorted(range(len(sentences)), key=lambda i: int(scorer.count_pieces(sentences[i]).sum()))
    activations = scorer.hidden_states([as_input(sentences[i]) for i in order], [layer])
    vectors = {i: word_vectors(sentences[i], states) for i, states in zip(order, activations, strict=True)}
    return [vectors[i] for i in range(len(sentences))]


class VectorFile:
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
        """Computes and appends the vectors that the file lacks, and takes in each sentence's tree."""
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
        """Reads the word vectors of these sentences, end to end, as [words, width]."""
        lengths = self.lengths[list(sentences)]
        vectors = np.empty((lengths.sum(), self.width), np.float32)
        with self.path.open("rb") as file:
            for sentence, rows in zip(sentences, np.split(vectors, np.cumsum(lengths[:-1])), strict=True):
                file.seek(self._offsets[sentence])
                file.readinto(rows.data)
        return vectors

    def _points(self, sentence: int) -> NDArray[np.float32]:
        return exact_embedding(self._heads[self._starts[sentence] : self._starts[sentence + 1]])

    @cached_property
    def _n_stored(self) -> int:
        """Counts the sentences before the first that is missing, cut short or damaged."""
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
