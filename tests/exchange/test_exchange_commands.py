import json
import subprocess
import sys

import pytest

FRAMES = "concepts: {TART: {is-a: CAKE}}\nevents: {BAKE: {THEME: {default: TART, sem: FOOD}}}\n"
TREE = """
    @prefix owl: <http://www.w3.org/2002/07/owl#> .
    <urn:zoo> owl:imports <urn:more> .
    <urn:zoo#Dog> a owl:Class; owl:disjointWith <urn:zoo#Eel> .
"""


def test_export_then_import(cli, write, tmp_path):
    owl, back = tmp_path / "bake.OWL", tmp_path / "back.yaml"
    assert cli("frames", "export", write(FRAMES), "--out", owl) == (
        0,
        f"Wrote {owl} as RDF/XML. Concepts: 1, events: 1.\n",
        "",
    )
    assert cli("frames", "import", owl, "--out", back)[0] == 0
    assert back.read_text().splitlines() == [
        "concepts:",
        "  TART: {is-a: CAKE}",
        "events:",
        "  BAKE:",
        "    THEME: {default: TART, sem: FOOD}",
    ]


def test_notes_go_to_standard_error_or_into_the_json(cli, write, tmp_path):
    arguments = "frames", "import", write(TREE, "zoo.ttl"), "--out", tmp_path / "zoo.yaml"
    notes = cli(*arguments)[2]
    assert all(words in notes for words in ("owl:imports urn:more", "Dog -> ZOO-DOG", "disjointWith"))
    summary = json.loads(cli(*arguments, "--json")[1])
    assert (summary["concepts"], summary["imports"], summary["left_out"][0]["count"]) == (1, ["urn:more"], 1)


@pytest.mark.parametrize(
    ("command", "file", "out", "words"),
    [
        ("export", "frames.yaml", "frames.rdfa", ".owl, .ttl, .jsonld"),
        ("export", "zoo.ttl", "zoo.ttl", "also an input"),
        ("import", "zoo.ttl", "zoo.ttl", "also an input"),
        ("import", ".", "class.xml", "also an input"),
        ("import", "zoo.ttl", "zoo.ttl/zoo.yaml", "cannot be written"),
    ],
)
def test_a_bad_output_is_refused(cli, write, tmp_path, command, file, out, words):
    written = [write(FRAMES), write(TREE, "zoo.ttl"), write("<VNCLASS/>", "class.xml")]
    before = {path: path.read_text() for path in written}
    code, _, notes = cli("frames", command, tmp_path / file, "--out", tmp_path / out)
    assert code == 2 and words in notes
    assert {path: path.read_text() for path in tmp_path.iterdir()} == before


def test_a_missing_extra_prints_the_install_command(write, tmp_path):
    script = "import sys; sys.modules['rdflib'] = None; from ontoprobe.cli import main; main()"
    arguments = "frames", "import", write(TREE, "zoo.ttl"), "--out", tmp_path / "zoo.yaml"
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True)
    assert done.returncode == 2 and 'pip install "ontoprobe[rdf]"' in done.stderr
