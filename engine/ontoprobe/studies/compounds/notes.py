"""The findings in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from ontoprobe.runs import Measure
from ontoprobe.studies.compounds.grid import settings_table
from ontoprobe.studies.compounds.items import TARGETS, Compound, ratings_of
from ontoprobe.studies.compounds.measuring import MIN_FOR_GRID, MIN_SENTENCES, CompoundsPlan
from ontoprobe.studies.compounds.rating import MIN_FOR_REGRESSION, UNKNOWN_WORD
from ontoprobe.studies.compounds.regression import UNDECIDED, Weights
from ontoprobe.studies.compounds.samples import EVERY_SAMPLE
from ontoprobe.studies.compounds.search import GridSearch
from ontoprobe.studies.measures import with_interval

_WAYS = {"combined": "With their sentences", "no_corpus": "With no corpus"}


def grid_notes(grid: pl.DataFrame, first: GridSearch, measures: Sequence[Measure]) -> Iterator[str]:
    best, honest = grid.row(first.best, named=True), _find(measures, first.target, "cv_rho")
    length = "long sentences" if best["length"] == "long" else "sentences"
    yield (
        f"The best of {len(grid):,} settings agrees with the {first.target} ratings of {len(first.ratings):,}"
        f" compounds at ρ = {best[first.target]:.3f}: {best['estimate']}, layers {best['first_layer']} to"
        f" {best['last_layer']}, {best['level']} level, {best['pooling']} pooling,"
        f" up to {best['sentences']:,} {length}. That is optimistic, being chosen on the same compounds"
        + (f"; chosen inside folds, ρ = {_with_interval(honest)}." if honest else ".")
    )


def regression_notes(measures: Sequence[Measure]) -> Iterator[str]:
    for prefix, way in _WAYS.items():
        if rho := _find(measures, "compound", f"{prefix}_cv_rho"):
            apart = _find(measures, "compound", f"{prefix}_untouched_cv_rho")
            yield (
                f"{way}, a regression on the model's answers, word frequency and WordNet rates"
                f" {rho.n:,} held-out compounds at ρ = {_with_interval(rho)}"
                + (
                    f", and the {apart.n:,} that played no part in its design at {_with_interval(apart)}."
                    if apart
                    else "."
                )
            )
        right, decided = (
            _find(measures, "head", f"{prefix}_verdict_{name}") for name in ("accuracy", "decided")
        )
        if right and decided:
            yield (
                f"{way}, it decides for {decided.value:.0%} whether they belong under their heads."
                f" Of those verdicts, {right.value:.0%} agree with the head's rating;"
                f" one answer for all would get {right.chance:.0%}."
            )


def verdict_notes(
    verdicts: pl.DataFrame, weights: Weights, is_bundled: bool, has_corpus: bool
) -> Iterator[str]:
    counts = ", ".join(f"{n:,} {verdict}" for verdict, n in Counter(verdicts["verdict"]).most_common())
    yield f"Your compounds: {counts}."
    low, high = next(iter(weights.regressions["no_corpus"].values())).scale
    whose = "the bundled weights, fitted to" if is_bundled else "weights fitted to these"
    yield (
        f"Estimates run from {low} (figurative) to {high} (literal), by {whose}"
        f" {weights.n_rated:,} rated compounds. A verdict says whether the head keeps its literal sense,"
        " which is evidence for is-a and no proof."
    )
    if "head" not in weights.regressions["no_corpus"]:
        yield f"All are undecided, because verdicts need {MIN_FOR_REGRESSION} compounds with a head_rating."
    if unknown := verdicts.filter(basis=UNKNOWN_WORD)["compound"].to_list():
        yield f"Not rated, for a word that is unknown in English: {len(unknown):,}, such as {unknown[0]}."
    if not has_corpus and UNDECIDED in verdicts["verdict"]:
        yield f"With {MIN_SENTENCES} or more sentences each (--corpus), fewer stay undecided."
    if has_corpus and (n := len(verdicts.filter(basis="no_corpus"))):
        cause = (
            f"each needs {MIN_SENTENCES} sentences"
            if "corpus" in weights.regressions
            else "too few rated ones are in it"
        )
        yield f"Rated without the corpus, since {cause}: {n:,}."


def coverage_notes(plan: CompoundsPlan, n_layers: int) -> Iterator[str]:
    if plan.samples and len(plan.samples) < len(EVERY_SAMPLE):
        allowed = ", ".join(f"{sample.size:,} ({sample.length})" for sample in plan.samples)
        whole = len(settings_table(EVERY_SAMPLE, n_layers))
        yield f"The sentences allow samples of {allowed}. With 1,000, the grid has {whole:,} settings."
    short = sum(
        any(len(plan.drawn[one].by_length[s.length]) < s.size for s in plan.samples) for one in plan.in_grid
    )
    if short:
        yield f"Compounds that cannot fill every sample, and use the sentences that they have: {short:,}."
    if not plan.in_grid and any(compound.is_rated for compound in plan.drawn):
        yield f"The grid was not searched: it needs {MIN_FOR_GRID} rated compounds with sentences (--corpus)."


def unused_rating_notes(compounds: Sequence[Compound], measures: Sequence[Measure]) -> Iterator[str]:
    for target in (name for name in TARGETS if all(measure.set != name for measure in measures)):
        if n := int(np.isfinite(ratings_of(compounds, target)).sum()):
            yield (
                f"No figure uses the {n:,} {target} ratings: it takes {MIN_FOR_GRID} with sentences, or"
                f" {MIN_FOR_REGRESSION} without, that are not all equal."
            )


def _find(measures: Sequence[Measure], target: str, metric: str) -> Measure | None:
    return next(
        (one for one in measures if (one.set, one.metric) == (target, metric) and one.value is not None), None
    )


def _with_interval(measure: Measure) -> str:
    return with_interval(measure, "{:.3f}")
