"""One-mask probes on a GPU against fill-mask. Needs torch and transformers only, and downloads nothing.

The model has bert-base's shape and random weights: they serve for speed and for agreement with the CPU.
"""

import argparse
import random
import tempfile
from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter
from typing import Any

import numpy as np
import torch
from peers import Peers
from transformers import BertConfig, BertForMaskedLM, BertTokenizer

from ontoprobe.scoring import Query, Scorer, load_scorer

SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
WORDS = [f"w{number}" for number in range(BertConfig().vocab_size - len(SPECIAL))]


def make_probes(count: int) -> list[str]:
    sentences = [[*random.choices(WORDS, k=random.randint(8, 16)), "[MASK]"] for _ in range(count)]
    return [" ".join(random.sample(words, len(words))) for words in sentences]


def rate(run: Callable[[list[str]], Any], count: int) -> float:
    """Probes a second. Results are copied to the host, so the device has finished."""
    probes, began = make_probes(count), perf_counter()
    run(probes)
    return count / (perf_counter() - began)


def top_ten(scorer: Scorer, probes: list[str]) -> np.ndarray:
    return np.array([answer.top_logprobs for answer in scorer.fill(Query(text, top=10) for text in probes)])


def compare(folder: str, device: str, count: int) -> None:
    peers, sample, few = Peers(folder, device), make_probes(64), max(64, count // 10)
    peers.fill_mask(sample, 32)
    fill_mask = max(
        (partial(peers.fill_mask, batch_size=size) for size in (32, 128, 512)), key=lambda run: rate(run, few)
    )
    expected = top_ten(load_scorer(folder, device="cpu"), sample)
    for precision in ("exact", "fast"):
        run = partial(top_ten, load_scorer(folder, device=device, precision=precision))
        error = np.abs(run(sample) - expected).max()
        rates = [(rate(run, count), rate(fill_mask, few)) for _ in range(3)]
        print(
            f"{precision}: {median(ours for ours, _ in rates):,.0f} probes/s, "
            f"{median(ours / theirs for ours, theirs in rates):.1f}x fill-mask, within {error:.1g} of the CPU"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--probes", type=int, default=50_000)
    options = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as path:
        BertForMaskedLM(BertConfig()).save_pretrained(path)
        BertTokenizer(vocab={token: i for i, token in enumerate(SPECIAL + WORDS)}).save_pretrained(path)
        compare(path, options.device, options.probes)
