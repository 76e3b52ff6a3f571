"""What can be checked of a GPU's path without one."""

import pytest
import torch

from ontoprobe.scoring import causal, load_scorer, loading
from ontoprobe.scoring.checkpoint import Checkpoint
from ontoprobe.scoring.passes import Pass

SENTENCES = ["The toothpick broke.", "The toothpick was unremarkable, he said."]


@pytest.mark.parametrize("name", ["bert", "modernbert", "gpt2"])
@pytest.mark.parametrize(("precision", "error"), [("exact", 1e-5), ("fast", 0.01)])
def test_torchs_own_kernels_agree(name, precision, error, tiny, folder, monkeypatch):
    """They are what a GPU and an ARM processor run."""
    expected = list(tiny(name).score_sentences(SENTENCES))
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": True})
    monkeypatch.setattr(torch.ops, "mkldnn", None)
    monkeypatch.setattr(loading, "_latest", {})
    outputs = load_scorer(folder(name), precision=precision).score_sentences(SENTENCES)
    assert list(outputs) == pytest.approx(expected, rel=error)


@pytest.mark.skipif(not torch.cpu.get_capabilities().get("avx2"), reason="oneDNN needs an x86 processor")
@pytest.mark.parametrize("name", ["bert", "modernbert", "gpt2"])
def test_the_packed_kernels_agree(name, folder, monkeypatch):
    """They are what a processor with AVX-512 runs."""
    scores = []
    for has_avx512 in (False, True):
        monkeypatch.setattr(torch.cpu, "get_capabilities", lambda has=has_avx512: {"avx512_f": has})
        monkeypatch.setattr(loading, "_latest", {})
        scores.append(list(load_scorer(folder(name)).score_sentences(SENTENCES)))
    assert scores[0] == pytest.approx(scores[1], rel=1e-5)


@pytest.mark.parametrize("name", ["bert", "roberta", "modernbert", "gpt2", "llama"])
def test_every_tensor_follows_the_model_to_its_device(name, folder, monkeypatch):
    """Like a GPU, the meta device refuses arithmetic with the processor's tensors. It holds no values."""
    monkeypatch.setattr(causal, "_check_is_causal", lambda model, arithmetic: None)
    network = loading.load_network(Checkpoint.open(folder(name)), torch.device("meta"), "bfloat16")
    rows = [(5, 6), (5, 6, 7)]
    outputs = [network.logits([Pass(row, len(row) - 1) for row in rows])]
    if not isinstance(network, causal.CausalNetwork):  # where transformers itself reads values
        outputs += [*network.states(rows, [0, 2]), *network.attention(rows, [2])]
    assert {(tensor.device.type, tensor.dtype) for tensor in outputs} == {("meta", torch.float32)}
