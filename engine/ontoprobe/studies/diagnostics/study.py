"""Chooses what to ask before the weights load; then asks it, and reports."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ontoprobe.runs import Measure, ScoreStore
from ontoprobe.scoring import Scorer
from ontoprobe.studies.bench import Bench, Findings, sample_in_words, seeded_sample
from ontoprobe.studies.charts import measures_chart
from ontoprobe.studies.diagnostics import cloze, priming
from ontoprobe.studies.diagnostics.charts import priming_charts
from ontoprobe.studies.diagnostics.notes import findings
from ontoprobe.studies.diagnostics.priming_tables import Reference
from ontoprobe.studies.diagnostics.published import with_published
from ontoprobe.studies.diagnostics.reading import Stimuli
from ontoprobe.studies.diagnostics.records import Priming, Stimulus
from ontoprobe.studies.left_out import LeftOut, left_out_notes, left_out_table, place_of, with_unscored
from ontoprobe.studies.measures import hub_name, paper_name

PRIMING_SAMPLE = 1000
_UNSPELLABLE = "the model cannot spell one of its words"


@dataclass(frozen=True, kw_only=True)
class DiagnosticsPlan:
    items: Sequence[Stimulus]
    primings: Sequence[Priming]
    references: Sequence[Reference]
    n_unscored: Counter[str]  # by set
    left_out: Sequence[LeftOut]
    samples: Sequence[str]  # in words


def prepare(stimuli: Stimuli, scorer: Scorer, limit: int | None, whole: bool, seed: int) -> DiagnosticsPlan:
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
    lost = [one for one in asked if any(map(unspellable.issuperset, one.needs))]
    skipped = set(lost)
    lost_rows = [row for row in references if any(map(unspellable.issuperset, row.stimulus.needs))]
    plan = DiagnosticsPlan(
        items=[one for one in items if one not in skipped],
        primings=[one for one in primings if one not in skipped],
        references=[row for row in references if row not in lost_rows],
        n_unscored=Counter(name for one in lost for name in _sets(one)),
        left_out=[
            *stimuli.left_out,
            *(LeftOut("item", place_of(stimulus.source), _UNSPELLABLE) for stimulus in lost),
            *(LeftOut("result", place_of(row.stimulus.source), _UNSPELLABLE) for row in lost_rows),
            *(
                LeftOut("result", place_of(row.stimulus.source), f"of {Path(row.model).name}, another model")
                for row in other_rows
            ),
        ],
        samples=samples,
    )
    scorer.check(cloze.cloze_queries(plan.items, scorer.is_causal).values())
    for one in (*plan.primings, *(reference.stimulus for reference in plan.references)):
        scorer.check(priming.primed_queries(one, "sentence", scorer.is_causal))
    return plan


def _sets(one: Stimulus | Priming) -> list[str]:
    return [each.set for each in one.contrasts] if isinstance(one, Stimulus) else list(priming.SETS.values())


def examine(bench: Bench, plan: DiagnosticsPlan) -> Findings:
    scorer, model = bench.scorer, bench.scorer.identity.name
    store, is_causal = ScoreStore(bench.folder.scores, scorer), scorer.is_causal
    bench.announce(
        "priming rows",
        plan.primings,
        lambda rows, advance: priming.priming_table(store, rows, is_causal, advance),
    )
    queries = cloze.cloze_queries(plan.items, is_causal)
    answers = store.fill(list(queries.values()), bench.stage("Completing sentences"))
    judged = cloze.judge(plan.items, queries, answers, 0 if is_causal else sum(map(bool, scorer.vocabulary)))
    primed = priming.priming_table(store, plan.primings, is_causal, bench.stage("Priming"))
    compared = priming.comparison(
        store, plan.references, is_causal, bench.stage("Repeating the results file")
    )
    groups = priming.priming_groups(primed)

    shares = [with_published(one, plan.items, model) for one in cloze.cloze_measures(judged)]
    measures = _counted([*shares, *priming.priming_measures(primed, compared)], plan.n_unscored)
    tables = {
        "items": judged,
        "groups": cloze.group_table(judged),
        "priming": primed,
        "priming_groups": groups,
        "priming_reference": compared,
    }
    tables = {name: table for name, table in tables.items() if len(table)}
    limits = ["A causal model cannot leave a slot open, so there is no top-k and no constraint."] * is_causal
    caption = "Accuracy and sensitivity, with 95% intervals."
    return Findings(
        title="Diagnostics",
        measures=measures,
        notes=[*findings(measures), *plan.samples, *limits, *left_out_notes(plan.left_out)],
        charts=[*([measures_chart("measures", caption, shares)] if shares else []), *priming_charts(groups)],
        tables={**tables, "unscored": left_out_table(plan.left_out)},
    )


def _counted(measures: Sequence[Measure], n_unscored: Counter[str]) -> list[Measure]:
    """Each measure with its set's unscored items. A set that has no others is undefined."""
    lacking = [
        Measure(set=name, metric="sensitivity" if name in cloze.SETS else "facilitation", value=None, n=0)
        for name in sorted(set(n_unscored) - {one.set for one in measures})
    ]
    return [with_unscored(one, "item", n_unscored[one.set]) for one in (*measures, *lacking)]
