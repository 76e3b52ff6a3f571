from ontoprobe.frames import load_frames
from ontoprobe.frames.exchange import frames_yaml


def test_a_concept_or_a_role_takes_one_line():
    concepts = {"TART": {"is-a": ["CAKE"], "words": ("tart",), "class": False}}
    case = {"given": {"AGENT": "CHEF"}, "THEME": {"not": [], "sentences": ["Chefs bake [MASK], often."]}}
    events = {"BAKE": {"verbs": ["bake"], "THEME": {"sem": ["TART", "BREAD"]}, "when": [case]}}
    assert frames_yaml({"concepts": concepts, "events": events}).splitlines() == [
        "concepts:",
        "  TART: {is-a: CAKE, words: [tart], class: false}",
        "events:",
        "  BAKE:",
        "    verbs: [bake]",
        "    THEME: {sem: [TART, BREAD]}",
        "    when:",
        "    - given: {AGENT: CHEF}",
        "      THEME:",
        "        not: []",
        "        sentences:",
        "        - Chefs bake [MASK], often.",
    ]


def test_awkward_names_and_words_are_read_back(write):
    words = ("salt, coarse", "no", "a: b", "#1", "crème")
    concepts = {"A,B": {"words": words}, "NULL": {"is-a": ["A,B"], "words": ["null"]}}
    first, second = load_frames(write(frames_yaml({"concepts": concepts}))).own_concepts
    assert (first.words, second.name, second.parents) == (words, "NULL", ("A,B",))
