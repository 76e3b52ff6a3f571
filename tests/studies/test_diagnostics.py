"""The diagnostics against their authors' results, and on tables of a user's own."""

import json
import math

import numpy as np
import polars as pl
import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import ontoprobe
from ontoprobe.cli.study.output import print_study
from ontoprobe.io.tables import write_table
from ontoprobe.runs import SENTENCE_SEPARATOR
from ontoprobe.scoring import Answer
from ontoprobe.stats import counted_share
from ontoprobe.studies.diagnostics import read_stimuli
from ontoprobe.studies.diagnostics.measure import cloze_queries, cloze_table

NEGATION = """
    context_aff,context_neg,target_aff,target_neg
    A wasp is (a|an),A wasp is not (a|an),insect,tool
"""
PRIMING = """
    target,related,unrelated,context
    cat,dog,tax,"[CLS] well, she fed the [MASK] at noon. [SEP]"
    cat,dog,tax,[MASK] and [MASK]
    ☃,snow,tax,they built a [MASK].
"""


@pytest.fixture(scope="module")
def on_bert(shared_data, tmp_path_factory):
    """Every table but the priming stimuli, so that priming is on the rows of the results file."""
    folder = tmp_path_factory.mktemp("diagnostics")
    for file in (shared_data / "diagnostics").iterdir():
        if file.name != "priming-stimuli.csv":
            (folder / file.name).symlink_to(file)
    return ontoprobe.study_diagnostics(folder, out=tmp_path_factory.mktemp("run"))


def test_the_counts_and_groups_that_the_authors_program_prints(on_bert):
    """In github.com/NamrataRShivagunde/lm-diagnostics, result-acc-sentivity/bert-base-uncased."""
    printed = {
        "cprag": [8 / 34, 18 / 34, 25 / 34, 15 / 34],
        "role": [13 / 88, 24 / 88, 33 / 44, 14 / 44],
        "neg-simp-affirmative": [7 / 18, 18 / 18, 18 / 18, 17 / 18],
        "neg-simp-negated": [0, 0],
        "neg-nat-affirmative": [3 / 16, 7 / 16, 11 / 16, 7 / 16],
        "neg-nat-negated": [7 / 16, 6 / 16],
    }
    for name, shares in printed.items():
        found = on_bert.measures.filter(set=name)
        assert found["value"].to_list() == found["published"].to_list() == shares
    groups = on_bert.tables["groups"].filter(set="neg-nat-negated", metric="sensitivity")
    assert groups.select("group", "value").rows() == [("N", 0), ("Y", 7 / 8)]


def test_a_published_figure_is_printed_with_its_source(on_bert, capsys):
    print_study(on_bert, json=False)
    assert capsys.readouterr().out.count("in a public rerun") == 1


def test_priming_matches_the_authors_results(on_bert, shared_data):
    theirs = pl.read_csv(
        shared_data / "diagnostics" / "priming-authors-results.csv", infer_schema_length=None
    )
    theirs = theirs.filter(model="bert-base-uncased").with_columns(
        context=pl.col("unprimed_context").str.slice(6)
    )
    ours = on_bert.tables["priming"].with_columns(pl.col("context") + " [SEP]")
    both = ours.join(theirs, ["scenario", "target", "context"])
    assert len(both) == 66
    assert both["facilitation"].to_list() == pytest.approx(both["facilitation_right"].to_list(), abs=1e-3)
    assert (both["bin"] == 0).equals(both["bucket"] == 0)
    assert 0 < on_bert.measures.filter(metric="largest_difference")["value"].item() < 1e-3


def test_the_authors_stimuli_have_two_rows_with_two_slots(shared_data):
    stimuli = read_stimuli(shared_data / "diagnostics" / "priming-stimuli.csv")
    assert (len(stimuli.primings), len(stimuli.left_out)) == (23_230, 2)


def test_the_article_follows_the_target(write):
    (item,) = read_stimuli(write(NEGATION.replace("wasp is", "wasp\N{NO-BREAK SPACE}is"), "mine.csv")).items
    assert [(completion.text, completion.word) for completion in item.completions] == [
        ("A wasp is an [MASK].", "insect"),
        ("A wasp is a [MASK].", "tool"),
        ("A wasp is not a [MASK].", "tool"),
        ("A wasp is not an [MASK].", "insect"),
    ]


def test_a_workbook_of_any_name_reads_as_its_table(write, tmp_path):
    role = write("item,context,expected,target\n1-a,he had,left;gone|met,left\n1-b,it had,left,left", ".csv")
    write_table(pl.read_csv(role), tmp_path / "licensed.xlsx")
    (item,) = read_stimuli(tmp_path).items
    assert item.predictions[0].expected == ("left", "gone", "met")


def test_a_priming_context_that_ends_at_its_slot_gets_a_full_stop(write):
    table = write("target,related,unrelated,context\ncat,dog,tax,she fed the [MASK]", "priming.csv")
    assert read_stimuli(table).primings[0].context == "she fed the [MASK]."


def test_a_folder_of_ones_own(cli, write, toy_model, tmp_path):
    write(NEGATION.replace("insect", "☃"), "negation.csv")
    write(PRIMING, "priming.csv")
    write("Context, target and expected words.", "notes.txt")
    write(
        "context_s1;context_s2;expected;within_category;between_category\n"
        ";I like;tea;TEA;☕\n;I like;tea;TEA;tea\n",
        "c.csv",
    )
    code, out, notes = cli(
        "study", "diagnostics", tmp_path, "--model", toy_model, "--out", tmp_path / ".run", "--json"
    )
    found = {(row["set"], row["metric"]): row for row in map(json.loads, out.splitlines())}
    assert code == 0
    tied = found["cprag", "sensitivity"]
    assert (tied["value"], tied["n"], tied["published"]) == (0, 1, None)
    assert found["neg-simp-negated", "sensitivity"]["value"] is None
    assert found["priming-word", "facilitation"]["note"] == "Unscored items: 1."
    for said in ("notes.txt", "priming.csv, line 3", "priming.csv, line 4", "negation.csv, line 2"):
        assert said in notes
    assert str(tmp_path) not in (tmp_path / ".run" / "report.html").read_text()


def test_an_expected_word_that_cannot_be_spelled_is_no_miss_and_a_pair_is_one_trial(
    write, toy_model, tmp_path
):
    rows = [
        f"{n}-{side},{side} has,{expected},left" for n, expected in enumerate(["☃", "☃|go"]) for side in "ab"
    ]
    table = write("\n".join(["item,context,expected,target", *rows]), "role.csv")
    results = ontoprobe.study_diagnostics(table, model=toy_model, out=tmp_path / "run")
    (top1,) = results.measures.filter(metric="top1").to_dicts()
    assert (top1["n"], top1["note"]) == (2, "Unscored items: 1.")
    assert (top1["value"], top1["ci_high"]) == (0, counted_share(0, 1).high)


def test_a_causal_model_is_scored_on_the_word_alone(write, tmp_path):
    name = "distilbert/distilgpt2"
    write(NEGATION, "negation.csv")
    write("\n".join(PRIMING.splitlines()[:3]), "priming.csv")
    results = ontoprobe.study_diagnostics(tmp_path, model=name, out=tmp_path / ".run")
    model, tokenizer = AutoModelForCausalLM.from_pretrained(name), AutoTokenizer.from_pretrained(name)
    ends_word = [
        not text[0].isalnum() for text in tokenizer.batch_decode([[i] for i in range(len(tokenizer))])
    ]

    @torch.no_grad()
    def last_word(text):
        ids = tokenizer.encode(tokenizer.bos_token + text)
        word, following = model(torch.tensor([ids])).logits[0, -2:].log_softmax(-1)
        return (word[ids[-1]] + following[ends_word].logsumexp(0)).item()

    assert results.tables["items"]["logprob"][0] == pytest.approx(last_word("A wasp is an insect"), abs=1e-3)
    bits = (last_word("dog. well, she fed the cat") - last_word("tax. well, she fed the cat")) / math.log(2)
    assert results.tables["priming"]["facilitation"][0] == pytest.approx(bits, abs=1e-3)
    best = results.tables["items"].filter(metric="top5")["best"][0].split(SENTENCE_SEPARATOR)
    scores = [last_word(f"A wasp is an {word}") for word in best]
    assert len(best) == 5 and scores == sorted(scores, reverse=True)
    assert 0 < results.tables["priming"]["constraint"][0] < 1
    assert "on 1 of 1 row" in (results.folder / "methods.txt").read_text("utf-8")


def test_rounding_does_not_put_the_best_word_behind_itself(write):
    [item] = read_stimuli(write(NEGATION, "negation.csv")).items
    queries = cloze_queries([item], is_causal=True)
    answers = [
        Answer(np.full(len(query.words), -1.0001), np.ones(2), ("insect", "ant"), np.array([-1.0, -2.0]))
        for query in queries.values()
    ]
    assert cloze_table([item], queries, answers, 100).filter(metric="top1")["passed"].to_list() == [True]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("item,context,expected,target\n1-a,he had,left,left", "line 2: The item 1-a has no partner"),
        ("item,context,expected,target\n1-a,he,go,go\n1-A,he,go,go", "line 3: The item 1-A is given twice"),
        ("item,context,expected,target\n1-a,he,go,go\n1-b,it,go,Go", "line 3: The pair 1 has two targets"),
        ("item,context,expected,target\n1,he had,left,left", "line 2: The item 1 does not end in -a or -b"),
        ("context_aff,context_neg,target_aff\nit is,it is not,big", "line 1: No column is named target_neg"),
        (NEGATION.replace("tool", ""), "line 2: The column target_neg is empty"),
        (NEGATION.replace("tool", "tool|toy"), "line 2: The column target_neg has several answers"),
        (NEGATION.replace("is (a|an)", "is [MASK]"), "line 2: The context has a blank"),
        (NEGATION.replace("A wasp", "far " * 600), "the model's limit is 512"),
        ("target,related,unrelated,context\ncat,dog,tax,no blank", "line 2: 'no blank' has no blank"),
        ("a,b\n1,2", "This has no rows of a diagnostic"),
    ],
    ids=range(11),
)
def test_bad_tables_are_refused_before_any_scoring(cli, write, toy_model, tmp_path, text, message):
    write(text, "mine.csv")
    code, _, notes = cli("study", "diagnostics", tmp_path, "--model", toy_model, "--out", tmp_path / "run")
    assert (code, message in notes, (tmp_path / "run").exists()) == (2, True, False), notes
