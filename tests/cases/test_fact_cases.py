"""Facts that other tools compare wrongly, followed as far as the probes. More are in tests/facts."""

import pytest

import ontoprobe
from ontoprobe.facts import LinkQuantity, measure_entities, read_facts

HEADER = "item,label,class,property,value,unit\n"
CENSUSES = [f"Q1,Oldtown,Q515,P1082,{1000 * n}," for n in range(100, 138)]


@pytest.fixture
def facts(write):
    return lambda *rows: write(HEADER + "\n".join(rows), "facts.csv")


def generated(table, link):
    return ontoprobe.generate(facts=table, link=link, only="links")


def comparisons(table, link):
    """Each pair that is compared, the one with more first."""
    probes = generated(table, link).probes
    return {probe.entities for probe in probes if (probe.family, probe.order) == ("comparison", "more")}


def test_undated_populations_are_a_range_that_is_compared_only_with_what_lies_outside(facts):
    table = facts(*CENSUSES, "Q2,Midtown,Q515,P1082,90000,", "Q3,Newtown,Q515,P1082,900000,")
    town = measure_entities(read_facts(table), LinkQuantity("P1082", None, ""), ["Q515"]).entities[0]
    assert (town.low, town.median, town.high) == (100_000, 118_500, 137_000)
    assert comparisons(table, "population") == {("Q3", "Q1"), ("Q3", "Q2")}


@pytest.mark.parametrize(
    ("link", "more", "less", "stated"),
    [
        ("net-worth", "Q5,P2218,2000000,USD", "Q5,P2218,-50000000,USD", "-50 million US dollars"),
        ("elevation", "Q515,P2044,12,m", "Q515,P2044,-258,m", "-258"),
        ("age", "Q5,P569,-0009-03-15,", "Q5,P569,0004-05-06,", "10 BC"),
    ],
)
def test_a_value_below_zero_is_an_ordinary_value(facts, link, more, less, stated):
    table = facts(f"Q1,Alba,{more}", f"Q2,Bruna,{less}")
    assert comparisons(table, link) == {("Q1", "Q2")}
    assert any(stated in probe.text for probe in generated(table, link).probes)


def test_celsius_and_kelvin_are_compared_after_conversion(facts):
    table = facts("Q1,tin,CHEMICAL-ELEMENT,P2101,232,°C", "Q2,gallium,CHEMICAL-ELEMENT,P2101,303,kelvin")
    assert comparisons(table, "melting-point") == {("Q1", "Q2")}


def test_two_items_of_one_label_never_meet(facts):
    table = facts(
        "Q1,Springfield,Q515,P1082,1000,", "Q2,Springfield,Q515,P1082,90000,", "Q3,Bigtown,Q515,P1082,900000,"
    )
    probe_set = generated(table, "population")
    assert probe_set.probes and all(len(set(probe.labels)) == len(probe.labels) for probe in probe_set.probes)
    assert [
        (omission.item, omission.reason) for omission in probe_set.omissions if "pairs" not in omission.item
    ] == [("Springfield (Q2)", "same label as a better-known item")]
