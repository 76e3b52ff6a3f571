"""The scorer, as the rest of the engine sees it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError
from ontoprobe.scoring.fillers import Fillers
from ontoprobe.scoring.passes import Pass
from ontoprobe.scoring.records import Answer, ModelIdentity, Query
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.vocabulary import Place, Vocabulary

if TYPE_CHECKING:
    from ontoprobe.scoring.runner import Runner


class Scorer:
    """Made by `load_scorer`. Results come lazily, in input order. Use it from one thread at a time."""

    def __init__(
        self, identity: ModelIdentity, encoder: Encoder, vocabulary: Vocabulary, runner: Runner
    ) -> None:
        self.identity = identity
        self.usage = runner.usage
        self.is_causal = encoder.mask_id is None
        self._encoder, self._vocabulary, self._runner = encoder, vocabulary, runner
        self._fillers = Fillers(encoder, vocabulary)

    @property
    def vocabulary(self) -> tuple[str, ...]:
        """Per token id, the word that it is after a space; empty if it is none."""
        return self._vocabulary.words(Place.AFTER_SPACE)

    def count_pieces(self, words: Sequence[str]) -> NDArray[np.int16]:
        """The pieces of each word after a space; 0 if the vocabulary cannot spell it."""
        return self._fillers.count_pieces(words)

    def check(self, queries: Iterable[Query]) -> None:
        """Refuses the first query that `fill` would refuse, without loading weights."""
        for query in queries:
            self._fillers.job(query)

    def fill(self, queries: Iterable[Query]) -> Iterator[Answer]:
        return self._runner.stream(map(self._fillers.job, queries))

    def mean_distribution(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """The mean of the sentences' one-mask distributions, aligned with `vocabulary` wherever the slot is."""
        if not texts:
            raise InputError("The mean distribution of no sentences is undefined.", "Give at least one.")
        by_place: defaultdict[Place, list[Pass]] = defaultdict(list)
        for request in map(self._fillers.open_slot, texts):
            by_place[request.place].append(request.input)
        total = np.zeros(self._vocabulary.size)
        for place, passes in by_place.items():
            total += self._runner.sum_distributions(passes)[self._vocabulary.alignment(place)]
        return (total / len(texts)).astype(np.float32)
