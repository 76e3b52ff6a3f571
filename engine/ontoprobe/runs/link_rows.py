"""The links' part of a run's tables."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np
import polars as pl

from ontoprobe.fuzzy import (
    Failure,
    Floats,
    LinkDiagnosis,
    LinkResult,
    PartialScore,
    Settings,
    cautions_of,
    comparison_controls,
    controls_of,
    diagnose,
    find_failures,
    item_trials,
    judge_links,
    judge_trials,
    recalls_of,
    strata_of,
    trial_table,
)
from ontoprobe.io.omissions import Omission
from ontoprobe.probes import ITEM_FAMILIES, LinkProbe
from ontoprobe.runs.event_rows import UNSPELLABLE
from ontoprobe.runs.link_scores import LinkScores
from ontoprobe.runs.results import TableBuilder, TableRow, item_columns
from ontoprobe.stats import Estimate

_UNSPELLED_TRIAL = "they hold a word or a name that a model cannot spell"
# All of a probe's rows in the table `items` share these columns.
_PROBE_COLUMNS = (
    *("probe", "family", "text", "template", "link", "trial", "variant", "entities", "order", "concept"),
    *("popularity", "gap", "popularity_stratum", "gap_stratum"),
)


def add_links(
    tables: TableBuilder, model: str, tests: Sequence[tuple[str, str]], scores: LinkScores, settings: Settings
) -> None:
    """Judges one model's answers to the link probes, and adds their rows to the tables."""
    probes, answers, one_token = scores.probes, scores.answers, scores.one_token
    judged, recalls = (
        judge_trials(probes, answers, scores.is_causal),
        recalls_of(probes, answers, scores.names),
    )
    trials = pl.concat([trial_table(judged, one_token), item_trials(recalls)])
    tables.extend({"trials": trials.select(pl.lit(model).alias("model"), pl.all())})
    controls = [*controls_of(trials), *comparison_controls(recalls, judged)]
    cautions = cautions_of(controls)
    results = judge_links(tests, trials, settings)
    tables.add(
        "links",
        model,
        ({**vars(test), "caution": cautions.get((test.link, test.family), "")} for test in results),
    )
    for diagnosis in diagnose(recalls, trials, controls, settings):
        _add_diagnosis(tables, model, diagnosis)
    tables.add("controls", model, (_partial_score(part, "control") for part in controls))
    tables.add("strata", model, (_partial_score(part, "by") for part in strata_of(trials)))
    tables.add("failures", model, (_failure(failure, one_token) for failure in find_failures(judged)))
    log_priors = {outcome.probe.id: outcome.log_priors for trial in judged for outcome in trial.outcomes}
    if probes:
        _add_items(tables, model, scores, log_priors)
    tables.add("unscored", model, map(Omission.row, _omissions(probes, trials, scores.unspellable)))


def _add_diagnosis(tables: TableBuilder, model: str, found: LinkDiagnosis) -> None:
    recall, steps = found.recall, found.steps
    topic = {"link": recall.link, "concept": recall.concept}
    whole = {"items": len(recall.items), "pairs": int((recall.order > 0).sum())}
    row = {
        **{step: steps[step].score for step in (*ITEM_FAMILIES, "comparison")},
        **{name: getattr(found, name) for name in ("diagnosis", "held_by", "words", "statement", "caution")},
        "name_form": found.name_form.value,
        "as_subject": found.control("as-subject"),
        "as_standard": found.control("as-standard"),
    }
    tables.add("diagnosis", model, [topic | whole | row])
    form = {"step": "name_form", **_scored(found.name_form), "verdict": "", "caution": "", **whole}
    tables.add(
        "steps",
        model,
        [
            topic | form,
            *(
                topic | _step(step, found.cautions.get(step.family, ""))
                for step in steps.values()
                if step.probes
            ),
        ],
    )
    tables.add("layers", model, ({**topic, "layer": n, **_scored(share)} for n, share in found.layers()))


def _step(result: LinkResult, caution: str) -> dict[str, object]:
    gain = result.gain and {
        "gain": result.gain.value,
        "gain_low": result.gain.low,
        "gain_high": result.gain.high,
    }
    counts = {"items": result.entities, "pairs": result.pairs or result.trials}
    return {**vars(result), "step": result.family, "caution": caution, "gain": None, **(gain or {}), **counts}


def _scored(estimate: Estimate) -> dict[str, object]:
    return {"score": estimate.value, "ci_low": estimate.low, "ci_high": estimate.high}


def _omissions(
    probes: Sequence[LinkProbe], trials: pl.DataFrame, unspellable: Collection[str]
) -> Iterator[Omission]:
    """Yields each link's unspellable words, and then how many of its trials they cost."""
    yield from dict.fromkeys(
        Omission(probe.link, word, UNSPELLABLE)
        for probe in probes
        for word in (*probe.candidates, *probe.labels)
        if word in unspellable
    )
    totals = dict(trials["link"].value_counts().rows())
    lost = trials.filter(pl.col("correct").is_null()).group_by("link", maintain_order=True).len()
    for link, n_lost in lost.rows():
        yield Omission(link, f"{n_lost:,} of {totals[link]:,} trials", _UNSPELLED_TRIAL)


def _partial_score(part: PartialScore, name_column: str) -> TableRow:
    return {**vars(part), name_column: part.name, **_scored(part.estimate)}


def _failure(failure: Failure, one_token: Collection[str]) -> TableRow:
    return {
        **vars(failure.probe),
        **vars(failure),
        "probe": failure.probe.id,
        "expected": "|".join(failure.probe.expected),
        "one_token": any(word in one_token for word in failure.probe.expected),
    }


def _add_items(
    tables: TableBuilder, model: str, scores: LinkScores, log_priors: Mapping[str, Floats]
) -> None:
    probes, answers = scores.probes, scores.answers
    shared = [
        {**vars(probe), "probe": probe.id, "text": probe.text_for(scores.is_causal)} for probe in probes
    ]
    expected = [
        word in probe.expected if probe.expected else None for probe in probes for word in probe.candidates
    ]
    priors = [
        log_priors[probe.id] if probe.id in log_priors else np.full(len(probe.candidates), np.nan)
        for probe in probes
    ]
    by_row = {
        "candidate": pl.Series([word for probe in probes for word in probe.candidates], dtype=pl.String),
        "expected": pl.Series(expected, dtype=pl.Boolean),
        "pieces": pl.Series(np.concatenate([answer.pieces for answer in answers]), dtype=pl.Int64),
        "logprob": pl.Series(np.concatenate([answer.logprobs for answer in answers]), dtype=pl.Float64),
        "prior": pl.Series(np.concatenate(priors), dtype=pl.Float64),
    }
    counts = [len(probe.candidates) for probe in probes]
    tables.add_items(model, item_columns(shared, _PROBE_COLUMNS), counts, by_row)
