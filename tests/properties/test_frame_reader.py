import json
from contextlib import suppress

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import ontoprobe
from ontoprobe.frames import Facet, load_frames
from ontoprobe.frames.exchange import frames_yaml

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

FACETS = ["default", "sem", "relaxable-to", "not"]
ROLES = ["AGENT", "THEME", "INSTRUMENT"]
BUNDLED = ["FOOD", "BODY-PART", "HAIR", "TOOL", "HUMAN"]
OWN = ["NO", "ON", "NULL", "MISO-SOUP", "CAFÉ"]
SOUND = """\
membership: {sem: 0.8, relaxable-to: 0.2}
concepts:
  MISO: &miso {is-a: SOUP, words: [miso], class: false, wikidata: Q1, TASTE: {default: FOOD}}
  LADLE: {wordnet: ladle.n.01}
events:
  SERVE:
    is-a: EAT
    verbs: [serve]
    THEME: {default: [MISO], not: TOOL, sentences: ["She served [MASK]."], suggested: MISO}
    when:
      - given: {INSTRUMENT: LADLE, AGENT: {is-a: HUMAN, GENDER: FEMALE}}
        THEME: {default: SOUP, preposition: up}
"""
SOUND_LINKS = """\
links:
  depth: {concepts: LAKE, property: P4511, per: P1, unit: m, attribute: depth, more: deep, less: shallow,
    stated: "is {value} m deep", respect: in depth, inverse: false, gap: 0.2}
relations:
  mouth: {concepts: RIVER, property: P403, answers: LAKE, templates: ["[X] ends in [Y]."]}
"""

words = st.sampled_from(
    [
        *("", " ", ",", "NONE", "[MASK]", "x.n.01", ".n.", "dog.n.1", "nan", "1", "true", "<<", "to ", "{0}"),
        *("is-a", "when", "given", "verbs", "words", "wordnet", "sentences", "MISO", "SERVE", "EAT", "TABLE"),
        *FACETS,
        *ROLES,
        *BUNDLED,
    ]
) | st.text(max_size=4)
values = st.recursive(
    words, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3), max_leaves=4
)


def places_in(data):
    inner = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [place for key, value in inner for place in [(data, key), *places_in(value)]]


@st.composite
def with_other_values(draw, text):
    data = yaml.load(text, yaml.CBaseLoader)
    for _ in range(draw(st.integers(1, 3))):
        places = places_in(data)
        holder, key = places[draw(st.integers(0, len(places) - 1))]
        if isinstance(holder, dict) and draw(st.booleans()):
            holder[draw(words)] = holder.pop(key)
        else:
            holder[key] = draw(values)
    return json.dumps(data, indent=1)


@st.composite
def with_slips(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at, typed = (
            draw(st.integers(0, len(text))),
            draw(st.text("\n\t :,-[]{}&*!?|>'\"#%\\é\x85", max_size=2)),
        )
        text = text[:at] + typed + text[at + draw(st.integers(0, 6)) :]
    return text


@settings(seeded, max_examples=300)
@given(with_other_values(SOUND) | with_slips(SOUND))
def test_damaged_frames_are_read_or_refused_with_their_file(saved, text):
    path = saved(text, "frames.yaml")
    try:
        ontoprobe.check_frames(path)
    except ontoprobe.InputError as error:
        assert error.source.file == str(path)
        assert error.source.line is None or 1 <= error.source.line <= len(text.splitlines()) + 2
    else:
        with suppress(ontoprobe.InputError):  # there may be no event left
            shown = ontoprobe.show_frames(frames=path)
            assert all((shown["sentences"].list.len() > 0) != shown["left_out"].is_not_null())


@settings(seeded, max_examples=150)
@given(with_other_values(SOUND_LINKS) | with_slips(SOUND_LINKS))
def test_damaged_links_are_read_or_refused_with_their_file(saved, text):
    path = saved(text, "links.yaml")
    try:
        assert ontoprobe.check_links(path)
    except ontoprobe.InputError as error:
        assert error.source.file == str(path)


@st.composite
def sound_frames(draw):
    own = draw(st.lists(st.sampled_from(OWN), unique=True, min_size=1))
    concepts = {name: {"is-a": [draw(st.sampled_from(BUNDLED + own[:n]))]} for n, name in enumerate(own)}
    roles = {}
    for role in draw(st.lists(st.sampled_from(ROLES), unique=True, min_size=1)):
        for name in draw(st.lists(st.sampled_from(BUNDLED + own), unique=True, min_size=1, max_size=4)):
            roles.setdefault(role, {}).setdefault(draw(st.sampled_from(FACETS)), []).append(name)
    return {"concepts": concepts, "events": {"SERVE": roles}}


def respelled(data, rng):
    if isinstance(data, dict):
        return {respelled(key, rng): respelled(value, rng) for key, value in data.items()}
    if isinstance(data, list):
        names = [respelled(name, rng) for name in data]
        return rng.choice([names, ", ".join(names), ";".join(names)])
    return rng.choice([str.lower, str.upper, str.title])(data).replace("-", rng.choice("-_ "))


WRITERS = [
    json.dumps,
    lambda data: yaml.safe_dump(data, sort_keys=False),
    lambda data: yaml.safe_dump(data, sort_keys=False, default_flow_style=True, allow_unicode=True, width=30),
]


@settings(seeded, max_examples=60)
@given(sound_frames(), st.randoms(), st.sampled_from(WRITERS))
def test_frames_say_what_was_written_in_any_spelling(saved, data, rng, dump):
    for text in (frames_yaml(data), dump(respelled(data, rng))):
        frames = load_frames(saved(text, "frames.yaml"))
        concepts = {concept.name: {"is-a": list(concept.parents)} for concept in frames.own_concepts}
        roles = {
            name: {Facet(facet).value: list(names) for facet, names in role.fillers.items()}
            for name, role in frames.events["SERVE"].roles.items()
        }
        assert {"concepts": concepts, "events": {"SERVE": roles}} == data
