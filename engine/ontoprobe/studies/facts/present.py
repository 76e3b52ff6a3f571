"""A benchmark's findings in words, tables and charts, beside the published figures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import polars as pl

from ontoprobe.charts import Chart
from ontoprobe.probes import stable_id
from ontoprobe.runs import SENTENCE_SEPARATOR, Measure
from ontoprobe.studies.bench import sample_in_words
from ontoprobe.studies.charts import measures_chart
from ontoprobe.studies.facts.measure import AnswerRank
from ontoprobe.studies.facts.plan import FactsPlan
from ontoprobe.studies.facts.read import Benchmark, BenchmarkName
from ontoprobe.studies.left_out import left_out_notes, with_unscored
from ontoprobe.studies.measures import paper_name, with_interval

_AUTHORS_DATA: Mapping[BenchmarkName, str] = {"bear": "151dd7f4c805af0c", "pararel": "368b6c4dc82983f9"}
_FIGURES: Mapping[tuple[BenchmarkName, str], Mapping[str, float]] = {
    ("bear", "bert-base-cased"): {"accuracy": 0.1839},
    ("bear", "roberta-base"): {"accuracy": 0.1645},
    ("pararel", "bert-base-cased"): {"consistency": 0.585, "accuracy": 0.458},
    ("pararel", "roberta-base"): {"consistency": 0.521, "accuracy": 0.39, "consistent_accuracy": 0.164},
}
_SOURCES: Mapping[BenchmarkName, str] = {
    "bear": "Published: BEAR's leaderboard, on all facts and the mean of three templates.",
    "pararel": "Published: Elazar et al. 2021, on all facts; there a second true answer counts as wrong.",
}

_FEWEST_FACTS = 20  # below it, which relation is best is mostly luck
_CLAIMS = {
    ("bear", "accuracy"): "prefers the true statement for {} of the facts",
    ("lama", "p@1"): "ranks the true answer first for {} of the facts",
    ("pararel", "consistency"): "gives the same answer to {} of the pairs of paraphrases",
    ("pararel", "accuracy"): "answers a relation's first pattern rightly for {} of the facts",
}

_MOST_SHOWN = 100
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


def annotated(measure: Measure, plan: FactsPlan, model: str) -> Measure:
    """Adds the published figure where the run can stand beside it, and what a reader must know."""
    form, is_as_published = plan.benchmark.form, not isinstance(plan.template, int)
    published = published_figures(plan.benchmark, model).get(measure.metric) if is_as_published else None
    remarks = [
        "Among the relation's answers only." if form == "lama" and plan.among == "answers" else "",
        "As the next token: the text after the blank does not count." if plan.stops_at_slot else "",
        _SOURCES[form] if published else "",
    ]
    measure = replace(measure, published=published, note=" ".join(filter(None, remarks)))
    return with_unscored(measure, "fact", sum(omission.kind == "fact" for omission in plan.left_out))


def published_figures(benchmark: Benchmark, model: str) -> Mapping[str, float]:
    """Gives the published figures by metric, if both the data and the model are their authors'."""
    figures = _FIGURES.get((benchmark.form, paper_name(model)))
    return figures if figures and digest(benchmark) == _AUTHORS_DATA[benchmark.form] else {}


def digest(benchmark: Benchmark) -> str:
    """A benchmark's digest is the same for the same facts in any order."""
    parts = (
        stable_id(
            *relation.templates,
            *sorted(relation.answers),
            *sorted(f"{fact.subject} {fact.answer}" for fact in relation.facts),
        )
        for relation in benchmark.relations
    )
    return stable_id(*sorted(parts))


def benchmark_notes(plan: FactsPlan, measures: Sequence[Measure], relations: pl.DataFrame) -> list[str]:
    findings = [_finding(measure) for measure in measures if (measure.set, measure.metric) in _CLAIMS]
    return [
        *findings,
        *_relation_notes(plan, relations, measures[0].metric),
        _sample_note(plan),
        *left_out_notes(plan.left_out),
    ]


def _finding(measure: Measure) -> str:
    if measure.value is None or measure.chance is None:
        lacking = "two patterns" if measure.metric == "consistency" else "a score"
        return f"The {measure.metric} is undefined: no fact has {lacking}."
    share = with_interval(measure)
    published = f", and the published figure is {measure.published * 100:g}%" if measure.published else ""
    claim = _CLAIMS[measure.set, measure.metric].format(share)
    return f"The model {claim}. Chance is {measure.chance * 100:.3g}%{published}."


def _relation_notes(plan: FactsPlan, relations: pl.DataFrame, metric: str) -> Iterator[str]:
    rows = relations.filter(pl.col("n") > 0, metric=metric)
    if len(rows) > 1 and (rows["n"] >= _FEWEST_FACTS).all():
        worst, *_, best = (
            f"{row['value']:.0%} for {row['relation']} ({row['label']})"
            for row in rows.sort("value").to_dicts()
        )
        yield f"The {metric} runs from {worst} to {best}."
    if len(rows) and plan.benchmark.form != "bear":
        majority = relations.filter(pl.col("n") > 0).unique("relation")["majority"]
        yield (
            f"Figures are means over relations; the {metric} has {len(rows)}. Always giving a relation's"
            f" commonest answer would be right for {majority.sum() / len(majority):.1%}."
        )


def _sample_note(plan: FactsPlan) -> str:
    facts = f"All {plan.n_facts:,} facts"
    if plan.n_sampled < plan.n_facts:
        facts = sample_in_words(plan.n_sampled, plan.n_facts, "facts", plan.seed)
    wordings: dict[object, str] = {"all": "every template", "draw": "one template drawn at random"}
    rivals = "the whole vocabulary" if plan.among == "vocabulary" else "its relation's answers"
    return (
        f"{facts}, each in {wordings.get(plan.template, f'template {plan.template}')}, ranked among {rivals}."
    )


def relation_chart(relations: pl.DataFrame, metric: str) -> Chart:
    rows = relations.filter(pl.col("n") > 0, metric=metric).sort(
        "value", descending=True, maintain_order=True
    )
    fields = rows.head(_MOST_SHOWN).select(
        "value", "n", "ci_low", "ci_high", "chance", set="relation", metric="label"
    )
    which = f"the best {_MOST_SHOWN} relations" if len(rows) > _MOST_SHOWN else "each relation"
    caption = f"The {metric} of {which}, with its 95% interval."
    return measures_chart("relations", caption, [Measure(**row) for row in fields.to_dicts()], axis=metric)


def item_table(plan: FactsPlan, outcomes: Sequence[AnswerRank]) -> pl.DataFrame:
    rows = [
        (
            *(question.fact.relation, question.fact.subject, question.fact.answer),
            *(question.number, question.text),
            *(SENTENCE_SEPARATOR.join(outcome.best), outcome.rank, outcome.n_choices),
        )
        for question, outcome in zip(plan.questions, outcomes, strict=True)
    ]
    return pl.DataFrame(rows, _ITEMS, orient="row")


def template_table(plan: FactsPlan, items: pl.DataFrame) -> pl.DataFrame:
    wordings = [
        (relation.name, n, text)
        for relation in plan.benchmark.relations
        for n, text in enumerate(relation.templates)
    ]
    shares = items.group_by("relation", "template").agg(
        n=pl.len(), accuracy=pl.col("rank").eq_missing(1).mean()
    )
    table = pl.DataFrame(
        wordings, pl.Schema({"relation": pl.String, "template": pl.Int64, "wording": pl.String}), orient="row"
    )
    return table.join(shares, ["relation", "template"], maintain_order="left")
