"""The fact table: a row for each value that an item has for a property."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import as_file, files
from pathlib import Path

import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.facts.ids import UNKNOWN_VALUE, class_name, find_id, require_id
from ontoprobe.facts.languages import ENGLISH, TRANSLATED, base_language, language_code
from ontoprobe.io.tables import BLANKS, MAX_ROWS, NUMBER, MissingColumnError, Table, read_table

REQUIRED = ("item", "label", "class", "property", "value", "unit")
OPTIONAL = ("precision", "date", "popularity", "value_label", "source", "language")
SCHEMA = pl.Schema(
    dict.fromkeys(REQUIRED + OPTIONAL, pl.String) | {"precision": pl.Int64, "popularity": pl.Float64}
)

# A table without this column is of version 1. A later version must have it, and may change all the others.
VERSION_COLUMN = "format_version"
FORMAT_VERSION = 1

_ITEM_VALUE = r"(?i)(^|[/:])Q\d+>?$"
_LANGUAGE = pl.col("language").fill_null(ENGLISH).str.split("-").list.first()


@dataclass(frozen=True)
class FactTable:
    # In SCHEMA, with one class a row and null for an empty cell. A value is a number, an ISO date or an id.
    frame: pl.DataFrame
    file: str
    lines: pl.Series  # for each row, its line in the file

    @property
    def is_starter(self) -> bool:
        return self.file == str(files("ontoprobe.bundled_kb") / "starter-facts.csv")

    def languages(self) -> set[str]:
        """The languages of the labels, without their regions. A row that names none is in English."""
        return set(self.frame.select(_LANGUAGE.unique()).to_series())

    def in_language(self, code: str) -> "FactTable":
        """The rows whose labels are in this language. The starter facts have theirs in a file beside them."""
        language, frame = base_language(code), self.frame.with_columns(self.lines)
        if self.is_starter and language in TRANSLATED:
            labels = _starter_labels(language)
            frame = frame.filter(pl.col("item").is_in(list(labels))).with_columns(
                label=pl.col("item").replace(labels),
                value_label=pl.col("value").replace_strict(labels, default=None),
                language=pl.lit(language),
            )
        frame = frame.filter(language == _LANGUAGE)
        return FactTable(frame.select(SCHEMA.names()), self.file, frame["line"])


def read_facts(path: Path) -> FactTable:
    """Reads and checks a fact table, and brings its ids, numbers and dates to one spelling."""
    try:
        table = read_table(path, required=REQUIRED, optional=OPTIONAL, or_else=[(VERSION_COLUMN,)])
    except MissingColumnError as error:
        remedy = f"{error.remedy} `kb import` makes such a table from query results or a spreadsheet."
        raise MissingColumnError(error.cause, remedy, error.source) from None
    check_version(table)
    if missing := [name for name in REQUIRED if name not in table.frame.columns]:
        raise InputError(f"No column is named {' or '.join(missing)}.", "Add it.", Source(table.file))
    if table.frame.is_empty():
        raise InputError("The table has no facts.", "Add a row for each value.", Source(table.file))
    parsed: dict[str, Sequence[object]] = {
        "item": table.parse("item", lambda cell: require_id(cell, "Q")),
        "property": table.parse("property", lambda cell: require_id(cell, "P")),
        "class": table.parse("class", parse_classes),
        "value": spell_values(table, "value"),
        "unit": table.parse("unit", _parse_unit),
        "precision": table.parse("precision", parse_precision),
        "date": [date and str(date) for date in table.dates("date")],
        "popularity": table.numbers("popularity"),
        "language": table.parse("language", lambda cell: cell and language_code(cell)),
    }
    frame = (
        table.frame.select(SCHEMA.names())
        .with_columns(pl.Series(name, cells, SCHEMA[name]) for name, cells in parsed.items())
        .with_columns(table.lines, pl.col("label").str.replace_all(r"\s+", " "))
        .with_columns(pl.col(pl.String).replace("", None))
    )
    n_rows = frame["class"].str.count_matches("|", literal=True).cast(pl.Int64).sum() + len(frame)
    if n_rows > MAX_ROWS:
        cause = f"With a row for each class, the table has over {MAX_ROWS // 10**6} million rows."
        raise InputError(cause, "Keep only the classes that your links use.", Source(table.file))
    frame = frame.with_columns(pl.col("class").str.split("|")).explode("class")
    classless = frame.filter(pl.col("class").is_null().all().over("item"))
    if not classless.is_empty():
        raise InputError(
            f"{classless['item'][0]} has no class.",
            "Give it one, like Q5 for a person or Q515 for a city.",
            Source(table.file, classless["line"][0]),
        )
    return FactTable(frame.select(SCHEMA.names()), table.file, frame["line"])


def check_version(table: Table) -> None:
    versions = table.numbers(VERSION_COLUMN) if VERSION_COLUMN in table.frame.columns else []
    for row, version in enumerate(versions):
        if version is not None and version != FORMAT_VERSION:
            raise InputError(
                f"The fact table has format version {version:g}, and this ontoprobe reads {FORMAT_VERSION}.",
                "Upgrade ontoprobe.",
                table.source(row),
            )


def starter_facts() -> FactTable:
    """The bundled, model-written facts, which let a first run do without an endpoint."""
    with as_file(files("ontoprobe.bundled_kb") / "starter-facts.csv") as path:
        return read_facts(path)


@cache
def _starter_labels(language: str) -> dict[str, str]:
    with as_file(files("ontoprobe.bundled_kb") / f"starter-labels-{language}.csv") as path:
        return dict(read_table(path, required=("item", "label")).frame["item", "label"].rows())


def spell_number(number: float) -> str:
    return repr(number).removesuffix(".0")


def parse_classes(cell: str) -> str:
    names: list[str] = []
    for part in re.split("[,;|]", cell):
        words = part.split()
        names += words if all(map(find_id, words)) else [" ".join(words)]
    return "|".join(dict.fromkeys(map(class_name, names)))


def _parse_unit(cell: str) -> str | None:
    if cell != "1" and cell.isdecimal():
        remedy = "If it is the end of the value, put double quotes around the value."
        raise InputError(f"{cell} is a number, not a unit.", remedy)
    return None if cell.lower() in BLANKS else find_id(cell) or cell


def parse_precision(cell: str) -> int | None:
    if cell.lower() in BLANKS:
        return None
    if match := re.fullmatch(r"(1[0-4]|0?[0-9])([.,]0+)?", cell):
        return int(match[1])
    raise InputError(
        f"{cell!r} is not a precision of a date.", "Write 11 for a day, 10 for a month or 9 for a year."
    )


def spell_values(table: Table, column: str) -> list[str | None]:
    """Each cell as a number, an ISO date or an item id; None where it is blank or "some value"."""
    value = pl.col(column)
    is_number, is_item = value.str.contains(NUMBER), value.str.contains(_ITEM_VALUE)
    is_blank = value.str.to_lowercase().is_in(BLANKS) | value.str.contains(UNKNOWN_VALUE.pattern)
    numbers, items = table.where(is_number), table.where(is_item)
    dates = table.where(~(is_number | is_item | is_blank))
    try:
        spelled = dict(zip(dates.frame[column], map(str, dates.dates(column)), strict=True))
    except InputError as error:
        cause = error.cause.replace("is not a date", "is not a number, an item id or a date")
        remedy = error.remedy.replace(
            "Write it", "Write a number like 1234.5, with its unit apart, or a date"
        )
        raise InputError(cause, remedy, error.source) from error
    ids = items.parse(column, lambda cell: require_id(cell, "Q"))
    amounts = (spell_number(number) for number in numbers.numbers(column) if number is not None)
    spelled.update(zip(items.frame[column], ids, strict=True))
    spelled.update(zip(numbers.frame[column], amounts, strict=True))
    return [spelled.get(cell) for cell in table.frame[column]]
