"""Scores on disk, keyed by model and input, so that nothing is scored twice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.masks import touches_letters
from ontoprobe.probes import stable_id
from ontoprobe.runs.backend import Backend, InProcess, SlotSentences
from ontoprobe.runs.shards import Advance, Shards, model_folder
from ontoprobe.scoring import Answer, Query, Scorer

Words = tuple[str, ...]

_SEPARATOR = "\x1f"  # a list of words is one cell, which Parquet stores once however many rows share it
_ANSWERS = pl.Schema(
    {
        "text": pl.String(),
        "words": pl.String(),
        "logprobs": pl.List(pl.Float32),
        "pieces": pl.List(pl.Int16),
        "top_words": pl.List(pl.String),
        "top_logprobs": pl.List(pl.Float32),
        "stray": pl.String(),
    }
)
_DISTRIBUTION = pl.Schema({"probability": pl.Float32()})


class ScoreStore:
    """A scorer of slots that remembers."""

    def __init__(
        self, root: Path, scorer: Scorer, backend: Backend | None = None, *, is_cache: bool = False
    ) -> None:
        """A backend scores in the scorer's place."""
        self._backend = backend or InProcess(scorer)
        folder = model_folder(root, self._backend.identity)
        self._shards = Shards(folder, "answers", _ANSWERS, is_cache=is_cache)
        self._distributions = Shards(folder, "vocabulary", _DISTRIBUTION, is_cache=is_cache)
        self._known: dict[str, list[tuple[Words, Answer]]] = defaultdict(list)
        self.n_new = self.n_reused = 0  # sentences
        for shard in self._shards:
            self._load(shard)

    def fill(self, queries: Sequence[Query], advance: Advance) -> list[Answer]:
        missing: dict[str, Query] = {}
        for query in queries:
            if lacking := self._lacking(query):
                other = missing.setdefault(query.text, lacking)
                if other is not lacking:
                    words = tuple(dict.fromkeys((*other.words, *lacking.words)))
                    missing[query.text] = Query(query.text, words, max(other.top, lacking.top), query.source)
        self.n_new += len(missing)
        self.n_reused += len({query.text for query in queries}) - len(missing)
        scored = self._backend.fill(list(missing.values()))
        for query, answer in self._shards.record_groups(scored, len(missing), _as_table, advance):
            self._known[_key(query.text)].append((query.words, answer))
        return [self._assemble(query) for query in queries]

    def mean_distributions(
        self, slots: Sequence[SlotSentences], advance: Advance
    ) -> Iterator[NDArray[np.float64]]:
        """All are scored at once, so that a cluster's workers can share them, and read back one by one."""
        shards, keys = self._distributions, {texts: stable_id(*map(_key, texts)) for texts in slots}
        wanted = set(keys.values())
        stored = (file for file in shards.files() if shards.key_of(file) in wanted)
        files = {shards.key_of(file): file for file in stored if shards.read(file) is not None}
        missing = [texts for texts, key in keys.items() if key not in files]
        for done, (texts, distribution) in enumerate(self._backend.mean_distributions(missing), 1):
            files[keys[texts]] = shards.write(pl.DataFrame({"probability": distribution}), keys[texts])
            advance(done, len(missing))
        return (self._distribution(files[keys[texts]], texts) for texts in slots)

    def _distribution(self, file: Path, texts: SlotSentences) -> NDArray[np.float64]:
        if (table := self._distributions.read(file)) is None:  # a cache may be emptied at any moment
            ((_, distribution),) = self._backend.mean_distributions([texts])
            return distribution.astype(np.float64)
        return table["probability"].to_numpy().astype(np.float64)

    def _lacking(self, query: Query) -> Query | None:
        entries = self._known.get(_key(query.text), [])
        found = _positions(tuple(words for words, _ in entries), query.words)
        words = query.words if not entries else tuple(query.words[n] for n in np.flatnonzero(found < 0))
        top = query.top if query.top > max((len(answer.top_words) for _, answer in entries), default=0) else 0
        return Query(query.text, words, top, query.source) if words or top else None

    def _assemble(self, query: Query) -> Answer:
        entries = self._known[_key(query.text)]
        if len(entries) == 1 and (entries[0][0], len(entries[0][1].top_words)) == (query.words, query.top):
            return entries[0][1]  # the usual case; a copy would double the memory
        found = _positions(tuple(words for words, _ in entries), query.words)
        answers = [answer for _, answer in entries]
        widest = max(answers, key=lambda answer: len(answer.top_words))
        return Answer(
            np.concatenate([answer.logprobs for answer in answers])[found],
            np.concatenate([answer.pieces for answer in answers])[found],
            widest.top_words[: query.top],
            widest.top_logprobs[: query.top],
            widest.stray if query.top else "",
        )

    def _load(self, table: pl.DataFrame) -> None:
        lists = (_arrays(table[name]) for name in ("logprobs", "pieces", "top_logprobs"))
        for (text, words, top_words, stray), logprobs, pieces, top_logprobs in zip(
            table.select("text", "words", "top_words", "stray").iter_rows(), *lists, strict=True
        ):
            self._known[text].append(
                (_split(words), Answer(logprobs, pieces, tuple(top_words), top_logprobs, stray))
            )


def _key(text: str) -> str:
    """Method 1 gave other scores to a slot that touches letters, and to no other. Those are not reused."""
    return f"{text}{_SEPARATOR}2" if touches_letters(text) else text


def _as_table(scored: list[tuple[Query, Answer]]) -> pl.DataFrame:
    answers = [answer for _, answer in scored]
    columns = {
        "text": [_key(query.text) for query, _ in scored],
        "words": [_SEPARATOR.join(query.words) for query, _ in scored],
        **{
            name: [pl.Series(getattr(answer, name)) for answer in answers]
            for name in ("logprobs", "pieces", "top_logprobs")
        },
        "top_words": [answer.top_words for answer in answers],
        "stray": [answer.stray for answer in answers],
    }
    return pl.DataFrame(columns, schema_overrides=_ANSWERS)


def _arrays(lists: pl.Series) -> Iterator[NDArray[np.float32]]:
    lengths = lists.list.len().to_numpy()
    values = lists.filter(lengths > 0).explode().to_numpy()
    return iter(np.split(values, np.cumsum(lengths)[:-1]))


@lru_cache(maxsize=256)
def _split(words: str) -> Words:
    return tuple(words.split(_SEPARATOR)) if words else ()


@lru_cache(maxsize=256)
def _positions(stored: tuple[Words, ...], wanted: Words) -> NDArray[np.int64]:
    """Where each wanted word stands among the stored ones, taken end to end; -1 if nowhere."""
    position = {word: n for n, word in enumerate(word for words in stored for word in words)}
    return np.array([position.get(word, -1) for word in wanted], dtype=np.int64)
