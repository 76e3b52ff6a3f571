"""The scorer, as the rest of the engine sees it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError
from ontoprobe.scoring.activations import choose_layers, prepare
from ontoprobe.scoring.fillers import FillerPlanner
from ontoprobe.scoring.passes import Pass
from ontoprobe.scoring.records import (
    Activations,
    Answer,
    Best,
    Choice,
    ModelIdentity,
    Query,
    Sentence,
    SentenceMethod,
)
from ontoprobe.scoring.schedule import interleave, stream, windows
from ontoprobe.scoring.search import search
from ontoprobe.scoring.sentences import count_tokens, sentence_job
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.vocabulary import AFTER_SPACE, Place, Vocabulary

if TYPE_CHECKING:
    from ontoprobe.scoring.runner import Runner


class Scorer:
    """Made by `load_scorer`. Results come lazily, in input order. Use it from one thread at a time."""

    def __init__(
        self, identity: ModelIdentity, encoder: Encoder, vocabulary: Vocabulary, runner: Runner, n_layers: int
    ) -> None:
        self.identity = identity
        self.usage = runner.usage
        self.n_layers = n_layers
        self.is_causal = encoder.mask_id is None
        self._encoder, self._vocabulary, self._runner = encoder, vocabulary, runner
        self._fillers = FillerPlanner(encoder, vocabulary)

    @property
    def vocabulary(self) -> tuple[str, ...]:
        """Per token id, the word that it is after a space; empty if it is none."""
        return self._vocabulary.words(AFTER_SPACE)

    def count_pieces(self, words: Sequence[str]) -> NDArray[np.int16]:
        """The pieces of each word after a space; 0 if the vocabulary cannot spell it."""
        return self._fillers.count_pieces(words)

    def count_tokens(self, texts: Iterable[str | Sentence]) -> NDArray[np.int64]:
        """How many terms each sentence's score adds up; 0 if the vocabulary cannot spell it."""
        return np.array([count_tokens(self._encoder, text) for text in texts], np.int64)

    def token_ids(self, words: Sequence[str]) -> list[int]:
        """Where words of one piece stand in `vocabulary`."""
        return self._fillers.token_ids(words)

    def check(self, queries: Iterable[Query | Sentence]) -> None:
        """Refuses the first input that scoring would refuse, without loading weights."""
        for query in queries:
            if isinstance(query, Query):
                self._fillers.job(query)
            else:
                sentence_job(self._encoder, query, "original")

    def fill(self, queries: Iterable[Query]) -> Iterator[Answer]:
        return stream(self._runner, map(self._fillers.job, queries))

    def score_sentences(
        self, texts: Iterable[str | Sentence], method: SentenceMethod = "word-l2r"
    ) -> Iterator[float]:
        """NaN for a sentence that the vocabulary cannot spell."""
        return stream(self._runner, (sentence_job(self._encoder, text, method) for text in texts))

    def find_best(self, choices: Iterable[Choice], method: SentenceMethod = "word-l2r") -> Iterator[Best]:
        """The winners that `score_sentences` would give, in fewer passes."""
        return interleave(self._runner, (search(self._encoder, choice, method) for choice in choices))

    def hidden_states(
        self, inputs: Iterable[str | Sentence | Query], layers: Sequence[int] | None = None
    ) -> Iterator[Activations]:
        """Layer 0 is the embeddings. A query's slot holds one mask."""
        return self._inspect(inputs, "states", choose_layers(layers, 0, self.n_layers))

    def attention(
        self, inputs: Iterable[str | Sentence | Query], layers: Sequence[int] | None = None
    ) -> Iterator[Activations]:
        """The first layer is 1. A query's slot holds one mask."""
        return self._inspect(inputs, "attention", choose_layers(layers, 1, self.n_layers))

    def mean_distribution(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """The mean one-mask distribution, aligned with `vocabulary` wherever the slot is."""
        if not texts:
            raise InputError("The mean distribution of no sentences is undefined.", "Give at least one.")
        by_place: defaultdict[Place, list[Pass]] = defaultdict(list)
        for request in (self._fillers.open_slot(Query(text)) for text in texts):
            by_place[request.place].append(request.input)
        total = np.zeros(self._vocabulary.size)
        for place, passes in by_place.items():
            total += self._vocabulary.aligned(place, self._runner.sum_distributions(passes))
        return (total / len(texts)).astype(np.float32)

    def _inspect(
        self,
        inputs: Iterable[str | Sentence | Query],
        what: Literal["states", "attention"],
        layers: list[int],
    ) -> Iterator[Activations]:
        prepared = (prepare(self._encoder, item) for item in inputs)
        most_tokens = self._runner.budget.inspected_tokens(what, len(layers))
        for window in windows(prepared, lambda item: len(item[0]) / most_tokens):
            values = self._runner.inspect([ids for ids, _ in window], what, layers)
            for ids, label in window:
                yield label(values[ids].copy())
