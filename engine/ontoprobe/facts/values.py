"""Chooses what a fact table says of each item: one value or range of a measure, or a relation's answers."""

import datetime
import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import median

import polars as pl

from ontoprobe.errors import InputError
from ontoprobe.facts.ids import DATE_OF_DEATH, class_name, find_id
from ontoprobe.facts.links import LinkQuantity
from ontoprobe.facts.readings import (
    StatedValue,
    in_one_currency,
    in_unit,
    in_years,
    ratio_units,
    statements,
    without_noise,
)
from ontoprobe.facts.table import FactTable
from ontoprobe.facts.units import DATE, MONEY, check_unit
from ontoprobe.io.omissions import Omission
from ontoprobe.io.tables import Date


@dataclass(frozen=True)
class Entity:
    """An item's value in the measure's unit. Dates are fractional astronomical years."""

    item: str
    label: str
    low: float
    high: float
    median: float
    popularity: float
    died: float | None


@dataclass(frozen=True)
class Measured:
    entities: tuple[Entity, ...]  # best-known first
    left_out: tuple[Omission, ...]
    currency: str  # like "US dollars"; empty unless the measure is money


@dataclass(frozen=True)
class _Range:
    low: float
    high: float
    median: float


@dataclass(frozen=True)
class _ChosenValue:
    value: _Range | None
    reasons: tuple[str, ...]  # why there is no value, or why some of the item's values were not used


def measure_entities(
    facts: FactTable, measure: LinkQuantity, classes: Collection[str], *, as_of: datetime.date | None = None
) -> Measured:
    """The items of these classes that state the measure, as entities or as left out with a reason.

    An entity is listed as left out too if one of its values was unusable, and the reason then says so.
    """
    check_unit(measure.unit)
    members = members_of(facts, classes)
    items = members["item"].to_list()
    last_day = Date(as_of.year, as_of.month, as_of.day) if as_of else None
    choices, currency = _measure(facts, measure, items, last_day)
    deaths = _choose_each(in_years(statements(facts, DATE_OF_DEATH, list(choices)), allow_coarse=True), None)
    entities: dict[str, Entity] = {}
    left_out = []
    for item, labels, popularity in members.filter(pl.col("item").is_in(list(choices))).iter_rows():
        label, choice = labels[0] if labels else "", choices[item]
        if choice.value is None:
            left_out.append(Omission("", item, choice.reasons[0], label=label))
        elif not math.isfinite(choice.value.low + choice.value.median + choice.value.high):
            left_out.append(Omission("", item, "number that is too large", label=label))
        elif fault := label_fault(labels, entities):
            left_out.append(Omission("", item, fault, label=label))
        else:
            value, death = choice.value, deaths[item].value if item in deaths else None
            died = death.median if death else None
            entities[label.casefold()] = Entity(
                item, label, value.low, value.high, value.median, popularity, died
            )
            left_out += [
                Omission("", item, f"{why} (another value is used)", label=label) for why in choice.reasons
            ]
    return Measured(tuple(entities.values()), tuple(left_out), currency)


def members_of(facts: FactTable, classes: Collection[str]) -> pl.DataFrame:
    """Each item with its labels and popularity, best-known first. Older ids tend to be better known."""
    is_member = pl.col("class").is_in([class_name(name) for name in classes]).any().over("item")
    label = pl.col("label")
    return (
        facts.frame.filter(is_member)
        .group_by("item")
        .agg(label.drop_nulls().unique().sort(), pl.col("popularity").max().fill_null(0))
        .sort(-pl.col("popularity"), pl.col("item").str.len_bytes(), "item")
    )


def label_fault(labels: Sequence[str], taken: Collection[str]) -> str | None:
    if not labels or any(find_id(label) for label in labels):
        return "no label"
    if len({label.casefold() for label in labels}) > 1:
        return "several labels"  # most likely a wrong id, which mixes two things' values
    return "same label as a better-known item" if labels[0].casefold() in taken else None


def _measure(
    facts: FactTable, measure: LinkQuantity, items: Sequence[str], as_of: Date | None
) -> tuple[dict[str, _ChosenValue], str]:
    above = statements(facts, measure.property, items)
    below = statements(facts, measure.per, items) if measure.per else []
    unit, per_unit, currency = measure.unit, "", ""
    if measure.per and unit == DATE:
        raise InputError("A date cannot be divided by another property.", "Remove `per`, or change the unit.")
    if measure.per and unit != MONEY:
        unit, per_unit = ratio_units(above, below, unit)
    if unit == MONEY:
        readings, currency = in_one_currency(above)
    else:
        readings = in_years(above) if unit == DATE else in_unit(above, unit)
    tops = _choose_each(readings, as_of)
    if not measure.per:
        return tops, currency
    bottoms = _choose_each(in_unit(below, per_unit), as_of)
    no_top, no_bottom = (
        _ChosenValue(None, (f"no value for {name}",)) for name in (measure.property, measure.per)
    )
    return {
        item: _divide(tops.get(item, no_top), bottoms.get(item, no_bottom)) for item in tops | bottoms
    }, currency


def _choose_each(readings: Iterable[StatedValue], as_of: Date | None) -> dict[str, _ChosenValue]:
    by_item = defaultdict(list)
    for reading in readings:
        by_item[reading.item].append(reading)
    return {item: _choose(item_readings, as_of) for item, item_readings in by_item.items()}


def _choose(readings: Sequence[StatedValue], as_of: Date | None) -> _ChosenValue:
    """Chooses an item's values of the latest date, or all its undated values if none has a date."""
    reasons = tuple(sorted({reading.outcome for reading in readings if isinstance(reading.outcome, str)}))
    usable = [(reading.date, reading.outcome) for reading in readings if not isinstance(reading.outcome, str)]
    latest = max((date for date, _ in usable if date and (as_of is None or date <= as_of)), default=None)
    # A set, since an item's rows are repeated for each of its classes.
    spans = {span for date, span in usable if date == latest}
    if not spans:
        return _ChosenValue(None, ("no value by the as-of date",) if usable else reasons)
    lows, highs = zip(*spans, strict=True)
    return _ChosenValue(
        _Range(min(lows), max(highs), median((low + high) / 2 for low, high in spans)), reasons
    )


def _divide(above: _ChosenValue, below: _ChosenValue) -> _ChosenValue:
    top, bottom = above.value, below.value
    if top is None or bottom is None:
        return above if top is None else below
    if bottom.low <= 0:
        return _ChosenValue(None, ("divisor of zero or less",))
    ends = [
        without_noise(end / divisor) for end in (top.low, top.high) for divisor in (bottom.low, bottom.high)
    ]
    reasons = tuple(sorted({*above.reasons, *below.reasons}))
    return _ChosenValue(_Range(min(ends), max(ends), without_noise(top.median / bottom.median)), reasons)


@dataclass(frozen=True)
class Related:
    item: str
    label: str
    popularity: float
    answers: dict[str, str]  # the label of every true answer, by its id


def related_items(
    facts: FactTable, property_id: str, classes: Collection[str]
) -> tuple[list[Related], list[Omission]]:
    """The items that state a relation, best-known first, and those that are left out.

    A value of any date is a true answer, so that none counts against another.
    """
    stated = facts.frame.filter(property=property_id).sort("value", "value_label")
    # One label for each id, or an item's true answer could stand against it under another row's label.
    named = chain(facts.frame["item", "label"].rows(), stated["value", "value_label"].rows())
    names = {key: label for key, label in dict.fromkeys(named) if key and label and not find_id(label)}
    values = defaultdict(list)
    for item, value in stated["item", "value"].rows():
        values[item].append(value)

    related: dict[str, Related] = {}
    left_out = []
    for item, labels, popularity in (
        members_of(facts, classes).filter(pl.col("item").is_in(list(values))).rows()
    ):
        answers = {value: names[value] for value in values[item] if value in names}
        if fault := label_fault(labels, related) or (not answers and "no value with a label"):
            left_out.append(Omission("", item, fault, label=labels[0] if labels else ""))
        else:
            related[labels[0].casefold()] = Related(item, labels[0], popularity, answers)
            if answers.keys() != set(values[item]):
                left_out.append(
                    Omission("", item, "value with no label (another value is used)", label=labels[0])
                )
    return list(related.values()), left_out
