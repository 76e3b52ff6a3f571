"""Scores of whole sentences on disk, and the winners among sentences that compete."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.probes import stable_id
from ontoprobe.runs.shards import Advance, Shards, by_window, model_folder
from ontoprobe.scoring import Best, Choice, Scorer, SentenceMethod

_SCORES = pl.Schema({"text": pl.String(), "logprob": pl.Float64()})
_WINNERS = pl.Schema(
    {
        "choice": pl.String(),
        "winners": pl.List(pl.Int32),
        "logprob": pl.Float64(),
        "unscored": pl.List(pl.Int32),
    }
)


class SentenceStore:
    """A scorer of sentences that remembers."""

    def __init__(self, root: Path, scorer: Scorer, method: SentenceMethod) -> None:
        folder = model_folder(root, scorer.identity)
        self._scorer, self._method = scorer, method
        self._score_shards = Shards(folder, f"sentences-{method}", _SCORES)
        self._winner_shards = Shards(folder, f"choices-{method}", _WINNERS)

    def score(self, texts: Sequence[str], advance: Advance) -> NDArray[np.float64]:
        """NaN for a sentence that the vocabulary cannot spell."""
        missing = list(dict.fromkeys(text for text in texts if text not in self._scores))
        scored = by_window(partial(self._scorer.score_sentences, method=self._method), missing)
        self._scores.update(self._score_shards.record_groups(scored, len(missing), _score_table, advance))
        return np.array([self._scores[text] for text in texts], np.float64)

    def find_best(self, choices: Sequence[Choice], advance: Advance) -> list[Best]:
        keys = [stable_id(*choice.sentences) for choice in choices]
        missing = {key: choice for key, choice in zip(keys, choices, strict=True) if key not in self._winners}
        found = zip(missing, self._scorer.find_best(missing.values(), self._method), strict=True)
        self._winners.update(self._winner_shards.record(found, len(missing), _winner_table, advance))
        return [self._winners[key] for key in keys]

    @cached_property
    def _scores(self) -> dict[str, float]:
        return {text: logprob for shard in self._score_shards for text, logprob in shard.iter_rows()}

    @cached_property
    def _winners(self) -> dict[str, Best]:
        return {
            key: Best(tuple(winners), logprob, tuple(unscored))
            for shard in self._winner_shards
            for key, winners, logprob, unscored in shard.iter_rows()
        }


def _score_table(rows: list[tuple[str, float]]) -> pl.DataFrame:
    return pl.DataFrame(rows, _SCORES, orient="row")


def _winner_table(found: list[tuple[str, Best]]) -> pl.DataFrame:
    rows = [(key, list(best.winners), best.logprob, list(best.unscored)) for key, best in found]
    return pl.DataFrame(rows, _WINNERS, orient="row")
