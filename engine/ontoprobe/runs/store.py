"""Scores on disk, keyed by model and input, so that nothing is scored twice."""

import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.errors import InputError, Source
from ontoprobe.probes import stable_id
from ontoprobe.scoring import Answer, Query, Scorer
from ontoprobe.tables import replacing

METHOD = "pieces-l2r-1"  # changes whenever the same input could get another score
SECONDS_PER_SHARD = 15.0

Words = tuple[str, ...]
Advance = Callable[[int, int], None]  # done, of how many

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


class ScoreStore:
    """A scorer that remembers. Shards are written whole or not at all, under names that never clash."""

    def __init__(self, root: Path, scorer: Scorer) -> None:
        identity = scorer.identity
        self._scorer = scorer
        self._folder = root / stable_id(identity.revision, identity.precision, identity.arithmetic, METHOD)
        self._known: dict[str, list[tuple[Words, Answer]]] = defaultdict(list)
        self.n_new = self.n_reused = 0  # sentences
        for shard in sorted(self._folder.glob("answers-*.parquet")):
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
        self._score(list(missing.values()), advance)
        return [self._assemble(query) for query in queries]

    def mean_distribution(self, texts: Sequence[str]) -> NDArray[np.float64]:
        path = self._folder / f"vocabulary-{stable_id(*texts)}.parquet"
        if not path.exists():
            with replacing(path) as draft:
                pl.DataFrame({"probability": self._scorer.mean_distribution(texts)}).write_parquet(draft)
        return _read(path)["probability"].to_numpy().astype(np.float64)

    def _lacking(self, query: Query) -> Query | None:
        entries = self._known.get(query.text, [])
        found = _positions(tuple(words for words, _ in entries), query.words)
        words = query.words if not entries else tuple(query.words[n] for n in np.flatnonzero(found < 0))
        top = query.top if query.top > max((len(answer.top_words) for _, answer in entries), default=0) else 0
        return Query(query.text, words, top, query.source) if words or top else None

    def _assemble(self, query: Query) -> Answer:
        entries = self._known[query.text]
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

    def _score(self, queries: list[Query], advance: Advance) -> None:
        unsaved: list[tuple[Query, Answer]] = []
        due = time.monotonic() + SECONDS_PER_SHARD
        try:
            for n, (query, answer) in enumerate(zip(queries, self._scorer.fill(queries), strict=True), 1):
                self._known[query.text].append((query.words, answer))
                unsaved.append((query, answer))
                advance(n, len(queries))
                if time.monotonic() > due:
                    self._save(unsaved)
                    unsaved, due = [], time.monotonic() + SECONDS_PER_SHARD
        finally:
            self._save(unsaved)

    def _save(self, scored: list[tuple[Query, Answer]]) -> None:
        if not scored:
            return
        answers = [answer for _, answer in scored]
        columns = {
            "text": [query.text for query, _ in scored],
            "words": [_SEPARATOR.join(query.words) for query, _ in scored],
            **{
                name: [pl.Series(getattr(answer, name)) for answer in answers]
                for name in ("logprobs", "pieces", "top_logprobs")
            },
            "top_words": [answer.top_words for answer in answers],
            "stray": [answer.stray for answer in answers],
        }
        with replacing(self._folder / f"answers-{time.time_ns()}-{uuid.uuid4().hex[:8]}.parquet") as draft:
            pl.DataFrame(columns, schema_overrides=_ANSWERS).write_parquet(draft)

    def _load(self, shard: Path) -> None:
        table = _read(shard)
        lists = (_arrays(table[name]) for name in ("logprobs", "pieces", "top_logprobs"))
        for (text, words, top_words, stray), logprobs, pieces, top_logprobs in zip(
            table.select("text", "words", "top_words", "stray").iter_rows(), *lists, strict=True
        ):
            self._known[text].append(
                (_split(words), Answer(logprobs, pieces, tuple(top_words), top_logprobs, stray))
            )


def _read(path: Path) -> pl.DataFrame:
    try:
        return pl.read_parquet(path, glob=False)
    except (pl.exceptions.PolarsError, OSError) as error:
        remedy = "Delete it, and its scores will be computed again."
        raise InputError("This file of stored scores is damaged.", remedy, Source(str(path))) from error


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
