"""Solved sets as measures, notes, figures and tables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict

import polars as pl

from ontoprobe.runs import Measure
from ontoprobe.stats import mean_ranks
from ontoprobe.studies.analogy.answers import UNKNOWN
from ontoprobe.studies.analogy.charts import groups_chart, ties_chart
from ontoprobe.studies.analogy.measures import by_group, differences, on_validation, overall
from ontoprobe.studies.analogy.questions import spelled
from ontoprobe.studies.analogy.settings import AnalogySetting
from ontoprobe.studies.analogy.solving import Solved
from ontoprobe.studies.analogy.wording import findings_in_words
from ontoprobe.studies.bench import Findings
from ontoprobe.studies.charts import measures_chart
from ontoprobe.studies.left_out import LeftOut, left_out_notes, left_out_table, place_of

AnalogyRow = dict[str, object]

_UNSPELLABLE = "the model cannot spell it"
_ITEMS = pl.Schema(
    {
        "set": pl.String,
        "method": pl.String,
        "line": pl.Int64,
        "group": pl.String,
        "stem": pl.String,
        "choice": pl.String,
        "right": pl.Boolean,
        "score": pl.Float64,
        "rank": pl.Float64,
        "credit": pl.Float64,
    }
)
_SETTINGS = pl.Schema(
    {
        "set": pl.String,
        "score": pl.String,
        "template": pl.String,
        "positive": pl.String,
        "negative": pl.String,
        "beta": pl.Float64,
        "alpha_head": pl.Float64,
        "alpha_tail": pl.Float64,
        "alpha": pl.Float64,
        "combine": pl.String,
        "validation": pl.Float64,
        "test": pl.Float64,
        "median": pl.Boolean,
    }
)


def gather_findings(
    sets: Sequence[Solved], model: str, setting: AnalogySetting, unread: Sequence[LeftOut]
) -> Findings:
    accuracies: list[Measure] = []
    others: list[Measure] = []
    notes: list[str] = []
    for solved in sets:
        by_method, gaps = overall(solved, model, setting), differences(solved)
        accuracies += by_method.values()
        others += [*gaps.values(), *on_validation(solved)]
        notes += findings_in_words(solved, setting, by_method, gaps)
    groups = [measure for solved in sets for measure in by_group(solved)]
    left_out = [
        LeftOut("question", f"{solved.sample.whole.name}: {place_of(question.source)}", _UNSPELLABLE)
        for solved in sets
        for question in solved.sample.unspellable
        if question.source
    ] + list(unread)
    tables = {"items": _table(sets, _items, _ITEMS), "unscored": left_out_table(left_out)}
    if sets[0].tuning:
        tables["settings"] = _table(sets, _best_settings, _SETTINGS)
    caption = "Accuracy on the test questions, with 95% intervals."
    return Findings(
        title="Analogies",
        measures=[*accuracies, *others, *groups],
        notes=[*notes, *left_out_notes(left_out)],
        charts=[
            measures_chart("accuracy", caption, accuracies, "Accuracy"),
            *([groups_chart(groups)] if groups else []),
            *([ties_chart(tables["settings"])] if "settings" in tables else []),
        ],
        tables=tables,
    )


def _table(
    sets: Sequence[Solved], rows: Callable[[Solved], Iterator[AnalogyRow]], schema: pl.Schema
) -> pl.DataFrame:
    return pl.DataFrame([{"set": one.sample.whole.name, **row} for one in sets for row in rows(one)], schema)


def _items(solved: Solved) -> Iterator[AnalogyRow]:
    for method, answers in solved.answers.items():
        for question, scores, credit in zip(answers.questions, answers.scores, answers.credits, strict=True):
            for n, rank in enumerate(mean_ranks(scores)):
                yield {
                    "method": method,
                    "line": question.source and question.source.line,
                    "group": question.group,
                    "stem": spelled(question.stem),
                    "choice": spelled(question.choices[n]),
                    "right": n == question.answer,
                    "score": None if scores[n] == UNKNOWN else scores[n],
                    "rank": rank,
                    "credit": credit,
                }


def _best_settings(solved: Solved) -> Iterator[AnalogyRow]:
    if tuning := solved.tuning:
        median = tuning.median
        for setting, accuracy in zip(tuning.best, tuning.test_accuracies, strict=True):
            reached = {"validation": tuning.validation_accuracy, "test": accuracy}
            yield {**asdict(setting), **reached, "median": setting is median}
