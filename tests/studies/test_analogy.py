"""The study, through its function and its command."""

import json
import shlex
import shutil
from dataclasses import replace
from functools import cache

import numpy as np
import polars as pl
import pytest
import torch
from scipy.spatial.distance import cosine
from transformers import AutoModelForCausalLM, AutoModelForMaskedLM, AutoTokenizer, RobertaConfig

import ontoprobe
from ontoprobe.charts import draw
from ontoprobe.studies.analogy.present import published_accuracies
from ontoprobe.studies.analogy.proportion import AnalogySetting
from ontoprobe.studies.analogy.read import read_sets

ROBERTA, GPT = "FacebookAI/roberta-base", "distilbert/distilgpt2"
TEST = [
    ("hot:cold", "up:down cat:dog", 0, "grade10"),
    ("bird:nest", "car:road bee:hive", 1, "grade4"),
    ("big:large", "wet:dry fast:quick", 1, "grade4"),
    ("pen:write", "knife:cut cup:shelf", 0, "grade4"),
]
VALIDATION = [("day:night", "red:rose high:low", 1, ""), ("cow:calf", "cat:kitten hen:corn", 0, "")]


def save(path, questions):
    rows = [
        {
            "stem": stem.split(":"),
            "choice": [c.split(":") for c in choices.split()],
            "answer": n,
            "prefix": group,
        }
        for stem, choices, n, group in questions
    ]
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path.parent


@pytest.fixture
def own(tmp_path):
    save(tmp_path / "own" / "valid.jsonl", VALIDATION)
    return save(tmp_path / "own" / "test.jsonl", TEST)


def measure(results, metric, name="own"):
    return results.measures.row(
        by_predicate=(pl.col("set") == name) & (pl.col("metric") == metric), named=True
    )


def rows_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@cache
def reference(name):
    auto = AutoModelForCausalLM if name == GPT else AutoModelForMaskedLM
    return AutoTokenizer.from_pretrained(name), auto.from_pretrained(name).eval()


@torch.inference_mode()
def plain_perplexity(name, text):
    """From the loss that transformers itself computes."""
    tokenizer, model = reference(name)
    if name == GPT:
        ids = torch.tensor([tokenizer.encode(tokenizer.bos_token + text)])
        return model(ids, labels=ids).loss.exp().item()
    ids = torch.tensor(tokenizer.encode(text))
    hidden = torch.eye(len(ids), dtype=torch.bool)[1:-1]
    masked, labels = torch.where(hidden, tokenizer.mask_token_id, ids), torch.where(hidden, ids, -100)
    return model(masked, labels=labels).loss.exp().item()


def toy_roberta(folder):
    """Saves RoBERTa's tokenizer before a tiny random network, since agreement needs no knowledge."""
    torch.manual_seed(0)
    shape = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    config = RobertaConfig.from_pretrained(ROBERTA, **shape, initializer_range=0.3)
    AutoModelForMaskedLM.from_config(config).save_pretrained(folder)
    AutoTokenizer.from_pretrained(ROBERTA).save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize("is_causal", [False, True])
def test_items_of_u2_agree_with_plain_transformers(shared_data, tmp_path, is_causal):
    model = GPT if is_causal else toy_roberta(tmp_path / "model")
    folder = shared_data / "analogy" / "u2"
    results = ontoprobe.study_analogy(folder, model=model, out=tmp_path / "run", limit=8)
    questions, n_right = rows_of(folder / "test.jsonl"), 0
    for (line,), items in results.tables["items"].group_by("line"):
        question = questions[line - 1]
        texts = ["{} is to {} as {} is to {}".format(*question["stem"], *pair) for pair in question["choice"]]
        f = np.array([plain_perplexity(model, text) for text in texts])
        assert items["score"].to_list() == pytest.approx(-np.log(f / f.sum()), abs=1e-4)
        n_right += f.argmin() == question["answer"]
    accuracy = measure(results, "accuracy", "u2")
    assert (accuracy["value"], accuracy["n"], accuracy["published"]) == (n_right / 8, 8, None)
    assert "roberta-large 49.1%" in accuracy["note"]
    assert "A sample of 8 of the 228 test questions (seed 0)." in results.notes


def test_real_static_vectors_answer_by_the_cosine(shared_data, toy_model, tmp_path):
    """GPT-2's input embeddings, written as a word2vec file."""
    tokenizer, model = reference(GPT)
    rows = rows_of(shared_data / "analogy" / "google" / "test.jsonl")
    ids = {w: tokenizer.encode(f" {w}") for q in rows for pair in (q["stem"], *q["choice"]) for w in pair}
    table = model.get_input_embeddings().weight.detach().numpy().round(4)
    v = {word: table[pieces[0]] for word, pieces in ids.items() if len(pieces) == 1}
    rows = [q for q in rows if all(w in v for pair in (q["stem"], *q["choice"]) for w in pair)][:40]
    (tmp_path / "own.jsonl").write_text("\n".join(map(json.dumps, rows)))
    lines = [f"{len(v)} 768", *(" ".join([word, *map(str, vector)]) for word, vector in v.items())]
    (tmp_path / "v.vec").write_text("\n".join(lines))
    results = ontoprobe.study_analogy(
        tmp_path / "own.jsonl", model=toy_model, out=tmp_path / "run", vectors=tmp_path / "v.vec"
    )
    expected = [
        1 - cosine(v[q["stem"][0]] - v[q["stem"][1]], v[c] - v[d]) for q in rows for c, d in q["choice"]
    ]
    cosines = results.tables["items"].filter(method="vectors")["score"]
    assert cosines.to_list() == pytest.approx(expected, abs=1e-5)
    assert measure(results, "accuracy_vectors")["ci_low"] > 0.7


def test_the_command_prints_each_figure_once(cli, own, toy_model, write, tmp_path):
    corpus = write("Prices go up and down.\nA bee left the hive.\nWet or dry?", "corpus.txt")
    code, out, notes = cli(
        "study", "analogy", own, "--model", toy_model, "--corpus", corpus, "--out", tmp_path / "run", "--json"
    )
    lines = [json.loads(line) for line in out.splitlines()]
    assert code == 0
    assert [(line["set"], line["metric"], line["n"], line["chance"]) for line in lines] == [
        (name, metric, n, 0.5)
        for name, n in [("own", 4), ("own/grade4", 3), ("own/grade10", 1)]
        for metric in ("accuracy", "accuracy_pair_pmi")
    ]
    assert [line["value"] for line in lines[1::2]] == [2.5 / 4, 1.5 / 3, 1]
    assert "for want of a count: 1; others with an unknown candidate, which comes last: 3." in notes


def test_tuning_reports_the_median_of_the_best_on_validation(cli, own, toy_model, tmp_path):
    run = {"model": toy_model, "out": tmp_path / "run"}
    save(own / "test.jsonl", TEST * 2)  # enough for an interval
    results = ontoprobe.study_analogy(own, tune=True, average=True, **run)
    best, tuned = results.tables["settings"], measure(results, "accuracy_tuned")["value"]
    assert best["test"].n_unique() > 1
    assert tuned == best["test"].sort()[len(best) // 2] == best.filter("median")["test"].item()
    gap = measure(results, "averaged_minus_tuned")
    assert gap["ci_low"] <= gap["value"] == measure(results, "accuracy_averaged")["value"] - tuned
    assert [chart.name for chart in results.charts if draw(chart, "svg")] == ["accuracy", "groups", "ties"]

    options = shlex.split(results.notes[1].partition("), with ")[2].removesuffix("."))
    for path, metric in ((own, "accuracy_tuned"), (own / "valid.jsonl", "accuracy_validation")):
        _, out, _ = cli(
            "study", "analogy", path, *options, "--model", toy_model, "--out", run["out"], "--json"
        )
        assert json.loads(out.splitlines()[0])["value"] == measure(results, metric)["value"]
        assert json.loads((run["out"] / "run.json").read_text())["models"][0]["passes"] == 0


def test_a_question_that_cannot_be_spelled_is_listed(toy_model, tmp_path):
    folder = save(tmp_path / "own" / "test.jsonl", [*TEST, ("a:b", "c:d \N{SNOWMAN}:snow", 0, "")])
    results = ontoprobe.study_analogy(folder, model=toy_model, out=tmp_path / "run")
    assert measure(results, "accuracy")["n"] == 4
    assert results.tables["unscored"]["name"].item() == "own: test.jsonl, line 5"
    assert any(note.startswith("Left out 1 question (") for note in results.notes)
    assert measure(results, "accuracy")["note"] == "Unscored questions: 1."


def test_a_question_that_is_too_long_is_refused_before_the_run(toy_model, tmp_path):
    folder = save(tmp_path / "own" / "test.jsonl", [*TEST, ("a:" + "b " * 600, "c:d e:f", 0, "")])
    with pytest.raises(ontoprobe.InputError, match=r"line 5: .* limit is 512"):
        ontoprobe.study_analogy(folder, model=toy_model, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_published_figures_go_with_the_published_set_and_setting(shared_data):
    (u2,) = read_sets(shared_data / "analogy" / "u2", True)
    (part,) = read_sets(shared_data / "analogy" / "u2" / "valid.jsonl", False)
    mppl = AnalogySetting(score="mppl")
    assert published_accuracies(u2, "untuned", mppl)["roberta-large"] == 0.491
    assert published_accuracies(u2, "tuned", mppl)["roberta-large"] == 0.583
    assert not published_accuracies(u2, "untuned", AnalogySetting(template="she-as"))
    assert not published_accuracies(u2, "averaged", mppl)
    assert not published_accuracies(part, "untuned", mppl)
    renamed = replace(u2, name="mine", test=u2.test[::-1])
    assert published_accuracies(renamed, "tuned", mppl)["roberta-large"] == 0.583
    assert not published_accuracies(replace(u2, test=u2.test[:1] * 228), "untuned", mppl)
    assert not published_accuracies(replace(u2, validation=u2.test), "tuned", mppl)


def test_a_folder_that_is_named_like_a_published_model_is_not_that_model(
    shared_data, toy_model, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    model = shutil.copytree(toy_model, "roberta-large")
    results = ontoprobe.study_analogy(shared_data / "analogy/u2", model=model, out=tmp_path / "run", limit=2)
    assert measure(results, "accuracy", "u2")["published"] is None


def test_methods_that_never_differ_claim_no_certainty(toy_model, tmp_path):
    ties = [(f"a:{word}", "up:down up:down", 0, "") for word in ("b", "c", "d", "e", "f", "g")]
    folder = save(tmp_path / "own" / "test.jsonl", ties)
    results = ontoprobe.study_analogy(folder, model=toy_model, out=tmp_path / "run", average=True)
    (gap,) = results.measures.filter(pl.col("metric").str.contains("minus")).to_dicts()
    assert gap["ci_low"] < gap["value"] == 0 < gap["ci_high"]


def test_another_run_in_the_default_folder_keeps_the_first(own, toy_model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(own / "extra.jsonl", VALIDATION)
    first, again = (ontoprobe.study_analogy(own, model=toy_model) for _ in range(2))
    assert first.tables["unscored"]["name"].to_list() == ["extra.jsonl"]
    assert again.manifest.models[0].passes == 0 and len(list(tmp_path.glob("runs/*"))) == 1
    ontoprobe.study_analogy(own / "extra.jsonl", model=toy_model)
    sets = {pl.read_csv(path)["set"][0] for path in tmp_path.glob("runs/*/measures.csv")}
    assert sets == {"own", "extra"}


def test_one_typed_question(cli):
    pairs = ["man:woman", "table:chair", "king:queen", "dog:bone"]
    code, out, _ = cli("study", "analogy", *pairs, "--model", ROBERTA, "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert (code, lines[0]["choice"], [line["rank"] for line in lines]) == (0, "king:queen", [1, 2, 3])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["man:woman"], "2 to 50 candidates"),
        (["man:woman", "a:b", "c:d", "--tune"], "for one set of questions"),
        (["man", "a:b", "c:d"], "like word:language"),
    ],
)
def test_a_bad_typed_question(cli, arguments, message):
    code, out, notes = cli("study", "analogy", *arguments)
    assert (code, out) == (2, "")
    assert message in notes
