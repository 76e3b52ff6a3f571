"""The command and the function, from a file to a folder."""

import json

import polars as pl
import pytest
from rdflib import OWL, Graph, Namespace

import ontoprobe

from .market import MODEL, market_turtle
from .test_reading import AUDIT, ZOO

STEM = Namespace("http://example.org/zoo#")


def test_the_mistakes_come_first_with_a_better_parent_and_are_annotated(market):
    axioms = pl.read_csv(market.folder / "axioms.csv")
    promised = "model,kind,subject,object,subject_iri,object_iri,support,suspect,better"
    assert ",".join(axioms.columns).startswith(promised)
    first = axioms.head(2).sort("subject")
    assert first.select("subject", "object", "better", "suspect").rows() == [
        ("salmon", "tool", "fish", True),
        ("violin", "fruit", "instrument", True),
    ]
    assert axioms["suspect"].sum() <= 4 and "(fish)" in first["resembles"][0]
    graph = Graph().parse(market.folder / "annotated.ttl")
    node = graph.value(None, OWL.annotatedSource, STEM.Salmon)
    assert (graph.value(node, OWL.annotatedTarget), graph.value(node, AUDIT.better)) == (STEM.Tool, STEM.Fish)
    assert float(graph.value(node, AUDIT.support)) == pytest.approx(first["support"][0], abs=1e-4)


def test_a_second_audit_needs_no_pass_and_says_the_same(market, cli):
    before = (market.folder / "axioms.csv").read_bytes()
    status, out, _ = cli(
        "audit", market.folder.parent / "market.ttl", "--model", MODEL, "--out", market.folder
    )
    assert not status and "salmon is a kind of tool  (better: fish)" in out
    assert ontoprobe.open_run(market.folder).manifest.models[0].passes == 0
    assert (market.folder / "axioms.csv").read_bytes() == before


def test_report_redraws_and_exports_an_audit_with_no_local_path(market, cli, tmp_path):
    assert not cli("report", market.folder, "--out", tmp_path / "page.html")[0]
    assert (tmp_path / "page.html").read_bytes() == (market.folder / "report.html").read_bytes()
    files = ontoprobe.export_run(market.folder, tmp_path / "paper", formats=["svg", "csv", "ttl"])
    assert {"annotated.ttl", "axioms.csv", "planted-errors.svg", "support.svg"} <= {
        file.name for file in files
    }
    assert not any(str(market.folder.parent) in file.read_text() for file in files)


def test_a_causal_model_finds_the_mistakes_too(turtle, tmp_path):
    results = ontoprobe.audit(turtle(market_turtle()), model="distilbert/distilgpt2", out=tmp_path / "audit")
    assert {"salmon", "violin"} <= set(results.tables["axioms"].sort("support")["subject"][:5])


def test_a_random_model_accuses_nothing_and_says_why(turtle, toy_model, cli, tmp_path):
    text = market_turtle() + ZOO + ':Gnu rdfs:label "=1+1 [MASK]" .'
    status, out, notes = cli(
        "audit", turtle(text), "--model", toy_model, "--out", tmp_path / "audit", "--json"
    )
    rows = [row for row in map(json.loads, out.splitlines()) if row["table"] == "axioms"]
    assert not status and len({row["kind"] for row in rows}) == 6
    assert all(0 <= row["support"] <= 1 and not row["suspect"] and not row["better"] for row in rows)
    assert "cannot tell whether this file has" in notes and "near chance, so none is accused" in notes


@pytest.mark.parametrize(
    "text",
    [
        ":Cat rdfs:subClassOf :Pet .",
        ":Cat rdfs:subClassOf :Pet . :Pet rdfs:subClassOf :Cat .",
        ":purrs rdfs:domain :Cat .",
    ],
)
def test_the_smallest_files_are_audited(turtle, toy_model, tmp_path, text):
    axioms = ontoprobe.audit(turtle(text), model=toy_model, out=tmp_path / "audit").tables["axioms"]
    assert axioms["support"].is_between(0, 1).all() and not axioms["suspect"].any()


def test_a_cycle_and_a_class_that_is_disjoint_from_its_ancestor_are_named_by_any_model(
    turtle, toy_model, cli, tmp_path
):
    text = """
        :Cat rdfs:subClassOf :Pet . :Pet rdfs:subClassOf :Cat, :Animal . :Dog rdfs:subClassOf :Pet .
        :Dog owl:disjointWith :Animal, :Rock ."""
    _, out, _ = cli("audit", turtle(text), "--model", toy_model, "--out", tmp_path / "audit")
    clashing = set(pl.read_csv(tmp_path / "audit" / "axioms.csv").filter("clash")["statement"])
    assert clashing == {"cat is a kind of pet", "pet is a kind of cat", "nothing is both dog and animal"}
    assert all(statement in out for statement in clashing)


def test_labels_in_another_language_are_pointed_out_and_invisible_ones_stop_nothing(
    turtle, toy_model, tmp_path
):
    text = """
        :Q1 rdfs:label "Hund"@de ; rdfs:subClassOf :Pet .
        :Katze rdfs:label "Katze"@de ; rdfs:subClassOf :Pet .
        :Pet rdfs:label "Haustier"@de, "pet"@en . :Cavy rdfs:label "\u200b" ; rdfs:subClassOf :Pet ."""
    tables = ontoprobe.audit(turtle(text), model=toy_model, out=tmp_path / "audit").tables
    assert set(tables["axioms"]["subject"]) == {"hund", "katze", "cavy"}
    assert "In 2, a term has no English label" in tables["kinds"]["statement"].item()


def test_the_methods_paragraph_counts_the_axioms_that_were_scored(market):
    assert f"We audited {len(market.tables['axioms'])} axioms" in (market.folder / "methods.txt").read_text(
        "utf-8"
    )
