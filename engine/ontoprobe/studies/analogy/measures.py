"""The reported numbers of one set."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ontoprobe.runs import Measure
from ontoprobe.stats import paired_difference
from ontoprobe.studies.analogy.formulas import Array
from ontoprobe.studies.analogy.published import published_accuracies
from ontoprobe.studies.analogy.questions import AnalogyQuestion
from ontoprobe.studies.analogy.settings import AnalogySetting
from ontoprobe.studies.analogy.solving import Solved
from ontoprobe.studies.analogy.templates import difficulty_levels
from ontoprobe.studies.left_out import with_unscored
from ontoprobe.studies.measures import paper_name, share_of

_COMPARED = (("tuned", "untuned"), ("averaged", "untuned"), ("averaged", "tuned"))


def overall(solved: Solved, model: str, setting: AnalogySetting) -> dict[str, Measure]:
    """By method."""
    whole, measures = solved.sample.whole, {}
    n_unscored = len(set(whole.test).intersection(solved.sample.unspellable))
    for method, answers in solved.answers.items():
        published = published_accuracies(whole, method, setting)
        listed = ", ".join(f"{name} {share:.1%}" for name, share in published.items())
        measure = replace(
            _accuracy(whole.name, method, answers.questions, answers.credits),
            published=published.get(paper_name(model)),
            note=listed and f"Published, on all {len(whole.test):,} questions: {listed}.",
        )
        measures[method] = with_unscored(measure, "question", n_unscored)
    return measures


def differences(solved: Solved) -> dict[tuple[str, str], Measure]:
    """Paired: both methods answer the same questions."""
    return {
        (one, other): _difference(solved, one, other)
        for one, other in _COMPARED
        if one in solved.answers and other in solved.answers
    }


def on_validation(solved: Solved) -> Iterator[Measure]:
    if solved.tuning:
        yield Measure(
            set=solved.sample.whole.name,
            metric="accuracy_validation",
            value=solved.tuning.validation_accuracy,
            n=len(solved.sample.validation),
            chance=_chance(solved.sample.validation),
            note=f"The best of {solved.tuning.n_settings:,} settings, so too high, and with no interval.",
        )


def by_group(solved: Solved) -> Iterator[Measure]:
    questions = solved.sample.test
    members: dict[str, list[int]] = {}
    for n, question in enumerate(questions):
        members.setdefault(question.group, []).append(n)
    credits = {method: answers.credits for method, answers in solved.answers.items()}
    for group in sorted(members, key=_easy_first) if any(members) else ():
        name, rows = f"{solved.sample.whole.name}/{group or '(no group)'}", members[group]
        for method, earned in credits.items():
            yield _accuracy(name, method, [questions[n] for n in rows], earned[rows])


def _accuracy(name: str, method: str, questions: Sequence[AnalogyQuestion], credits: Array) -> Measure:
    metric = "accuracy" if method == "untuned" else f"accuracy_{method}"
    estimate = share_of(credits.tolist())
    return Measure(set=name, metric=metric, n=len(questions), chance=_chance(questions), **estimate)


def _difference(solved: Solved, one: str, other: str) -> Measure:
    credits, rival_credits = solved.answers[one].credits, solved.answers[other].credits
    gains = credits - rival_credits
    return Measure(
        set=solved.sample.whole.name,
        metric=f"{one}_minus_{other}",
        n=len(gains),
        note=f"Better on {(gains > 0).sum():,} of the questions, and worse on {(gains < 0).sum():,}.",
        **Measure.estimated(paired_difference(credits, rival_credits)),
    )


def _chance(questions: Sequence[AnalogyQuestion]) -> float:
    return float(np.mean([1 / len(question.choices) for question in questions]))


def _easy_first(group: str) -> tuple[int, str]:
    """grade4 comes before grade10."""
    levels = difficulty_levels()
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(9), group)
    return levels.index(group) if group in levels else len(levels), padded
