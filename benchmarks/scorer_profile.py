"""On one-mask probes: where the time goes, how near the processor's limit that is, and `fast`'s error."""

import argparse
from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import median
from time import perf_counter
from timeit import repeat

import numpy as np
import torch
from scorer import DATA, MODELS
from workloads import Workloads

from ontoprobe.scoring import Answer, Query, Scorer, load_scorer
from ontoprobe.scoring.kernels import make_product

PRODUCTS = {"mkldnn::_linear_pointwise", "aten::addmm", "aten::mm", "onednn::qlinear_pointwise"}


def peak_flops() -> float:
    """The float32 product alone, on one matrix that stays in the cache."""
    product, x = make_product(torch.randn(2304, 768), torch.randn(2304), "float32"), torch.randn(512, 768)
    return 2 * 512 * 768 * 2304 / median(repeat(lambda: product(x), number=1, repeat=100))


def profile(scorer: Scorer, queries: list[Query]) -> tuple[str, float]:
    """The largest shares of the operators' time, and the multiplications and additions in products."""
    with torch.profiler.profile(record_shapes=True) as profiler:
        list(scorer.fill(queries))
    times: Counter[str] = Counter()
    flops = 0
    for event in profiler.key_averages(group_by_input_shape=True):
        times["products" if event.key in PRODUCTS else event.key.split("::")[-1]] += event.self_cpu_time_total
        if event.key in PRODUCTS:
            x, *_, weight = (shape for shape in event.input_shapes if len(shape) == 2)
            flops += 2 * event.count * x[0] * weight[0] * weight[1]
    return ", ".join(f"{name} {time / times.total():.0%}" for name, time in times.most_common(4)), flops


def timed(scorer: Scorer, queries: list[Query]) -> tuple[list[Answer], float, float]:
    """The answers, the seconds, and the share of them outside the model."""
    before, began = scorer.usage.seconds, perf_counter()
    answers = list(scorer.fill(queries))
    seconds = perf_counter() - began
    return answers, seconds, 1 - (scorer.usage.seconds - before) / seconds


def report(model: str, probes: list[str]) -> None:
    queries = [Query(text, top=10) for text in probes]
    exact: list[Answer] = []
    for precision in ("exact", "fast"):
        scorer = load_scorer(model, device="cpu", precision=precision)
        list(scorer.fill(queries[:64]))
        answers, seconds, outside = timed(scorer, queries)
        line = f"{Path(model).name}, {scorer.identity.arithmetic}: {len(probes) / seconds:.0f} probes/s"
        line += f", {outside:.1%} outside the model"
        shares, flops = profile(scorer, queries[:128])
        if not exact:
            exact = answers
            share = median(flops / timed(scorer, queries[:128])[1] / peak_flops() for _ in range(3))
            line += f", {share:.0%} of the product's own speed"
            queries = [Query(text, answer.top_words, 10) for text, answer in zip(probes, exact, strict=True)]
        else:
            pairs = list(zip(exact, answers, strict=True))
            same = np.mean([right.top_words[0] == found.top_words[0] for right, found in pairs])
            error = np.mean([np.abs(right.top_logprobs - found.logprobs) for right, found in pairs])
            line += f", same top word {same:.1%}, mean error of the top ten {error:.3f}"
        print(f"{line}\n  {shares}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", default=MODELS)
    parser.add_argument("--probes", type=int, default=1000)
    parser.add_argument("--data", type=Path, default=DATA)
    options = parser.parse_args()
    for name in options.models:
        report(name, list(islice(Workloads(options.data, "report").probes(), options.probes)))
