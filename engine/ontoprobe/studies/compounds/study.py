"""The compound study, from its plan to its findings."""

from collections.abc import Collection, Sequence

import msgspec
import polars as pl

from ontoprobe.errors import InputError
from ontoprobe.runs import shown_name
from ontoprobe.scoring import Scorer
from ontoprobe.studies.bench import Bench, Findings
from ontoprobe.studies.charts import measures_chart
from ontoprobe.studies.compounds import charts, notes
from ontoprobe.studies.compounds.grid import Floats
from ontoprobe.studies.compounds.items import TARGETS, Compound, ratings_of
from ontoprobe.studies.compounds.measuring import CUES, MIN_FOR_GRID, CompoundsPlan, Measurer
from ontoprobe.studies.compounds.rating import MIN_FOR_REGRESSION, can_fit, rate, trials_of
from ontoprobe.studies.compounds.regression import Regression, Weights, bundled_weights
from ontoprobe.studies.compounds.search import (
    ablation,
    best_by_vector,
    by_property,
    grid_table,
    published_rhos,
    search,
)
from ontoprobe.studies.compounds.store import StoredVector
from ontoprobe.studies.left_out import LeftOut, left_out_notes, left_out_table
from ontoprobe.studies.measures import hub_name, paper_name

TITLE = "How literal noun compounds are"
_WEIGHTS = "weights.json"
_MOST_DRAWN = 60  # verdicts in a figure


def check(scorer: Scorer, plan: CompoundsPlan, asked: Collection[Compound]) -> None:
    """Refuses, before the model loads, a study that can find nothing or rate nothing."""
    if scorer.is_causal and asked:
        raise InputError("A causal model cannot rate compounds: the cues need a mask.", "Use a masked model.")
    can_rate = not scorer.is_causal and (can_fit(list(plan.drawn)) or _has_bundled_weights(scorer))
    if asked and not can_rate:
        raise InputError(
            f"Weights for rating compounds are bundled only for {bundled_weights().model}.",
            f"For this model, give {MIN_FOR_REGRESSION} or more rated compounds as PATH (`compounds`"
            " downloads the public ones), and your own with --rate or -c.",
        )
    if not plan.in_grid and not can_rate:
        raise InputError(
            f"Fewer than {MIN_FOR_GRID} rated compounds stand in the corpus.",
            "Give their sentences with --corpus.",
        )
    plan.check(scorer)


def find(
    bench: Bench, plan: CompoundsPlan, asked: Collection[Compound], left_out: Sequence[LeftOut], seed: int
) -> Findings:
    measurer = Measurer(bench, plan)
    measurer.announce()
    grid = _grid_findings(bench.scorer, plan, measurer.estimates(), seed)
    rated = _rating_findings(bench, plan, measurer.cues(), asked, seed)
    thin = [one for one in plan.drawn if plan.in_grid and one.is_rated and len(plan.drawn[one]) < plan.fewest]
    few = f"fewer than {plan.fewest} sentences" if plan.fewest > 1 else "no sentence"
    omitted = [*left_out, *(LeftOut("compound", str(one), f"from the grid, with {few}") for one in thin)]
    measures = [*grid.measures, *rated.measures]
    correlations = [one for one in measures if one.metric.endswith("rho") and one.value is not None]
    correlations.sort(key=lambda one: TARGETS.index(one.set))
    overview = measures_chart(
        "correlations", "Agreement with people's ratings.", correlations, "Spearman's ρ"
    )
    return Findings(
        title=TITLE,
        measures=measures,
        notes=[
            *grid.notes,
            *rated.notes,
            *notes.coverage_notes(plan, bench.scorer.n_layers),
            *notes.unused_rating_notes(list(plan.drawn), measures),
            *left_out_notes(omitted),
        ],
        charts=[*([overview] if correlations else []), *rated.charts, *grid.charts],
        tables={**grid.tables, **rated.tables, "unscored": left_out_table(omitted)},
        files={_WEIGHTS: None, **rated.files},
    )


def _has_bundled_weights(scorer: Scorer) -> bool:
    bundled, identity = bundled_weights(), scorer.identity
    return identity.revision == bundled.revision or paper_name(identity.name) == hub_name(bundled.model)


def _grid_findings(scorer: Scorer, plan: CompoundsPlan, estimates: StoredVector, seed: int) -> Findings:
    searches = list(search(plan, estimates, seed))
    if not searches:
        return Findings(title=TITLE, measures=[])
    grid, first = grid_table(plan, scorer.n_layers, searches), searches[0]
    published = published_rhos(plan, scorer.identity.name)
    measures = [measure for one in searches for measure in one.measures(published.get(one.target))]
    tables = {
        "ablation": pl.concat(ablation(grid, one) for one in searches),
        "vectors": pl.concat(best_by_vector(grid, one) for one in searches),
        "head_properties": pl.concat(map(by_property, searches)),
        "grid": grid,
    }
    figures = [
        charts.layer_map(grid, first.target),
        charts.ablation_chart(tables["ablation"], first.target),
        charts.property_chart(tables["head_properties"], first.target),
    ]
    said = list(notes.grid_notes(grid, first, measures))
    return Findings(title=TITLE, measures=measures, notes=said, charts=figures, tables=tables)


def _rating_findings(
    bench: Bench, plan: CompoundsPlan, cues: Floats, asked: Collection[Compound], seed: int
) -> Findings:
    compounds, identity = list(plan.drawn), bench.scorer.identity
    trials = list(trials_of(compounds, cues, seed, plan.scale))
    if trials:
        regressions: dict[str, dict[str, Regression]] = {}
        for trial in trials:
            regressions.setdefault(trial.basis, {})[trial.target] = trial.regression()
        weights = Weights(
            shown_name(identity), identity.revision, sum(one.is_rated for one in compounds), regressions
        )
    elif _has_bundled_weights(bench.scorer):
        weights = bundled_weights()
    else:
        need = "a masked model" if bench.scorer.is_causal else f"{MIN_FOR_REGRESSION} rated compounds"
        return Findings(title=TITLE, measures=[], notes=[f"The regression was not fitted: it needs {need}."])
    names = {"compound": list(map(str, compounds)), "sentences": [len(one) for one in plan.drawn.values()]}
    rated = pl.DataFrame(names).hstack(rate(cues, weights, trials))
    known = {f"{target}_rating": ratings_of(compounds, target) for target in TARGETS}
    details = pl.DataFrame(
        {"source": [one.origin for one in compounds], **known, **dict(zip(CUES, cues.T, strict=True))}
    )
    tables = {"compounds": rated.hstack(details.fill_nan(None))}
    measures = [measure for trial in trials for measure in trial.measures()]
    said, figures = list(notes.regression_notes(measures)), []
    if trials:
        tables["cue_ablation"] = pl.concat(trial.ablation() for trial in trials)
    if heads := [trial.confusion() for trial in trials if trial.target == "head"]:
        tables["held_out_verdicts"] = pl.concat(heads)
        low, high = weights.regressions["no_corpus"]["head"].scale
        basis = "" if plan.scale else ", which their range suggests; --scale LOW HIGH states another"
        said.append(
            f"Verdicts part the head's ratings at the middle of the scale from {low} to {high}{basis}."
        )
    if not trials and any(one.is_rated for one in compounds):
        said.append(
            f"A regression needs {MIN_FOR_REGRESSION} rated compounds, so compounds.csv has estimates by the"
            " bundled weights. Those are not held out for the public compounds, to which they were fitted."
        )
    if asked:
        tables["verdicts"] = verdicts = rated.filter(pl.col("compound").is_in(list(map(str, asked))))
        said += notes.verdict_notes(verdicts, weights, not trials, any(plan.drawn.values()))
        figures = [charts.verdict_chart(verdicts)] if len(verdicts) <= _MOST_DRAWN else []
    files = {_WEIGHTS: msgspec.json.format(msgspec.json.encode(weights)) + b"\n"} if trials else {}
    return Findings(title=TITLE, measures=measures, notes=said, charts=figures, tables=tables, files=files)
