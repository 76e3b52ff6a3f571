"""From ranks to each fact's values, and from those to a benchmark's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import polars as pl
from scipy.special import digamma

from ontoprobe.studies.facts.records import Fact, FactQuestion, Form, Outcome

METRICS: Mapping[Form, tuple[str, ...]] = {
    "bear": ("accuracy",),
    "lama": ("p@1", "p@10", "mrr"),
    "pararel": ("consistency", "accuracy", "consistent_accuracy", "consistency_all_patterns"),
}

FactAnswers = Sequence[tuple[FactQuestion, Outcome]]  # one fact, in each of its templates
_Value = tuple[str, float | None, float]  # metric, value, chance

_VALUES = pl.Schema({"relation": pl.String, "metric": pl.String, "value": pl.Float64, "chance": pl.Float64})
_ARTICLE = re.compile(r"(?<!\S)(an?) \S*\[Y\]")


def fact_values(form: Form, questions: Sequence[FactQuestion], outcomes: Sequence[Outcome]) -> pl.DataFrame:
    """A row for each fact and each metric that is defined for it."""
    by_fact: defaultdict[Fact, list[tuple[FactQuestion, Outcome]]] = defaultdict(list)
    for question, outcome in zip(questions, outcomes, strict=True):
        by_fact[question.fact].append((question, outcome))
    last = {(fact.relation, fact.subject): fact for fact in by_fact}
    rows = [
        (fact.relation, metric, value, chance)
        for fact, asked in by_fact.items()
        for metric, value, chance in {"bear": _bear, "lama": _lama, "pararel": _pararel}[form](asked)
        # Rows of one subject are the same sentences, so their agreement counts once.
        if value is not None and (last[fact.relation, fact.subject] is fact or "consistency" not in metric)
    ]
    return pl.DataFrame(rows, _VALUES, orient="row")


def _bear(asked: FactAnswers) -> Iterator[_Value]:
    yield "accuracy", sum(outcome.rank == 1 for _, outcome in asked) / len(asked), 1 / asked[0][1].n_choices


def _lama(asked: FactAnswers) -> Iterator[_Value]:
    rank, n = asked[0][1].rank or np.inf, asked[0][1].n_choices
    for k in (1, 10):
        yield f"p@{k}", float(rank <= k), min(k, n) / n
    yield "mrr", 1 / rank, float(digamma(n + 1) + np.euler_gamma) / n


def _pararel(asked: FactAnswers) -> Iterator[_Value]:
    question, first = asked[0]
    alike = 1 / len(question.relation.answers)
    fitting = [outcome.best for one, outcome in asked if article_fits(one.template, one.fact.answer)]
    yield "consistency", agreement(fitting), alike
    yield "accuracy", float(first.rank == 1), 1 / first.n_choices
    is_always_right = all(outcome.rank == 1 for _, outcome in asked)
    yield "consistent_accuracy", float(is_always_right) if asked[1:] else None, first.n_choices ** -len(asked)
    yield "consistency_all_patterns", agreement([outcome.best for _, outcome in asked]), alike


def article_fits(template: str, answer: str) -> bool:
    """By the answer's first letter, as ParaRel's authors tell it."""
    found = _ARTICLE.search(template)
    return found is None or (found[1] == "an") == (answer[0].lower() in "aeiou")


def agreement(bests: Sequence[tuple[str, ...]]) -> float | None:
    """The share of pairs with the same best answer. Tied answers agree as often as a draw would."""
    if len(bests) < 2:
        return None
    votes: defaultdict[str, float] = defaultdict(float)
    for best in bests:
        for answer in best:
            votes[answer] += 1 / len(best)
    with_itself = sum(1 / len(best) for best in bests)
    return (sum(share**2 for share in votes.values()) - with_itself) / (len(bests) * (len(bests) - 1))
