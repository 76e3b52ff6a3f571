import hashlib
import shutil
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForCausalLM

from ontoprobe.errors import InputError
from ontoprobe.scoring import Query, load_scorer

PROBE = [Query("We had [MASK].", ("soup",), top=1)]


@pytest.fixture
def copy(folder, tmp_path):
    return shutil.copytree(folder("bert"), tmp_path / "my-gpt2-classifier")


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def change_weights(folder, change):
    weights = load_file(folder / "model.safetensors")
    change(weights["cls.predictions.bias"])
    save_file(weights, folder / "model.safetensors")


def test_importing_needs_no_torch():
    code = "import sys, ontoprobe.scoring; print({'torch', 'transformers'} & set(sys.modules))"
    assert python(code).stdout == "set()\n"


def test_loading_prints_nothing(bert):
    list(bert.fill(PROBE))
    done = python("from ontoprobe.scoring import *; list(load_scorer().fill([Query('A [MASK].', top=1)]))")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_name_that_cannot_be_fetched(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match="Cannot read the config of the model 'nobody/nothing'"):
        load_scorer("nobody/nothing")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"model": "./no/such/folder"}, "There is no folder"),
        ({"model": "not a name!"}, "Cannot read the config.*Give a folder"),
        ({"model": ""}, "no config.json"),
        ({"device": "cuda:99"}, "no device 'cuda:99'.*cpu"),
        ({"precision": "half"}, "exact or fast"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(InputError, match=message):
        load_scorer(**options)


def test_the_revision_is_the_hubs_commit(bert):
    assert len(bytes.fromhex(bert.identity.revision)) == 20


def test_a_folders_revision_follows_its_content(copy, tiny):
    assert load_scorer(str(copy)).identity.revision == tiny("bert").identity.revision
    change_weights(copy, torch.Tensor.neg_)
    assert load_scorer(str(copy)).identity.revision != tiny("bert").identity.revision


def test_unchanged_weights_are_hashed_once(copy, monkeypatch):
    hashed, file_digest = [], hashlib.file_digest
    monkeypatch.setattr(
        hashlib, "file_digest", lambda file, *more: hashed.append(file.name) or file_digest(file, *more)
    )
    for _ in range(3):
        list(load_scorer(str(copy)).fill(PROBE))
    assert hashed.count(str(copy / "model.safetensors")) == 1


def test_a_folder_may_be_a_path_or_start_at_home(copy, monkeypatch):
    monkeypatch.setenv("HOME", str(copy.parent))
    assert load_scorer(f"~/{copy.name}").identity == load_scorer(copy).identity


def test_weights_that_change_before_they_load_are_refused(copy):
    scorer = load_scorer(str(copy))
    change_weights(copy, torch.Tensor.neg_)
    with pytest.raises(InputError, match="changed while it was in use"):
        next(scorer.fill(PROBE))


def test_the_config_decides_and_not_the_name(copy, tiny):
    assert next(load_scorer(str(copy)).fill(PROBE)).top_words == next(tiny("bert").fill(PROBE)).top_words


def test_a_checkpoint_without_its_head(copy, plain):
    plain("bert").model.base_model.save_pretrained(copy)
    with pytest.raises(InputError, match="without its language-model head"):
        list(load_scorer(str(copy)).fill(PROBE))


@pytest.mark.parametrize(
    ("model_type", "settings", "message"),
    [
        ("gpt2", {"architectures": ["GPT2ForSequenceClassification"]}, "without a language-model head"),
        ("bart", {}, "bart model, which cannot be scored"),
        ("vit", {}, "vit model, which cannot be scored"),
        ("bert", {"vocab_size": 100}, "30522 tokens, and its model has 100"),
    ],
)
def test_models_that_cannot_be_scored(model_type, settings, message, copy):
    AutoConfig.for_model(model_type, **settings).save_pretrained(copy)
    with pytest.raises(InputError, match=message):
        load_scorer(str(copy))


def test_a_causal_model_that_looks_ahead(plain, tmp_path):
    tokenizer = plain("gpt2").tokenizer
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    config = AutoConfig.for_model(
        "bert-generation", vocab_size=len(tokenizer), initializer_range=0.2, **sizes
    )
    AutoModelForCausalLM.from_config(config).save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    with pytest.raises(InputError, match="looks ahead"):
        list(load_scorer(str(tmp_path)).score_sentences(["Hello."]))


@pytest.mark.parametrize(
    ("pattern", "message"), [("tokenizer*", "tokenizer"), ("*.safetensors", "Cannot read the weights")]
)
def test_missing_files(pattern, message, copy):
    for path in copy.glob(pattern):
        path.unlink()
    with pytest.raises(InputError, match=message):
        list(load_scorer(str(copy)).fill(PROBE))


def test_a_score_that_is_not_finite_is_an_error(copy):
    change_weights(copy, lambda bias: bias[:1].fill_(torch.nan))
    scorer = load_scorer(str(copy))
    for query in (Query("We had [MASK].", ("soup",)), Query("We had [MASK].", top=1)):
        with pytest.raises(InputError, match="not a finite number"):
            list(scorer.fill([query]))
