"""A benchmark's findings in words."""

from collections.abc import Iterator, Sequence

import polars as pl

from ontoprobe.runs import Measure
from ontoprobe.studies.bench import sample_in_words
from ontoprobe.studies.facts.plan import FactsPlan
from ontoprobe.studies.left_out import left_out_notes
from ontoprobe.studies.measures import with_interval

_FEWEST_FACTS = 20  # below it, which relation is best is mostly luck
_CLAIMS = {
    ("bear", "accuracy"): "prefers the true statement for {} of the facts",
    ("lama", "p@1"): "ranks the true answer first for {} of the facts",
    ("pararel", "consistency"): "gives the same answer to {} of the pairs of paraphrases",
    ("pararel", "accuracy"): "answers a relation's first pattern rightly for {} of the facts",
}


def notes(plan: FactsPlan, measures: Sequence[Measure], relations: pl.DataFrame) -> list[str]:
    found = [_finding(one) for one in measures if (one.set, one.metric) in _CLAIMS]
    return [
        *found,
        *_relations(plan, relations, measures[0].metric),
        _sample(plan),
        *left_out_notes(plan.left_out),
    ]


def _finding(one: Measure) -> str:
    if one.value is None or one.chance is None:
        lacking = "two patterns" if one.metric == "consistency" else "a score"
        return f"The {one.metric} is undefined: no fact has {lacking}."
    share = with_interval(one)
    published = f", and the published figure is {one.published * 100:g}%" if one.published else ""
    claim = _CLAIMS[one.set, one.metric].format(share)
    return f"The model {claim}. Chance is {one.chance * 100:.3g}%{published}."


def _relations(plan: FactsPlan, relations: pl.DataFrame, metric: str) -> Iterator[str]:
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


def _sample(plan: FactsPlan) -> str:
    facts = f"All {plan.n_facts:,} facts"
    if plan.n_sampled < plan.n_facts:
        facts = sample_in_words(plan.n_sampled, plan.n_facts, "facts", plan.seed)
    wordings: dict[object, str] = {"all": "every template", "draw": "one template drawn at random"}
    rivals = "the whole vocabulary" if plan.among == "vocabulary" else "its relation's answers"
    return (
        f"{facts}, each in {wordings.get(plan.template, f'template {plan.template}')}, ranked among {rivals}."
    )
