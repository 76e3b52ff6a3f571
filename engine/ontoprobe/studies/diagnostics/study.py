"""Chooses what to ask before the weights load; then asks it, and reports."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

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
from ontoprobe.studies.diagnostics.records import Item, Priming
from ontoprobe.studies.left_out import LeftOut, left_out_notes, left_out_table, place_of, with_unscored
from ontoprobe.studies.measures import paper_name

PRIMING_SAMPLE = 1000


@dataclass(frozen=True, kw_only=True)
class Plan:
    items: Sequence[Item]
    primings: Sequence[Priming]
    references: Sequence[Reference]
    n_unscored: Counter[str]  # by set
    left_out: Sequence[LeftOut]
    samples: Sequence[str]  # in words


def prepare(stimuli: Stimuli, scorer: Scorer, limit: int | None, whole: bool, seed: int) -> Plan:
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

    asked: list[Item | Priming] = [*items, *primings]
    distinct = list({word for one in asked for words in one.needs for word in words})
    unspellable = {word for word, n in zip(distinct, scorer.count_pieces(distinct), strict=True) if not n}
    lost = [one for one in asked if any(map(unspellable.issuperset, one.needs))]
    skipped = set(lost)
    other_models = sorted(
        {one.model for one in stimuli.references if paper_name(one.model) != paper_name(model)}
    )
    plan = Plan(
        items=[one for one in items if one not in skipped],
        primings=[one for one in primings if one not in skipped],
        references=seeded_sample(
            [one for one in stimuli.references if one.model not in other_models], limit, seed
        ),
        n_unscored=Counter(name for one in lost for name in _sets(one)),
        left_out=[
            *stimuli.left_out,
            *(
                LeftOut("item", place_of(one.source), "the model cannot spell one of its words")
                for one in lost
            ),
            *(LeftOut("model", name, "in the results file, but not run") for name in other_models),
        ],
        samples=samples,
    )
    scorer.check(cloze.cloze_queries(plan.items, scorer.is_causal).values())
    for one in (*plan.primings, *(reference.stimulus for reference in plan.references)):
        scorer.check(priming.primed_queries(one, "sentence", scorer.is_causal))
    return plan


def _sets(one: Item | Priming) -> list[str]:
    return [each.set for each in one.contrasts] if isinstance(one, Item) else list(priming.SETS.values())


def examine(bench: Bench, plan: Plan) -> Findings:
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
