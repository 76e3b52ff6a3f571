"""A model that was opened before is opened again without torch, and scores the same."""

import shutil
import subprocess
import sys

import pytest

import ontoprobe
from ontoprobe.scoring import ModelOptions, Query, reopen
from ontoprobe.scoring.reopening import _from_outline

QUERY = Query("Él typed <mask>, not \\<mask> or \\[MASK].", ("tea", "crème brûlée", "🜁"), top=3)


@pytest.mark.parametrize("name", ["bert", "gpt2"])
def test_the_outline_gives_the_scorer_that_the_files_give(folder, name):
    options = ModelOptions(folder(name))
    first = reopen(options)
    again = _from_outline(options)
    assert (again.identity, again.is_causal, again.n_layers) == (first.identity, first.is_causal, 2)
    [expected], [answer] = first.fill([QUERY]), again.fill([QUERY])
    assert answer.logprobs.tolist() == pytest.approx(expected.logprobs.tolist(), nan_ok=True)
    assert (answer.top_words, answer.pieces.tolist()) == (expected.top_words, expected.pieces.tolist())
    assert again.usage.passes == first.usage.passes > 0


def test_a_changed_model_is_not_taken_for_its_outline(toy_model, tmp_path):
    options = ModelOptions(str(shutil.copytree(toy_model, tmp_path / "model")))
    reopen(options)
    early = _from_outline(options)
    with (tmp_path / "model" / "tokenizer_config.json").open("a") as file:
        file.write("\n")
    assert _from_outline(options) is None
    with pytest.raises(ontoprobe.InputError, match="changed while it was in use"):
        list(early.fill([Query("A [MASK].", top=1)]))


def test_a_run_with_every_score_stored_does_not_import_transformers(toy_model, write, tmp_path):
    asked = {
        "probes": str(write("text,expected\nShe brushed her [MASK].,hair\n", "own.csv")),
        "models": str(toy_model),
        "out": str(tmp_path / "run"),
        "device": "cpu",
    }
    first = ontoprobe.run(**asked)
    imported = "{'torch', 'transformers'} & set(sys.modules)"
    again = f"import ontoprobe, sys; ontoprobe.run(**{asked}); print({imported})"
    assert subprocess.check_output([sys.executable, "-c", again], text=True) == "set()\n"
    assert ontoprobe.open_run(tmp_path / "run").items.equals(first.items)
