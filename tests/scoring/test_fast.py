import numpy as np
import pytest
import torch

from ontoprobe.scoring import Query, load_scorer
from ontoprobe.scoring.devices import choose_arithmetic

SUBJECTS = ("farmer", "nurse", "child", "king", "dog", "pilot", "teacher", "thief", "cook", "sailor")
VERBS = ("ate", "lost", "cleaned", "bought", "painted", "opened", "carried", "broke", "watched", "sold")
PROBES = [f"The {subject} {verb} the [MASK] yesterday." for subject in SUBJECTS for verb in VERBS]


def test_fast_keeps_its_error_bound(bert):
    exact = list(bert.fill(Query(text, top=10) for text in PROBES))
    queries = [Query(text, answer.top_words, 1) for text, answer in zip(PROBES, exact, strict=True)]
    pairs = list(zip(exact, load_scorer(precision="fast").fill(queries), strict=True))
    assert np.mean([right.top_words[0] == fast.top_words[0] for right, fast in pairs]) >= 0.97
    assert np.mean([np.abs(right.top_logprobs - fast.logprobs) for right, fast in pairs]) < 0.05


@pytest.mark.parametrize("name", ["modernbert", "gpt2"])
def test_fast_works_on_the_other_paths(name, folder, tiny):
    texts = [probe.replace("[MASK]", "boat") for probe in PROBES[:5]]
    fast = load_scorer(folder(name), precision="fast").score_sentences(texts)
    assert list(fast) == pytest.approx(list(tiny(name).score_sentences(texts)), rel=0.01)


@pytest.mark.parametrize(
    ("precision", "has", "is_tuned", "expected"),
    [
        ("fast", ("avx2", "avx512_bf16"), True, "bfloat16"),
        ("fast", ("avx2",), True, "mixed-int8"),
        ("fast", ("avx2",), False, "float32"),
        ("fast", (), True, "float32"),
        ("exact", ("avx2", "avx512_bf16"), True, "float32"),
    ],
)
def test_the_processor_decides_the_arithmetic(precision, has, is_tuned, expected, monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: dict.fromkeys(has, True))
    assert choose_arithmetic(precision, torch.device("cpu"), is_tuned=is_tuned) == expected
