"""Scores on a device whose work is free, and times what is left for the host. `scorer_host.py` starts it.

The model has one layer and lies on torch's meta device, which holds no values. Batches have the sizes that a
GPU gets. The time inside torch's calls is taken off, and whatever is copied back is made up. Only what the
release has too is used here, so that its interpreter can run this file.
"""

import gc
import json
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from copy import deepcopy
from pathlib import Path
from time import process_time
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from torch.overrides import TorchFunctionMode
from transformers import AutoModelForCausalLM, AutoModelForMaskedLM

import ontoprobe
from ontoprobe.scoring import Query, Scorer, causal, devices, load_scorer, loading
from ontoprobe.scoring.checkpoint import Checkpoint

META, CUDA = torch.device("meta"), torch.device("cuda")
COMMON_WORDS = range(2000, 8000)  # as ids of BERT's, where nearly all are whole words
WARM_UP = "Zq [MASK] zq."


class FreeDevice(TorchFunctionMode):
    def __init__(self) -> None:
        super().__init__()
        self.seconds, self.n_calls = 0.0, 0
        self._random = np.random.default_rng(0)

    def __torch_function__(self, function: Any, _types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function is torch.Tensor.tolist:
            return self._free(self._made_up, args[0]).tolist()
        if function is torch.Tensor.cpu:
            return self._free(self._made_up, args[0])
        if function is torch.tensor:  # It reads a list, which is the host's work.
            return function(*args, **(kwargs or {}) | {"device": "cpu"}).to((kwargs or {}).get("device"))
        return self._free(function, *args, **kwargs or {})

    def _free(self, function: Any, *args: Any, **kwargs: Any) -> Any:
        gc.disable()  # Collecting garbage is the host's work, so it must not fall into the time taken off.
        began = process_time()
        result = function(*args, **kwargs)
        self.seconds += process_time() - began
        gc.enable()
        self.n_calls += isinstance(result, torch.Tensor | tuple)
        return result

    def _made_up(self, tensor: torch.Tensor) -> torch.Tensor:
        """Falling scores, or runs of common words."""
        if not tensor.is_meta:
            return tensor
        steps = np.arange(tensor.shape[1]) if tensor.dim() == 2 else 0
        if tensor.is_floating_point():
            return torch.from_numpy(np.full(tensor.shape, -2.0 - steps / 4, np.float32))
        firsts = self._random.choice(COMMON_WORDS, (*tensor.shape[:1], 1)[: tensor.dim()])
        return torch.tensor(firsts + steps, dtype=tensor.dtype)


def one_layer(checkpoint: Checkpoint, *_: object, **__: object) -> Any:
    auto: Any = AutoModelForCausalLM if checkpoint.is_causal else AutoModelForMaskedLM
    config = deepcopy(checkpoint.config)
    config.num_hidden_layers = 1
    with META:
        return auto.from_config(config).eval().requires_grad_(False)


def as_for_a_gpu(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda _device, *args, **kwargs: function(CUDA, *args, **kwargs)


def stub() -> None:
    patch.object(Checkpoint, "load_model", one_layer).start()
    patch.object(loading, "choose_device", lambda _name: META).start()
    patch.object(devices.Budget, "for_model", as_for_a_gpu(devices.Budget.for_model)).start()
    if tree := sys.modules.get("ontoprobe.scoring.tree"):
        patch.object(tree, "logits_at_once", as_for_a_gpu(devices.logits_at_once)).start()
    patch.object(causal, "_check_is_causal", lambda *_: None).start()
    patch.object(torch, "autocast", lambda *_, **__: nullcontext()).start()


def from_a_file(function: Callable[..., Iterable[Any]]) -> Callable[[Scorer, list[str]], Iterable[Any]]:
    def run(scorer: Scorer, texts: list[str]) -> Iterable[Any]:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "texts.txt").write_text("\n".join(texts), "utf-8")
            yield from function(input=Path(folder, "texts.txt"), model=scorer.identity.name)

    return run


TASKS: dict[str, Callable[[Scorer, list[Any]], Iterable[Any]]] = {
    "top": lambda scorer, texts: scorer.fill(Query(text, top=10) for text in texts),
    "candidates": lambda scorer, items: scorer.fill(Query(item[0], tuple(item[1])) for item in items),
    "sentences": lambda scorer, texts: scorer.score_sentences(texts),
    "fill": from_a_file(ontoprobe.iter_fill),
    "score": from_a_file(ontoprobe.iter_score),
}


def measure(model: str, task: str, items: list[Any], is_cold: bool) -> tuple[float, int]:
    """Returns the host's CPU seconds, of all its threads, and the number of calls that a device would get."""
    if is_cold:
        loading._latest.clear()
    scorer = load_scorer(model)
    with FreeDevice():  # The network and the list of words are made once for a model, and are not timed.
        list(scorer.score_sentences(["Zq."]) if scorer.is_causal else scorer.fill([Query(WARM_UP, top=1)]))
    with FreeDevice() as device:
        began = process_time()
        n_results = sum(1 for _ in TASKS[task](scorer, items))
        seconds = process_time() - began - device.seconds
    assert n_results == len(items)
    return seconds, device.n_calls


if __name__ == "__main__":
    stub()
    for line in sys.stdin:
        print(json.dumps(measure(*json.loads(line))), flush=True)
