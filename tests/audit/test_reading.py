"""Which axioms a file gives, and how they come back as annotations."""

import pyhornedowl
import pytest
from rdflib import OWL, RDF, SKOS, Graph, Namespace

import ontoprobe
from ontoprobe.frames.exchange import annotated_turtle, load_axioms
from ontoprobe.frames.exchange.spelling import local_name

AUDIT = Namespace("urn:ontoprobe:audit#")
ZOO = """
    :Lion rdfs:subClassOf :Cat, owl:Thing, [owl:onProperty :eats; owl:someValuesFrom :Gnu],
        [owl:onProperty :eats; owl:allValuesFrom [owl:unionOf (:Gnu :Zebra)]],
        [owl:onProperty :cub; owl:maxCardinality 4] .
    :Cat skos:narrower :Puma, :Lion; skos:broadMatch :Animal .  :Puma owl:equivalentClass :Cougar .
    :Lioness owl:equivalentClass [owl:intersectionOf (:Lion [owl:onProperty :sex; owl:hasValue :f])] .
    [] a owl:AllDisjointClasses; owl:members (:Gnu :Zebra :Cat) .  :Cat owl:disjointWith :Gnu .
    :eats rdfs:domain :Cat; <https://schema.org/rangeIncludes> :Gnu; rdfs:range rdfs:Literal .
    :p3475 rdfs:subClassOf :Cat .  :Dodo owl:deprecated true .  :Chick rdfs:subClassOf :Dodo .
"""


def said(ontology):
    return {
        " ".join(filter(None, (a.kind, local_name(a.subject), a.quantifier, local_name(a.object))))
        for a in ontology.axioms
    }


def test_each_kind_of_axiom_is_read_once_and_the_rest_is_counted(turtle):
    ontology = load_axioms(turtle(ZOO))
    assert len(ontology.axioms) == 12 and said(ontology) == {
        *("subclass Lion Cat", "subclass Puma Cat", "subclass Lioness Lion", "equivalent Puma Cougar"),
        *("restriction Lion some Gnu", "restriction Lion only Gnu", "restriction Lion only Zebra"),
        *(
            "disjoint Cat Gnu",
            "disjoint Gnu Zebra",
            "disjoint Zebra Cat",
            "domain eats Cat",
            "range eats Gnu",
        ),
    }
    left_out = [(local_name(omission.item), omission.reason) for omission in ontology.omissions]
    for item, words in (
        *(("p3475", "no word"), ("Dodo", "deprecated"), ("Chick", "deprecated"), ("eats", "datatype")),
        *(("Lion", "top class"), ("Lion", "class expression"), ("Lioness", "sufficient")),
        ("broadMatch", "this property"),
    ):
        assert any(item == name and words in reason for name, reason in left_out), (item, words)


def test_a_propertys_name_loses_the_capitals_of_its_humps(turtle):
    ontology = load_axioms(turtle(":typicalAgeRange rdfs:domain :Event . :contactURL rdfs:domain :Event ."))
    assert {term.words[0] for term in ontology.terms.values()} == {
        "typical age range",
        "contact URL",
        "event",
    }


def test_the_syntaxes_of_one_ontology_give_the_same_axioms(shared_data):
    functional, xml = (
        load_axioms(shared_data / "ontologies" / name) for name in ("primer.ofn", "primer.owx")
    )
    pairs = [
        {(a.kind, a.quantifier, *sorted((a.subject, a.object))) for a in o.axioms} for o in (functional, xml)
    ]
    assert pairs[0] == pairs[1] and len(pairs[0]) == 21


def test_a_frames_file_is_read_with_the_iris_that_it_kept(write):
    text = """
        concepts:
          GNU: {is-a: ANTELOPE, words: gnu, EATS: HAY}
          ANTELOPE: {words: antelope}
          HAY: {words: hay}
        iris: {concepts: {GNU: "http://example.org/zoo#Wildebeest"}}
        """
    assert said(load_axioms(write(text))) == {
        "subclass Wildebeest ANTELOPE",
        "restriction Wildebeest only HAY",
    }


def test_a_file_with_no_words_is_refused_with_the_reason(turtle):
    with pytest.raises(ontoprobe.InputError, match=r"(?s)zoo\.ttl.*no axiom.*has no word"):
        load_axioms(turtle(":c_101 rdfs:subClassOf :c_102 ."))


def test_an_owl_parser_finds_the_annotations_on_the_files_own_axioms(turtle, write):
    ontology = load_axioms(turtle(ZOO))
    notes = [{"support": 0.25 if "Zebra" in axiom.object else 0.75} for axiom in ontology.axioms]
    text = annotated_turtle(ontology, notes).decode()
    assert said(load_axioms(write(text, "annotated.ttl"))) == said(ontology)
    graph = Graph().parse(data=text)
    for node in graph.subjects(RDF.type, OWL.Axiom):
        parts = (OWL.annotatedSource, OWL.annotatedProperty, OWL.annotatedTarget)
        assert tuple(graph.value(node, part) for part in parts) in graph
    assert [tuple(map(local_name, pair)) for pair in graph.subject_objects(SKOS.narrower)] == [
        ("Cat", "Puma")
    ]
    (union,) = graph.subjects(AUDIT.member)
    assert (local_name(graph.value(union, AUDIT.member)), str(graph.value(union, AUDIT.support))) == (
        "Zebra",
        "0.2500",
    )
    parsed = pyhornedowl.open_ontology_from_string(graph.serialize(format="xml"), "rdf")
    annotated = {type(axiom.component).__name__ for axiom in parsed.get_axioms() if axiom.ann}
    assert annotated >= {"SubClassOf", "EquivalentClasses", "DisjointClasses", "ObjectPropertyDomain"}


def test_a_thesaurus_of_plural_headings_is_read_in_the_singular(turtle):
    headings = {
        "Scarves": "scarf",
        "Bows (weapons)": "bow (weapon)",
        "Rocks and minerals": "rock and mineral",
        "Bodies of troops": "body of troops",
        "Sports cars": "sports car",
        "Scissors": "scissors",
        "Brass": "brass",
    }
    text = "".join(
        f':t{n} skos:prefLabel "{label}"; skos:broader :Object .' for n, label in enumerate(headings)
    )
    words = [term.words for term in load_axioms(turtle(text)).terms.values()]
    assert {first for first, *_ in words} == {"object", *headings.values()} and ("scarf", "scarves") in words
    assert load_axioms(turtle(ZOO + ':Gnu rdfs:label "gnus" .')).terms[
        "http://example.org/zoo#Gnu"
    ].words == ("gnus",)
