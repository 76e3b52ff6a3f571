"""The benchmarks on real models, against plain transformers and lm-pub-quiz."""

import json
from itertools import combinations

import numpy as np
import pytest
import torch
from transformers import AutoModelForCausalLM, AutoModelForMaskedLM, AutoTokenizer

import ontoprobe
from ontoprobe.studies.facts import measure

from .test_facts_files import make

CASED = "google-bert/bert-base-cased"


@pytest.fixture(scope="module")
def plain():
    """The log-probability of each whole word in a sentence's slot."""
    model, tokenizer = AutoModelForMaskedLM.from_pretrained(CASED), AutoTokenizer.from_pretrained(CASED)
    names = tokenizer.convert_ids_to_tokens(range(len(tokenizer)))

    @torch.no_grad()
    def logprobs(text):
        ids = tokenizer.encode(text)
        found = model(torch.tensor([ids])).logits[0, ids.index(tokenizer.mask_token_id)].log_softmax(-1)
        pairs = zip(names, found.tolist(), strict=True)
        return {name: value for name, value in pairs if len(name) == 1 or name[0] not in "#["}

    return logprobs


def rows_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_lama_ranks_as_plain_transformers_does(shared_data, plain, tmp_path):
    folder = shared_data / "benchmarks"
    results = ontoprobe.study_facts(
        folder / "lama-relations.jsonl", model=CASED, relations=["P37", "P47"], limit=7, out=tmp_path
    )
    ranks, n_filtered = {"P37": [], "P47": []}, 0
    for item in results.tables["items"].to_dicts():
        rows = rows_of(folder / "pararel" / "trex_lms_vocab" / f"{item['relation']}.jsonl")
        true = {row["obj_label"] for row in rows if row["sub_label"] == item["subject"]}
        scores = plain(item["text"])
        above = {word for word, value in scores.items() if value > scores[item["answer"]]}
        ranks[item["relation"]].append(1 + len(above - true))
        n_filtered += len(above & true)
        assert item["rank"] == ranks[item["relation"]][-1]
    assert n_filtered
    expected = [
        np.mean([np.mean(metric(np.array(group))) for group in ranks.values()])
        for metric in (lambda rank: rank <= 1, lambda rank: rank <= 10, lambda rank: 1 / rank)
    ]
    assert results.measures["value"].to_list() == pytest.approx(expected)


def test_pararel_agrees_with_plain_transformers(shared_data, plain, tmp_path):
    folder = shared_data / "benchmarks" / "pararel"
    results = ontoprobe.study_facts(folder, model=CASED, relations="P127", limit=4, out=tmp_path)
    objects = {row["obj_label"] for row in rows_of(folder / "trex_lms_vocab" / "P127.jsonl")}
    patterns = [row["pattern"] for row in rows_of(folder / "graphs_json" / "P127.jsonl")]
    same, right = [], []
    for subject, answer in results.tables["items"].filter(template=0).select("subject", "answer").rows():
        texts = [pattern.replace("[X]", subject).replace("[Y]", "[MASK]") for pattern in patterns]
        best = [max(objects, key=plain(text).get) for text in texts]
        same += [a == b for a, b in combinations(best, 2)]
        right.append(best[0] == answer)
    assert 0 < np.mean(same) < 1
    assert results.measures["value"][:2].to_list() == pytest.approx([np.mean(same), np.mean(right)])


def test_an_answer_of_several_words_can_win_in_the_open_vocabulary(write, tmp_path):
    write('{"relation": "P36", "template": "The capital of [X] is [Y]."}', "relations.jsonl")
    facts = {"Argentina": "Buenos Aires", "Malaysia": "Kuala Lumpur", "Norway": "Oslo", "Chile": "Abu Dhabi"}
    write("\n".join(json.dumps({"sub_label": s, "obj_label": a}) for s, a in facts.items()), "P36.jsonl")
    items = ontoprobe.study_facts(tmp_path, out=tmp_path / "run").tables["items"]
    # Plain transformers: rosario -0.83, cordoba -1.30, buenos aires -1.32, mendoza -1.69.
    assert items["rank"][:3].to_list() == [3, 1, 1]
    assert items["predicted"].to_list() == ["rosario", "Kuala Lumpur", "Oslo", "santiago"]


def test_a_causal_model_takes_the_likeliest_sentence(shared_data, tmp_path):
    name, folder = "distilbert/distilgpt2", shared_data / "benchmarks" / "bear"
    results = ontoprobe.study_facts(folder / "P30.jsonl", model=name, limit=4, out=tmp_path)
    model, tokenizer = AutoModelForCausalLM.from_pretrained(name), AutoTokenizer.from_pretrained(name)
    answers = json.loads((folder / "metadata_relations.json").read_text())["P30"]["answer_space_labels"]

    @torch.no_grad()
    def cost(text):
        ids = torch.tensor([tokenizer.encode(tokenizer.bos_token + text[0].upper() + text[1:])])
        return model(ids, labels=ids).loss.item() * (ids.shape[1] - 1)

    for text, predicted in results.tables["items"].select("text", "predicted").rows():
        assert predicted == answers[np.argmin([cost(text.replace("[MASK]", answer)) for answer in answers])]


def test_a_causal_model_ranks_lama_s_vocabulary_as_the_next_token(tmp_path):
    name, folder = "distilbert/distilgpt2", make(tmp_path / "lama", "lama", [("France", "Paris")])
    results = ontoprobe.study_facts(folder, model=name, out=tmp_path / "run")
    model, tokenizer = AutoModelForCausalLM.from_pretrained(name), AutoTokenizer.from_pretrained(name)
    ids = tokenizer.encode(tokenizer.bos_token + "The capital of France is Paris")
    with torch.no_grad():
        logits = model(torch.tensor([ids[:-1]])).logits[0, -1]
    better = tokenizer.convert_ids_to_tokens((logits > logits[ids[-1]]).nonzero()[:, 0])
    assert results.tables["items"]["rank"].item() == 1 + sum(token[0] == "Ġ" for token in better)
    assert "before the blank alone" in (results.folder / "methods.txt").read_text("utf-8")


def test_ranks_that_were_stored_without_the_word_s_end_are_not_reused(tmp_path, monkeypatch):
    folder = make(tmp_path / "pararel", "pararel", templates=["The capital of [X] is [Y]"])
    options = {"model": "distilbert/distilgpt2", "out": tmp_path / "run"}
    with monkeypatch.context() as patch:  # Version 0.1.0 stored a rank under its bare sentence.
        patch.setattr(measure, "slot_key", lambda query, is_causal: query.text)
        patch.setattr(measure, "slot_outcome", lambda *_: measure.AnswerRank(3.0, ("stale",), 3))
        assert "stale" in ontoprobe.study_facts(folder, **options).tables["items"]["predicted"]
    assert "stale" not in ontoprobe.study_facts(folder, **options).tables["items"]["predicted"]


def test_bear_gives_lm_pub_quiz_s_answers(shared_data, tmp_path):
    """Its answers are from benchmarks/bear_agreement.py: the cheapest item of six relations."""
    theirs = [
        ("P175", "Mosh", 1, "Elton John"),
        ("P177", "Bissell Bridge", 2, "Connecticut River"),
        ("P272", "Dead Set", 1, "New Line Cinema"),
        ("P403", "Thurra River", 0, "Bass Strait"),
        ("P1532", "Sidney Crosby", 0, "the United States of America"),
        ("P6886", "Nazrul Islam", 1, "Urdu"),
    ]
    folder, relations, n_right = shared_data / "benchmarks" / "bear", {}, 0
    metadata = json.loads((folder / "metadata_relations.json").read_text())
    for name, subject, template, answer in theirs:
        relations[name] = {**metadata[name], "templates": [metadata[name]["templates"][template]]}
        (row,) = (row for row in rows_of(folder / f"{name}.jsonl") if row["sub_label"] == subject)
        (tmp_path / f"{name}.jsonl").write_text(json.dumps(row))
        n_right += row["obj_label"] == answer
    (tmp_path / "metadata_relations.json").write_text(json.dumps(relations))
    results = ontoprobe.study_facts(tmp_path, model=CASED, out=tmp_path / "run")
    assert results.tables["items"]["predicted"].to_list() == [answer for *_, answer in theirs]
    assert results.measures["value"].item() == pytest.approx(n_right / len(theirs))
