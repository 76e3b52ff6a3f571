"""An export as an OWL editor sees it, and what comes back after edits."""

import types

import owlready2
import pytest
from rdflib import OWL, RDF, RDFS, Graph, Literal, URIRef

import ontoprobe
from ontoprobe.frames import Facet
from ontoprobe.frames.exchange.rdf.vocabulary import CONCEPT, EVENT, PART, SLOT, SYNSET, TERMS

FRAMES = """
    concepts:
      TART: {is-a: CAKE, words: [tart, flan]}
      QUICHE: {is-a: TART}
    events:
      BAKE:
        verbs: [bake]
        AGENT: {sem: HUMAN}
        THEME: {default: TART, sem: FOOD, not: [SOUP, VEHICLE]}
        LOCATION: {sem: bakery.n.01}
      SCORCH:
        is-a: BAKE
        verbs: [scorch]
        AGENT: {relaxable-to: TOOL}
        when: {given: {AGENT: CHEF}, THEME: {default: STEW, sem: [FOOD, SOUP]}}
"""


@pytest.fixture
def exported(write, tmp_path):
    ontoprobe.export_frames(write(FRAMES), tmp_path / "bake.owl")
    return tmp_path / "bake.owl"


@pytest.fixture
def world(exported):
    world = owlready2.World()
    yield world, world.get_ontology(exported.as_uri()).load()
    world.close()


@pytest.fixture
def edited(exported, imported):
    def edit(add=(), remove=()):
        graph = Graph().parse(exported, format="xml")
        for triple in remove:
            assert triple in graph
            graph.remove(triple)
        for triple in add:
            graph.add(triple)
        graph.serialize(exported, format="turtle")
        return imported(exported)

    return edit


def test_the_tree_is_whole_with_the_links_that_wordnet_makes(world):
    world, _ = world
    quiche = world[str(CONCEPT.QUICHE)]
    assert {"TART", "CAKE", "FOOD"} <= {above.name for above in quiche.ancestors()}
    assert quiche.label.en == ["quiche"]
    assert world[str(CONCEPT.PLACE)] in world[str(SYNSET["bakery.n.01"])].ancestors()
    assert world[str(CONCEPT.GUITAR)] is None


def test_only_facets_that_nothing_overrides_become_restrictions(world):
    world, _ = world
    theme, location, tart, food, vehicle, bakery = (
        world[str(iri)]
        for iri in (
            SLOT.THEME,
            SLOT.LOCATION,
            CONCEPT.TART,
            CONCEPT.FOOD,
            CONCEPT.VEHICLE,
            SYNSET["bakery.n.01"],
        )
    )
    found = [axiom for axiom in world[str(EVENT.BAKE)].is_a if isinstance(axiom, owlready2.Restriction)]
    assert found == [theme.only(tart | food), theme.only(owlready2.Not(vehicle)), location.only(bakery)]


def test_classes_and_labels_added_in_an_editor_come_back(world, exported, imported):
    world, ontology = world
    with ontology:
        types.new_class("LemonTart", (world[str(CONCEPT.TART)],))
        types.new_class("OWLClass_000123", (world[str(EVENT.BAKE)],)).label = ["blind bake"]
        world[str(CONCEPT.QUICHE)].label.append("egg pie")
        world[str(CONCEPT.QUICHE)].is_a.append(world[str(CONCEPT.STEW)])
    ontology.save(str(exported))
    back = imported(exported)
    assert [(concept.name, concept.parents, concept.words) for concept in back.concepts.values()] == [
        ("TART", ("CAKE",), ("tart", "flan")),
        ("QUICHE", ("TART", "STEW"), ("quiche", "egg pie")),
        ("LEMON-TART", ("TART",), ("lemon tart",)),
    ]
    event = back.frames.events["BLIND-BAKE"]
    assert (event.verbs, event.roles) == (("blind bake",), back.frames.events["BAKE"].roles)
    assert back.summary.left_out == ()


def test_a_changed_label_keeps_its_place(edited):
    label = CONCEPT.TART, RDFS.label
    back = edited(add=[(*label, Literal("torte"))], remove=[(*label, Literal("tart", lang="en"))])
    assert back.concepts["TART"].words == ("torte", "flan")


def test_an_added_anchor_comes_last(edited):
    back = edited(add=[(CONCEPT.SOUP, TERMS.wordnet, Literal("broth.n.01"))])
    assert back.concepts["SOUP"].synsets == ("soup.n.01", "broth.n.01")


def test_a_changed_bundled_concept_is_redefined_in_full(edited):
    back = edited(add=[(CONCEPT.HUMAN, RDFS.label, Literal("human being"))])
    human = back.concepts["HUMAN"]
    assert (human.words, human.parents, human.wikidata) == (("person", "human being"), ("ANIMAL",), ("Q5",))
    assert back.changed("redefines") == [str(CONCEPT.HUMAN)]


def test_a_changed_facet_comes_back_and_its_stale_restriction_is_reported(edited):
    back = edited(add=[(EVENT.BAKE, PART["sem.LOCATION"], CONCEPT.KITCHEN)])
    assert set(back.frames.events["BAKE"].roles["LOCATION"].fillers[Facet.SEM]) == {"bakery.n.01", "KITCHEN"}
    assert back.left_out("differs from") == {str(EVENT.BAKE): 1}


def test_edits_that_frames_cannot_hold_are_reported(edited):
    back = edited(
        add=[
            (CONCEPT.TART, RDFS.subClassOf, EVENT.BAKE),
            (SYNSET["bakery.n.01"], RDFS.label, Literal("shop")),
        ],
        remove=[(CONCEPT.CAKE, RDFS.subClassOf, CONCEPT.FOOD)],
    )
    assert {note.item for note in back.summary.left_out} == set(
        map(str, (CONCEPT.TART, CONCEPT.CAKE, SYNSET["bakery.n.01"]))
    )


def test_an_edit_that_breaks_a_rule_of_frames_is_refused(exported, refusal):
    graph = Graph().parse(exported, format="xml")
    graph.add((EVENT.BAKE, PART["not.THEME"], CONCEPT.FOOD))
    graph.serialize(exported, format="turtle")
    assert "FOOD is under both" in refusal(exported)


def test_everything_is_declared_as_owl_requires(exported):
    graph = Graph().parse(exported, format="xml")
    used = {node for triple in graph for node in triple if isinstance(node, URIRef) and "#" in node}
    kinds = {graph.value(node, RDF.type) for node in used if node.startswith("urn:")}
    assert kinds == {OWL.Class, OWL.ObjectProperty, OWL.AnnotationProperty}
