import csv
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from importlib.resources import files
from itertools import pairwise

import pytest

import ontoprobe
from ontoprobe.masks import split_at_slot
from ontoprobe.probes import read_probes, write_probes

HEADER = "item,label,class,property,value,unit\n"


@pytest.fixture(scope="module")
def starter():
    return ontoprobe.generate(only="links").probes


def asked(write, rows, family="comparison", variants=("ask", "swapped")):
    probes = ontoprobe.generate(facts=write(HEADER + "\n".join(rows), "facts.csv"), only="links").probes
    return [probe for probe in probes if probe.family == family and probe.variant in variants]


def test_the_starter_facts_serve_every_link_in_every_family(starter):
    entities = defaultdict(set)
    for probe in starter:
        entities[probe.link, probe.family].update(probe.entities)
    assert len(entities) == 8 * 7
    assert min(map(len, entities.values())) >= 20


def test_answers_are_balanced_in_every_template(starter):
    counts = Counter((probe.link, probe.template, probe.order) for probe in starter if probe.order)
    assert all(
        counts[link, template, "more"] == counts[link, template, "less"] for link, template, _ in counts
    )


def test_comparisons_agree_with_the_real_values(shared_data):
    path = shared_data / "wikidata" / "facts.csv"
    values = defaultdict(list)
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            values[row["item"], row["property"], row["unit"]].append(row["value"])
    checks = {"length": ("P2043", "Q828224", float, "longer"), "age": ("P569", "", str, "younger")}
    n_checked = 0
    for probe in ontoprobe.generate(facts=path, only="links").probes:
        if probe.family == "comparison" and probe.link in checks:
            name, unit, read, higher = checks[probe.link]
            a, b = (values[item, name, unit] for item in probe.entities)
            if len(a) == len(b) == 1:
                assert (higher in probe.expected) == (read(a[0]) > read(b[0])), probe.text
                n_checked += 1
    assert n_checked > 400


def test_a_swapped_trial_expects_what_its_sentence_states(write):
    rivers = [f"Q{n},River{n},Q4022,P2043,{2**n},km" for n in range(1, 9)]
    probes = asked(write, rivers, "grounded", ("ask", "swapped", "neutral-names"))
    assert {probe.variant for probe in probes} == {"ask", "swapped", "neutral-names"}
    for probe in probes:
        a, b = (
            float(probe.text.lower().split(f"{label.lower()} has a length of ")[1].split()[0])
            for label in probe.labels
        )
        assert probe.expected == (("longer",) if a > b else ("shorter",))


def test_only_clearly_different_values_and_overlapping_lives_are_compared(write):
    rows = [
        "Q1,Ann,Q5,P2048,181,centimetre",
        "Q2,Bo,Q5,P2048,1.9,metre",
        "Q3,Cy,Q5,P2048,6,foot",
        "Q1,Ann,Q5,P569,1815-12-10,",
        "Q2,Bo,Q5,P569,1912-06-23,",
        "Q3,Cy,Q5,P569,1930-01-01,",
    ]
    more = {(probe.link, *probe.labels) for probe in asked(write, rows) if probe.order == "more"}
    assert more == {("height", "Bo", "Ann"), ("height", "Bo", "Cy"), ("age", "Bo", "Cy")}


def test_a_label_stays_text(write):
    (probe, _) = asked(write, ["Q1,The [MASK] {Hour},Q5,P2048,150,cm", "Q2,Bo,Q5,P2048,190,cm"])
    assert "The [MASK] {Hour}" in "".join(split_at_slot(probe.text))


def test_one_adjective_may_serve_several_links(starter):
    probe = next(
        p
        for p in starter
        if (p.link, p.family, p.variant) == ("area", "attribute", "ask")
        and "larger" in p.text
        and "Lake" not in p.text
    )
    assert {"area", "population"} <= set(probe.expected)


LINK = """
    links:
      elevation:
        concepts: MOUNTAIN
        property: P2044
        unit: m
        attribute: [elevation, altitude]
        more: high
        less: low
        stated: rises to {value} m
"""


def test_a_users_link_is_probed_alone_among_all_rivals(write, shared_data):
    generated = ontoprobe.generate(
        links=write(LINK), facts=shared_data / "wikidata" / "facts.csv", only="links"
    )
    assert {probe.link for probe in generated.probes} == {"elevation"}
    assert {"elevation", "age", "length"} <= set(generated.probes[0].candidates)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("MOUNTAIN", "MOUNTIAN", "line 3: .* Did you mean MOUNTAIN"),
        ("P2044", "height", "line 4: .* like P2048"),
        ("unit: m", "unit: metrs", "line 5: .*metrs"),
        ("{value}", "", "line 9: .* must hold"),
        ("less: low", "lss: low", "line 8: .* Did you mean less"),
    ],
)
def test_a_broken_link_gets_its_line(write, old, new, words):
    with pytest.raises(ontoprobe.InputError, match=words):
        ontoprobe.generate(links=write(LINK.replace(old, new)))


def test_probe_sets_repeat_to_the_byte_and_read_back_whole(tmp_path):
    first, second = tmp_path / "a.jsonl", tmp_path / "b.jsonl"
    generated = ontoprobe.generate()
    write_probes(generated.probes, first)
    subprocess.run([sys.executable, "-m", "ontoprobe", "generate", "--out", second], check=True)
    assert first.read_bytes() == second.read_bytes()
    assert read_probes(first)[0].probes == generated.probes
    assert ontoprobe.generate(sampling=ontoprobe.Sampling(seed=1)).probes != generated.probes


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda lines: lines[:1], "line 1: No trial is whole"),
        (lambda lines: [*lines[:2], lines[0]], "line 3: The id .* also on line 1"),
        (lambda lines: [lines[0], lines[1][:-9]], "line 2: This is not a probe"),
        (lambda lines: [json.dumps({**json.loads(lines[0]), "text": "No blank."})], "line 1: .* no blank"),
    ],
)
def test_a_damaged_probe_set_is_refused(tmp_path, damage, words):
    path = tmp_path / "probes.jsonl"
    ontoprobe.generate_file(path, only="links", sampling=ontoprobe.Sampling(pairs=4))
    path.write_text("\n".join(damage(path.read_text().splitlines())))
    with pytest.raises(ontoprobe.InputError, match=words):
        read_probes(path)


def test_a_trial_that_was_cut_is_left_out_with_the_reason(tmp_path):
    path = tmp_path / "probes.jsonl"
    ontoprobe.generate_file(path, only="links")
    path.write_text("\n".join(path.read_text().splitlines()[:5]))
    probe_set = read_probes(path)[0]
    assert (len(probe_set.probes), [omission.reason for omission in probe_set.omissions]) == (
        4,
        ["the probe set lacks the rest of its trial"],
    )


def test_bare_numbers_expect_the_larger_number(starter):
    probes = [
        probe for probe in starter if probe.variant == "bare-numbers" and probe.link in ("age", "length")
    ]
    assert len(probes) == 32
    for probe in probes:
        a, b = (float(label.replace(",", "")) for label in probe.labels)
        assert ("larger" in probe.expected) == (a > b)


def test_pairs_are_stratified_by_popularity_and_gap(shared_data):
    facts, sampling = shared_data / "wikidata" / "facts.csv", ontoprobe.Sampling(pairs=216)
    generated = ontoprobe.generate(facts=facts, link="length", only="links", sampling=sampling)
    for family, n_per_cell in (("comparison", 48), ("attribute", 8)):
        probes = [probe for probe in generated.probes if probe.family == family]
        cells = Counter((probe.popularity_stratum, probe.gap_stratum) for probe in probes)
        assert list(cells.values()) == [n_per_cell] * 9
        popularity = [[p.popularity for p in probes if p.popularity_stratum == n] for n in (1, 2, 3)]
        gaps = [[p.gap for p in probes if (p.popularity_stratum, p.gap_stratum) == (1, n)] for n in (1, 2, 3)]
        assert all(min(high) >= max(low) for strata in (popularity, gaps) for high, low in pairwise(strata))


def test_a_links_probes_do_not_depend_on_the_other_links(starter):
    alone = ontoprobe.generate(link="length", only="links").probes
    assert list(alone) == [probe for probe in starter if probe.link == "length"]


def test_the_library_is_sound_and_has_starter_facts():
    generated = ontoprobe.generate(library=True, only="links")
    asked = {(probe.link, probe.family) for probe in generated.probes}
    assert set(generated.tests) == asked | {(link, "readout") for link, family in asked if family == "value"}
    names = ontoprobe.check_links(files("ontoprobe.bundled_kb") / "library.yaml")
    assert sum(family == "attribute" for _, family in generated.tests) >= 20 and "capital" in names


def test_given_facts_bring_the_links_that_they_serve(write):
    rows = "Q1,Aa,Q8502,P2044,900,m\nQ2,Bb,Q8502,P2044,90,m"
    probes = ontoprobe.generate(facts=write(HEADER + rows, "facts.csv"), only="links").probes
    assert len({probe.link for probe in probes}) == 1 and "Aa" in probes[0].text


def test_a_links_file_gets_every_problem_in_one_go(cli, write):
    broken = LINK.replace("MOUNTAIN", "MOUNTIAN").replace("more: high", "more: higher")
    code, _, err = cli(
        "kb", "check", write(broken + "    relations: {seat: {concepts: CITY, property: P1, templates: X}}")
    )
    assert code == 2 and re.findall(r"line (\d+):", err) == ["3", "7", "10"]
