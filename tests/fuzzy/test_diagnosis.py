"""The diagnosis of made-up models, each of which knows just what the test gives it."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

import ontoprobe
from ontoprobe.fuzzy import NameStates
from ontoprobe.fuzzy.diagnosis import STEPS, LinkDiagnosis
from ontoprobe.fuzzy.links import LinkResult
from ontoprobe.probes import name_forms
from ontoprobe.probes.numerals import amount_numerals, year_numerals
from ontoprobe.runs import TableBuilder
from ontoprobe.runs.link_rows import add_links
from ontoprobe.runs.link_scores import LinkScores
from ontoprobe.scoring import Answer
from ontoprobe.stats import Estimate

WORDS = ("attribute", "quality")


@pytest.fixture(scope="module")
def rivers():
    return ontoprobe.generate(only="links", link="length")


def tables_of(probe_set, logprob, state=lambda probe: 0.0):
    probes, rng = probe_set.probes, np.random.default_rng(0)
    rows = [np.array([logprob(probe, word) for word in probe.candidates], np.float32) for probe in probes]
    states = {p.labels[0]: state(p) * (1 + rng.normal(size=(2, 8)) / 9) for p in probes if p.amount}
    scores = LinkScores(
        probes=probes,
        answers=[Answer(row, np.ones(len(row), np.int16), ("data",), row[:1]) for row in rows],
        names=NameStates([0, 1], states, dict.fromkeys(states, 1)),
        one_token=(),
        unspellable=(),
        is_causal=False,
    )
    add_links(tables := TableBuilder(), "m", probe_set.tests, scores, ontoprobe.Settings())
    return tables


def knowing(*families):
    """It knows these families. Like BERT, it otherwise compares a little worse than a coin."""

    def logprob(probe, word):
        if probe.family == "comparison" and "comparison" not in families:
            return (word in probe.expected) * (1 if int(probe.trial, 16) % 5 < 2 else -1)
        return 9.0 * (probe.family in families and word in probe.expected)

    return logprob


def diagnosis_of(*arguments):
    (row,) = tables_of(*arguments).table("diagnosis").to_dicts()
    return row


@pytest.mark.parametrize(
    ("families", "diagnosis", "said"),
    [
        (("comparison",), "linked", "and can say which of two is longer (100%)"),
        (("value", "attribute"), "link-failure", 'and ties "longer" to length, but cannot say'),
        (("description", "quality"), "link-failure", "describes the length of rivers"),
        (WORDS, "value-unknown", "shows no more of the length of rivers than the names give"),
    ],
)
def test_a_model_gets_the_diagnosis_of_what_it_lacks(rivers, families, diagnosis, said):
    row = diagnosis_of(rivers, knowing(*families))
    assert row["diagnosis"] == diagnosis and said in row["statement"]


def test_a_model_with_the_value_and_the_wrong_words_lacks_the_words(rivers):
    def logprob(probe, word):
        return knowing("value")(probe, word) - (probe.family in WORDS and word in probe.expected)

    assert diagnosis_of(rivers, logprob)["diagnosis"] == "words-unknown"


def test_a_value_that_only_a_reader_finds_is_decodable_and_not_recalled(rivers):
    row = diagnosis_of(rivers, knowing(*WORDS), lambda probe: np.log(probe.amount.median / 500))
    assert (row["diagnosis"], row["held_by"], row["value"]) == ("link-failure", "readout", 0.5)
    assert "decodable" in row["statement"] and "recalls" not in row["statement"]


def test_a_gain_that_is_not_clear_is_not_read_as_ignorance(rivers):
    rng = np.random.default_rng(0)

    def logprob(probe, word):
        if probe.family == "description":
            return (word == "long") * (np.log(probe.amount.median) + 2 * rng.normal())
        return knowing(*WORDS)(probe, word)

    row = diagnosis_of(rivers, logprob)
    assert row["description"] > 0.6 and row["diagnosis"] == "undecided"


def test_a_model_that_compares_as_well_as_it_knows_the_values_has_no_link_failure(rivers):
    """Such figures come from 1,000 items and 2,000 pairs, where a model joins faint values perfectly."""
    item = next(probe for probe in rivers.probes if probe.amount)

    def found(description):
        figures = {
            "description": {"score": description, "verdict": "linked"},
            "attribute": {"score": 1.0, "verdict": "linked"},
            "comparison": {"score": 0.55, "ci_low": 0.52, "ci_high": 0.58, "verdict": "not-linked"},
        }
        steps = {step: LinkResult(link="length", family=step, **figures.get(step, {})) for step in STEPS}
        return LinkDiagnosis(SimpleNamespace(link="length", items=[item]), steps, Estimate(0.5), ())

    assert (found(0.56).diagnosis, found(0.7).diagnosis) == ("undecided", "link-failure")
    assert found(0.56).statement.endswith("is not clearly worse at saying which of two is longer (55%).")


def test_a_model_that_reads_only_the_word_river_knows_no_length(write):
    rng = np.random.default_rng(0)
    names = ["".join(rng.choice(list("aeikmnorst"), 7)).title() for _ in range(120)]
    rows = [
        f"Q{n + 1},{name}{' River' * (n % 2)},Q4022,P2043,{rng.integers(50, 1200) * (1 + 9 * (n % 2))},km"
        for n, name in enumerate(names)
    ]
    facts = write("item,label,class,property,value,unit\n" + "\n".join(rows), "facts.csv")

    def logprob(probe, word):
        if probe.family not in ("value", "description", "comparison"):
            return 0.0
        rank = word == "longer" if probe.family == "comparison" else probe.candidates.index(word)
        return rank * (1 if "River" in probe.labels[0] else -1)

    probe_set = ontoprobe.generate(facts=facts, link="length", only="links")
    row = diagnosis_of(probe_set, logprob, lambda probe: 1 if "River" in probe.labels[0] else -1)
    assert min(row["value"], row["description"], row["readout"], row["name_form"]) > 0.7
    assert (row["held_by"], row["comparison"]) == ("", 0.5)


def test_the_commoner_and_the_longer_name_win_half_of_the_compared_pairs():
    probes = ontoprobe.generate(only="links", link="population").probes
    pairs = [p.labels for p in probes if (p.family, p.order, p.concept) == ("comparison", "more", "COUNTRY")]
    forms = [name_forms(labels) for labels in pairs]
    for trait in ("zipf", "characters"):
        assert abs(np.mean([np.sign(getattr(a, trait) - getattr(b, trait)) for a, b in forms])) < 0.15


def test_opposite_effects_of_the_subject_and_the_standard_are_told_apart(rivers):
    lengths = {probe.entities[0]: np.log(probe.amount.median) for probe in rivers.probes if probe.amount}

    def logprob(probe, word):
        """Naming a long river makes "longer" likely, wherever it stands."""
        return (word == "longer") * sum(map(lengths.get, probe.entities)) / 4

    row = diagnosis_of(rivers, logprob)
    assert row["comparison"] == 0.5 and row["as_subject"] > 0.7 > 0.3 > row["as_standard"]


def test_half_of_the_quality_link_earns_no_more_than_chance(rivers):
    rng = np.random.default_rng(0)
    asks = {
        p.id: ask for ask, p in zip(rivers.probes, rivers.probes[1:], strict=False) if p.variant == "prior"
    }

    def undirected(probe, word):
        return 5.0 * (word in (*probe.expected, *probe.opposite)) + rng.normal()

    def unattached(probe, word):
        """Much of any attribute is "long"."""
        return 5.0 * (word in asks.get(probe.id, probe).expected) + rng.normal()

    for logprob in (undirected, unattached):
        (row,) = tables_of(rivers, logprob).table("links").filter(family="quality").to_dicts()
        assert row["ci_low"] < row["chance"] == 0.5 < row["ci_high"]


def test_a_control_that_is_off_is_said_beside_the_verdict(rivers):
    tables = tables_of(rivers, lambda p, word: -1.0 * (p.variant == "bare-numbers" and word in p.expected))
    cautions = dict(tables.table("links")["family", "caution"].rows())
    assert cautions.pop("grounded") == "the control bare-numbers scores 0.00, below chance"
    assert set(cautions.values()) == {""}


def test_a_probe_set_with_no_item_probes_gets_its_verdicts_and_no_diagnosis(rivers):
    tables = tables_of(
        replace(rivers, probes=[p for p in rivers.probes if not p.amount]), knowing("comparison")
    )
    assert tables.table("diagnosis").is_empty()
    assert tables.table("links").filter(family="comparison")["verdict"].item() == "linked"


@pytest.mark.parametrize(
    ("choose", "values", "first", "last"),
    [
        (amount_numerals, np.geomspace(2e6, 8e8, 50), "2 million", "800 million"),
        (amount_numerals, np.linspace(1.5, 2.1, 50), "1.50", "2.10"),
        (amount_numerals, np.linspace(1100, 1900, 50), "1,100", "1,900"),
        (amount_numerals, np.geomspace(0.002, 0.5, 50), "0.002", "0.5"),
        (amount_numerals, np.linspace(-90, -10, 50), "-90", "-10"),
        (amount_numerals, np.geomspace(1e24, 9e26, 50), "1 x 10^24", "900 x 10^24"),
        (year_numerals, np.linspace(1898, 2002, 50), "1900", "2000"),
        (year_numerals, np.linspace(-599, -99, 50), "590 BC", "110 BC"),
    ],
)
def test_numerals_span_the_values(choose, values, first, last):
    numerals = choose(values)
    assert (numerals.words[0] + numerals.scale, numerals.words[-1] + numerals.scale) == (first, last)
    assert 6 <= len(numerals.words) <= 12 and list(numerals.values) == sorted(set(numerals.values))
