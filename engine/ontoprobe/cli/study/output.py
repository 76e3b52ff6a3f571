"""How every study prints, and the options that they share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from ontoprobe.cli.output import columns, note, print_json

if TYPE_CHECKING:
    from ontoprobe.runs import StudyResults

OutOption = Annotated[
    Path | None,
    Option(
        help="The folder for the tables and the report. Results that it holds are replaced, and"
        " its stored scores are reused. Default: runs/STUDY, where a different earlier run is"
        " kept beside the new one.",
        metavar="DIR",
    ),
]
LimitOption = Annotated[
    int | None, Option(help="Score only a random sample of this many items.", metavar="N")
]
StudySeedOption = Annotated[
    int, Option(help="The seed for random choices. The same seed gives the same sample.")
]

_NUMBERS = ("value", "ci_low", "ci_high", "chance", "published")


def print_study(results: "StudyResults", json: bool, digest: Sequence[Sequence[str]] = ()) -> None:
    """`digest` is a table to show in place of the measures, where those are too many to read."""
    rows = results.measures.to_dicts()
    if json:
        print_json(rows)
    elif digest:
        print(*columns(digest), "", sep="\n")
    elif rows:
        heads = ["set", "metric", "n", "value", "95% interval", "chance", "published"]
        table = [heads, *map(_cells, rows)]
        if results.manifest.models[1:]:
            sets = list(dict.fromkeys(row["set"] for row in rows))
            beside = sorted(rows, key=lambda row: sets.index(row["set"]))
            table = [["model", *heads], *([row["model"], *_cells(row)] for row in beside)]
        filled = (column for column in zip(*table, strict=True) if any(column[1:]))
        print(*columns(list(zip(*filled, strict=True))), "", sep="\n")
    # A published number must not stand in the table without whose it is, and how its setting differs.
    sources = {row["note"]: None for row in rows if row["published"] is not None and not json}
    remarks = [source for source in sources if not any(source in line for line in results.notes)]
    for line in (*results.notes, *remarks, f"Figures and tables: {results.folder / 'report.html'}"):
        (note if json else print)(line)


def _cells(row: dict[str, Any]) -> list[str]:
    value, low, high, chance, published = (
        "" if row[name] is None else f"{row[name]:.3f}" for name in _NUMBERS
    )
    interval = low and f"{low} to {high}"
    return [row["set"], row["metric"], f"{row['n']:,}", value or "undefined", interval, chance, published]
