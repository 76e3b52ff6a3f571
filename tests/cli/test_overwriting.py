"""No command destroys a file that a user wrote."""

import shutil
from pathlib import Path

import pytest

import ontoprobe

STORED = Path(__file__).parents[1] / "stored"
TURTLE = (
    "<http://example.org/Ladle> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <http://example.org/Tool> ."
)
COMMANDS = {
    "frames schema --out schema.json": "schema.json",
    "frames import tools.ttl --out tools.yaml": "tools.yaml",
    "frames export frames.yaml --out frames.ttl": "frames.ttl",
    "kb import facts.csv --out imported.csv": "imported.csv",
    "kb import facts.csv --out imported.xlsx": "imported.xlsx",
    "generate --frames frames.yaml --only events --out probes.jsonl": "probes.jsonl",
    "generate --link capital --format lama --out lama": "lama/relations.jsonl",
    "report format-1 --out page.html": "page.html",
    "report format-1 format-1": "comparison.html",
    "report format-1 --export paper --match links": "paper/tables/links.tex",
}


@pytest.fixture(autouse=True)
def place(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "work"))
    Path("tools.ttl").write_text(TURTLE)


@pytest.mark.parametrize(("command", "file"), COMMANDS.items())
def test_an_edit_is_kept_and_a_repeat_works_even_with_no_record(cli, monkeypatch, command, file):
    command, path = command.split(), Path(file)
    command += ["--format=tex"] * ("--export" in command)
    assert cli(*command)[0] == 0
    written = path.read_bytes()
    path.write_bytes(written + b"# mine\n")
    code, _, error = cli(*command)
    assert code == 2 and path.name in error and path.read_bytes() == written + b"# mine\n"
    assert cli(*command, "--force")[0] == 0 and path.read_bytes() == written
    path.unlink()
    path.write_bytes(written)  # as a copy from another machine would be
    monkeypatch.setattr("ontoprobe.io.output._records", lambda: Path("tools.ttl/cache"))
    assert cli(*command)[0] == 0 and path.read_bytes() == written


def test_an_output_is_replaced_after_its_input_changed():
    for seed in (0, 1):
        ontoprobe.generate_file(
            "p.jsonl", link="length", only="links", sampling=ontoprobe.Sampling(seed=seed)
        )
    ontoprobe.generate_file("q.jsonl", link="length", only="links", sampling=ontoprobe.Sampling(seed=1))
    assert Path("p.jsonl").read_bytes() == Path("q.jsonl").read_bytes()


def test_a_pull_is_refused_before_it_asks_anything(cli):
    Path("mine.csv").write_text("river,km\nNile,6650\n")
    code, _, error = cli("kb", "pull", "length", "--endpoint=http://127.0.0.1:9/sparql", "--out=mine.csv")
    assert code == 2 and "mine.csv: This file exists" in error


def test_facts_in_a_workbook_are_the_facts_of_the_csv():
    csv, workbook = (ontoprobe.import_facts("facts.csv", out=name) for name in ("f.csv", "f.xlsx"))
    assert Path("f.xlsx").read_bytes().startswith(b"PK") and workbook.frame.equals(csv.frame)
