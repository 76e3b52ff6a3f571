"""`study pairs` on BLiMP's own files, COMPS's layout and a user's table."""

import json

import pandas as pd
import polars as pl
import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import ontoprobe

GPT2 = "distilbert/distilgpt2"


def test_blimps_files_give_the_outcomes_of_plain_transformers(cli, shared_data, tmp_path):
    code, out, notes = cli(
        "study", "pairs", shared_data / "pairs", "--model", GPT2, "--limit", 6, "--out", tmp_path, "--json"
    )
    assert code == 0, notes
    assert "blimp-published.jsonl" in notes
    model, tokenizer = AutoModelForCausalLM.from_pretrained(GPT2), AutoTokenizer.from_pretrained(GPT2)

    def plain(text):
        ids = torch.tensor([[tokenizer.bos_token_id, *tokenizer(text)["input_ids"]]])
        with torch.no_grad():
            return -model(ids, labels=ids).loss.item() * (ids.shape[1] - 1)

    pairs = ontoprobe.open_run(tmp_path).tables["pairs"]
    good, bad = (pl.Series(map(plain, pairs[f"sentence_{side}"])) for side in ("good", "bad"))
    assert (good - pairs["good_logprob"]).abs().max() < 1e-3
    expected = dict(pairs.with_columns(won=good > bad).group_by("UID").agg(pl.mean("won")).rows())
    found = {line["set"]: line["value"] for line in map(json.loads, out.splitlines())}
    assert found == pytest.approx(expected | {"all": (good > bad).mean()})
    assert len(expected) == 4


def test_comps_scores_the_property_after_each_concept_and_pools_a_concepts_pairs(write, tmp_path):
    rows = [
        {"prefix_acceptable": good, "prefix_unacceptable": bad, "property_phrase": "can fly.", "tags": ["x"]}
        for good in ("A robin", "A stone", "An eagle")
        for bad in ("A penguin", "A table", "A cow", "A fish")
    ]
    path = write("\n".join(map(json.dumps, rows)), "comps_base.jsonl")
    results = ontoprobe.study_pairs(path, model=GPT2, out=tmp_path / "run")
    alone = ontoprobe.score("can fly.", prefix="A penguin", model=GPT2)
    assert results.tables["pairs"]["bad_logprob"][0] == pytest.approx(alone["logprob"][0], abs=1e-3)
    whole = pl.DataFrame(rows).with_row_index("id")
    apart = ontoprobe.study_pairs(whole, item_column="id", model=GPT2, out=tmp_path / "run").measures
    assert (results.measures["set", "n"].row(0), results.measures["value"][0]) == (
        ("comps_base", 12),
        apart["value"][0],
    )
    assert results.measures["ci_low"][0] < apart["ci_low"][0] - 0.1


def test_an_own_table_is_grouped_and_two_models_stand_side_by_side(tmp_path, toy_model):
    nouns = ["dog", "cat", "boy", "girl", "car", "book", "door", "tree"]
    rows = [(f"The {noun}s are here.", f"The {noun}s is here.", "right") for noun in nouns]
    rows += [(f"The {noun} are here.", f"The {noun} is here.", "swapped") for noun in nouns]
    rows += [("A cat.", "A CAT.", "case"), ("A \N{SNOWMAN}.", "A dog.", None)]
    frame = pd.DataFrame(rows, columns=["Good", "Bad", "Set"])
    results = ontoprobe.study_pairs(frame, by="set", model=[GPT2, toy_model], out=tmp_path)

    value = {(row["model"], row["set"]): (row["value"], row["n"]) for row in results.measures.to_dicts()}
    assert (value[GPT2, "right"], value[GPT2, "swapped"]) == ((1, 8), (0, 8))
    assert (value[toy_model, "case"], value[toy_model, "(empty)"]) == ((0, 1), (None, 0))
    gap = results.tables["differences"].filter(set="right").row(0, named=True)
    assert gap["difference"] == pytest.approx(1 - value[toy_model, "right"][0])
    assert results.tables["differences"]["n"][0] == 17
    assert results.tables["pairs"]["input_Set"].to_list() == [row[2] for row in rows] * 2
    assert results.tables["unscored"]["model"].to_list() == [toy_model]
    assert any("It prefers the bad sentence in swapped" in note for note in results.notes)
    assert toy_model not in results.page
    assert "ontoprobe-" not in results.page


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ("good,worse\nA.,B.\n", {}, "No column is named bad"),
        ("good,bad\nA.,B.\nC.,\n", {}, "line 3: The cell in bad is empty"),
        ("good,bad\nA [MASK].,B.\n", {}, "line 2: .* has a blank"),
        ("good,bad,kind\nA.,B.,x\n", {"by": "knid"}, "No column is named knid. Did you mean kind"),
        ("good,bad\nA.," + "b " * 600 + "\n", {}, "line 2: .* limit is 512"),
    ],
    ids=range(5),
)
def test_bad_pairs_are_refused_before_the_folder_is_made(table, options, message, write, tmp_path, toy_model):
    with pytest.raises(ontoprobe.InputError, match=message):
        ontoprobe.study_pairs(write(table, "pairs.csv"), model=toy_model, out=tmp_path / "run", **options)
    assert not (tmp_path / "run").exists()
