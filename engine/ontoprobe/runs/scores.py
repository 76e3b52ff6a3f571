"""Scorers that remember: a model's answers, distributions and sentence scores, each in a keyed store."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, pairwise, repeat
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.callbacks import Advance
from ontoprobe.masks import goes_on, touches_letters
from ontoprobe.probes import stable_id
from ontoprobe.runs.backend import Backend, InProcess, SlotSentences, by_window
from ontoprobe.runs.store import KeyedStore, ShardLayout, model_folder
from ontoprobe.scoring import Answer, Best, Choice, Query, Scorer, SentenceMethod

_Words = tuple[str, ...]
_ScoredWords = tuple[_Words, Answer]  # A sentence has one such pair for each time that it met new words.

_SEPARATOR = "\x1f"  # A list of words is one cell, which Parquet stores once however many rows share it.
_ANSWER_COLUMNS = pl.Schema(
    {
        "words": pl.String(),
        "logprobs": pl.List(pl.Float32),
        "pieces": pl.List(pl.Int16),
        "top_words": pl.List(pl.String),
        "top_logprobs": pl.List(pl.Float32),
        "stray": pl.String(),
    }
)
_ARRAY_COLUMNS = "logprobs", "pieces", "top_logprobs"


def _answer_table(scored: list[_ScoredWords]) -> pl.DataFrame:
    answers = [answer for _, answer in scored]
    columns = {
        "words": [_SEPARATOR.join(words) for words, _ in scored],
        **{name: [pl.Series(getattr(answer, name)) for answer in answers] for name in _ARRAY_COLUMNS},
        "top_words": [answer.top_words for answer in answers],
        "stray": [answer.stray for answer in answers],
    }
    return pl.DataFrame(columns, schema_overrides=_ANSWER_COLUMNS)


def _read_answers(table: pl.DataFrame) -> Iterator[_ScoredWords]:
    texts = table.select("words", "top_words", "stray").iter_rows()
    arrays = (_arrays(table[name]) for name in _ARRAY_COLUMNS)
    for (words, top_words, stray), logprobs, pieces, top_logprobs in zip(texts, *arrays, strict=True):
        yield _split(words), Answer(logprobs, pieces, tuple(top_words), top_logprobs, stray)


def _arrays(lists: pl.Series) -> list[NDArray[np.float32]]:
    lengths = lists.list.len().to_numpy()
    values = lists.filter(lengths > 0).explode().to_numpy()
    return [values[start:end] for start, end in pairwise([0, *np.cumsum(lengths).tolist()])]


@lru_cache(maxsize=256)
def _split(words: str) -> _Words:
    return tuple(words.split(_SEPARATOR)) if words else ()


_ANSWERS = ShardLayout(_answer_table, _read_answers, "text", _ANSWER_COLUMNS)
_DISTRIBUTIONS: ShardLayout[NDArray[np.float32]] = ShardLayout(
    lambda distributions: pl.DataFrame({"probability": distributions[0]}),
    lambda table: [table["probability"].to_numpy()],
    key_column=None,
    schema=pl.Schema({"probability": pl.Float32()}),
)
_LOGPROBS: ShardLayout[float] = ShardLayout.of_rows(
    pl.Schema({"logprob": pl.Float64()}), lambda logprob: (logprob,), float, key_column="text"
)
_WINNERS: ShardLayout[Best] = ShardLayout.of_rows(
    pl.Schema({"winners": pl.List(pl.Int32), "logprob": pl.Float64(), "unscored": pl.List(pl.Int32)}),
    lambda best: (list(best.winners), best.logprob, list(best.unscored)),
    lambda winners, logprob, unscored: Best(tuple(winners), logprob, tuple(unscored)),
    key_column="choice",
)


class ScoreStore:
    """Scores the words in a sentence's slot, and asks the model only for the words that it has not stored."""

    def __init__(
        self, root: Path, scorer: Scorer, backend: Backend | None = None, *, is_cache: bool = False
    ) -> None:
        """If a backend is given, it scores in the scorer's place."""
        self._backend = backend or InProcess(scorer)
        self._key = partial(slot_key, is_causal=scorer.is_causal)
        folder = model_folder(root, self._backend.identity)
        self._answers = KeyedStore(folder, "answers", _ANSWERS, is_cache=is_cache)
        self._distributions = KeyedStore(folder, "vocabulary", _DISTRIBUTIONS, is_cache=is_cache)
        self.n_new = self.n_reused = 0  # Both count sentences.

    def fill(self, queries: Sequence[Query], advance: Advance) -> list[Answer]:
        missing: dict[str, Query] = {}
        keys = list(map(self._key, queries))
        for key, query in zip(keys, queries, strict=True):
            if lacking := _lacking(query, self._answers.values(key)):
                earlier = missing.setdefault(key, lacking)
                if earlier is not lacking:
                    words = tuple(dict.fromkeys((*earlier.words, *lacking.words)))
                    missing[key] = replace(query, words=words, top=max(earlier.top, lacking.top))
        self.n_new += len(missing)
        self.n_reused += len(set(keys)) - len(missing)
        groups = (
            [(self._key(query), (query.words, answer)) for query, answer in scored]
            for scored in self._backend.fill(list(missing.values()))
        )
        self._answers.add(groups, len(missing), advance)
        return list(map(_assemble, queries, map(self._answers.values, keys)))

    def mean_distributions(
        self, slots: Sequence[SlotSentences], advance: Advance
    ) -> Iterator[NDArray[np.float64]]:
        """Each slot's distribution over the vocabulary, averaged over its sentences.

        All slots are scored at once, so that a cluster's workers can share them. They are read back singly.
        """
        keys = {texts: stable_id(*map(self._key, map(Query, texts))) for texts in slots}
        missing = list(self._distributions.missing(keys.values(), keys).values())
        scored = self._backend.mean_distributions(missing)
        groups = ([(keys[texts], distribution)] for texts, distribution in scored)
        self._distributions.add(groups, len(missing), advance)
        return (self._distribution(keys[texts], texts) for texts in slots)

    def _distribution(self, key: str, texts: SlotSentences) -> NDArray[np.float64]:
        distribution = self._distributions.get(key)
        if distribution is None:  # A cache may be emptied at any moment.
            ((_, distribution),) = self._backend.mean_distributions([texts])
        return distribution.astype(np.float64)


def _lacking(query: Query, stored: Sequence[_ScoredWords]) -> Query | None:
    """The part of the query that the stored answers do not cover."""
    if stored and stored[0][0] == query.words and query.top <= len(stored[0][1].top_words):
        return None
    known = _places(tuple(words for words, _ in stored))
    words = tuple(word for word in query.words if word not in known) if stored else query.words
    top = query.top if query.top > max((len(answer.top_words) for _, answer in stored), default=0) else 0
    return replace(query, words=words, top=top) if words or top else None


def _assemble(query: Query, stored: Sequence[_ScoredWords]) -> Answer:
    answers = [answer for _, answer in stored]
    if len(stored) == 1 and (stored[0][0], len(answers[0].top_words)) == (query.words, query.top):
        return answers[0]  # This is the usual case, and a copy would double the memory.
    positions = _positions(tuple(words for words, _ in stored), query.words)
    widest = max(answers, key=lambda answer: len(answer.top_words))
    return Answer(
        np.concatenate([answer.logprobs for answer in answers])[positions],
        np.concatenate([answer.pieces for answer in answers])[positions],
        widest.top_words[: query.top],
        widest.top_logprobs[: query.top],
        widest.stray if query.top else "",
    )


def slot_key(query: Query, *, is_causal: bool) -> str:
    """The sentence, with the version of the method if an earlier one scored such a slot differently."""
    if is_causal and query.word_end and not goes_on(query.text):
        return f"{query.text}{_SEPARATOR}3"
    return f"{query.text}{_SEPARATOR}2" if touches_letters(query.text) else query.text


def _positions(stored: tuple[_Words, ...], wanted: _Words) -> NDArray[np.int64]:
    """The index of each wanted word in the stored lists, taken end to end, or -1 if it is in none."""
    return np.fromiter(map(_places(stored).get, wanted, repeat(-1)), np.int64, len(wanted))


@lru_cache(maxsize=64)
def _places(stored: tuple[_Words, ...]) -> dict[str, int]:
    """A prior's sentence has thousands of words, and every slot asks it for a few."""
    return {word: n for n, word in enumerate(chain.from_iterable(stored))}


class SentenceStore:
    """Scores whole sentences, or finds the best of several, and stores the results."""

    def __init__(self, root: Path, scorer: Scorer, method: SentenceMethod) -> None:
        folder = model_folder(root, scorer.identity)
        self._scorer, self._method = scorer, method
        self._logprobs = KeyedStore(folder, f"sentences-{method}", _LOGPROBS)
        self._winners = KeyedStore(folder, f"choices-{method}", _WINNERS)

    def score(self, texts: Sequence[str], advance: Advance) -> NDArray[np.float64]:
        """A sentence that the vocabulary cannot spell gets NaN."""
        missing = self._logprobs.missing(texts, texts)
        windows = by_window(partial(self._scorer.score_sentences, method=self._method), missing)
        self._logprobs.add(windows, len(missing), advance)
        return np.array([self._logprobs.get(text) for text in texts], np.float64)

    def find_best(self, choices: Sequence[Choice], advance: Advance) -> list[Best]:
        keys = [stable_id(*choice.sentences) for choice in choices]
        return self._winners.fetch(
            keys, choices, lambda new: enumerate(self._scorer.find_best(new, self._method)), advance
        )
