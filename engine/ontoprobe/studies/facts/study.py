"""Asks a benchmark's questions, and publishes the findings."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from ontoprobe.callbacks import Notify, Progress
from ontoprobe.runs import RunFolder, StudyResults, shown_name
from ontoprobe.scoring import ModelOptions
from ontoprobe.studies.bench import Bench, Findings
from ontoprobe.studies.charts import measures_chart
from ontoprobe.studies.datasets import locate
from ontoprobe.studies.facts.measure import (
    METRICS,
    SlotRanker,
    StatementRanker,
    benchmark_measure,
    fact_values,
    relation_table,
)
from ontoprobe.studies.facts.plan import FactsPlan, FactsSettings, make_plan
from ontoprobe.studies.facts.present import (
    annotated,
    benchmark_notes,
    item_table,
    relation_chart,
    template_table,
)
from ontoprobe.studies.facts.read import TITLES, read_benchmark
from ontoprobe.studies.left_out import left_out_table


def run_study(
    path: str | PathLike[str],
    model: ModelOptions,
    out: Path | None,
    settings: FactsSettings,
    *,
    facts: Path | None,
    relations: Sequence[str],
    same_items_as: Sequence[str],
    progress: Progress,
    notify: Notify,
) -> StudyResults:
    folder = RunFolder.chosen(out, default="runs/facts", notify=notify)
    benchmark = read_benchmark(locate("facts", path, notify), facts, relations)
    bench = Bench(model.open(), folder, progress, notify)
    others = [ModelOptions(name, device="cpu").open() for name in same_items_as]
    plan = make_plan(benchmark, settings, bench.scorer, others)
    return bench.conduct(
        "facts",
        lambda: _examine(bench, plan),
        inputs=benchmark.files,
        settings={
            "benchmark": benchmark.form,
            "relations": [relation.name for relation in benchmark.relations],
            "limit": settings.limit,
            "template": plan.template,
            "among": plan.among,
            "same_items_as": [shown_name(other.identity) for other in others],
        },
        seed=settings.seed,
        n_items=len(plan.questions),
    )


def _examine(bench: Bench, plan: FactsPlan) -> Findings:
    form, scorer, root = plan.benchmark.form, bench.scorer, bench.folder.scores
    is_open = plan.among == "vocabulary"
    ranker = StatementRanker(root, scorer) if form == "bear" else SlotRanker(root, scorer, is_open)
    bench.announce(f"{TITLES[form]} questions", plan.questions, ranker.rank)
    outcomes = ranker.rank(plan.questions, bench.stage(f"Asking {TITLES[form]}'s questions"))
    values = fact_values(form, plan.questions, outcomes)
    measures = [
        annotated(benchmark_measure(plan, metric, values), plan, scorer.identity.name)
        for metric in METRICS[form]
    ]
    items, relations = item_table(plan, outcomes), relation_table(plan, values)
    tables = {
        "relations": relations,
        "templates": template_table(plan, items),
        "items": items,
        "unscored": left_out_table(plan.left_out),
    }
    charts = [
        measures_chart("measures", f"{TITLES[form]}, with 95% intervals.", measures),
        relation_chart(relations, METRICS[form][0]),
    ]
    return Findings(
        title=f"Facts: {TITLES[form]}",
        measures=measures,
        notes=benchmark_notes(plan, measures, relations),
        charts=charts if plan.questions else [],
        tables=tables,
    )
