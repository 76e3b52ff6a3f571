"""The peers, as a worker: `python peers.py MODEL [causal]` answers each JSON line with the time and results.

It imports nothing of ontoprobe, because most peers need an environment of their own.
"""

import json
import math
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from logging import ERROR
from time import perf_counter
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModelForCausalLM, AutoModelForMaskedLM, AutoTokenizer, logging, pipeline

TopWords = list[tuple[int, float]]  # token id and log-probability
Predict = Callable[[Tensor, Tensor], Tensor]  # from ids, and where the masks are, to the logits there


def batches(items: Sequence[Any], size: int) -> Iterator[Sequence[Any]]:
    return (items[start : start + size] for start in range(0, len(items), size))


class HeadAtSlots(nn.Module):
    """A masked model whose head sees one position of each row."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Tensor, slots: Tensor) -> Any:
        def narrow(_module: nn.Module, _inputs: object, output: Any) -> None:
            states = output.last_hidden_state
            output.last_hidden_state = states.gather(1, slots[:, None, None].expand(-1, 1, states.shape[2]))

        with self.model.base_model.register_forward_hook(narrow):
            return self.model(input_ids=ids).logits[:, 0]


class Peers:
    def __init__(self, name: str, device: str = "cpu") -> None:
        self.model = AutoModelForMaskedLM.from_pretrained(name, dtype=torch.float32).eval().to(device)
        self.tokenizer: Any = AutoTokenizer.from_pretrained(name)
        self.device = device
        self._openvino = cache(self._compile)

    def fill_mask(self, probes: list[str], batch_size: int) -> list[TopWords]:
        """With a batch size of 1, one call a probe. Batches are sorted by length, to spare it padding."""
        texts = self._with_own_mask(probes)
        if batch_size == 1:
            found = [self._pipeline(text, top_k=10) for text in texts]
        else:
            ordered = sorted(texts, key=len)
            by_text = dict(
                zip(ordered, self._pipeline(ordered, top_k=10, batch_size=batch_size), strict=True)
            )
            found = [by_text[text] for text in texts]
        return [[(word["token"], math.log(word["score"])) for word in top] for top in found]

    def onnx_runtime(self, probes: list[str], batch_size: int) -> list[TopWords]:
        def predict(ids: Tensor, is_mask: Tensor) -> Tensor:
            return torch.from_numpy(self._session.run(None, {"ids": ids.numpy()})[0])[is_mask]

        return self._by_length(predict, probes, batch_size)

    def openvino_float32(self, probes: list[str], batch_size: int) -> list[TopWords]:
        return self._by_length(self._openvino("f32"), probes, batch_size)

    def openvino_bfloat16(self, probes: list[str], batch_size: int) -> list[TopWords]:
        return self._by_length(self._openvino("bf16"), probes, batch_size)

    def quiz_candidates(self, items: list[tuple[str, list[str]]], batch_size: int) -> list[list[float]]:
        return [self._quiz(text.replace("[MASK]", "[Y]"), words, batch_size) for text, words in items]

    def quiz_choices(self, choices: list[list[str]], batch_size: int) -> list[list[float]]:
        return [self._quiz("[Y]", statements, batch_size) for statements in choices]

    def minicons_choices(self, choices: list[list[str]], batch_size: int) -> list[list[float]]:
        return [self.minicons(statements, batch_size) for statements in choices]

    def minicons(self, sentences: list[str], batch_size: int) -> list[float]:
        found: dict[str, float] = {}
        for batch in batches(sorted(sentences, key=len), batch_size):
            scores = self._minicons.sequence_score(
                batch, lambda x: x.sum().item(), PLL_metric="within_word_l2r"
            )
            found.update(zip(batch, scores, strict=True))
        return [found[sentence] for sentence in sentences]

    def _by_length(self, predict: Predict, probes: list[str], batch_size: int) -> list[TopWords]:
        """Runs batches of equal length, so that nothing is padded."""
        rows = self.tokenizer(self._with_own_mask(probes))["input_ids"]
        by_length, found = defaultdict(list), {}
        for index, row in enumerate(rows):
            by_length[len(row)].append(index)
        for batch in (batch for group in by_length.values() for batch in batches(group, batch_size)):
            ids = torch.tensor([rows[index] for index in batch])
            top = predict(ids, ids == self.tokenizer.mask_token_id).log_softmax(1).topk(10)
            for index, tokens, scores in zip(batch, top.indices.tolist(), top.values.tolist(), strict=True):
                found[index] = list(zip(tokens, scores, strict=True))
        return [found[index] for index in range(len(rows))]

    def _compile(self, precision: str) -> Predict:
        import openvino

        example = self.tokenizer(["One example.", "Two examples."], return_tensors="pt")["input_ids"]
        model = openvino.convert_model(HeadAtSlots(self.model), example_input=(example, torch.tensor([1, 2])))
        settings = {"INFERENCE_PRECISION_HINT": precision, "INFERENCE_NUM_THREADS": torch.get_num_threads()}
        compiled = openvino.compile_model(model, "CPU", settings)
        return lambda ids, is_mask: torch.from_numpy(compiled([ids.numpy(), is_mask.numpy().argmax(1)])[0])

    def _with_own_mask(self, probes: list[str]) -> list[str]:
        return [probe.replace("[MASK]", self.tokenizer.mask_token) for probe in probes]

    def _quiz(self, template: str, answers: list[str], batch_size: int) -> list[float]:
        self._evaluator.conditional_score = template != "[Y]"
        scores: list[float] = self._evaluator.score_answers(
            template=template, answers=answers, reduction="sum", batch_size=batch_size
        )
        return scores

    @cached_property
    def _pipeline(self) -> Any:
        return pipeline("fill-mask", self.model, tokenizer=self.tokenizer, device=self.device)

    @cached_property
    def _minicons(self) -> Any:
        from minicons.scorer import MaskedLMScorer

        return MaskedLMScorer(self.model, self.device, tokenizer=self.tokenizer)

    @cached_property
    def _evaluator(self) -> Any:
        from lm_pub_quiz import Evaluator

        return Evaluator.from_model(
            self.model, model_type="MLM", tokenizer=self.tokenizer, device=self.device
        )

    @cached_property
    def _session(self) -> Any:
        import onnxruntime

        example = self.tokenizer(["One example.", "Two examples."], return_tensors="pt")["input_ids"]
        # Eager attention is the pattern that ONNX Runtime's optimiser knows.
        model = AutoModelForMaskedLM.from_pretrained(
            self.model.name_or_path, attn_implementation="eager"
        ).eval()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        with tempfile.TemporaryDirectory() as folder:
            path, axes = f"{folder}/model.onnx", {"ids": {0: "rows", 1: "tokens"}}
            torch.onnx.export(model, (example,), path, input_names=["ids"], dynamic_axes=axes, dynamo=False)
            return onnxruntime.InferenceSession(path, options)


class CausalPeers:
    """Each text starts with the start token, as in ontoprobe. Batches are sorted by length."""

    def __init__(self, name: str) -> None:
        from lm_eval.models.huggingface import HFLM
        from minicons.scorer import IncrementalLMScorer

        model: Any = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
        model.eval()
        tokenizer: Any = AutoTokenizer.from_pretrained(name)
        self._start = tokenizer.bos_token
        self._minicons = IncrementalLMScorer(model, "cpu", tokenizer=tokenizer)
        self._harness = HFLM(model, tokenizer=tokenizer, device="cpu")

    def minicons(self, sentences: list[str], batch_size: int) -> list[float]:
        found: dict[str, float] = {}
        for batch in batches(sorted(sentences, key=len), batch_size):
            scores = self._minicons.sequence_score(batch, lambda x: x.sum().item(), bos_token=True)
            found.update(zip(batch, scores, strict=True))
        return [found[sentence] for sentence in sentences]

    def minicons_candidates(self, items: list[tuple[str, list[str]]], batch_size: int) -> list[list[float]]:
        pairs = [(text.removesuffix(" [MASK]"), word) for text, words in items for word in words]
        found: dict[tuple[str, str], float] = {}
        for batch in batches(sorted(pairs, key=lambda pair: len("".join(pair))), batch_size):
            prefixes, words = map(list, zip(*batch, strict=True))
            scores = self._minicons.conditional_score(
                prefixes, words, reduction=lambda x: x.sum().item(), bos_token=True
            )
            found.update(zip(batch, scores, strict=True))
        return [[found[text.removesuffix(" [MASK]"), word] for word in words] for text, words in items]

    def lm_eval(self, sentences: list[str], batch_size: int) -> list[float]:
        return self._likelihoods([(self._start, sentence) for sentence in sentences], batch_size)

    def lm_eval_candidates(self, items: list[tuple[str, list[str]]], batch_size: int) -> list[list[float]]:
        pairs = [
            (self._start + text.removesuffix(" [MASK]"), f" {word}")
            for text, words in items
            for word in words
        ]
        scores = iter(self._likelihoods(pairs, batch_size))
        return [[next(scores) for _ in words] for _, words in items]

    def _likelihoods(self, pairs: list[tuple[str, str]], batch_size: int) -> list[float]:
        from lm_eval.api.instance import Instance

        self._harness.batch_size_per_gpu = batch_size
        requests = [Instance("loglikelihood", {}, pair, n) for n, pair in enumerate(pairs)]
        return [score for score, _ in self._harness.loglikelihood(requests, disable_tqdm=True)]


def serve(model: str, kind: str = "masked") -> None:
    replies, sys.stdout = sys.stdout, sys.stderr  # the peers print
    logging.set_verbosity(ERROR)
    peers = CausalPeers(model) if kind == "causal" else Peers(model)
    for line in sys.stdin:
        method, items, batch_size = json.loads(line)
        began = perf_counter()
        results = getattr(peers, method)(items, batch_size)
        print(json.dumps([perf_counter() - began, results]), file=replies, flush=True)


if __name__ == "__main__":
    serve(*sys.argv[1:])
