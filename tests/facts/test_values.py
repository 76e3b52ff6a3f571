import datetime
import random

import pytest

from ontoprobe.errors import InputError
from ontoprobe.facts import LinkQuantity, measure_entities
from ontoprobe.facts.table import FactTable

HEIGHT = LinkQuantity("P2048", None, "m")
BIRTH = LinkQuantity("P569", None, "date")
WORTH = LinkQuantity("P2218", None, "money")
POPULATION = LinkQuantity("P1082", None, "")
DENSITY = LinkQuantity("P1082", "P2046", "1/km**2")


def medians(measured):
    return {entity.label: entity.median for entity in measured.entities}


def reasons(measured):
    return {entry.item: entry.reason for entry in measured.left_out}


def test_units_are_converted_first(facts_from):
    facts = facts_from(
        "Q1,A,Q5,P2048,181,centimetre",
        "Q2,B,Q5,P2048,1.9,Q11573",
        "Q3,C,Q5,P2048,6,Feet",
        "Q4,D,Q5,P2048,1.81,m",
        "Q5,Elsewhere,Q515,P2048,2,m",
    )
    assert medians(measure_entities(facts, HEIGHT, ["Q5"])) == {"A": 1.81, "B": 1.9, "C": 1.8288, "D": 1.81}


@pytest.mark.parametrize(("unit", "freezing"), [("K", 273.15), ("degC", 0), ("degF", 32)])
def test_temperatures_keep_their_offsets(facts_from, unit, freezing):
    facts = facts_from("Q1,A,x,P2101,0,Q25267", "Q2,B,x,P2101,273.15,kelvin", "Q3,C,x,P2101,32,°F")
    measured = measure_entities(facts, LinkQuantity("P2101", None, unit), ["x"])
    assert list(medians(measured).values()) == [freezing] * 3


def test_each_unusable_value_has_its_reason(facts_from):
    facts = facts_from(
        "Q1,A,Q5,P2048,2,Q999999999",
        "Q2,B,Q5,P2048,2,kg",
        "Q3,C,Q5,P2048,2,",
        "Q4,D,Q5,P2048,,m",
        "Q5,,Q5,P2048,2,m",
        "Q6,Q6,Q5,P2048,2,m",
        "Q7,Twin,Q5,P2048,2,m,,,1",
        "Q8,twin,Q5,P2048,1.5,m,,,9",
        "Q8,twin,Q5,P2048,150,euro,,,9",
        "Q9,One,Q5,P2048,2,m",
        "Q9,Another,Q5,P2048,1,m",
    )
    measured = measure_entities(facts, HEIGHT, ["Q5"])
    assert medians(measured) == {"twin": 1.5}
    assert reasons(measured) == {
        "Q1": "unknown unit id",
        "Q2": "unit of the wrong dimension",
        "Q3": "no unit",
        "Q4": "no value",
        "Q5": "no label",
        "Q6": "no label",
        "Q7": "same label as a better-known item",
        "Q8": "unit of the wrong dimension (another value is used)",
        "Q9": "several labels",
    }


def test_a_misspelt_unit_is_an_error_only_where_it_is_used(facts_from):
    facts = facts_from("Q1,A,Q5,P569,1900,", "Q1,A,Q5,P2048,181,centimetr")
    assert len(measure_entities(facts, BIRTH, ["Q5"]).entities) == 1
    with pytest.raises(InputError, match=r"line 3: The unit 'centimetr'.*Did you mean centimetre\?"):
        measure_entities(facts, HEIGHT, ["Q5"])


@pytest.mark.parametrize(("measure", "value"), [(HEIGHT, "2024-01-08"), (BIRTH, "25569"), (BIRTH, "1.85")])
def test_a_value_of_the_wrong_kind_is_an_error(facts_from, measure, value):
    with pytest.raises(InputError, match=f"line 2: .*{value}"):
        measure_entities(facts_from(f"Q1,A,Q5,{measure.property},{value},m"), measure, ["Q5"])


@pytest.mark.parametrize(
    ("as_of", "expected"),
    [
        (None, {"A": 20, "B": 7}),
        (datetime.date(2015, 1, 1), {"A": 30}),
        (datetime.date(1990, 1, 1), {"A": 99}),
    ],
)
def test_the_latest_dated_value_is_used(facts_from, as_of, expected):
    facts = facts_from(
        "Q1,A,Q515,P1082,20,,,2020",
        "Q1,A,Q515,P1082,30,,,2015-01-01",
        "Q1,A,Q515,P1082,99,",
        "Q2,B,Q515,P1082,7,,,2021",
    )
    measured = measure_entities(facts, POPULATION, ["Q515"], as_of=as_of)
    assert medians(measured) == expected
    assert reasons(measured) == ({"Q2": "no value by the as-of date"} if as_of else {})


def test_undated_values_are_a_range_and_a_second_class_does_not_weigh(facts_from):
    rows = [f"Q1,A,Q515,P1082,{n}," for n in (10, 20, 90)]
    (entity,) = measure_entities(facts_from(*rows, "Q1,A,Q5119,P1082,90,"), POPULATION, ["q5119"]).entities
    assert (entity.low, entity.median, entity.high) == (10, 20, 90)


def test_money_is_compared_in_the_currency_that_most_items_have(facts_from):
    facts = facts_from(
        "Q1,A,Q5,P2218,-5,EUR",
        "Q2,B,Q5,P2218,7,Q4916",
        "Q2,B,Q5,P2218,7,euros",
        *(f"Q3,C,Q5,P2218,{n},USD" for n in range(5)),
        "Q4,D,Q5,P2218,9,EUR",
        "Q4,D,Q5,P2218,9,Q999999999",
    )
    measured = measure_entities(facts, WORTH, ["Q5"])
    assert (medians(measured), measured.currency) == ({"A": -5, "B": 7}, "euros")
    assert reasons(measured) == {"Q3": "another currency", "Q4": "one amount under several currencies"}


def test_dates_span_their_precision(facts_from):
    facts = facts_from(
        "Q1,Day,Q5,P569,1900-01-01T00:00:00Z,,11",
        "Q2,Year,Q5,P569,1900-01-01T00:00:00Z,,9",
        "Q3,Bare,Q5,P569,1900,",
        "Q4,Ancient,Q5,P569,100 BCE,",
        "Q4,Ancient,Q5,P570,-0043-03-15,",
        "Q5,Century,Q5,P569,2000-01-01T00:00:00Z,,7",
    )
    measured = measure_entities(facts, BIRTH, ["Q5"])
    day, year, bare, ancient = measured.entities
    assert (day.low, day.high, day.died) == (1900, 1900, None)
    assert (year.low, year.high) == (bare.low, bare.high) == (1900, 1900 + 364 / 365)
    assert (ancient.low, ancient.died) == (-99, pytest.approx(-43 + 73 / 365))
    assert reasons(measured) == {"Q5": "date coarser than a year"}


def test_a_ratio_converts_both_sides_and_spans_both_ranges(facts_from):
    facts = facts_from(
        "Q1,A,Q515,P1082,1000,",
        "Q1,A,Q515,P1082,3000,",
        "Q1,A,Q515,P2046,100,hectare",
        "Q1,A,Q515,P2046,3,km2",
        "Q2,B,Q515,P1082,5,",
        "Q3,C,Q515,P1082,5,",
        "Q3,C,Q515,P2046,0,km2",
        "Q4,D,Q515,P1082,5,",
        "Q4,D,Q515,P2046,5,",
    )
    measured = measure_entities(facts, DENSITY, ["Q515"])
    (entity,) = measured.entities
    assert (entity.low, entity.median, entity.high) == (pytest.approx(1000 / 3), 1000, 3000)
    assert reasons(measured) == {"Q2": "no value for P2046", "Q3": "divisor of zero or less", "Q4": "no unit"}


def test_money_per_head(facts_from):
    facts = facts_from("Q1,A,Q6256,P2131,1000,USD", "Q1,A,Q6256,P1082,8,")
    measured = measure_entities(facts, LinkQuantity("P2131", "P1082", "money"), ["Q6256"])
    assert (medians(measured), measured.currency) == ({"A": 125}, "US dollars")


@pytest.mark.parametrize(
    ("measure", "class_id"), [(HEIGHT, "Q5"), (WORTH, "Q5"), (BIRTH, "Q5"), (DENSITY, "Q515")]
)
def test_real_items_are_all_accounted_for_in_any_row_order(real_facts, real_rows, measure, class_id):
    measured = measure_entities(real_facts, measure, [class_id])
    members = {row["item"] for row in real_rows if row["class"] == class_id}
    stating = {row["item"] for row in real_rows if row["property"] in (measure.property, measure.per)}
    assert {entry.item for entry in measured.entities + measured.left_out} == members & stating
    popularity = [entity.popularity for entity in measured.entities]
    assert popularity == sorted(popularity, reverse=True)
    order = random.Random(0).sample(range(len(real_rows)), len(real_rows))
    shuffled = FactTable(real_facts.frame[order], real_facts.file, real_facts.lines[order])
    assert measure_entities(shuffled, measure, [class_id]) == measured


def test_a_real_population_in_points_in_time_is_not_used(real_facts):
    left_out = measure_entities(real_facts, POPULATION, ["Q515"]).left_out
    assert [entry.label for entry in left_out if "wrong dimension" in entry.reason] == ["Phnom Penh"]


def test_no_value_becomes_infinite(facts_from):
    facts = facts_from("Q1,A,Q5,P1,60,dB", "Q2,B,Q5,P1,60,", "Q3,C,Q5,P2048,1e308,km")
    assert medians(measure_entities(facts, LinkQuantity("P1", None, "dB"), ["Q5"])) == {"A": 60}
    assert medians(measure_entities(facts, LinkQuantity("P1", None, ""), ["Q5"])) == {"B": 60}
    assert reasons(measure_entities(facts, HEIGHT, ["Q5"])) == {"Q3": "number that is too large"}


@pytest.mark.parametrize(("unit", "reading"), [("Mm", "millimetres"), ("NM", "nautical"), ("Tons", "tonnes")])
def test_a_unit_with_two_readings_is_not_guessed(facts_from, unit, reading):
    with pytest.raises(InputError, match=f"line 2: {unit} may mean {reading}"):
        measure_entities(facts_from(f"Q1,A,Q5,P2048,2,{unit}"), HEIGHT, ["Q5"])
