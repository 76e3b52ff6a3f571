"""What the grid finds: the best setting, what it is worth on unseen compounds, and what it depends on."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from ontoprobe.probes import stable_id
from ontoprobe.runs import Measure
from ontoprobe.studies.compounds.grid import ESTIMATES, VECTORS, Floats, settings_table
from ontoprobe.studies.compounds.items import TARGETS, ratings_of
from ontoprobe.studies.compounds.measuring import CompoundsPlan
from ontoprobe.studies.compounds.store import StoredVector
from ontoprobe.studies.compounds.validation import MIN_FOR_FOLDS, selected_estimates, setting_rhos
from ontoprobe.studies.compounds.words import head_properties
from ontoprobe.studies.correlations import FEWEST_CORRELATED, mean_rho
from ontoprobe.studies.measures import paper_name

_PUBLISHED = {"compound": 0.706, "head": 0.645, "modifier": 0.553}
_PUBLISHED_MODEL = "bert-base-uncased"
_PUBLISHED_RATINGS = "03fbb216913a2f6e"  # the digest of Reddy's and Cordeiro's 280
_RANGES = ("low", "mid", "high")
_PARAMETERS = {
    "sentences": ["sentences"],
    "length": ["length"],
    "pooling": ["pooling"],
    "level": ["level"],
    "layers": ["first_layer", "last_layer"],
    "estimate": ["estimate"],
}


@dataclass(frozen=True)
class GridSearch:
    """The grid against one kind of rating."""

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


def published_rhos(plan: CompoundsPlan, model: str) -> dict[str, float]:
    """By target, for the paper's model and all its ratings. The best of a grid is higher on a sample."""
    rated = sorted(f"{compound} {compound.ratings}" for compound in plan.drawn if compound.is_rated)
    are_theirs = stable_id(*rated) == _PUBLISHED_RATINGS
    return _PUBLISHED if are_theirs and paper_name(model) == _PUBLISHED_MODEL else {}


def search(plan: CompoundsPlan, estimates: StoredVector, seed: int) -> Iterator[GridSearch]:
    """One for each target whose ratings are enough, and vary."""
    for target in TARGETS:
        ratings = ratings_of(plan.in_grid, target)
        rows = np.flatnonzero(~np.isnan(ratings))
        if len(rows) < FEWEST_CORRELATED or not np.ptp(ratings[rows]):
            continue
        by_setting, ratings = np.ascontiguousarray(estimates[rows].T), ratings[rows]
        found = setting_rhos(by_setting, ratings)
        best = int(np.nanargmax(found))
        selected = selected_estimates(by_setting, ratings, seed) if len(rows) >= MIN_FOR_FOLDS else None
        heads = [plan.in_grid[n].head for n in rows]
        yield GridSearch(target, heads, ratings, found, best, by_setting[best].copy(), selected)


def grid_table(plan: CompoundsPlan, n_layers: int, searches: list[GridSearch]) -> pl.DataFrame:
    """A row per setting, with its ρ under the name of each target."""
    columns = (pl.Series(one.target, one.rhos, nan_to_null=True) for one in searches)
    return settings_table(plan.samples, n_layers).with_columns(columns)


def ablation(grid: pl.DataFrame, one: GridSearch) -> pl.DataFrame:
    """The best setting with one parameter changed. The other spans of layers are the single layers."""
    best, parts = grid.row(one.best, named=True), []
    is_best = pl.col("index") == one.best
    for parameter, own in _PARAMETERS.items():
        fixed = {name: best[name] for names in _PARAMETERS.values() for name in names if name not in own}
        varied = grid.with_row_index().filter(**fixed)
        choice = pl.concat_str(own, separator="–")
        if parameter == "layers":
            is_single = pl.col("first_layer") == pl.col("last_layer")
            varied = varied.filter(is_best | is_single)
            choice = pl.when(is_single).then(pl.col("first_layer").cast(pl.String)).otherwise(choice)
        parts.append(
            varied.select(
                set=pl.lit(one.target),
                parameter=pl.lit(parameter),
                choice=choice,
                rho=one.target,
                is_best=is_best,
            )
        )
    return pl.concat(parts)


def best_by_vector(grid: pl.DataFrame, one: GridSearch) -> pl.DataFrame:
    reading = {vector: [name for name, used in ESTIMATES.items() if vector in used] for vector in VECTORS}
    best = [grid.filter(pl.col("estimate").is_in(names))[one.target].max() for names in reading.values()]
    return pl.DataFrame({"set": one.target, "vector": VECTORS, "best_rho": best})


def by_property(one: GridSearch) -> pl.DataFrame:
    """The best setting's ρ in thirds of the compounds, by their heads. Equal heads are never parted."""
    rows = []
    for values in pl.DataFrame(map(head_properties, one.heads)):
        thirds = np.searchsorted(np.quantile(values.to_numpy(), [1 / 3, 2 / 3]), values.to_numpy())
        for third in np.unique(thirds):
            inside = thirds == third
            found = mean_rho(one.best_estimates[None, inside], one.ratings[inside])
            span = values.filter(inside)
            bounds = one.target, values.name, _RANGES[third], span.min(), span.max(), len(span)
            rows.append((*bounds, found["value"], found.get("ci_low"), found.get("ci_high")))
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
