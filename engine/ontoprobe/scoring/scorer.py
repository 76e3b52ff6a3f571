"""The scorer, as the rest of the engine sees it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from ontoprobe import defaults
from ontoprobe.errors import InputError
from ontoprobe.masks import split_at_slot
from ontoprobe.scoring.distributions import mean_distribution
from ontoprobe.scoring.fillers import FillerPlanner
from ontoprobe.scoring.options import ModelIdentity
from ontoprobe.scoring.passages import Breakdown, PassageScorer
from ontoprobe.scoring.passes import Ids
from ontoprobe.scoring.phrases import FoundPhrases, PhraseQuery, PhraseSearch
from ontoprobe.scoring.queries import Activations, Answer, Best, Choice, Query, Sentence, SentenceMethod
from ontoprobe.scoring.schedule import interleave, overlapped, stream, windows
from ontoprobe.scoring.sentences import count_tokens, search, sentence_job
from ontoprobe.scoring.tokens import Encoder, Tokens
from ontoprobe.scoring.vocabulary import AFTER_SPACE, Vocabulary

if TYPE_CHECKING:
    from ontoprobe.scoring.runner import Runner

_HEAD_WIDTH = 64  # In a longer input, a token's attention weights outnumber the values of its state.
_Label = Callable[[NDArray[np.float32]], Activations]


class Scorer:
    """A model opened for scoring. Results come lazily, in input order. Use it from one thread at a time."""

    def __init__(
        self, identity: ModelIdentity, encoder: Encoder, vocabulary: Vocabulary, runner: Runner, n_layers: int
    ) -> None:
        self.identity = identity
        self.usage = runner.usage
        self.n_layers = n_layers
        self.is_causal = encoder.mask_id is None
        self._encoder, self._vocabulary, self._runner = encoder, vocabulary, runner
        self._fillers = FillerPlanner(encoder, vocabulary)
        self._phrases = PhraseSearch(encoder, vocabulary)

    @property
    def vocabulary(self) -> tuple[str, ...]:
        """For each token id, this has the word that the token is after a space, or no text if it is none."""
        return self._vocabulary.words(AFTER_SPACE)

    def count_pieces(self, words: Sequence[str]) -> NDArray[np.int16]:
        """Counts the tokens of each word after a space. The count is 0 if the vocabulary cannot spell it."""
        return self._fillers.count_pieces(words)

    def count_tokens(self, texts: Iterable[str | Sentence]) -> NDArray[np.int64]:
        """Counts the tokens that each sentence's score adds up, or gives 0 if it cannot be spelt."""
        return np.array([count_tokens(self._encoder, text) for text in texts], np.int64)

    def token_ids(self, words: Sequence[str]) -> list[int]:
        """Returns the index in `vocabulary` of each word, which must be a single token."""
        return self._fillers.token_ids(words)

    def check(self, queries: Iterable[Query | PhraseQuery | Sentence]) -> None:
        """Refuses the first input that scoring would refuse, without loading weights."""
        for query in queries:
            if isinstance(query, Query):
                self._fillers.job(query)
            elif isinstance(query, PhraseQuery):
                self._phrases.check(query)
            else:
                self._encoder.encode_sentence(query)

    def fill(self, queries: Iterable[Query]) -> Iterator[Answer]:
        """Scores each query's candidates in its slot, and finds the slot's best words."""
        return stream(self._runner, map(self._fillers.job, queries))

    def find_phrases(self, queries: Iterable[PhraseQuery]) -> Iterator[FoundPhrases]:
        """Scores candidates for several slots at once, or searches for fillers of several tokens or slots."""
        return interleave(self._runner, map(self._phrases.find, queries))

    def passages(self, how: Breakdown) -> PassageScorer:
        """Returns what scores texts after a prefix, in windows, or by word, token or region."""
        return PassageScorer(self._encoder, self._vocabulary, self._runner, how)

    def score_sentences(
        self, texts: Iterable[str | Sentence], method: SentenceMethod = defaults.SENTENCE_METHOD
    ) -> Iterator[float]:
        """Yields each sentence's log-probability, or NaN if the vocabulary cannot spell it."""
        return stream(self._runner, (sentence_job(self._encoder, text, method) for text in texts))

    def find_best(
        self, choices: Iterable[Choice], method: SentenceMethod = defaults.SENTENCE_METHOD
    ) -> Iterator[Best]:
        """Finds the winners that `score_sentences` would give, in fewer passes."""
        return interleave(self._runner, (search(self._encoder, choice, method) for choice in choices))

    def hidden_states(
        self, inputs: Iterable[str | Sentence | Query], layers: Sequence[int] | None = None
    ) -> Iterator[Activations]:
        """Yields each input's hidden states. Layer 0 is the embeddings.

        A query's slot holds one mask. A causal model reads a query up to its slot.
        """
        return self._inspect(inputs, "states", _choose_layers(layers, 0, self.n_layers))

    def attention(
        self, inputs: Iterable[str | Sentence | Query], layers: Sequence[int] | None = None
    ) -> Iterator[Activations]:
        """Yields each input's attention weights. The first layer is 1. Queries are as above."""
        return self._inspect(inputs, "attention", _choose_layers(layers, 1, self.n_layers))

    def mean_distribution(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Averages the probabilities of one-token words in each text's slot, in the order of `vocabulary`."""
        return mean_distribution(self._runner, self._fillers, self._vocabulary, texts)

    def _inspect(
        self,
        inputs: Iterable[str | Sentence | Query],
        what: Literal["states", "attention"],
        layers: list[int],
    ) -> Iterator[Activations]:
        prepared = (_prepare(self._encoder, item) for item in inputs)
        most_tokens = self._runner.budget.inspected_tokens(len(layers))

        def share(item: tuple[Ids, _Label]) -> float:
            length = len(item[0])
            return length * max(1, length / _HEAD_WIDTH * (what == "attention")) / most_tokens

        def start(window: list[tuple[Ids, _Label]]) -> Callable[[], Iterator[Activations]]:
            wait = self._runner.start_inspecting([ids for ids, _ in window], what, layers)
            return lambda: (label(values) for (_, label), values in zip(window, wait(), strict=True))

        return overlapped(self._runner, map(start, windows(prepared, share)))


def _prepare(encoder: Encoder, item: str | Sentence | Query) -> tuple[Ids, _Label]:
    """Returns the model's input, and a function that ties the values found for it to its tokens."""
    slot = None
    if isinstance(item, Query) and encoder.mask_id is None:
        before = split_at_slot(item.text, item.source)[0].removesuffix(" ")
        encoding = encoder.backend.encode(before, add_special_tokens=False)
        tokens = encoder.wrap(Tokens(tuple(encoding.ids), encoding.offsets))
        slot = len(tokens.ids) - 1
        encoder.check_length(len(tokens.ids), item.text, item.source)
    elif isinstance(item, Query):
        tokens, slot = encoder.with_mask(*split_at_slot(item.text, item.source), item.source)
        encoder.check_length(len(tokens.ids), item.text, item.source)
    else:
        encoding = encoder.encode_sentence(item)
        tokens = encoder.wrap(Tokens(tuple(encoding.ids), encoding.offsets))
    names = tuple(map(encoder.name, tokens.ids))
    return tokens.ids, partial(Activations, names, tuple(tokens.spans), slot)


def _choose_layers(layers: Sequence[int] | None, first: int, last: int) -> list[int]:
    chosen = list(range(first, last + 1) if layers is None else layers)
    if not chosen or not all(first <= layer <= last for layer in chosen):
        raise InputError(f"Cannot read the layers {chosen}.", f"Choose one or more from {first} to {last}.")
    return chosen
