"""One property's rows as comparable numbers, each with its date or the reason why it cannot be used."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.facts.ids import find_id
from ontoprobe.facts.table import FactTable
from ontoprobe.facts.times import MONTH, YEAR
from ontoprobe.facts.units import COUNT, MONEY, Unit, base_unit, conversion, find_unit
from ontoprobe.io.tables import Date, parse_date

Span = tuple[float, float]


@dataclass(frozen=True)
class FactStatement:
    item: str
    value: str | None
    unit: Unit | None  # None for an id that is not listed
    unit_name: str | None
    precision: int | None
    date: Date | None
    source: Source


@dataclass(frozen=True)
class StatedValue:
    item: str
    date: Date | None
    outcome: Span | str  # the lowest and highest that the value may be, or why it cannot be used


def statements(facts: FactTable, property_id: str, items: Sequence[str]) -> list[FactStatement]:
    rows = facts.frame.with_columns(facts.lines).filter(
        pl.col("property") == property_id, pl.col("item").is_in(items)
    )
    stated = []
    for item, value, unit, precision, date, line in rows.select(
        "item", "value", "unit", "precision", "date", "line"
    ).iter_rows():
        source = Source(facts.file, line)
        try:
            stated.append(
                FactStatement(
                    item, value, find_unit(unit), unit, precision, date and parse_date(date), source
                )
            )
        except InputError as error:
            raise InputError(error.cause, error.remedy, source) from error
    return stated


def without_noise(number: float) -> float:
    """Rounds off the noise of conversion, so that 181 cm and 1.81 m are a tie."""
    return float(f"{number:.12g}")


def in_unit(stated: Sequence[FactStatement], target: str) -> list[StatedValue]:
    def convert(statement: FactStatement, amount: float, unit: Unit) -> Span | str:
        if (factor_and_offset := conversion(unit, target)) is None:
            return _misfit(unit)
        factor, offset = factor_and_offset
        # An offset leaves noise even at zero, where rounding to significant digits keeps it.
        converted = without_noise(round(amount * factor + offset, 9) if offset else amount * factor)
        return converted, converted

    return _quantities(stated, convert)


def in_one_currency(stated: Sequence[FactStatement]) -> tuple[list[StatedValue], str]:
    """Amounts in the currency that most items have, and its name."""
    units_of_amount = defaultdict(set)
    for statement in stated:
        if statement.value and statement.unit != COUNT:
            units_of_amount[statement.item, statement.value].add(statement.unit or statement.unit_name)
    # A query that joins amounts and currencies apart repeats each amount under all of the item's currencies.
    repeated = {item for (item, _), units in units_of_amount.items() if len(units) > 1}
    held = {
        (statement.item, statement.unit.plural)
        for statement in stated
        if statement.value and statement.unit and statement.unit.expression == MONEY
    }
    holders = Counter(currency for item, currency in held if item not in repeated)
    currency = max(sorted(holders), key=holders.__getitem__, default="")

    def convert(statement: FactStatement, amount: float, unit: Unit) -> Span | str:
        if unit.expression != MONEY:
            return _misfit(unit)
        if statement.item in repeated:
            return "one amount under several currencies"
        return (amount, amount) if unit.plural == currency else "another currency"

    return _quantities(stated, convert), currency


def in_years(stated: Sequence[FactStatement], *, allow_coarse: bool = False) -> list[StatedValue]:
    def convert(statement: FactStatement, value: str) -> Span | str:
        try:
            date = parse_date(value)
        except InputError as error:
            raise InputError(f"In column value, {error.cause}", error.remedy, statement.source) from error
        if statement.precision is None or statement.precision > MONTH:
            return date.span()
        if statement.precision < YEAR and not allow_coarse:
            return "date coarser than a year"
        return Date(date.year, date.month if statement.precision == MONTH else 0).span()

    return _readings(stated, convert)


def ratio_units(
    above: Sequence[FactStatement], below: Sequence[FactStatement], target: str
) -> tuple[str, str]:
    """Units for the two sides of a ratio: the pair that gives the target and fits the most rows."""
    tops, bottoms = (
        Counter(
            base_unit(statement.unit.expression)
            for statement in side
            if statement.unit and statement.unit.is_physical
        )
        for side in (above, below)
    )
    pairs = [(" * ".join(filter(None, (target, bottom))), bottom) for bottom in sorted(bottoms) or [""]]
    return max(pairs, key=lambda pair: (min(tops[base_unit(pair[0])], bottoms[pair[1]]), bottoms[pair[1]]))


def _misfit(unit: Unit) -> str:
    return "no unit" if unit == COUNT else "unit of the wrong dimension"


def _quantities(
    stated: Sequence[FactStatement], convert: Callable[[FactStatement, float, Unit], Span | str]
) -> list[StatedValue]:
    def read(statement: FactStatement, value: str) -> Span | str:
        try:
            amount = float(value)
        except ValueError as error:
            raise InputError(
                f"The value {value} is a date, but this property is measured as a number.",
                "If a spreadsheet turned the number into a date, type it again.",
                statement.source,
            ) from error
        return "unknown unit id" if statement.unit is None else convert(statement, amount, statement.unit)

    return _readings(stated, read)


def _readings(
    stated: Sequence[FactStatement], read: Callable[[FactStatement, str], Span | str]
) -> list[StatedValue]:
    def outcome(statement: FactStatement) -> Span | str:
        if statement.value is None:
            return "no value"
        return "value is an item" if find_id(statement.value) else read(statement, statement.value)

    return [StatedValue(statement.item, statement.date, outcome(statement)) for statement in stated]
