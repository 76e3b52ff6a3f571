"""The scorer on a GPU, against fill-mask and a batched script. It needs only torch and transformers.

Nothing is downloaded. The models have the shapes of bert-base and GPT-2 and random weights, which serve for
speed and for agreement with the CPU.
"""

import argparse
import random
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import numpy as np
import torch
from peers import Peers, batches
from transformers import (
    AutoModelForCausalLM,
    AutoModelForMaskedLM,
    AutoTokenizer,
    BertConfig,
    BertForMaskedLM,
    BertTokenizer,
    GPT2Config,
    GPT2LMHeadModel,
)

from ontoprobe.scoring import Precision, Query, Scorer, load_scorer

SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
WORDS = [f"w{number}" for number in range(BertConfig().vocab_size - len(SPECIAL))]
CANDIDATES = (*WORDS[:33], *(f"{WORDS[n]} {WORDS[n + 1]}" for n in range(17)))
LAYER = 8

Run = Callable[[list[str]], Any]


def make_sentences(count: int, *extra: str, most: int = 16) -> list[str]:
    sentences = [[*random.choices(WORDS, k=random.randint(8, most)), *extra] for _ in range(count)]
    return [" ".join(random.sample(words, len(words))) for words in sentences]


def make_probes(count: int, most: int = 16) -> list[str]:
    return make_sentences(count, "[MASK]", most=most)


def top_ten(scorer: Scorer, probes: list[str]) -> list[Any]:
    return [answer.top_logprobs for answer in scorer.fill(Query(text, top=10) for text in probes)]


def candidates(scorer: Scorer, probes: list[str]) -> list[Any]:
    return [answer.logprobs for answer in scorer.fill(Query(text, CANDIDATES) for text in probes)]


def sentences(scorer: Scorer, texts: list[str]) -> list[Any]:
    return [[score] for score in scorer.score_sentences(texts)]


def states(scorer: Scorer, texts: list[str]) -> list[Any]:
    return [found.values[0, 1] for found in scorer.hidden_states(texts, [LAYER])]


class Script:
    """What a careful user writes: padded batches sorted by length, with the model in the precision's type."""

    def __init__(self, folder: Path, device: str, precision: Precision) -> None:
        auto: Any = AutoModelForCausalLM if folder.name == "causal" else AutoModelForMaskedLM
        dtype = torch.float32 if precision == "exact" else torch.bfloat16
        self.model = auto.from_pretrained(folder, dtype=dtype).eval().requires_grad_(False).to(device)
        self.tokenizer: Any = AutoTokenizer.from_pretrained(folder)

    def top_ten(self, probes: list[str], size: int) -> list[Any]:
        found = []
        for batch in self._batches(probes, size):
            logits = self.model(**batch).logits[batch["input_ids"] == self.tokenizer.mask_token_id]
            top = logits.float().log_softmax(1).topk(10)
            found += list(zip(top.indices.tolist(), top.values.tolist(), strict=True))
        return found

    def causal_sentences(self, texts: list[str], size: int) -> list[Any]:
        found = []
        for batch in self._batches(texts, size):
            logprobs = self.model(**batch).logits[:, :-1].float().log_softmax(2)
            steps = logprobs.gather(2, batch["input_ids"][:, 1:, None])[..., 0]
            found += (steps * batch["attention_mask"][:, 1:]).sum(1).tolist()
        return found

    def states(self, texts: list[str], size: int) -> list[Any]:
        found = []
        for batch in self._batches(texts, size):
            layers = self.model.base_model(**batch, output_hidden_states=True).hidden_states
            found += list(layers[LAYER].float().cpu().numpy()[:, 1])
        return found

    def _batches(self, texts: list[str], size: int) -> Iterator[Any]:
        for some in batches(sorted(texts, key=lambda text: text.count(" ")), size):
            batch = self.tokenizer(some, padding=True, return_token_type_ids=False, return_tensors="np")
            yield {name: torch.from_numpy(values).to(self.model.device) for name, values in batch.items()}


@dataclass(frozen=True)
class Work:
    name: str
    model: str
    make: Callable[[int], list[str]]
    share: float  # of the number of probes, since some items cost many passes
    ours: Callable[[Scorer, list[str]], list[Any]]
    script: Callable[[Script, list[str], int], list[Any]] | None = None


WORKS = (
    Work("probes", "masked", make_probes, 1, top_ten, Script.top_ten),
    Work("candidates", "masked", make_probes, 0.05, candidates),
    Work("sentences", "masked", make_sentences, 0.1, sentences),
    Work("hidden states", "masked", make_sentences, 0.4, states, Script.states),
    Work("causal sentences", "causal", make_sentences, 0.2, sentences, Script.causal_sentences),
)


def rate(run: Run, items: list[str]) -> float:
    """Items a second. Results are copied to the host, so the device has finished."""
    began = perf_counter()
    run(items)
    return len(items) / (perf_counter() - began)


def fastest(run: Callable[..., Any], option: str, make: Callable[[], list[str]]) -> Run:
    """The peer at its best batch size. The first trial of each size only warms it up."""
    runs = [partial(run, **{option: size}) for size in (128, 512, 2048)]
    return max(runs, key=lambda sized: max(rate(sized, make()) for _ in range(2)))


def compare(work: Work, folder: Path, device: str, n_probes: int, with_peers: bool) -> None:
    make, sample = partial(work.make, max(1, int(n_probes * work.share))), work.make(16)
    expected = np.array(work.ours(load_scorer(str(folder), device="cpu"), sample))
    precision: Precision
    for precision in ("exact", "fast"):
        ours = partial(work.ours, load_scorer(str(folder), device=device, precision=precision))
        error = np.abs(np.array(ours(sample)) - expected).max()
        runs: dict[str, tuple[Run, Callable[[], list[str]]]] = {"ontoprobe": (ours, make)}
        if with_peers and work.script:
            script = partial(work.script, Script(folder, device, precision))
            runs["the script"] = fastest(script, "size", make), make
        if with_peers and work.ours is top_ten and precision == "exact":
            few = partial(work.make, max(1, n_probes // 25))
            runs["fill-mask"] = fastest(Peers(str(folder), device).fill_mask, "batch_size", few), few
        turns = [[rate(run, items()) for run, items in runs.values()] for _ in range(3)]
        ratios = "".join(
            f", {median(turn[0] / turn[n] for turn in turns):.1f}x {name}" for n, name in enumerate(runs) if n
        )
        speed = median(turn[0] for turn in turns)
        print(f"{work.name}, {precision}: {speed:,.0f}/s{ratios}, within {error:.1g} of the CPU", flush=True)


def time_new_shapes(folder: Path, device: str) -> None:
    """A kernel that is planned for each shape shows here, and not in a long job of few shapes."""
    scorer = load_scorer(str(folder), device=device, precision="fast")
    top_ten(scorer, make_probes(1))
    seconds = 1000 / rate(partial(top_ten, scorer), make_probes(1000, 60))
    print(f"a first 1,000 probes of 9 to 61 words, fast: {seconds:.2f} s")


def save_models(root: Path) -> None:
    tokenizer = BertTokenizer(vocab={token: i for i, token in enumerate(SPECIAL + WORDS)})
    causal = GPT2Config(bos_token_id=2, eos_token_id=3)
    for name, model in (("masked", BertForMaskedLM(BertConfig())), ("causal", GPT2LMHeadModel(causal))):
        model.save_pretrained(root / name)
        tokenizer.save_pretrained(root / name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--probes", type=int, default=50_000)
    parser.add_argument("--no-peers", action="store_true")
    options = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as path:
        save_models(Path(path))
        time_new_shapes(Path(path, "masked"), options.device)
        for work in WORKS:
            compare(work, Path(path, work.model), options.device, options.probes, not options.no_peers)
