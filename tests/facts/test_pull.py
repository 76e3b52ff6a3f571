from collections import Counter

import polars as pl
import pytest

from ontoprobe.errors import InputError
from ontoprobe.facts import LinkQuantity, measure_entities
from ontoprobe.facts.endpoint import Endpoint
from ontoprobe.facts.table import read_facts
from ontoprobe.facts.wikidata import pull_facts
from ontoprobe.io.tables import write_table


def cells(pulled, item, *columns):
    return pulled.frame.filter(pl.col("item") == item).select(columns).rows()


@pytest.mark.parametrize(
    ("class_id", "name", "limit"),
    [
        ("Q4022", "P2043", 450),
        ("Q5", "P2218", 100),
        ("Q6256", "P1082", 20),
        ("Q3918", "P571", 250),
        ("Q515", "P2044", 30),
    ],
)
def test_the_best_known_items_come_with_all_their_values(oxigraph_endpoint, real_rows, class_id, name, limit):
    stated = [row for row in real_rows if (row["class"], row["property"]) == (class_id, name)]
    ranked = sorted({(-int(row["popularity"]), row["item"]) for row in stated})
    chosen = {item for _, item in ranked[:limit]}
    expected = {
        (
            row["item"],
            row["label"],
            row["value"][: {"11": -10, "10": -13}.get(row["precision"], -16)]
            if row["precision"]
            else float(row["value"]),
            row["unit"] or None,
            int(row["precision"]) if row["precision"] else None,
            int(row["popularity"]),
        )
        for row in real_rows
        if row["item"] in chosen and row["property"] == name
    }
    frame = pull_facts([(class_id, name)], Endpoint(oxigraph_endpoint, print), limit=limit).frame
    value = pl.col("value") if name == "P571" else pl.col("value").cast(pl.Float64)
    assert set(frame.select("item", "label", value, "unit", "precision", "popularity").rows()) == expected


def test_a_birth_brings_the_death(oxigraph_endpoint):
    pulled = pull_facts([("Q5", "P2048"), ("Q5", "P569")], Endpoint(oxigraph_endpoint, print), limit=5)
    assert cells(pulled, "Q42", "label", "property", "value", "unit", "precision", "popularity") == [
        ("Douglas Adams", "P2048", "1.96", "Q11573", None, 122),
        ("Douglas Adams", "P569", "1952-03-11", None, 11, 122),
        ("Douglas Adams", "P570", "2001-05-11", None, 11, 122),
    ]


def test_an_item_in_the_form_that_the_service_holds(oxigraph_endpoint):
    pulled = pull_facts([("Q8502", "P2044")], Endpoint(oxigraph_endpoint, print), limit=100)
    assert cells(pulled, "Q513", "label", "value", "unit", "popularity") == [
        ("Mount Everest", "8848", "Q11573", 200)
    ]


def test_an_item_needs_no_sitelink_count(oxigraph_endpoint):
    pulled = pull_facts([("Q9003", "P1082")], Endpoint(oxigraph_endpoint, print), limit=5)
    assert pulled.frame.select("label", "value", "unit", "popularity").rows() == [
        ("Uncounted", "12", None, None)
    ]


def test_ranks_labels_and_missing_values(oxigraph_endpoint):
    pulled = pull_facts([("q9001", "p2044")], Endpoint(oxigraph_endpoint, print), limit=10)
    assert pulled.frame.select("label", "value", "date").rows() == [
        ("English", "-27", "2010-01-01"),
        ("English", "-28", "2020-05-01"),
        ("=1+1", "100", None),
    ]
    assert Counter(omission.reason for omission in pulled.left_out) == {
        "no label": 1,
        "unknown value": 2,
        "no value": 1,
    }


def test_a_pulled_table_reads_back_unchanged(oxigraph_endpoint, tmp_path):
    wanted = [("Q9001", name) for name in ("P2044", "P571", "P2067")]
    pulled = pull_facts(wanted, Endpoint(oxigraph_endpoint, print), limit=10)
    write_table(pulled.frame, tmp_path / "pulled.csv")
    facts = read_facts(tmp_path / "pulled.csv")
    assert facts.frame.equals(pulled.frame)
    assert facts.frame["source"][0].startswith(oxigraph_endpoint)
    assert measure_entities(facts, LinkQuantity("P571", None, "date"), ["Q9001"]).entities[0].low // 1 == -43
    assert (
        measure_entities(facts, LinkQuantity("P2067", None, "kg"), ["Q9001"]).entities[0].median == 5.97237e24
    )


def test_items_with_both_sides_of_a_ratio_are_among_the_chosen(oxigraph_endpoint):
    pulled = pull_facts([("Q9002", "P1082"), ("Q9002", "P2046")], Endpoint(oxigraph_endpoint, print), limit=1)
    assert cells(pulled, "Q9000000012", "property", "value") == [("P1082", "500"), ("P2046", "4")]


def test_a_pair_with_no_facts_is_reported(oxigraph_endpoint):
    notes = []
    wanted = [("Q9002", "P1082"), ("Q11344", "P2054")]
    pulled = pull_facts(wanted, Endpoint(oxigraph_endpoint, notes.append), limit=5)
    assert pulled.notes[0] == "No facts were found for P2054 of Q11344." and pulled.notes == (*notes[-2:],)
    assert "Q9002, Q11344. --subclasses" in pulled.notes[1]
    with pytest.raises(InputError, match="No facts were found for P2054 of Q11344"):
        pull_facts(wanted[1:], Endpoint(oxigraph_endpoint, print), limit=5)


def test_a_language_with_no_labels_is_named_as_the_cause(oxigraph_endpoint):
    with pytest.raises(InputError, match=r"Left out: no label \(2\).*the language"):
        pull_facts([("Q9002", "P1082")], Endpoint(oxigraph_endpoint, print), limit=5, language="fr")


def test_item_values_have_their_labels_and_follow_redirects(oxigraph_endpoint):
    pulled = pull_facts([("Q9004", "P36")], Endpoint(oxigraph_endpoint, print), limit=5)
    assert pulled.frame.select("label", "class", "value", "value_label").rows() == [
        ("Uncounted", "Q9004", "Q9000000010", "Town 0"),
        ("Uncounted", "Q9004", "Q9000000022", None),
    ]
