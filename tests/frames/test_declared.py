import networkx as nx
import pytest

import ontoprobe
from ontoprobe.english import frequent_nouns
from ontoprobe.frames import load_library


def mu(event, role, concept, **options):
    row = ontoprobe.declared_mu(event, role, concept, **options).row(0, named=True)
    return row["facet"], row["declared"]


@pytest.mark.parametrize(
    ("concept", "expected"),
    [
        ("FOOD", ("sem", 0.7)),
        ("dog", ("relaxable-to", 0.3)),
        ("poodle", ("relaxable-to", 0.3)),
        ("HUMAN", ("not", 0)),
        ("TEACHER", ("not", 0)),
        ("hammer.n.02", ("unspecified", 0)),
        *((food, ("sem", 0.7)) for food in ("fruit", "egg", "cake", "stew", "burger", "rice.n.01")),
    ],
)
def test_ingest_has_the_papers_facets(concept, expected):
    assert mu("INGEST", "THEME", concept) == expected


def test_a_kind_of_default_lies_between_sem_and_one():
    assert mu("teach", "agent", "teacher") == ("default", 1)
    assert mu("teach", "agent", "inexperienced_teacher") == ("default", 0.85)
    assert mu("teach", "agent", "doctor") == ("sem", 0.7)


@pytest.mark.parametrize("vehicle", ["van", "bus"])
def test_the_bundled_concepts_mend_wordnets_tree(vehicle):
    assert mu("DRIVE", "THEME", vehicle)[1] >= 0.7


def test_a_case_replaces_the_facets_that_it_names_and_inherits_the_others():
    comb = {"given": {"instrument": "comb"}}
    assert mu("BRUSH", "THEME", "TOOTH") == ("default", 1)
    assert mu("BRUSH", "THEME", "TOOTH", **comb) == ("not", 0)
    assert mu("BRUSH", "THEME", "FACE", **comb) == ("sem", 0.7)
    assert mu("BRUSH", "THEME", "TOOTH", given={"INSTRUMENT": "NONE"}) == ("default", 1)


def test_a_case_holds_for_what_is_below_its_condition():
    assert mu("BRUSH", "THEME", "TOOTH", given={"INSTRUMENT": "currycomb.n.01"}) == ("not", 0)


CASES = """
    concepts:
      QUEEN: {is-a: WOMAN}
    events:
      GROOM:
        THEME: {default: HAIR, sem: BODY-PART, not: HAND}
        when:
          - given: {AGENT: {is-a: HUMAN, GENDER: FEMALE}, INSTRUMENT: NONE}
            THEME: {default: PONYTAIL}
          - given: {INSTRUMENT: COMB}
            THEME: {default: HAND}
          - given: {INSTRUMENT: TOOL}
            THEME: {default: FACE, not: HAIR}
      PREEN:
        is-a: GROOM
        verbs: preen
        THEME: {sem: BIRD}
"""


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"AGENT": "QUEEN", "INSTRUMENT": "NONE"}, 1),
        ({"AGENT": "HUMAN", "AGENT.GENDER": "FEMALE", "INSTRUMENT": "NONE"}, 1),
        ({"AGENT": "HUMAN", "INSTRUMENT": "NONE"}, 0.775),
        ({"AGENT": "MAN", "INSTRUMENT": "NONE"}, 0.775),
        ({"AGENT": "QUEEN"}, 0.775),
    ],
)
def test_conditions_use_inherited_properties_and_absence(write, given, expected):
    assert mu("GROOM", "THEME", "PONYTAIL", frames=write(CASES), given=given)[1] == expected


def test_the_more_specific_case_has_the_last_word(write):
    options = {"frames": write(CASES), "given": {"INSTRUMENT": "COMB"}}
    assert mu("GROOM", "THEME", "HAND", **options) == ("default", 1)
    assert mu("GROOM", "THEME", "FACE", **options) == ("sem", 0.7)
    assert mu("GROOM", "THEME", "HAIR", **options) == ("not", 0)


def test_events_inherit_facet_by_facet_and_cases_too(write):
    frames = write(CASES)
    assert mu("PREEN", "THEME", "HAIR", frames=frames) == ("default", 1)
    assert mu("PREEN", "THEME", "BIRD", frames=frames) == ("sem", 0.7)
    assert mu("PREEN", "THEME", "FACE", frames=frames) == ("unspecified", 0)
    assert mu("PREEN", "THEME", "HAIR", frames=frames, given={"INSTRUMENT": "KNIFE"}) == ("not", 0)


def test_among_unrelated_fillers_not_wins_and_else_the_highest(write):
    frames = write("""
        concepts:
          PET: {is-a: [ANIMAL, FRIEND]}
          CAKE-TOY: {is-a: [FOOD, ARTIFACT]}
        events:
          SEE:
            THEME: {sem: FOOD, relaxable-to: ARTIFACT}
            AGENT: {default: ARTIFACT, not: FOOD}
    """)
    assert mu("SEE", "THEME", "CAKE-TOY", frames=frames) == ("sem", 0.7)
    assert mu("SEE", "AGENT", "CAKE-TOY", frames=frames) == ("not", 0)


def test_a_file_sets_its_own_constants_and_redefines_concepts(write):
    frames = write("""
        membership: {sem: 0.8, relaxable-to: 0.1}
        concepts:
          HUMAN: {wordnet: person.n.01}
        events:
          FEED: {THEME: {default: DOG, sem: BIRD, relaxable-to: ANIMAL}}
    """)
    table = ontoprobe.declared_mu("FEED", "THEME", ["puppy.n.01", "BIRD", "CAT", "HUMAN"], frames=frames)
    assert table["declared"].to_list() == [0.9, 0.8, 0.1, 0]


def test_a_property_added_to_a_bundled_concept_keeps_its_anchors(write):
    frames = write("concepts: {FOOD: {MADE-BY: CHEF}}\nevents: {EAT: {THEME: FOOD}}")
    assert mu("EAT", "THEME", "pizza", frames=frames) == ("sem", 0.7)


def test_ancestors_are_those_of_a_plain_search_in_the_same_order():
    ontology = load_library().ontology
    for common in frequent_nouns():
        ancestors = ontology.ancestors(common.concept)
        searched = nx.single_source_dijkstra_path_length(ontology.graph, common.concept, weight="steps")
        assert list(ancestors.items()) == list(searched.items())
