"""`fill` and `score` score what their user meant, or say why not."""

import json
import os
import subprocess
import sys

import polars as pl
import pytest

import ontoprobe

TEXTS = ["Soup is hot, we said.", "Rice is not."]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (pl.DataFrame({"good": TEXTS}), "The data frame: No column is named text.*--text-column"),
        (pl.DataFrame({"text": [TEXTS[0], None]}), "The data frame, row 2: .* is empty"),
        ({"good": TEXTS[0]}, "Give one column"),
        (pl.Series([TEXTS[0], None]), "position 2 is 'None', not text"),
        ([tuple(TEXTS)], "position 1 .* not text"),
        ("We had [MASK].", "has a blank.*Use `fill`"),
        (__file__, "names a file.*--input"),
    ],
)
def test_what_is_no_sentence_is_not_scored(texts, message, toy_model):
    with pytest.raises(ontoprobe.InputError, match=message):
        ontoprobe.score(texts, model=toy_model)


@pytest.mark.parametrize("content", ['{"good": "A cat."}\n', '["A cat.", "A dog."]', '[\n  "A cat."\n]'])
def test_json_is_not_scored_as_text(content, cli, write, toy_model):
    code, out, err = cli("score", "--input", write(content, "pairs.txt"), "--model", toy_model)
    assert (code, out) == (2, "")
    assert "line 1: This is JSON" in err


@pytest.mark.parametrize("name", ["stimuli.csv", "stimuli.xlsx"])
def test_a_table_gives_the_scores_of_its_texts(name, tmp_path, toy_model):
    table = pl.DataFrame({"item": [1, 2], "Text": TEXTS})
    (table.write_csv if name.endswith("csv") else table.write_excel)(tmp_path / name)
    scores = ontoprobe.score(input=tmp_path / name, model=toy_model)
    alone = ontoprobe.score(table["Text"], model=toy_model)
    assert scores.equals(table.hstack(alone.drop("text")))


def test_an_escaped_mask_is_scored_without_its_backslash(toy_model):
    from ontoprobe.scoring import load_scorer

    [expected] = load_scorer(toy_model).score_sentences(["Type [MASK] here."])
    assert ontoprobe.score(r"Type \[MASK] here.", model=toy_model)["logprob"].to_list() == [expected]


def test_fill_says_why_its_answers_are_punctuation(cli):
    _, out, err = cli("fill", "The capital of France is [MASK]", "--json")
    assert json.loads(out)["fillers"][0]["word"] == "."
    assert "put a full stop after [MASK]" in err
    assert cli("fill", "The capital of France is [MASK].")[2] == ""
    with pytest.warns(UserWarning, match="full stop"):
        ontoprobe.fill("The capital of France is [MASK]")


def test_help_prints_where_the_output_has_no_greek():
    command, environment = [sys.executable, "-m", "ontoprobe", "--help"], {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, capture_output=True, env=os.environ | environment)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"finetune" in done.stdout


def test_a_second_model_is_not_dropped_in_silence(toy_model, cli):
    code, lines, notes = cli("score", TEXTS[0], "--model", "other", "--model", toy_model)
    assert (code, lines) == (2, "") and "--model is given 2 times" in notes
    with pytest.raises(ontoprobe.InputError, match="one model"):
        ontoprobe.score(TEXTS, model=[toy_model, toy_model])


def test_marks_of_regions_are_not_scored_as_text_in_silence(toy_model, cli):
    marked = ["Soup {verb=is} hot.", "Rice {is} not."]
    assert cli("score", *marked, "--per", "word", "--model", toy_model)[2].count("Braces were scored") == 1
    assert "Braces" not in cli("score", *marked, "--per", "region", "--model", toy_model)[2]
    with pytest.warns(UserWarning, match="Braces were scored"):
        ontoprobe.score(marked, model=toy_model)
    with pytest.raises(ontoprobe.InputError, match="no scores per 'regions'"):
        ontoprobe.score(marked, per="regions", model=toy_model)
