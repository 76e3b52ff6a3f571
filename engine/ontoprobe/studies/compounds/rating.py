"""The cues combined: how well they rate held-out compounds, and what they say of unrated ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from ontoprobe.runs import Measure
from ontoprobe.studies.compounds.grid import Floats
from ontoprobe.studies.compounds.items import TARGETS, Compound, RatingScale, ratings_of
from ontoprobe.studies.compounds.measuring import BASES, CUES
from ontoprobe.studies.compounds.regression import (
    NOT_UNDER,
    UNDECIDED,
    UNDER,
    Regression,
    Weights,
    held_out,
    scale_of,
    verdict_of,
)
from ontoprobe.studies.compounds.validation import RowMask
from ontoprobe.studies.correlations import mean_rho, rhos
from ontoprobe.studies.measures import share_of

MIN_FOR_REGRESSION = 40
DESIGNED_ON = "reddy"  # the only ratings that were looked at while the cues were chosen
UNKNOWN_WORD = "unknown_word"
_IN_WORDNET = {1: UNDER, -1: "elsewhere", 0: "not listed"}
_PREFIXES = {"corpus": "combined", "no_corpus": "no_corpus"}
_OUTSIDE_THE_MODEL = ("frequency", "wordnet")


@dataclass(frozen=True)
class CueFit:
    """One basis of cues against one kind of rating."""

    basis: str
    target: str
    rows: list[int]  # among all compounds
    cues: Floats
    ratings: Floats
    untouched: RowMask
    seed: int
    scale: RatingScale

    @cached_property
    def outcome(self) -> tuple[Floats, Floats]:
        return held_out(self.cues, self.ratings, BASES[self.basis], self.seed, self.scale)

    def regression(self) -> Regression:
        return Regression.fit(self.cues, self.ratings, BASES[self.basis], self.scale)

    def measures(self) -> Iterator[Measure]:
        parts = {"": np.ones_like(self.untouched)}
        if self.untouched.any() and not self.untouched.all():
            parts["_untouched"] = self.untouched
        for suffix, rows in parts.items():
            prefix = _PREFIXES[self.basis] + suffix
            way = "Without" if suffix else "With"
            note = "" if self.untouched.all() else f"{way} Reddy's compounds, on which the cues were chosen."
            found = mean_rho(self.outcome[0][:, rows], self.ratings[rows])
            n = int(rows.sum())
            yield Measure(set=self.target, metric=f"{prefix}_cv_rho", n=n, chance=0.0, note=note, **found)
            if self.target == "head":
                yield from self._verdict_measures(prefix, rows, note)

    def ablation(self) -> pl.DataFrame:
        """Each family of cues alone, and all but it."""
        names = BASES[self.basis]
        families: dict[str, tuple[str, ...]] = {
            name.partition("_")[0]: (name.partition("_")[0],) for name in names
        }
        families[" and ".join(_OUTSIDE_THE_MODEL)] = _OUTSIDE_THE_MODEL
        rows = []
        for label, starts in families.items():
            own = [name for name in names if name.startswith(starts)]
            others = [name for name in names if name not in own]
            rows.append((self.basis, self.target, label, self._rho(own), self._rho(others)))
        return pl.DataFrame(
            rows,
            pl.Schema(
                {
                    "basis": pl.String,
                    "set": pl.String,
                    "cues": pl.String,
                    "alone": pl.Float64,
                    "without": pl.Float64,
                }
            ),
            orient="row",
        ).fill_nan(None)

    def confusion(self) -> pl.DataFrame:
        table = pl.DataFrame({"basis": self.basis, "verdict": self._verdicts, "above": self._is_above})
        counts = table.group_by("basis", "verdict").agg(n=pl.len(), rated_above_middle=pl.col("above").sum())
        return counts.sort("verdict")

    @cached_property
    def _verdicts(self) -> list[str]:
        return list(map(verdict_of, self.outcome[1][0]))

    @property
    def _is_above(self) -> RowMask:
        return self.ratings > sum(self.scale) / 2

    def _verdict_measures(self, prefix: str, rows: RowMask, note: str) -> Iterator[Measure]:
        verdicts = np.array(self._verdicts)
        decided = rows & (verdicts != UNDECIDED)
        right = (verdicts == np.where(self._is_above, UNDER, NOT_UNDER))[decided]
        above = self._is_above[decided]
        yield Measure(
            set="head",
            metric=f"{prefix}_verdict_decided",
            n=int(rows.sum()),
            note=note,
            **share_of(decided[rows].tolist()),
        )
        yield Measure(
            set="head",
            metric=f"{prefix}_verdict_accuracy",
            n=len(right),
            chance=max(above.mean(), 1 - above.mean()) if len(above) else None,
            note=f"Of the decided; chance is their commoner answer. {note}".strip(),
            **share_of(right.tolist()),
        )

    def _rho(self, names: list[str]) -> float:
        return float(rhos(held_out(self.cues, self.ratings, names, self.seed)[0], self.ratings).mean())


def can_fit(compounds: Sequence[Compound]) -> bool:
    return any(_is_enough(ratings_of(compounds, target)) for target in TARGETS)


def trials_of(
    compounds: Sequence[Compound], cues: Floats, seed: int, scale: RatingScale | None
) -> Iterator[CueFit]:
    untouched = np.array([not compound.origin.lower().startswith(DESIGNED_ON) for compound in compounds])
    order = np.argsort(list(map(str, compounds)))  # so that the files' order does not decide the folds
    for basis in BASES:
        for target in TARGETS:
            ratings = ratings_of(compounds, target)
            rows = order[(_has_cues(cues, basis) & ~np.isnan(ratings))[order]]
            if _is_enough(ratings[rows]):
                ends = scale or scale_of(ratings[~np.isnan(ratings)])
                yield CueFit(
                    basis, target, rows.tolist(), cues[rows], ratings[rows], untouched[rows], seed, ends
                )


def rate(cues: Floats, weights: Weights, trials: Sequence[CueFit]) -> pl.DataFrame:
    """A row per compound, from the fullest cues that it has. One that a trial was fitted to is held out."""
    found = {target: np.full(len(cues), np.nan) for target in TARGETS}
    chances, bases = np.full(len(cues), np.nan), np.full(len(cues), "", object)
    tried = {(trial.basis, trial.target): trial for trial in trials}
    for basis in (name for name in reversed(BASES) if name in weights.regressions):
        rows = _has_cues(cues, basis)
        bases[rows] = basis
        for target, regression in weights.regressions[basis].items():
            predicted, above = regression.predict(cues), regression.chance_above_middle(cues)
            if trial := tried.get((basis, target)):
                predicted[trial.rows], above[trial.rows] = (shuffles[0] for shuffles in trial.outcome)
            found[target][rows] = predicted[rows].clip(*regression.scale)
            if target == "head":
                chances[rows] = above[rows]
    # No rated compound has a word so rare, and rarity alone would make it figurative.
    unknown = (cues[:, [name.startswith("frequency") for name in CUES]] == 0).any(1)
    bases[unknown] = UNKNOWN_WORD
    for values in (*found.values(), chances):
        values[unknown] = np.nan
    columns = {f"{target}_estimate": values for target, values in found.items()}
    verdicts = {"chance_under_head": chances, "verdict": list(map(verdict_of, chances)), "basis": list(bases)}
    listed = [_IN_WORDNET[sign] for sign in cues[:, CUES.index("wordnet_under_head")]]
    return pl.DataFrame(columns | verdicts | {"wordnet": listed}).fill_nan(None)


def _has_cues(cues: Floats, basis: str) -> RowMask:
    return np.asarray(np.isfinite(cues[:, [CUES.index(name) for name in BASES[basis]]]).all(1))


def _is_enough(ratings: Floats) -> bool:
    known = ratings[~np.isnan(ratings)]
    return len(known) >= MIN_FOR_REGRESSION and bool(np.ptp(known))
