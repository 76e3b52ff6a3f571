import inspect
import json
import math
import shutil
from pathlib import Path

import polars as pl
import pytest
import torch
from transformers import AutoConfig, AutoModelForMaskedLM, AutoTokenizer

import ontoprobe
from ontoprobe.cli.finetune import finetune as command
from ontoprobe.errors import InputError
from ontoprobe.facts import read_facts
from ontoprobe.runs import SCHEMAS
from ontoprobe.studies.corpus import Corpus
from ontoprobe.studies.finetuning.measure import set_measures, side_by_side, trial_changes
from ontoprobe.studies.finetuning.present import set_notes
from ontoprobe.studies.finetuning.read import sample_text

SMALL = {"link": "length", "hold_out": "depth", "sentences": 24, "pairs": 4, "limit": 3, "device": "cpu"}


@pytest.fixture(scope="module")
def done(toy_model, tmp_path_factory):
    out = tmp_path_factory.mktemp("finetune") / "model"
    return out, ontoprobe.finetune(model=toy_model, out=out, **SMALL)


def weights(folder):
    return (folder / "model.safetensors").read_bytes()


def test_the_control_is_another_model_and_no_file_names_a_folder(done, toy_model):
    out, _ = done
    assert weights(out) != weights(out / "study" / "shuffled")
    folders = [str(path.parent).encode() for path in (out, Path(toy_model))]
    files = (path for path in out.rglob("*") if path.is_file())
    assert [path.name for path in files if any(folder in path.read_bytes() for folder in folders)] == []


def test_pseudo_perplexity_is_that_of_plain_transformers_on_the_saved_model(done):
    out, results = done
    model, tokenizer = AutoModelForMaskedLM.from_pretrained(out), AutoTokenizer.from_pretrained(out)
    logprobs = []
    for text in results.tables["text"]["text"]:
        ids = tokenizer(text).input_ids
        for n in range(1, len(ids) - 1):
            masked = torch.tensor([[*ids[:n], tokenizer.mask_token_id, *ids[n + 1 :]]])
            logprobs.append(model(masked).logits[0, n].log_softmax(0)[ids[n]].item())
    figures = dict(results.measures.filter(set="text")["metric", "value"].rows())
    expected = math.exp(-sum(logprobs) / len(logprobs))
    assert figures["pseudo_perplexity_after"] == pytest.approx(expected, rel=1e-3)
    assert figures["loss"] == pytest.approx(expected / figures["pseudo_perplexity_before"] - 1, abs=1e-3)
    assert results.measures.filter(set="text")["ci_low"].is_null().all()  # three sentences give no interval


def test_the_same_command_trains_nothing_and_prints_each_figure_once(done, toy_model, cli):
    out, results = done
    written = (out / "model.safetensors").stat().st_mtime_ns
    options = [part for key, value in SMALL.items() for part in (f"--{key.replace('_', '-')}", value)]
    code, lines, notes = cli("finetune", "--model", toy_model, "--out", out, *options, "--json")
    rows = [json.loads(line) for line in lines.splitlines()]
    assert (code, rows) == (0, results.measures.to_dicts())
    assert len({(row["set"], row["metric"]) for row in rows}) == len(rows)
    assert "No synonym was held out" in notes
    assert notes.count("holds this training already") == 2
    assert (out / "model.safetensors").stat().st_mtime_ns == written


def test_a_training_that_was_not_saved_whole_is_done_again_to_the_same_bytes(done, toy_model, tmp_path):
    out = shutil.copytree(done[0], tmp_path / "out")
    (out / "config.json").unlink()
    (out / "model.safetensors").write_bytes(b"cut short")
    results = ontoprobe.finetune(model=toy_model, out=out, control=False, **SMALL)
    assert weights(out) == weights(done[0])
    assert not results.measures["metric"].str.contains("shuffled").any()


def test_changed_weights_are_neither_tested_nor_lost(done, toy_model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    out = shutil.copytree(done[0], tmp_path / "runs" / "finetune")
    changed = weights(out)[:-1] + bytes([weights(out)[-1] ^ 1])
    (out / "model.safetensors").write_bytes(changed)
    with pytest.raises(InputError, match=r"model\.safetensors: This is not as finetune wrote it"):
        ontoprobe.finetune(model=toy_model, out=out, **SMALL)
    (tmp_path / "mine.txt").write_text("It rained all day.")
    ontoprobe.finetune(model=toy_model, control=False, text=tmp_path / "mine.txt", **SMALL)
    beside = tmp_path / "runs" / "finetune-2"
    assert (weights(out), weights(beside)) == (changed, weights(done[0]))
    assert str(tmp_path) not in (beside / "study" / "run.json").read_text()


def test_nothing_is_overwritten(done, toy_model, tmp_path):
    (tmp_path / "thesis.tex").write_text("mine")
    for out, more, cause in [
        (toy_model, {}, "the model to be trained"),
        (tmp_path, {}, "finetune did not write it"),
        (tmp_path / "thesis.tex", {}, "not a folder"),
        (done[0], {"learning_rate": 0.001}, r"another training \(other learning_rate\)"),
    ]:
        with pytest.raises(InputError, match=cause):
            ontoprobe.finetune(model=toy_model, out=out, **SMALL, **more)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.tex"]


def test_bad_input_leaves_no_folder(toy_model, write, tmp_path):
    text = write("It rained all day.\n", "text.txt")
    for more, cause in [
        ({"text": text, "replay": text}, "Nothing can be replayed"),
        ({"text": write("word " * 70, "long.txt")}, "over 64 tokens"),
        ({"text": write("\n", "empty.txt")}, "no sentence"),
        ({"learning_rate": math.nan}, "learning rate cannot be nan"),
    ]:
        with pytest.raises(InputError, match=cause):
            ontoprobe.finetune(model=toy_model, out=tmp_path / "out", **SMALL, **more)
    assert not (tmp_path / "out").exists()


def test_a_treebank_gives_its_sentences_and_a_larger_sample_keeps_a_smaller(write):
    trees = (f"# text = Word{n}\n1\tWord{n}\t_\tX\t_\t_\t0\troot\t_\t_\n" for n in range(9))
    path = write("\n".join(trees), "test.conllu")
    few, every = (sample_text(Corpus.at(path), limit, 0) for limit in (3, 99))
    assert set(few.sentences) < set(every.sentences) == {f"Word{n}" for n in range(9)}
    assert ([omitted.item for omitted in few.left_out], every.left_out) == (
        ["6 of the sentences of test.conllu"],
        [],
    )


def test_mended_counts_failing_tests_that_could_have_a_verdict():
    verdicts = {
        "a": ("not-linked", "linked", 20),
        "b": ("undecided", "linked", 20),
        "c": ("undecided", "undecided", 20),
        "d": ("linked", "undecided", 20),
        "e": ("undecided", "undecided", 19),
    }
    tests = pl.DataFrame(
        {
            "link": link,
            "stage": stage,
            "verdict": verdict,
            "entities": n,
            "score": 0.5 + 0.4 * (verdict == "linked"),
        }
        for link, (*both, n) in verdicts.items()
        for stage, verdict in zip(("before", "after"), both, strict=True)
    ).with_columns(set=pl.lit("s"), family=pl.lit("quality"), chance=0.5)
    found = {measure.metric: measure for measure in set_measures(side_by_side(tests))}
    assert (found["mended"].value, found["mended"].n) == (pytest.approx(2 / 3), 3)
    assert (found["broken"].value, found["broken"].n) == (1, 1)
    gain = found["gain"]
    assert gain.ci_low < 0 < gain.value == pytest.approx(0.08)


def test_the_command_has_the_functions_defaults():
    function = inspect.signature(ontoprobe.finetune).parameters
    for name, option in inspect.signature(command).parameters.items():
        if isinstance(option.default, int | float) and name != "json":
            assert option.default == function[name].default, name


def test_a_run_on_the_unseen_facts_meets_no_taught_entity(done, tmp_path):
    out, results = done
    facts = out / "study" / "unseen-facts.csv"
    assert "study/unseen-facts.csv" in results.notes[-1]
    held_out = set(results.tables["held-out"].filter(kind="entity")["name"])
    assert set(read_facts(facts).frame["label"]) == held_out
    run = ontoprobe.run(
        only="links",
        link="length",
        facts=facts,
        models=str(out),
        out=tmp_path,
        sampling=ontoprobe.Sampling(pairs=2),
    )
    assert run.links["score"].is_not_null().all()


def test_the_work_is_announced_before_any_is_done(toy_model, tmp_path):
    def stop(note):
        raise KeyboardInterrupt(note)

    with pytest.raises(KeyboardInterrupt, match=r"2 trainings on 24 sentences, .* each of 3 models"):
        ontoprobe.finetune(model=toy_model, out=tmp_path, notify=stop, progress=pytest.fail, **SMALL)


def test_training_raises_top5_and_the_diagnosis_is_given_before_and_after(toy_model, tmp_path):
    """A tiny random network is too small to learn a link, but learns which words answer its questions."""
    torch.manual_seed(0)
    blank = AutoConfig.from_pretrained(toy_model, hidden_size=48, num_hidden_layers=1, initializer_range=0.08)
    AutoModelForMaskedLM.from_config(blank).save_pretrained(tmp_path / "blank")
    AutoTokenizer.from_pretrained(toy_model).save_pretrained(tmp_path / "blank")
    options = {**SMALL, "link": ("length", "age"), "sentences": 2400, "pairs": 48, "learning_rate": 0.01}
    results = ontoprobe.finetune(
        model=tmp_path / "blank", out=tmp_path / "out", control=False, replay_weight=0, **options
    )
    tests = results.tables["tests"].filter(set="entities", family="grounded")
    before, after = (tests.filter(stage=stage)["top5"].mean() for stage in ("before", "after"))
    assert after > before + 0.4
    diagnosis = results.tables["diagnosis"]
    assert diagnosis.n_unique(["set", "stage", "link"]) == len(diagnosis) == 8
    assert sum(note.startswith("Diagnosis on") for note in results.notes) == 2


def test_the_methods_paragraph_says_what_was_trained_and_left_out(done):
    text = (done[1].folder / "methods.txt").read_text("utf-8")
    assert "on 24 sentences" in text and "entities" in text and "more than 3 sentences of ordinary" in text


def test_one_link_can_show_a_clear_change_and_one_that_the_control_shares_is_named():
    won = {"before": (), "after": ("quality", "grounded"), "shuffled": ("grounded",)}
    rows = [
        {"stage": stage, "family": family, "trial": str(n), "template": str(n % 12), "entities": [str(n)]}
        | {"correct": float(family in won[stage] or n // 12 % 4 == 0), "set": "entities", "link": "area"}
        for stage in won
        for family in ("quality", "grounded", "comparison")
        for n in range(48)
    ]
    schema = {"set": pl.String, "stage": pl.String, **SCHEMAS["trials"]}
    trials = (
        pl.DataFrame(rows, schema).drop("model").with_columns(fingerprint=pl.lit(1), variant=pl.lit("ask"))
    )
    changes = trial_changes(trials)
    assert changes.filter(against="before", link="area")["difference"].to_list() == [0.75, 0.75, 0]
    tests = trials.group_by("set", "stage", "link", "family", maintain_order=True).agg(
        score=pl.mean("correct"), chance=0.5, entities=48, verdict=pl.lit("undecided")
    )
    wide = side_by_side(tests)
    *_, note = set_notes(wide, list(set_measures(wide)), changes)
    assert "It clearly rises in quality, grounded. It is not clearly above the control in grounded." in note
