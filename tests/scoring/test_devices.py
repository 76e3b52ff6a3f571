"""What can be checked of a GPU's path without one."""

from dataclasses import replace
from functools import partial

import pytest
import torch
from torch.overrides import TorchFunctionMode

from ontoprobe.errors import InputError
from ontoprobe.runs.backend import by_window
from ontoprobe.scoring import Query, causal, load_scorer, loading, picking, runner
from ontoprobe.scoring.agenda import Agenda
from ontoprobe.scoring.checkpoint import Checkpoint
from ontoprobe.scoring.passes import WORD_END, Pass, Request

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


class CallCounter(TorchFunctionMode):
    n_calls = 0

    def __torch_function__(self, function, types, args=(), kwargs=None):
        self.n_calls += 1
        return function(*args, **kwargs or {})


@pytest.mark.parametrize("name", ["bert", "gpt2"])
def test_starting_work_reads_no_value_and_has_no_call_for_each_request(name, tiny, folder, monkeypatch):
    """To read a value is to wait for a GPU, and the meta device refuses it."""
    monkeypatch.setattr(causal, "_check_is_causal", lambda model, arithmetic: None)
    monkeypatch.setattr(runner, "full_precision", lambda device: torch.inference_mode())
    for module in (picking, runner):
        monkeypatch.setattr(module, "start_download", lambda tensor: tensor.cpu)
    meta, scorer = torch.device("meta"), tiny(name)
    load = partial(loading.load_network, Checkpoint.open(folder(name)), meta, "bfloat16")
    on_meta = runner.Runner(load, scorer._vocabulary, meta, scorer._runner.budget)

    def count_calls(n_requests):
        rows = [(5, 6 + n) for n in range(n_requests)]
        with CallCounter() as counter:
            on_meta.start(Agenda(Request([Pass(row, 1)], [7, WORD_END], [2], 3, None, True) for row in rows))
            if not scorer.is_causal:  # where transformers itself reads values
                on_meta.start_inspecting(rows, "states", [1])
        return counter.n_calls

    count_calls(1)  # This loads the network.
    assert count_calls(15) == count_calls(3)


@pytest.fixture
def with_small_windows(folder):
    def build(name, *, is_asynchronous):
        scorer = load_scorer(folder(name))
        scorer._runner.budget = replace(scorer._runner.budget, window_tokens=40)
        scorer._runner.is_asynchronous = is_asynchronous
        return scorer

    return build


@pytest.mark.parametrize("name", ["bert", "gpt2"])
def test_a_gpu_has_the_next_window_before_the_last_is_read(name, with_small_windows):
    queries = [Query(f"{n} cats had [MASK]", ("soup", "toothbrush"), top=n % 2) for n in range(12)]
    found, n_passes = [], []
    for is_asynchronous in (False, True):
        scorer = with_small_windows(name, is_asynchronous=is_asynchronous)
        answers = scorer.fill(queries)
        first = next(answers)
        n_passes.append(scorer.usage.passes)
        found.append([(answer.logprobs.tolist(), answer.top_words) for answer in (first, *answers)])
    assert found[0] == found[1]
    assert n_passes[0] < n_passes[1] < scorer.usage.passes


def test_a_gpus_scores_are_saved_window_by_window(with_small_windows):
    queries = [Query(f"{n} cats had [MASK].", top=1) for n in range(30)]
    plain, ahead = (
        [[query for query, _ in pairs] for pairs in by_window(scorer.fill, queries)]
        for scorer in (with_small_windows("bert", is_asynchronous=flag) for flag in (False, True))
    )
    assert len(plain) > 4
    assert ahead == [*plain[:-2], plain[-2] + plain[-1]]


def test_bad_input_costs_a_gpu_no_result_that_the_processor_would_give(with_small_windows):
    def words_before_the_error(scorer):
        queries, found = [*(Query(f"{n} cats had [MASK].", top=1) for n in range(20)), Query("No blank.")], []
        with pytest.raises(InputError, match="No blank"):
            found.extend(answer.top_words for answer in scorer.fill(queries))
        return found

    expected = words_before_the_error(with_small_windows("bert", is_asynchronous=False))
    assert len(expected) > 10
    assert words_before_the_error(with_small_windows("bert", is_asynchronous=True)) == expected
