"""The starter facts are model-written, so they are held against public data that has the same facts."""

import json
import math
import re

import polars as pl
import pytest

from ontoprobe.facts.table import read_facts, starter_facts
from ontoprobe.facts.values import Measure, measure_entities
from ontoprobe.tables import write_csv

MEASURES = {
    "net worth": (Measure("P2218", None, "money"), ["Q5"]),
    "birth": (Measure("P569", None, "date"), ["Q5"]),
    "height": (Measure("P2048", None, "m"), ["Q5"]),
    "city population": (Measure("P1082", None, ""), ["Q515"]),
    "city area": (Measure("P2046", None, "km**2"), ["Q515"]),
    "city density": (Measure("P1082", "P2046", "1/km**2"), ["Q515"]),
    "country population": (Measure("P1082", None, ""), ["Q6256"]),
    "country area": (Measure("P2046", None, "km**2"), ["Q6256"]),
    "length": (Measure("P2043", None, "km"), ["Q4022"]),
    "density": (Measure("P2054", None, "g/cm**3"), ["Q11344", "Q214609"]),
}


@pytest.fixture(scope="module")
def starter():
    return starter_facts()


def by_item(facts, name):
    return {entity.item: entity for entity in measure_entities(facts, *MEASURES[name]).entities}


def assert_close(ours, theirs, tolerance, at_least):
    shared = ours.keys() & theirs.keys()
    apart = {
        ours[item].label: (ours[item].median, theirs[item].low, theirs[item].high)
        for item in shared
        if not theirs[item].low / (1 + tolerance) <= ours[item].median <= theirs[item].high * (1 + tolerance)
    }
    assert apart == {}
    assert len(shared) >= at_least


@pytest.mark.parametrize("name", MEASURES)
def test_each_measure_has_enough_items_and_none_is_left_out(starter, name):
    measured = measure_entities(starter, *MEASURES[name])
    assert len(measured.entities) >= 45
    assert measured.left_out == ()


def test_every_fact_is_marked_as_model_written(starter):
    assert set(starter.frame["source"]) == {"model-written"}


def test_ids_have_the_labels_that_public_data_gives_them(starter, shared_data):
    known = pl.read_csv(shared_data / "wikidata/facts.csv", columns=[0, 1]).rows()
    for path in (shared_data / "wikidata/exports").glob("*.csv"):
        known += [
            (address.rsplit("/")[-1], label) for address, label in pl.read_csv(path, columns=[0, 1]).rows()
        ]
    for path in (shared_data / "benchmarks/bear").glob("P*.jsonl"):
        for fact in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            known += [(fact["sub_id"], fact["sub_label"]), (fact["obj_id"], fact["obj_label"])]
    ours = dict(starter.frame.select("item", "label").rows())
    shared = {(item, label) for item, label in known if item in ours}
    assert [pair for pair in shared if not re.search(rf"\b{re.escape(ours[pair[0]])}(\b|$)", pair[1])] == []
    assert len(dict(shared)) >= 200


# Populations have grown since the extract, and estimates of a river's length differ.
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
    ],
)
def test_values_agree_with_query_results(starter, shared_data, tmp_path, name, file, tolerance, at_least):
    export = pl.read_csv(shared_data / "wikidata" / "exports" / f"{file}.csv", infer_schema=False)
    unit = pl.col("unitLabel") if "unitLabel" in export else pl.lit("")
    class_id = pl.lit(MEASURES[name][1][0]).alias("class")
    write_csv(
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
        item: str(math.floor(one.median)) for item, one in by_item(starter, "birth").items() if item in years
    }
    assert ours == {item: years[item] for item in ours} != {}


def test_densities_agree_with_the_periodic_table(starter, shared_data):
    elements = json.loads((shared_data / "periodic-table.json").read_text(encoding="utf-8"))["elements"]
    densities = {element["name"].lower(): element["density"] for element in elements}
    ours = measure_entities(starter, MEASURES["density"][0], ["Q11344"]).entities
    assert len(ours) >= 36
    for element in ours:
        assert element.median == pytest.approx(densities[element.label], rel=0.02), element.label
