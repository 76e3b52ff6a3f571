"""Turns a model's estimates and cues into figures: how well they agree with people's ratings.

Whatever is chosen or fitted is also tested on compounds that were held out from the choice.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.fuzzy import Floats
from ontoprobe.runs import Measure
from ontoprobe.studies.compounds.cues import BASES, CUES, head_properties
from ontoprobe.studies.compounds.grid import ESTIMATES, VECTORS, settings_table
from ontoprobe.studies.compounds.read import TARGETS, Compound, CompoundsPlan, RatingScale, ratings_of
from ontoprobe.studies.compounds.regression import (
    N_SHUFFLES,
    NOT_UNDER,
    UNDECIDED,
    UNDER,
    RatingWeights,
    Regression,
    folds,
    held_out,
    held_out_rhos,
    scale_of,
    verdict_of,
)
from ontoprobe.studies.correlations import FEWEST_CORRELATED, Values, centred_ranks, mean_rho, rhos
from ontoprobe.studies.measures import share_of

StoredVector = NDArray[np.float32]


RowMask = NDArray[np.bool_]
_RANGES = ("low", "mid", "high")
_PARAMETERS = {
    "sentences": ["sentences"],
    "length": ["length"],
    "pooling": ["pooling"],
    "level": ["level"],
    "layers": ["first_layer", "last_layer"],
    "estimate": ["estimate"],
}
MIN_FOR_FOLDS = 20
_SETTINGS_AT_ONCE = 1024  # ranking takes ten times the memory of what is ranked

MIN_FOR_REGRESSION = 40
DESIGNED_ON = "reddy"  # the only ratings that were looked at while the cues were chosen
UNKNOWN_WORD = "unknown_word"
_IN_WORDNET = {1: UNDER, -1: "elsewhere", 0: "not listed"}
_PREFIXES = {"corpus": "combined", "no_corpus": "no_corpus"}
_OUTSIDE_THE_MODEL = ("frequency", "wordnet")


@dataclass(frozen=True)
class GridSearch:
    """How well each setting of the grid agrees with one kind of rating, and which does best."""

    target: str
    heads: list[str]
    ratings: Floats
    rhos: Floats  # by setting
    best: int
    best_estimates: StoredVector
    selected: Floats | None  # [shuffle, compound]; None with too few compounds for folds

    def measures(self, published: float | None) -> Iterator[Measure]:
        n = len(self.ratings)
        note = "Chosen on these same compounds, so it and its interval are optimistic."
        if published:
            note += (
                " Published: Miletić and Schulte im Walde 2023, on 280 compounds with sentences from ENCOW."
            )
        best = mean_rho(self.best_estimates[None], self.ratings)
        yield Measure(set=self.target, metric="best_rho", n=n, published=published, note=note, **best)
        note = "The setting is chosen inside the folds."
        if self.selected is None:
            note = f"Folds need {MIN_FOR_FOLDS} rated compounds."
        honest = Measure.estimated(None) if self.selected is None else mean_rho(self.selected, self.ratings)
        yield Measure(set=self.target, metric="cv_rho", n=n, chance=0.0, note=note, **honest)


def search_grid(plan: CompoundsPlan, estimates: StoredVector, seed: int) -> Iterator[GridSearch]:
    """Searches the grid for each target whose ratings are enough, and vary."""
    for target in TARGETS:
        ratings = ratings_of(plan.in_grid, target)
        rows = np.flatnonzero(~np.isnan(ratings))
        if len(rows) < FEWEST_CORRELATED or not np.ptp(ratings[rows]):
            continue
        by_setting, ratings = np.ascontiguousarray(estimates[rows].T), ratings[rows]
        correlations = setting_rhos(by_setting, ratings)
        best = int(np.nanargmax(correlations))
        selected = selected_estimates(by_setting, ratings, seed) if len(rows) >= MIN_FOR_FOLDS else None
        heads = [plan.in_grid[n].head for n in rows]
        yield GridSearch(target, heads, ratings, correlations, best, by_setting[best].copy(), selected)


def grid_table(plan: CompoundsPlan, n_layers: int, searches: list[GridSearch]) -> pl.DataFrame:
    """Lists the settings, a row each, with a column of ρ for each target."""
    columns = (pl.Series(search.target, search.rhos, nan_to_null=True) for search in searches)
    return settings_table(plan.samples, n_layers).with_columns(columns)


def setting_ablation(grid: pl.DataFrame, search: GridSearch) -> pl.DataFrame:
    """Lists the best setting's ρ with one parameter changed. Its span is compared with single layers."""
    best, parts = grid.row(search.best, named=True), []
    is_best = pl.col("index") == search.best
    for parameter, columns in _PARAMETERS.items():
        fixed = {name: best[name] for names in _PARAMETERS.values() for name in names if name not in columns}
        varied = grid.with_row_index().filter(**fixed)
        choice = pl.concat_str(columns, separator="–")
        if parameter == "layers":
            is_single = pl.col("first_layer") == pl.col("last_layer")
            varied = varied.filter(is_best | is_single)
            choice = pl.when(is_single).then(pl.col("first_layer").cast(pl.String)).otherwise(choice)
        parts.append(
            varied.select(
                set=pl.lit(search.target),
                parameter=pl.lit(parameter),
                choice=choice,
                rho=search.target,
                is_best=is_best,
            )
        )
    return pl.concat(parts)


def best_by_vector(grid: pl.DataFrame, search: GridSearch) -> pl.DataFrame:
    """Lists, for each of VECTORS, the best ρ of the settings that read it."""
    reading = {vector: [name for name, used in ESTIMATES.items() if vector in used] for vector in VECTORS}
    best = [grid.filter(pl.col("estimate").is_in(names))[search.target].max() for names in reading.values()]
    return pl.DataFrame({"set": search.target, "vector": VECTORS, "best_rho": best})


def by_property(search: GridSearch) -> pl.DataFrame:
    """Lists the best setting's ρ in thirds of the compounds, by each property of their heads.

    Compounds whose heads have the same value stay in the same third.
    """
    rows = []
    for values in pl.DataFrame(map(head_properties, search.heads)):
        thirds = np.searchsorted(np.quantile(values.to_numpy(), [1 / 3, 2 / 3]), values.to_numpy())
        for third in np.unique(thirds):
            inside = thirds == third
            rho = mean_rho(search.best_estimates[None, inside], search.ratings[inside])
            span = values.filter(inside)
            bounds = search.target, values.name, _RANGES[third], span.min(), span.max(), len(span)
            rows.append((*bounds, rho["value"], rho.get("ci_low"), rho.get("ci_high")))
    schema = pl.Schema(
        {
            "set": pl.String,
            "property": pl.String,
            "range": pl.String,
            "lowest": pl.Float64,
            "highest": pl.Float64,
            "n": pl.Int64,
            "rho": pl.Float64,
            "ci_low": pl.Float64,
            "ci_high": pl.Float64,
        }
    )
    return pl.DataFrame(rows, schema, orient="row")


def setting_rhos(estimates: Values, ratings: Floats) -> Floats:
    """Returns each setting's Spearman ρ with the ratings, from estimates by [setting, compound]."""
    return np.concatenate([rhos(block, ratings) for block in _blocks(estimates)])


def selected_estimates(estimates: Values, ratings: Floats, seed: int) -> Floats:
    """Ranks each compound by the setting that does best on the other folds, as [shuffle, compound].

    `estimates` is [setting, compound]. Ranks put all settings on one scale. They are taken once, over all
    compounds, and need no ratings.
    """
    splits = list(folds(len(ratings), seed))
    is_seen, rated = np.zeros((2, len(ratings), len(splits)))  # [compound, fold]
    for fold, (_, seen, _) in enumerate(splits):
        is_seen[seen, fold], rated[seen, fold] = 1, centred_ranks(ratings[seen])

    def merits(ranks: Floats) -> Floats:
        """Returns, by [setting, fold], a multiple of the correlation on the rows that the fold sees."""
        spread = ranks**2 @ is_seen - (ranks @ is_seen) ** 2 / is_seen.sum(0)
        return np.asarray(ranks @ rated / np.sqrt(np.maximum(spread, 1e-9)))

    winners = np.concatenate([merits(centred_ranks(block)) for block in _blocks(estimates)]).argmax(0)
    chosen = np.empty((N_SHUFFLES, len(ratings)))
    for (shuffle, _, held), best in zip(splits, winners, strict=True):
        chosen[shuffle, held] = centred_ranks(estimates[best])[held]
    return chosen


def _blocks(estimates: Values) -> list[Values]:
    return np.split(estimates, range(_SETTINGS_AT_ONCE, len(estimates), _SETTINGS_AT_ONCE))


@dataclass(frozen=True)
class CueFit:
    """The regression of one kind of rating on one basis of cues, tested on held-out compounds."""

    basis: str
    target: str
    rows: list[int]  # the places of its compounds among all compounds
    cues: Floats
    ratings: Floats
    untouched: RowMask  # marks the compounds that played no part in choosing the cues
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
            rho = mean_rho(self.outcome[0][:, rows], self.ratings[rows])
            n = int(rows.sum())
            yield Measure(set=self.target, metric=f"{prefix}_cv_rho", n=n, chance=0.0, note=note, **rho)
            if self.target == "head":
                yield from self._verdict_measures(prefix, rows, note)

    def ablation(self) -> pl.DataFrame:
        """Lists the held-out ρ of each family of cues alone, and of all the cues but that family."""
        names = BASES[self.basis]
        prefixes = dict.fromkeys(name.partition("_")[0] for name in names)
        families = [*((prefix,) for prefix in prefixes), _OUTSIDE_THE_MODEL]
        alone = [[name for name in names if name.startswith(family)] for family in families]
        without = [[name for name in names if not name.startswith(family)] for family in families]
        correlations = held_out_rhos(self.cues, self.ratings, [*alone, *without], self.seed).reshape(2, -1)
        labels = {"basis": self.basis, "set": self.target, "cues": list(map(" and ".join, families))}
        return pl.DataFrame(labels | {"alone": correlations[0], "without": correlations[1]}).fill_nan(None)

    def confusion(self) -> pl.DataFrame:
        """Counts the held-out verdicts of each kind, and how many of their heads people rate as literal."""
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


def can_fit(compounds: Sequence[Compound]) -> bool:
    return any(_is_enough(ratings_of(compounds, target)) for target in TARGETS)


def cue_fits(
    compounds: Sequence[Compound], cues: Floats, seed: int, scale: RatingScale | None
) -> Iterator[CueFit]:
    """Yields a fit for each basis and target that has enough rated compounds with those cues."""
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


def rate_compounds(cues: Floats, weights: RatingWeights, fits: Sequence[CueFit]) -> pl.DataFrame:
    """Rates each compound by the fullest basis of cues that it has.

    A compound that one of `fits` learnt from gets its held-out prediction.
    """
    estimates = {target: np.full(len(cues), np.nan) for target in TARGETS}
    chances, bases = np.full(len(cues), np.nan), np.full(len(cues), "", object)
    fitted = {(fit.basis, fit.target): fit for fit in fits}
    for basis in (name for name in reversed(BASES) if name in weights.regressions):
        rows = _has_cues(cues, basis)
        bases[rows] = basis
        for target, regression in weights.regressions[basis].items():
            predicted, above = regression.predict(cues), regression.chance_above_middle(cues)
            if fit := fitted.get((basis, target)):
                predicted[fit.rows], above[fit.rows] = (shuffles[0] for shuffles in fit.outcome)
            estimates[target][rows] = predicted[rows].clip(*regression.scale)
            if target == "head":
                chances[rows] = above[rows]
    # No rated compound has a word so rare, and rarity alone would make it figurative.
    unknown = (cues[:, [name.startswith("frequency") for name in CUES]] == 0).any(1)
    bases[unknown] = UNKNOWN_WORD
    for values in (*estimates.values(), chances):
        values[unknown] = np.nan
    columns = {f"{target}_estimate": values for target, values in estimates.items()}
    verdicts = {"chance_under_head": chances, "verdict": list(map(verdict_of, chances)), "basis": list(bases)}
    listed = [_IN_WORDNET[sign] for sign in cues[:, CUES.index("wordnet_under_head")]]
    return pl.DataFrame(columns | verdicts | {"wordnet": listed}).fill_nan(None)


def _has_cues(cues: Floats, basis: str) -> RowMask:
    return np.asarray(np.isfinite(cues[:, [CUES.index(name) for name in BASES[basis]]]).all(1))


def _is_enough(ratings: Floats) -> bool:
    known = ratings[~np.isnan(ratings)]
    return len(known) >= MIN_FOR_REGRESSION and bool(np.ptp(known))
