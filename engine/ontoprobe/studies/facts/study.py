"""Asks a plan's questions, and reports the measures, the tables and the figures."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

import polars as pl

from ontoprobe.runs import SENTENCE_SEPARATOR, Measure
from ontoprobe.stats import stratified_share
from ontoprobe.studies.bench import Bench, Findings
from ontoprobe.studies.charts import measures_chart
from ontoprobe.studies.facts.metrics import METRICS, fact_values
from ontoprobe.studies.facts.notes import notes
from ontoprobe.studies.facts.plan import FactsPlan
from ontoprobe.studies.facts.published import SOURCES, published_figures
from ontoprobe.studies.facts.ranking import SlotRanker, StatementRanker
from ontoprobe.studies.facts.records import TITLES, Outcome
from ontoprobe.studies.facts.relation_chart import relation_chart
from ontoprobe.studies.left_out import left_out_table, with_unscored
from ontoprobe.studies.measures import share_of

_ITEMS = pl.Schema(
    {
        "relation": pl.String,
        "subject": pl.String,
        "answer": pl.String,
        "template": pl.Int64,
        "text": pl.String,
        "predicted": pl.String,
        "rank": pl.Float64,
        "choices": pl.Int64,
    }
)
_RELATIONS = pl.Schema(
    {
        "relation": pl.String,
        "label": pl.String,
        "metric": pl.String,
        "value": pl.Float64,
        "n": pl.Int64,
        "ci_low": pl.Float64,
        "ci_high": pl.Float64,
        "chance": pl.Float64,
        "majority": pl.Float64,
    }
)


def examine(bench: Bench, plan: FactsPlan) -> Findings:
    form, scorer, root = plan.benchmark.form, bench.scorer, bench.folder.scores
    is_open = plan.among == "vocabulary"
    ranker = StatementRanker(root, scorer) if form == "bear" else SlotRanker(root, scorer, is_open)
    bench.announce(f"{TITLES[form]} questions", plan.questions, ranker.rank)
    outcomes = ranker.rank(plan.questions, bench.stage(f"Asking {TITLES[form]}'s questions"))
    values = fact_values(form, plan.questions, outcomes)
    measures = [_measure(plan, metric, values, scorer.identity.name) for metric in METRICS[form]]
    items, relations = _items(plan, outcomes), _relations(plan, values)
    tables = {
        "relations": relations,
        "templates": _templates(plan, items),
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
        notes=notes(plan, measures, relations),
        charts=charts if plan.questions else [],
        tables=tables,
    )


def _measure(plan: FactsPlan, metric: str, values: pl.DataFrame, model: str) -> Measure:
    form = plan.benchmark.form
    rows = values.filter(metric=metric)
    if form == "bear" and len(rows):  # a mean of facts, not of relations
        groups, estimate = [rows], share_of(rows["value"].to_list())
    else:
        groups = rows.partition_by("relation")
        strata = [group["value"].to_list() for group in groups]
        estimate = Measure.estimated(stratified_share(strata) if strata else None)
    is_as_published = not isinstance(plan.template, int)
    published = published_figures(plan.benchmark, model).get(metric) if is_as_published else None
    remarks = [
        "Among the relation's answers only." if form == "lama" and plan.among == "answers" else "",
        SOURCES[form] if published else "",
    ]
    measure = Measure(
        set=form,
        metric=metric,
        n=len(rows),
        **estimate,
        chance=fmean(fmean(group["chance"]) for group in groups) if groups else None,
        published=published,
        note=" ".join(filter(None, remarks)),
    )
    return with_unscored(measure, "fact", sum(one.kind == "fact" for one in plan.left_out))


def _items(plan: FactsPlan, outcomes: Sequence[Outcome]) -> pl.DataFrame:
    rows = [
        (
            *(question.fact.relation, question.fact.subject, question.fact.answer),
            *(question.number, question.text),
            *(SENTENCE_SEPARATOR.join(outcome.best), outcome.rank, outcome.n_choices),
        )
        for question, outcome in zip(plan.questions, outcomes, strict=True)
    ]
    return pl.DataFrame(rows, _ITEMS, orient="row")


def _templates(plan: FactsPlan, items: pl.DataFrame) -> pl.DataFrame:
    wordings = [
        (one.name, n, text) for one in plan.benchmark.relations for n, text in enumerate(one.templates)
    ]
    shares = items.group_by("relation", "template").agg(
        n=pl.len(), accuracy=pl.col("rank").eq_missing(1).mean()
    )
    table = pl.DataFrame(
        wordings, pl.Schema({"relation": pl.String, "template": pl.Int64, "wording": pl.String}), orient="row"
    )
    return table.join(shares, ["relation", "template"], maintain_order="left")


def _relations(plan: FactsPlan, values: pl.DataFrame) -> pl.DataFrame:
    """`majority` is the accuracy of always giving the relation's commonest answer."""
    parts = defaultdict(values.clear, values.partition_by("relation", "metric", as_dict=True))
    rows = []
    for relation in plan.benchmark.relations:
        named = {"relation": relation.name, "label": relation.label or relation.templates[0]}
        majority = max(Counter(fact.answer for fact in relation.facts).values()) / len(relation.facts)
        for metric in METRICS[plan.benchmark.form]:
            part = parts[relation.name, metric]
            share = share_of(part["value"].to_list())
            baselines = {"chance": part["chance"].mean(), "majority": majority}
            rows.append({**named, "metric": metric, "n": len(part), **share, **baselines})
    return pl.DataFrame(rows, _RELATIONS)
