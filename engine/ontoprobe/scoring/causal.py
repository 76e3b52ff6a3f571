"""Causal models. A pass is a prefix, read at its end, so passes that extend each other are one row."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from os.path import commonprefix
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ontoprobe.errors import InputError
from ontoprobe.scoring.devices import upload
from ontoprobe.scoring.general import GeneralNetwork
from ontoprobe.scoring.options import Arithmetic
from ontoprobe.scoring.passes import Ids, Pass

# These take positions and a mask as given, and have no window or distance bias that a tree would upset.
TREE_MODELS = frozenset({"gpt2", "gpt_neox", "llama"})


class CausalNetwork(GeneralNetwork):
    def __init__(self, model: Any, arithmetic: Arithmetic) -> None:
        _check_is_causal(model)
        super().__init__(model, arithmetic)

    def order(self, passes: Sequence[Pass]) -> list[Pass]:
        return sorted(passes)

    def costs(self, passes: Sequence[Pass]) -> Iterator[int]:
        for previous, ids in pairwise([(), *(ids for ids, _ in passes)]):
            yield len(ids) - self._n_shared(previous, ids)

    def logits(self, passes: Sequence[Pass]) -> Tensor:
        parts, positions = [], []
        for current, following in pairwise([*passes, Pass((), 0)]):
            positions.append(current.position)
            if not self._n_shared(current.ids, following.ids):
                parts.append(
                    self._read([0] * len(positions), positions, input_ids=self._tensor([current.ids]))
                )
                positions = []
        return torch.cat(parts)

    def _n_shared(self, previous: Ids, ids: Ids) -> int:
        return len(previous) if ids[: len(previous)] == previous else 0


class TreeNetwork(CausalNetwork):
    """A batch is one row that holds each distinct prefix once. A token attends to its ancestors only."""

    def logits(self, passes: Sequence[Pass]) -> Tensor:
        costs = list(self.costs(passes))
        visible = np.zeros((sum(costs), sum(costs)), bool)
        tokens: list[int] = []
        depths, reads = [], []
        path: list[int] = []
        for current, cost in zip(passes, costs, strict=True):
            del path[len(current.ids) - cost :]
            for token in current.ids[len(path) :]:
                depths.append(len(path))
                path.append(len(tokens))
                tokens.append(token)
                visible[path[-1], path] = True
            reads.append(path[current.position])
        mask = torch.where(upload(visible, self._device), 0.0, torch.finfo(torch.float32).min)
        return self._read(
            [0] * len(reads),
            reads,
            input_ids=self._tensor([tokens]),
            position_ids=self._tensor([depths]),
            attention_mask=mask[None, None],
        )

    def _n_shared(self, previous: Ids, ids: Ids) -> int:
        return len(previous) if ids[:-1] == previous else len(commonprefix([previous, ids]))  # noqa: RUF071


def _check_is_causal(model: Any) -> None:
    """Refuses a model that looks ahead. Transformers lists some such as causal, XLNet among them."""
    with torch.inference_mode():
        rows = torch.tensor([[5, 6, 7], [5, 6, 8]], device=model.device)
        first, second = model(input_ids=rows).logits[:, :2]
    if (first - second).abs().max() > 1e-4 * first.abs().max():
        raise InputError(
            f"A {model.config.model_type} model looks ahead, so it gives no log-likelihood.",
            "Use a masked model, or one that reads from left to right.",
        )
