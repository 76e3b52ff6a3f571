"""The figures of the priming study."""

import polars as pl

from ontoprobe.charts import COLOURS, Chart
from ontoprobe.studies.charts import dots_with_intervals, names_in_order

_MOST_RELATIONS = 30
_SCENARIO = {"field": "scenario", "type": "nominal", "title": "Prime", "sort": ["word", "sentence"]}
_BITS = {"type": "quantitative", "title": "Facilitation (bits)"}


def priming_charts(groups: pl.DataFrame) -> list[Chart]:
    means = groups.filter(metric="facilitation")
    by_bin = means.filter(by="constraint").with_columns(
        group=pl.col("group").map_elements(_bin_name, pl.String)
    )
    by_relation = means.filter(by="relation").sort("n", descending=True, maintain_order=True)
    which = f", for the {_MOST_RELATIONS} commonest" * (len(by_relation) > 2 * _MOST_RELATIONS)
    by_relation = by_relation.head(2 * _MOST_RELATIONS).sort("value", descending=True)
    figures = (
        ("priming-constraint", by_bin, "Probability of the unprimed context's best word", "constraint"),
        ("priming-relation", by_relation, None, f"the prime's relation{which}, without the neutral context"),
    )
    return [
        Chart(name, f"Mean facilitation by {by}, with 95% intervals.", _dots(rows, title))
        for name, rows, title, by in figures
        if len(rows)
    ]


def _bin_name(number: str) -> str:
    return f"{(int(number) - 1) / 10:.1f} to {int(number) / 10:.1f}" if int(number) else "neutral context"


def _dots(rows: pl.DataFrame, title: str | None) -> dict[str, object]:
    within = {"y": names_in_order("group", title), "yOffset": _SCENARIO, "color": _SCENARIO}
    return {
        "data": {"values": rows.to_dicts()},
        "width": 420,
        "height": {"step": 12},
        "layer": [
            {"mark": {"type": "rule", "color": COLOURS[6]}, "encoding": {"x": {"datum": 0, **_BITS}}},
            *dots_with_intervals({"field": "value", **_BITS}, **within),
        ],
    }
