import json
from collections import Counter

import pytest

import ontoprobe

FACTS = """
    item,label,class,property,value,unit,value_label,popularity
    Q39,Switzerland,Q6256,P37,Q188,,German,9
    Q39,Switzerland,Q6256,P37,Q150,,French,9
    Q142,France,Q6256,P37,Q150,,French,8
    Q55,Netherlands,Q6256,P37,Q7411,,Dutch,7
    Q17,Japan,Q6256,P37,Q5287,,,6
"""
LINKS = """
    relations:
      language:
        concepts: COUNTRY
        property: P37
        templates: ["In [X], people speak [Y]", "[y] is spoken in [x]."]
"""


@pytest.fixture
def inputs(write):
    return {"links": write(LINKS), "facts": write(FACTS, "facts.csv"), "only": "links"}


def test_every_true_answer_is_accepted_and_none_is_a_distractor(inputs):
    generated = ontoprobe.generate(**inputs)
    asked = {probe.text: probe for probe in generated.probes if probe.variant == "ask"}
    swiss = asked["In Switzerland, people speak [MASK]."]
    assert (set(swiss.expected), swiss.candidates) == ({"German", "French"}, ("Dutch", "French", "German"))
    assert asked["[MASK] is spoken in the Netherlands."].expected == ("Dutch",)
    assert [(omission.item, omission.reason) for omission in generated.omissions] == [
        ("Japan (Q17)", "no value with a label"),
        ("42 of 48 trials", "the facts give no more; add items or templates, or lower --pairs"),
    ]


def test_answers_are_balanced(write):
    rows = [f"Q{n},Land{n},Q6256,P37,Q{900 + min(n, 4)},,Tongue{min(n, 4)},{n}" for n in range(1, 100)]
    facts = write("\n".join([FACTS.split()[0], *rows]), "facts.csv")
    probes = ontoprobe.generate(
        links=write(LINKS), facts=facts, only="links", sampling=ontoprobe.Sampling(pairs=12)
    ).probes
    assert list(Counter(probe.expected for probe in probes if probe.expected).values()) == [1, 1, 1, 1]


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_bears_format_has_the_fields_of_bears_own_files(inputs, tmp_path, shared_data):
    generated = ontoprobe.generate_file(tmp_path / "bear", format="bear", **inputs)
    theirs = shared_data / "benchmarks" / "bear"
    ours, real = (
        json.loads((f / "metadata_relations.json").read_text())["P37"] for f in (tmp_path / "bear", theirs)
    )
    rows = lines(tmp_path / "bear" / "P37.jsonl")
    assert (ours.keys(), rows[0].keys()) == (real.keys(), lines(theirs / "P37.jsonl")[0].keys())
    assert [(row["sub_label"], ours["answer_space_labels"][row["answer_idx"]]) for row in rows] == [
        ("France", "French"),
        ("Netherlands", "Dutch"),
    ]
    assert "Switzerland" in [omission.item for omission in generated.omissions]


def test_lamas_format_has_a_row_for_each_true_answer(inputs, tmp_path, shared_data):
    ontoprobe.generate_file(tmp_path / "lama", format="lama", **inputs)
    (relation,) = lines(tmp_path / "lama" / "relations.jsonl")
    assert relation.keys() == lines(shared_data / "benchmarks" / "lama-relations.jsonl")[0].keys()
    assert relation["type"] == "N-M" and len(lines(tmp_path / "lama" / "P37.jsonl")) == 4
    (tmp_path / "lama" / "notes.txt").write_text("mine")
    with pytest.raises(ontoprobe.InputError, match="exists already"):
        ontoprobe.generate_file(tmp_path / "lama", format="lama", **inputs)


@pytest.mark.parametrize("label", ["", "French language"])
def test_a_true_answer_that_another_row_names_is_no_distractor(inputs, write, label):
    facts = write(FACTS.replace("French,9", f"{label},9"), "other.csv")
    probes = ontoprobe.generate(**inputs | {"facts": facts}).probes
    asked = [probe for probe in probes if probe.expected and probe.entities != ("Q55",)]
    assert {probe.entities for probe in asked} == {("Q39",), ("Q142",)}
    assert all(word in probe.expected for probe in asked for word in probe.candidates if "French" in word)


def test_a_true_answer_with_no_label_is_counted(inputs, write):
    generated = ontoprobe.generate(**inputs | {"facts": write(FACTS.replace("German", ""), "other.csv")})
    reason = "value with no label (another value is used)"
    assert [omission.item for omission in generated.omissions if omission.reason == reason] == [
        "Switzerland (Q39)"
    ]


def test_an_unknown_format_is_refused(inputs, tmp_path):
    with pytest.raises(ontoprobe.InputError, match="jsonl, bear or lama"):
        ontoprobe.generate_file(tmp_path / "out", format="csv", **inputs)
