"""A link in a field of the user's own."""

import pytest

import ontoprobe
from ontoprobe.frames import load_frames
from ontoprobe.probes.grammar import EnglishGrammar

LINK = "links:\n  heft: {{concepts: DOG, property: P2067, attribute: weight, more: heavy, less: light,\n{}}}"


@pytest.mark.parametrize(
    ("label", "concept", "name"),
    [
        ("beagle", "DOG", "the beagle"),
        ("a beagle", "DOG", "a beagle"),
        ("Lassie", "DOG", "Lassie"),
        ("cheetah", "ANIMAL-SPECIES", "the cheetah"),
        ("violin", "musical_instrument.n.01", "the violin"),
        ("talc", "mineral.n.01", "talc"),
        ("gold", "MATERIAL", "gold"),
        ("bell hooks", "HUMAN", "bell hooks"),
    ],
)
def test_a_counted_kind_takes_its_article(label, concept, name):
    assert EnglishGrammar(load_frames(None).ontology).name(label, concept) == name


@pytest.mark.parametrize(("unit", "words"), [("kg", "pounds"), ("km**2", "square miles in all"), ("K", "°C")])
def test_values_are_not_stated_in_another_unit(unit, words, write):
    with pytest.raises(ontoprobe.InputError, match=r"line 3: The values are in .*would state them as"):
        ontoprobe.check_links(write(LINK.format(f"    unit: {unit}, stated: 'has {{value}} {words}'")))


@pytest.mark.parametrize(("unit", "words"), [("kg", "kilograms"), ("m", "in all"), ("km/h", "km an hour")])
def test_a_unit_may_be_spelled_in_any_way(unit, words, write):
    assert ontoprobe.check_links(write(LINK.format(f"    unit: {unit}, stated: 'has {{value}} {words}'")))
