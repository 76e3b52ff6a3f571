"""The accuracies in words and charts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

import polars as pl

from ontoprobe.charts import COLOURS, Chart
from ontoprobe.english import counted
from ontoprobe.runs import Measure
from ontoprobe.studies.charts import dots_with_intervals, names_in_order, size_note
from ontoprobe.studies.measures import with_interval
from ontoprobe.studies.pairs.measure import CHANCE, PairSet

_ACCURACY = {
    "type": "quantitative",
    "title": "Share of pairs in which the good sentence wins",
    "scale": {"domain": [0, 1]},
}


def model_notes(
    model: str, whole: Measure, measures: Sequence[Measure], outcomes: pl.DataFrame, *, per_token: bool
) -> Iterator[str]:
    if whole.value is None:
        yield f"{model} can spell none of the pairs."
        return
    yield f"{model} prefers the good sentence in {with_interval(whole)} of {counted(whole.n, 'pair')}."
    if below := [
        one.set for one in measures if one is not whole and one.ci_high is not None and one.ci_high < CHANCE
    ]:
        yield f"It prefers the bad sentence in {', '.join(below)}."
    if n_ties := outcomes["tie"].sum():
        yield f"Pairs whose sentences get the same score, and which count as wrong: {n_ties:,}."
    uneven = outcomes.filter(~pl.col("tie"), pl.col("good_tokens") != pl.col("bad_tokens"))
    if len(uneven) and not per_token:
        is_shorter = uneven["good_tokens"] < uneven["bad_tokens"]
        yield (
            f"In {counted(len(uneven), 'pair')}, one sentence has fewer tokens, which raises a sum."
            f" It is the good one in {is_shorter.sum():,},"
            f" and wins in {(is_shorter == uneven['correct']).sum():,}."
            " --per-token compares means."
        )


def difference_notes(differences: pl.DataFrame, whole: str) -> Iterator[str]:
    for row in differences.filter(set=whole).iter_rows(named=True):
        interval = (
            "" if row["ci_low"] is None else f" ({100 * row['ci_low']:+.1f} to {100 * row['ci_high']:+.1f})"
        )
        yield (
            f"{row['model']} less {row['less']}, on the same {row['n']:,} pairs:"
            f" {100 * row['difference']:+.1f} points{interval}"
            f", which is {'a' if row['clear'] else 'no'} clear difference."
        )


def accuracy_charts(sets: Sequence[PairSet], measures: Mapping[str, Sequence[Measure]]) -> Iterator[Chart]:
    """Draws the files in one chart, and the groups of each column in another."""
    models = {"field": "model", "type": "nominal", "title": None, "sort": list(measures)}
    colours = {**models, "legend": {"orient": "top", "direction": "vertical", "labelLimit": 0}}
    for n, column in enumerate(dict.fromkeys(pair_set.by for pair_set in sets)):
        rows = [
            {"model": model, **asdict(measure)}
            for model, own in measures.items()
            for pair_set, measure in zip(sets, own, strict=True)
            if pair_set.by == column and measure.value is not None
        ]
        chance = {
            "mark": {"type": "rule", "color": COLOURS[6]},
            "encoding": {"x": {"datum": CHANCE, **_ACCURACY}},
        }
        names = {**names_in_order("set"), "axis": {"labelLimit": 320}}
        dots = dots_with_intervals({"field": "value", **_ACCURACY}, y=names, yOffset=models, color=colours)
        spec = {"data": {"values": rows}, "width": 420, "height": {"step": 14}, "layer": [chance, *dots]}
        size = size_note((row["n"] for row in rows), "pairs for each mark")
        caption = f"Accuracy by {column or 'file'}, with 95% intervals. The line marks chance. {size}"
        if rows:
            yield Chart(f"accuracy-{n}" if n else "accuracy", caption, spec)
