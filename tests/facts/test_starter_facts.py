"""The starter facts are model-written, so they are held against public data that has the same facts."""

import json
import math
import re
from collections import Counter

import polars as pl
import pytest

from ontoprobe.facts import LinkQuantity, measure_entities
from ontoprobe.facts.table import read_facts, starter_facts
from ontoprobe.io.tables import write_table

MEASURES = {
    "net worth": (LinkQuantity("P2218", None, "money"), ["Q5"]),
    "birth": (LinkQuantity("P569", None, "date"), ["Q5"]),
    "height": (LinkQuantity("P2048", None, "m"), ["Q5"]),
    "city population": (LinkQuantity("P1082", None, ""), ["Q515"]),
    "city area": (LinkQuantity("P2046", None, "km**2"), ["Q515"]),
    "city density": (LinkQuantity("P1082", "P2046", "1/km**2"), ["Q515"]),
    "country population": (LinkQuantity("P1082", None, ""), ["Q6256"]),
    "country area": (LinkQuantity("P2046", None, "km**2"), ["Q6256"]),
    "length": (LinkQuantity("P2043", None, "km"), ["Q4022"]),
    "density": (LinkQuantity("P2054", None, "g/cm**3"), ["Q11344", "Q214609"]),
}
LIBRARY_MEASURES = {
    "weight": (LinkQuantity("P2067", None, "kg"), ["Q5"]),
    "city elevation": (LinkQuantity("P2044", None, "m"), ["Q515"]),
    "mountain height": (LinkQuantity("P2044", None, "m"), ["Q8502"]),
    "depth": (LinkQuantity("P4511", None, "m"), ["Q23397"]),
    "duration": (LinkQuantity("P2047", None, "minute"), ["Q11424"]),
    "employees": (LinkQuantity("P1128", None, ""), ["Q4830453"]),
    "students": (LinkQuantity("P2196", None, ""), ["Q3918"]),
    "founding": (LinkQuantity("P571", None, "date"), ["Q4830453", "Q3918", "Q515"]),
    "melting point": (LinkQuantity("P2101", None, "K"), ["Q11344"]),
    "boiling point": (LinkQuantity("P2102", None, "K"), ["Q11344"]),
    "mass": (LinkQuantity("P2067", None, "kg"), ["Q634", "Q2537", "Q523"]),
    "diameter": (LinkQuantity("P2386", None, "km"), ["Q634", "Q2537"]),
    "GDP per capita": (LinkQuantity("P2131", "P1082", "money"), ["Q6256"]),
    "speed": (LinkQuantity("P2052", None, "km/hour"), ["Q16521"]),
}
ALL_MEASURES = MEASURES | LIBRARY_MEASURES
RELATIONS = ["P36", "P19", "P17", "P37", "P30", "P57"]
OTHER_NAMES = {("Q2841", "Bogota"), ("Q5505", "Lake Nyanza")}


@pytest.fixture(scope="module")
def starter():
    return starter_facts()


def by_item(facts, name):
    return {entity.item: entity for entity in measure_entities(facts, *ALL_MEASURES[name]).entities}


def answers(facts, property_id):
    rows = facts.frame.filter(property=property_id).group_by("item").agg("value").rows()
    return {item: set(values) for item, values in rows}


def labels(facts):
    values = facts.frame.select("value", "value_label").drop_nulls()
    return {*facts.frame.select("item", "label").rows(), *values.rows()}


def json_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def elements(shared_data):
    table = json.loads((shared_data / "periodic-table.json").read_text(encoding="utf-8"))
    return {element["name"].lower(): element for element in table["elements"]}


def assert_close(ours, theirs, tolerance, at_least):
    shared = ours.keys() & theirs.keys()
    apart = {
        ours[item].label: (ours[item].median, theirs[item].low, theirs[item].high)
        for item in shared
        if not theirs[item].low / (1 + tolerance) <= ours[item].median <= theirs[item].high * (1 + tolerance)
    }
    assert apart == {}
    assert len(shared) >= at_least


@pytest.mark.parametrize("name", ALL_MEASURES)
def test_each_measure_has_enough_items_and_none_is_left_out(starter, name):
    measured = measure_entities(starter, *ALL_MEASURES[name])
    assert len(measured.entities) >= (110 if name in MEASURES else 24)
    assert measured.left_out == ()


@pytest.mark.parametrize("property_id", RELATIONS)
def test_each_relation_has_enough_items_and_no_answer_dominates(starter, property_id):
    items = answers(starter, property_id)
    counts = Counter(value for values in items.values() for value in values)
    assert len(items) >= 24
    assert len(counts) >= 6
    assert max(counts.values()) <= len(items) / 3
    assert starter.frame.filter(property=property_id)["value_label"].null_count() == 0


def test_an_id_has_one_label_and_one_popularity(starter):
    assert len(dict(labels(starter))) == len(labels(starter))
    assert starter.frame.n_unique(["item", "popularity"]) == starter.frame.n_unique("item")


def test_every_fact_is_marked_as_model_written(starter):
    assert set(starter.frame["source"]) == {"model-written"}


def test_ids_have_the_labels_that_public_data_gives_them(starter, shared_data):
    known = pl.read_csv(shared_data / "wikidata/facts.csv", columns=[0, 1]).rows()
    for path in (shared_data / "wikidata/exports").glob("*.csv"):
        known += [
            (address.rsplit("/")[-1], label) for address, label in pl.read_csv(path, columns=[0, 1]).rows()
        ]
    for path in (shared_data / "benchmarks/bear").glob("P*.jsonl"):
        for fact in json_lines(path):
            known += [(fact["sub_id"], fact["sub_label"]), (fact["obj_id"], fact["obj_label"])]
    ours = dict(labels(starter))
    shared = {(item, label) for item, label in known if item in ours} - OTHER_NAMES
    assert [pair for pair in shared if not re.search(rf"\b{re.escape(ours[pair[0]])}(\b|$)", pair[1])] == []
    assert len(dict(shared)) >= 400


# Counts have grown since the extract, estimates of a river differ, and films have several cuts.
@pytest.mark.parametrize(
    ("name", "tolerance", "at_least"),
    [
        ("birth", 0, 20),
        ("height", 0.03, 10),
        ("city population", 0.15, 30),
        ("city area", 0.05, 30),
        ("country population", 0.2, 45),
        ("country area", 0.06, 45),
        ("length", 0.12, 10),
        ("weight", 0.1, 4),
        ("mountain height", 0.01, 10),
        ("depth", 0.05, 10),
        ("duration", 0.08, 25),
        ("employees", 0.3, 8),
        ("students", 0.25, 15),
    ],
)
def test_values_agree_with_wikidata(starter, real_facts, name, tolerance, at_least):
    assert_close(by_item(starter, name), by_item(real_facts, name), tolerance, at_least)


@pytest.mark.parametrize(
    ("name", "file", "tolerance", "at_least"),
    [
        ("length", "river_length", 0.12, 3),
        ("height", "players_height", 0.03, 1),
        ("city population", "city_populationInYear", 0.15, 5),
        ("mountain height", "mountain_height", 0.01, 7),
        ("mass", "astronomy_mass", 0.1, 5),
        ("melting point", "elements_meltingPoint", 0.01, 20),
    ],
)
def test_values_agree_with_query_results(starter, shared_data, tmp_path, name, file, tolerance, at_least):
    export = pl.read_csv(shared_data / "wikidata" / "exports" / f"{file}.csv", infer_schema=False)
    unit = pl.col("unitLabel") if "unitLabel" in export else pl.lit("")
    class_id = pl.lit(ALL_MEASURES[name][1][0]).alias("class")
    write_table(
        export.select(class_id, "property", "value", item=pl.nth(0), label=pl.nth(1), unit=unit),
        tmp_path / "f",
    )
    assert_close(by_item(starter, name), by_item(read_facts(tmp_path / "f"), name), tolerance, at_least)


def test_most_fortunes_are_within_a_factor_of_two_of_wikidata(starter, real_facts):
    # Wikidata's figures are undated, and years older than ours.
    ours, theirs = by_item(starter, "net worth"), by_item(real_facts, "net worth")
    ratios = {
        ours[item].label: ours[item].median / theirs[item].median for item in ours.keys() & theirs.keys()
    }
    apart = {label for label, ratio in ratios.items() if not 0.5 <= ratio <= 2}
    assert apart <= {"Kim Kardashian", "Larry Ellison", "Taylor Swift", "Tom Hanks"}
    assert len(ratios) >= 10


def test_years_of_birth_agree_with_query_results(starter, shared_data):
    export = pl.read_csv(shared_data / "wikidata/exports/Personalities_yearOfBirth.csv", infer_schema=False)
    years = {address.rsplit("/")[-1]: year for address, year in export.select("person", "birthYear").rows()}
    ours = {
        item: str(math.floor(entity.median))
        for item, entity in by_item(starter, "birth").items()
        if item in years
    }
    assert ours == {item: years[item] for item in ours} != {}


def test_densities_agree_with_the_periodic_table(starter, shared_data):
    theirs = elements(shared_data)
    ours = measure_entities(starter, MEASURES["density"][0], ["Q11344"]).entities
    assert len(ours) >= 36
    for element in ours:
        assert element.median == pytest.approx(theirs[element.label]["density"], rel=0.02), element.label


# The boiling points of metals are known only roughly.
@pytest.mark.parametrize(
    ("name", "key", "tolerance"), [("melting point", "melt", 0.01), ("boiling point", "boil", 0.08)]
)
def test_temperatures_agree_with_the_periodic_table(starter, shared_data, name, key, tolerance):
    theirs = elements(shared_data)
    for element in by_item(starter, name).values():
        assert element.median == pytest.approx(theirs[element.label][key], rel=tolerance), element.label


# A share would be too strict for a city at sea level, and means nothing for a year.
@pytest.mark.parametrize(("name", "margin", "at_least"), [("city elevation", 50, 30), ("founding", 3, 40)])
def test_values_lie_near_those_of_wikidata(starter, real_facts, name, margin, at_least):
    ours, theirs = by_item(starter, name), by_item(real_facts, name)
    shared = ours.keys() & theirs.keys()
    apart = {
        ours[item].label: (ours[item].median, theirs[item].low, theirs[item].high)
        for item in shared
        if not theirs[item].low - margin <= ours[item].median <= theirs[item].high + margin
    }
    assert apart == {}
    assert len(shared) >= at_least


def test_answers_agree_with_bear(starter, shared_data):
    # It has no P17, and gives countries for places of birth.
    shared = [
        (fact["sub_label"], fact["obj_id"] in ours[fact["sub_id"]])
        for property_id in ("P36", "P37", "P30", "P57")
        for ours in [answers(starter, property_id)]
        for fact in json_lines(shared_data / f"benchmarks/bear/{property_id}.jsonl")
        if fact["sub_id"] in ours
    ]
    assert [label for label, agrees in shared if not agrees] == []
    assert len(shared) >= 15


def test_answers_agree_with_pararel(starter, shared_data):
    shared = []
    for property_id in ("P36", "P19", "P17", "P37", "P30"):
        facts = starter.frame.filter(property=property_id)
        ours = dict(facts.group_by("label").agg("value_label").rows())
        theirs = json_lines(shared_data / f"benchmarks/pararel/trex_lms_vocab/{property_id}.jsonl")
        shared += [
            (fact["sub_label"], fact["obj_label"], ours[fact["sub_label"]])
            for fact in theirs
            if fact["sub_label"] in ours
        ]
    assert [(label, answer) for label, answer, right in shared if answer not in right] == []
    assert len(shared) >= 20
