import pytest

from ontoprobe import english
from ontoprobe.english import verbs


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("tooth", ("tooth", "teeth")),
        ("rice", ("rice",)),
        ("scissors", ("scissors",)),
        ("person", ("person", "people")),
        ("thief", ("thief", "thieves")),
        ("diva", ("diva", "divas")),
        ("knife", ("knife", "knives")),
        ("bus", ("bus", "buses")),
        ("police officer", ("police officer", "police officers")),
        ("body of water", ("body of water", "bodies of water")),
    ],
)
def test_noun_forms(word, forms):
    assert english.noun_forms((word,)) == forms


@pytest.mark.parametrize(
    ("word", "phrase"),
    [("axe", "an axe"), ("ukulele", "a ukulele"), ("water", "water"), ("pliers", "pliers")],
)
def test_articles(word, phrase):
    assert english.noun_phrase(word, "a") == phrase


def test_irregular_and_phrasal_verbs():
    assert verbs.conjugate("take off") == verbs.Verb("take off", "took off", "taken off")


@pytest.mark.parametrize(
    ("label", "kind", "name"),
    [
        ("Rhine", "RIVER", "the Rhine"),
        ("United States of America", "COUNTRY", "the United States of America"),
        ("The Bahamas", "COUNTRY", "the Bahamas"),
        ("France", "COUNTRY", "France"),
        ("The Hague", "CITY", "The Hague"),
        ("Union City", "CITY", "Union City"),
        ("Gabrielle Union", "HUMAN", "Gabrielle Union"),
        ("Lake Erie", "LAKE", "Lake Erie"),
    ],
)
def test_names_take_their_article(label, kind, name):
    assert english.with_article(label, frozenset({kind})) == name


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (2850, "2,850"),
        (1232.7, "1,230"),
        (1.25e9, "1.25 billion"),
        (-1e8, "-100 million"),
        (0.05171, "0.0517"),
        (999_999, "1 million"),
        (0, "0"),
        (1.898e27, "1.9 x 10^27"),
    ],
)
def test_numbers(value, text):
    assert english.spoken_number(value) == text


def test_years_before_the_common_era():
    assert english.spoken_year(-42.8) == "44 BC"
