"""Chooses what to ask before the weights load, then asks it and publishes the findings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from ontoprobe.callbacks import Notify, Progress
from ontoprobe.errors import InputError
from ontoprobe.io.omissions import Omission
from ontoprobe.runs import RunFolder, ScoreStore, StudyResults
from ontoprobe.scoring import ModelOptions, Scorer
from ontoprobe.studies.bench import Bench, Findings, sample_in_words, seeded_sample
from ontoprobe.studies.charts import measures_chart
from ontoprobe.studies.datasets import locate
from ontoprobe.studies.diagnostics.measure import (
    PRIMING_SETS,
    cloze_groups,
    cloze_measures,
    cloze_queries,
    cloze_table,
    primed_queries,
    priming_groups,
    priming_measures,
    priming_table,
    reference_table,
)
from ontoprobe.studies.diagnostics.present import (
    measure_notes,
    priming_charts,
    with_published,
    with_unscored_items,
)
from ontoprobe.studies.diagnostics.read import Priming, PublishedPriming, Stimuli, Stimulus, read_stimuli
from ontoprobe.studies.left_out import left_out_notes, left_out_table, place_of
from ontoprobe.studies.measures import hub_name, paper_name

PRIMING_SAMPLE = 1000
_UNSPELLABLE = "the model cannot spell one of its words"


@dataclass(frozen=True, kw_only=True)
class DiagnosticsPlan:
    items: Sequence[Stimulus]
    primings: Sequence[Priming]
    references: Sequence[PublishedPriming]
    n_unscored: Counter[str]  # by set
    left_out: Sequence[Omission]
    samples: Sequence[str]  # sentences that say which samples were taken


def run_study(
    path: str | PathLike[str],
    model: ModelOptions,
    out: Path | None,
    *,
    limit: int | None,
    whole: bool,
    seed: int,
    progress: Progress,
    notify: Notify,
) -> StudyResults:
    if whole and limit is not None:
        raise InputError("A study takes all rows or a sample.", "Give --all or --limit.")
    folder = RunFolder.chosen(out, default="runs/diagnostics", notify=notify)
    stimuli = read_stimuli(locate("diagnostics", path, notify))
    bench = Bench(model.open(), folder, progress, notify)
    plan = _plan(stimuli, bench.scorer, limit, whole, seed)
    return bench.conduct(
        "diagnostics",
        lambda: _examine(bench, plan),
        inputs=stimuli.files,
        settings={"limit": limit, "whole": whole, "priming_rows": len(stimuli.primings)},
        seed=seed,
        n_items=len(plan.items) + len(plan.primings),
    )


def _plan(stimuli: Stimuli, scorer: Scorer, limit: int | None, whole: bool, seed: int) -> DiagnosticsPlan:
    """`limit` holds for each set. Without it, priming takes a sample unless it is asked for `whole`."""
    model, by_set, samples = scorer.identity.name, defaultdict(list), []
    for item in stimuli.items:
        by_set[item.contrasts[0].set.removesuffix("-affirmative")].append(item)
    items = [item for group in by_set.values() for item in seeded_sample(group, limit, seed)]
    primings = seeded_sample(stimuli.primings, PRIMING_SAMPLE if limit is None and not whole else limit, seed)
    if len(items) < len(stimuli.items):
        samples.append(f"A sample of at most {limit:,} items of each set (seed {seed}).")
    if len(primings) < len(stimuli.primings):
        share = sample_in_words(len(primings), len(stimuli.primings), "priming rows", seed)
        samples.append(f"{share}; --all takes every row.")

    names = (model.lower(), paper_name(model)) if Path(model).is_absolute() else (paper_name(model),)
    own_rows = [row for row in stimuli.references if hub_name(row.model) in names]
    other_rows = [row for row in stimuli.references if hub_name(row.model) not in names]
    references = seeded_sample(own_rows, limit, seed)
    if len(references) < len(own_rows):
        samples.append(
            sample_in_words(len(references), len(own_rows), "rows of the results file", seed) + "."
        )

    asked: list[Stimulus | Priming] = [*items, *primings]
    every = [*asked, *(row.stimulus for row in references)]
    distinct = list({word for stimulus in every for words in stimulus.needs for word in words})
    unspellable = {word for word, n in zip(distinct, scorer.count_pieces(distinct), strict=True) if not n}
    lost = [stimulus for stimulus in asked if any(map(unspellable.issuperset, stimulus.needs))]
    skipped = set(lost)
    lost_rows = [row for row in references if any(map(unspellable.issuperset, row.stimulus.needs))]
    plan = DiagnosticsPlan(
        items=[stimulus for stimulus in items if stimulus not in skipped],
        primings=[stimulus for stimulus in primings if stimulus not in skipped],
        references=[row for row in references if row not in lost_rows],
        n_unscored=Counter(name for stimulus in lost for name in _sets(stimulus)),
        left_out=[
            *stimuli.left_out,
            *(Omission.of("item", place_of(stimulus.source), _UNSPELLABLE) for stimulus in lost),
            *(Omission.of("result", place_of(row.stimulus.source), _UNSPELLABLE) for row in lost_rows),
            *(
                Omission.of(
                    "result", place_of(row.stimulus.source), f"of {Path(row.model).name}, another model"
                )
                for row in other_rows
            ),
        ],
        samples=samples,
    )
    scorer.check(cloze_queries(plan.items, scorer.is_causal).values())
    for stimulus in (*plan.primings, *(reference.stimulus for reference in plan.references)):
        scorer.check(primed_queries(stimulus, "sentence", scorer.is_causal))
    return plan


def _sets(stimulus: Stimulus | Priming) -> list[str]:
    return (
        [contrast.set for contrast in stimulus.contrasts]
        if isinstance(stimulus, Stimulus)
        else list(PRIMING_SETS.values())
    )


def _examine(bench: Bench, plan: DiagnosticsPlan) -> Findings:
    scorer, model = bench.scorer, bench.scorer.identity.name
    store, is_causal = ScoreStore(bench.folder.scores, scorer), scorer.is_causal
    bench.announce(
        "priming rows",
        plan.primings,
        lambda rows, advance: priming_table(store, rows, is_causal, advance),
    )
    queries = cloze_queries(plan.items, is_causal)
    answers = store.fill(list(queries.values()), bench.stage("Completing sentences"))
    judged = cloze_table(plan.items, queries, answers, sum(map(bool, scorer.vocabulary)))
    primed = priming_table(store, plan.primings, is_causal, bench.stage("Priming"))
    compared = reference_table(store, plan.references, is_causal, bench.stage("Repeating the results file"))
    groups = priming_groups(primed)

    shares = [with_published(share, plan.items, model) for share in cloze_measures(judged)]
    measures = with_unscored_items([*shares, *priming_measures(primed, compared)], plan.n_unscored)
    tables = {
        "items": judged,
        "groups": cloze_groups(judged),
        "priming": primed,
        "priming_groups": groups,
        "priming_reference": compared,
    }
    tables = {name: table for name, table in tables.items() if len(table)}
    limits = ["A causal model reads each text up to its blank, and nothing after it."] * is_causal
    caption = "Accuracy and sensitivity, with 95% intervals."
    return Findings(
        title="Diagnostics",
        measures=measures,
        notes=[*measure_notes(measures), *plan.samples, *limits, *left_out_notes(plan.left_out)],
        charts=[*([measures_chart("measures", caption, shares)] if shares else []), *priming_charts(groups)],
        tables={**tables, "unscored": left_out_table(plan.left_out)},
    )
