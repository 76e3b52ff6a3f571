import json
import pickle
import subprocess
import sys
from importlib.resources import files

import jsonschema
import pytest
import yaml

import ontoprobe
from ontoprobe.authoring.drafting import name_by_word
from ontoprobe.frames import Facet, load_library
from ontoprobe.fuzzy import Prediction

MANY = """
    concepts:
      A: {is-a: B}
      B: {is-a: A}
      QZX-7: {is-a: FOOD}
      CUP: {wordnet: cup.n.99}
    events:
      EAT:
        THEME: {default: DOG, sem: FOOD}
        AGENT: {sem: HUMEN, relaxable-to: BAT}
        INSTRUMENT: {sem: TOOL, not: TOOL, colour: red}
        instrument: FORK
        when:
          - THEME: MEAT
          - given: {AGENT: DOG}
            THEME: {default: CAT}
      SIP:
        is-a: DRINC
"""


def test_check_finds_every_problem_in_one_go(write):
    with pytest.raises(ontoprobe.InputError) as error:
        ontoprobe.check_frames(write(MANY))
    expected = [
        (2, "cycle"),
        (4, "no word"),
        (5, "no noun synset"),
        (8, "DOG is outside sem"),
        (9, "Did you mean HUMAN?"),
        (9, "BAT has 5 noun senses"),
        (10, "Unknown key 'colour'"),
        (10, "both sem and not"),
        (11, "given twice"),
        (13, "'given' is missing"),
        (15, "CAT is outside sem"),
        (17, "Did you mean DRINK?"),
    ]
    for problem, (line, words) in zip(error.value.problems, expected, strict=True):
        assert problem.source.line == line and words in str(problem)
    assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)  # as a process pool hands it on


def test_a_default_that_a_case_promotes_from_sem_is_still_inside_it(write):
    frames = write("""
        events:
          LIGHT:
            THEME: {sem: [WOOD, PAPER]}
            when: [{given: {AGENT: CHILD}, THEME: {default: PAPER}}]
    """)
    assert ontoprobe.check_frames(frames).slots == 2


def test_the_library_is_sound_and_large():
    events = load_library().events.values()
    assert ontoprobe.check_frames(library=True).events == len(events) >= 150
    assert all(any(Facet.DEFAULT in role.fillers for role in e.roles.values()) for e in list(events)[17:])
    assert sum(bool(event.cases) for event in events) >= 40


def test_the_librarys_concepts_are_not_a_users(write):
    assert ontoprobe.declared_mu("BARK", "AGENT", "PUPPY")["declared"].item() == 1
    with pytest.raises(ontoprobe.InputError, match="BAT has 5 noun senses"):
        ontoprobe.check_frames(write("events: {SWING: {THEME: BAT}}"))


def test_show_says_what_is_inherited(cli):
    table = ontoprobe.show_frames("eat").filter(role="THEME")
    assert table.select("facet", "inherited_from").rows() == [
        ("sem", None),
        ("relaxable-to", "INGEST"),
        ("not", "INGEST"),
    ]
    screen = cli("frames", "show", "brush")[1]
    assert "THEME given INSTRUMENT=COMB" in screen and "> She brushed her [MASK] with a comb." in screen


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(json.dumps(ontoprobe.frames_schema()))
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize("name", ["concepts.yaml", "core-events.yaml", "library.yaml"])
def test_the_schema_accepts_the_bundled_files(validator, name):
    text = (files("ontoprobe.bundled_ontology") / name).read_text(encoding="utf-8")
    assert [error.message for error in validator.iter_errors(yaml.load(text, yaml.CSafeLoader))] == []


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        ("Events: {EAT: {THEME: {Relaxable_To: 'A, B'}, When: [{GIVEN: {AGENT: A}, THEME: B}]}}", True),
        ("evnts: {}", False),
        ("events: {EAT: {THEME: {defualt: FOOD}}}", False),
        ("events: {EAT: {when: [{THEME: FOOD}]}}", False),
    ],
)
def test_the_schema_agrees_with_the_reader(validator, text, is_valid):
    assert validator.is_valid(yaml.safe_load(text)) == is_valid


def test_authoring_never_imports_torch():
    script = "import sys, ontoprobe as o; o.check_frames(library=True); o.declared_mu('EAT', 'THEME', 'DOG')"
    subprocess.run([sys.executable, "-c", f"{script}; assert 'torch' not in sys.modules"], check=True)


def test_check_names_the_sense_that_an_entry_lost_by_being_declared(write):
    text = (
        "concepts:\n  SWORD: {MADE-OF: STEEL}\nevents:\n  FORGE: {THEME: {default: SWORD, sem: weapon.n.01}}"
    )
    with pytest.raises(ontoprobe.InputError, match=r"add `wordnet: sword\.n\.01` to the entry of SWORD"):
        ontoprobe.check_frames(write(text))


def test_an_ontology_that_is_given_as_frames_is_sent_to_import(write):
    with pytest.raises(ontoprobe.InputError, match="frames import"):
        ontoprobe.check_frames(write("<rdf:RDF/>", "zoo.owl"))


@pytest.mark.parametrize(
    ("concept", "word", "name"),
    [
        ("sealing_wax.n.01", "seal", "seal.n.01"),
        ("gingiva.n.01", "gums", "gum.n.02"),
        ("HAIR", "hair", "HAIR"),
    ],
)
def test_a_drafted_default_keeps_the_word_that_the_model_said(concept, word, name):
    assert name_by_word(Prediction(concept, word, Facet.UNSPECIFIED, 0.1)) == name
