import json

import pytest

import ontoprobe
from ontoprobe.frames import load_frames

CLEAN = "events:\n  EAT:\n    verbs: [eat]\n    THEME: {sem: [FOOD, BEVERAGE], relaxable-to: ANIMAL}\n"
AS_JSON = {
    "events": {"EAT": {"verbs": ["eat"], "THEME": {"sem": ["FOOD", "BEVERAGE"], "relaxable-to": "ANIMAL"}}}
}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.lower(),
        CLEAN.upper(),
        CLEAN.replace("[eat]", "eats"),
        CLEAN.replace("relaxable-to", "Relaxable_To"),
        CLEAN.replace("relaxable-to", "relaxable to"),
        CLEAN.replace("[FOOD, BEVERAGE]", "FOOD; BEVERAGE"),
        "events:\n  EAT:\n    THEME:\n      sem: FOOD, BEVERAGE\n      relaxable-to: ANIMAL\n",
        json.dumps(AS_JSON),
        json.dumps(AS_JSON, indent="\t"),
    ],
)
def test_other_spellings_give_the_same_frame(write, text):
    assert load_frames(write(text, "other.yaml")).events == load_frames(write(CLEAN)).events


def test_words_that_yaml_would_take_for_values_are_names(write):
    frames = write("""
        concepts: {NO: {is-a: FOOD}, ON: {is-a: NO}, NULL: {is-a: ON}}
        events: {EAT: {THEME: {default: NO}}}
    """)
    assert ontoprobe.declared_mu("EAT", "THEME", ["no", "on", "null"], frames=frames)[
        "declared"
    ].to_list() == [1, 0.85, 0.775]


def test_an_ambiguous_name_lists_senses_that_can_be_pasted(write):
    events = "events:\n  LAY: {THEME: {default: TABLE}}\n"
    with pytest.raises(ontoprobe.InputError, match="line 2: TABLE has 6 noun senses") as error:
        load_frames(write(events))
    furniture = next(line for line in str(error.value).splitlines() if "furniture" in line)
    assert load_frames(write(f"concepts:\n{furniture}\n{events}")).ontology.is_a("TABLE", "FURNITURE")


def test_a_property_with_facets_may_have_any_name(write):
    (concept,) = load_frames(write("concepts:\n  PUP: {is-a: DOG, PARENT: {sem: DOG}}\n")).own_concepts
    assert concept.properties == {"PARENT": {"sem": ("DOG",)}}


def test_a_comma_between_digits_is_part_of_its_word(write):
    (concept,) = load_frames(write("concepts:\n  GRAND:\n    words: 1,000 dollars, grand\n")).own_concepts
    assert concept.words == ("1,000 dollars", "grand")


def event(body):
    return f"events:\n  EAT:\n    verbs: [eat]\n    {body}\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (event("THEME: {sem: FOODD}"), 4, "Did you mean FOOD?"),
        (event("THEME: {defualt: FOOD}"), 4, "Did you mean default?"),
        (event("THEEME: {sem: FOOD}"), 4, "Did you mean theme?"),
        (event("MANNER: {sem: FOOD}"), 4, "give it a preposition or sentences"),
        (event("THEME: {sem: FOOD, not: FOOD}"), 4, "both sem and not"),
        (event("THEME: {sem: [FOOD}\n    AGENT: HUMAN"), 4, "not valid YAML"),
        (event("THEME: {sem: FOOD, preposition: at, not HUMAN}"), 4, "'not HUMAN' has no colon"),
        (event("THEME: {sem: FOOD, BEVERAGE}"), 4, "put a list in [brackets]"),
        (event("THEME: {sem: FOOD, not:HUMAN}"), 4, "no colon with a space after it"),
        (event("THEME: {sem: FOOD, sentences: She ate <mask>, and left.}"), 4, "a comma in quotes"),
        (event("AGENT HUMAN\n    THEME: FOOD"), 4, "the line has no colon"),
        (event("THEME:\n      sem: FOOD\n      preposition: at, not HUMAN"), 6, "is not a preposition"),
        (event("THEME: {sem: FOOD, preposition: at not HUMAN}"), 4, "is not a preposition"),
        (event("THEME: {sem: FOOD, preposition: 9}"), 4, "A number is no preposition"),
        ("events\n  EAT: {THEME: FOOD}\n", 2, "If the line above is a key, give it its colon"),
        ("membership: {sem: 0,8}\n", 1, "the comma cuts '0,8' in two"),
        ("concepts:\n  GRAND: {words: [1,000 dollars]}\n", 2, "the comma cuts '1,000 dollars' in two"),
        *(
            (f"concepts:\n  PROSECUTOR: {{{key}: HUMAN}}\n", 2, "Did you mean `is-a`?")
            for key in ("subclass-of", "rdfs:subClassOf", "subclas_of", "parents", "kind of", "type")
        ),
        (event("extends: INGEST"), 4, "Did you mean `is-a`?"),
        ("concepts:\n  PUP: {is-a: DOG, synonyms: [puppy]}\n", 2, "Did you mean `words`?"),
        ("concepts:\n  PUP: {is-a: DOG, not: HUMAN}\n", 2, "A facet belongs under a role or a property"),
        (event("THEME: {sem: {FOOD: 1}}"), 4, "wrong form"),
        (event("THEME: {sem: FOOD, sentences: [She ate.]}"), 4, "no blank"),
        (event("THEME: {preposition: at}"), 4, "no fillers"),
        (event("THEME: FOOD\n    theme: ANIMAL"), 5, "first is on line 4"),
        (event("is-a: INJEST"), 4, "Did you mean INGEST?"),
        (event("THEME: FOOD\n    when:\n      - THEME: MEAT"), 6, "'given' is missing"),
        (
            event("THEME: FOOD\n    when:\n      - {given: {INSTRUMNT: FORK}, THEME: MEAT}"),
            6,
            "Did you mean INSTRUMENT?",
        ),
        (
            event("THEME: FOOD\n    when:\n      - {given: {AGENT: NONE}, THEME: MEAT}"),
            5,
            "its own sentences",
        ),
        ("events:\n  A: {is-a: B}\n  B: {is-a: A}\n", 2, "A -> B -> A"),
        ("concepts:\n  A: {is-a: B}\n  B: {is-a: A}\n", 2, "A -> B -> A"),
        ("concepts:\n  A: {is-a: A}\n", 2, "A -> A"),
        ("concepts:\n  ANIMAL: {wordnet: animal.n.01, is-a: DOG}\n", 2, "ANIMAL -> DOG -> "),
        ("concepts:\n  COMB: {wordnet: comb.n.99}\n", 2, "comb.n.01, comb.n.02"),
        ("concepts:\n  COMB: {wordent: comb.n.01}\n", 2, "Did you mean wordnet?"),
        ("concepts:\n  TOWN: {wikidata: city}\n", 2, "like Q515"),
        ("membership:\n  sem: 0.2\n", 1, "relaxable-to < sem"),
        ("evnts: {}\n", 1, "Did you mean events?"),
        ("concepts: &a\n  A: *a\n", 2, "aliases"),
        ("# nothing\n", 1, "empty"),
    ],
)
def test_a_broken_file_gets_its_line_and_a_remedy(write, text, line, words):
    path = write(text)
    with pytest.raises(ontoprobe.InputError) as error:
        ontoprobe.check_frames(path)
    assert str(error.value).startswith(f"{path}, line {line}: ")
    assert words in str(error.value)


def test_a_file_in_another_encoding_is_refused_at_its_line(tmp_path):
    path = tmp_path / "frames.yaml"
    path.write_bytes("concepts:\n  CAFÉ: {is-a: BUILDING}\n".encode("latin-1"))
    with pytest.raises(ontoprobe.InputError, match=r"line 2: .* UTF-8"):
        load_frames(path)
