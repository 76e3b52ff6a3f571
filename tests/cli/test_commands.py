import json
import math
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import ontoprobe

BRUSHED = "She quickly got dressed and brushed her [MASK]."


def lines(out):
    return [json.loads(line) for line in out.splitlines()]


def test_fill_gives_the_published_values_with_concepts(cli):
    code, out, _ = cli("fill", BRUSHED, "--top", 2, "--json")
    fillers = [(f["word"], math.exp(f["logprob"]), f["concept"]) for f in lines(out)[0]["fillers"]]
    assert code == 0
    assert fillers == [
        ("teeth", pytest.approx(0.8915, abs=1e-4), "TOOTH"),
        ("hair", pytest.approx(0.1073, abs=1e-4), "HAIR"),
    ]


def test_fill_reads_a_file_and_lists_what_it_cannot_score(cli, write, toy_model):
    file = write("A <mask> here.\n\nThe [mask] there.\n", "sentences.txt")
    _, out, _ = cli(
        "fill", "--input", file, "-c", "fried rice", "-c", "☃", "-c", "tooth", "--model", toy_model, "--json"
    )
    assert [line["text"] for line in lines(out)] == ["A <mask> here.", "The [mask] there."]
    for line in lines(out):
        assert [filler["word"] for filler in line["fillers"]] == ["tooth", "fried rice"]
        assert [unscored["word"] for unscored in line["unscored"]] == ["☃"]


def test_a_bad_line_is_named_before_anything_is_printed(cli, write, toy_model):
    file = write("A [MASK].\n" * 3000 + "No blank.\n", "sentences.txt")
    code, out, err = cli("fill", "--input", file, "--model", toy_model)
    assert (code, out) == (2, "")
    assert f"{file}, line 3001: 'No blank.' has no blank." in err


def test_score_gives_the_published_value(cli):
    _, out, _ = cli(
        "score", "Hello world!", "--method", "original", "--model", "google-bert/bert-base-cased", "--json"
    )
    assert lines(out)[0]["logprob"] == pytest.approx(-12.4110, abs=1e-3)


def test_frames_mu(cli):
    _, out, _ = cli("frames", "mu", "brush", "theme", "tooth", "hair", "--given", "instrument=comb", "--json")
    assert [(row["concept"], row["facet"], row["declared"]) for row in lines(out)] == [
        ("TOOTH", "not", 0),
        ("HAIR", "default", 1),
    ]


def test_a_runs_summary_fits_one_screen_and_json_is_only_json(cli, toy_model, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "110")  # The summary wraps to the terminal, and a test worker has its own.
    command = ("run", "--model", toy_model, "--out", tmp_path, "--pairs", 12, "--words", 3)
    code, out, _ = cli(*command)
    assert code == 0 and len(out.splitlines()) <= 30
    assert "Word frequency alone" in out and "report.html" in out
    assert {line["table"] for line in lines(cli(*command, "--json")[1])} == {
        "agreement",
        "violations",
        "links",
        "diagnosis",
    }


WATCH = """
import sys
from ontoprobe.cli import main
try:
    main()
finally:
    print("torch" in sys.modules)
"""


@pytest.mark.parametrize(
    ("option", "text", "words"),
    [
        ("--frames", "events:\n  EAT:\n    THEME: {sem: FOODD}\n", "input, line 3: FOODD"),
        ("--facts", "item,label,class,property,value,unit\nQ1,A,Q5,P2048,tall,m\n", "input, line 2: "),
    ],
)
def test_broken_input_gets_one_message_before_torch_loads(write, tmp_path, option, text, words):
    command = [sys.executable, "-c", WATCH, "run", option, write(text, "input"), "--out", tmp_path / "run"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "False\n", 1)
    assert words in done.stderr


def test_a_missing_model_gets_one_message_and_no_folder(cli, tmp_path):
    code, _, err = cli("run", "--only", "events", "--model", tmp_path / "no-model", "--out", tmp_path / "run")
    assert (code, len(err.splitlines())) == (2, 1)
    assert "no-model" in err and not (tmp_path / "run").exists()


def test_the_help_states_the_real_defaults(cli):
    usual, help_text = ontoprobe.Sampling(), cli("run", "--help")[1]
    assert f"[default: {ontoprobe.Settings().prior_weight}]" in " ".join(help_text.split())
    assert f"[default: {usual.words}]" in " ".join(help_text.split())
    assert f"[default: {usual.pairs}]" in " ".join(help_text.split())


def test_the_version_is_the_packages(cli):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert cli("--version") == (0, f"ontoprobe {project['version']}\n", "")
