"""Causal models. A pass is a prefix, read at its end, so passes that extend each other are one row."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter, sub
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ontoprobe.errors import InputError
from ontoprobe.scoring.general import GeneralNetwork, use_product
from ontoprobe.scoring.kernels import Head
from ontoprobe.scoring.options import Arithmetic
from ontoprobe.scoring.passes import Ids, Pass

_MOST_PADDING = 1.5  # Rows run together while the longest is at most so many times the shortest.


class CausalNetwork(GeneralNetwork):
    """Any causal model, through its own forward pass. Its weights come in the type that `arithmetic` says."""

    def __init__(self, model: Any, arithmetic: Arithmetic) -> None:
        super().__init__(model, arithmetic)
        _check_is_causal(model, arithmetic)

    def order(self, passes: Sequence[Pass]) -> list[Pass]:
        return sorted(passes, key=itemgetter(0))

    def costs(self, passes: Sequence[Pass]) -> Iterator[int]:
        rows = [ids for ids, _ in passes]
        return map(sub, map(len, rows), map(self._n_shared, [(), *rows], rows))

    def logits(self, passes: Sequence[Pass]) -> Tensor:
        rows: list[list[int]] = [[]]  # Each has the indices of its passes, of which the last is the longest.
        for index, (current, following) in enumerate(pairwise([*passes, Pass((), 0)])):
            rows[-1].append(index)
            if following.ids and not self._n_shared(current.ids, following.ids):
                rows.append([])
        waiting = sorted(((passes[row[-1]].ids, row) for row in rows), key=lambda pair: len(pair[0]))
        parts, order = [], []
        while waiting:
            n = sum(len(ids) <= _MOST_PADDING * len(waiting[0][0]) for ids, _ in waiting)
            group, waiting = waiting[:n], waiting[n:]
            # No token looks ahead, so padding on the right needs no mask.
            padded = [ids + ids[-1:] * (len(group[-1][0]) - len(ids)) for ids, _ in group]
            indices = [index for _, row in group for index in row]
            owners = [number for number, (_, row) in enumerate(group) for _ in row]
            positions = [passes[index].position for index in indices]
            parts.append(self._read(owners, positions, input_ids=self._tensor(padded)))
            order += indices
        return torch.cat(parts)[self._tensor(np.argsort(order).tolist())]

    def _speed_up(self, arithmetic: Arithmetic) -> None:
        if arithmetic == "float32":
            super()._speed_up(arithmetic)
        head = self._model.get_output_embeddings()
        use_product(head, Head(head.weight, head.bias, arithmetic))

    def _n_shared(self, previous: Ids, ids: Ids) -> int:
        return len(previous) if ids[: len(previous)] == previous else 0


def _check_is_causal(model: Any, arithmetic: Arithmetic) -> None:
    """Refuses a model that looks ahead. Transformers lists some such as causal, XLNet among them."""
    with torch.inference_mode():
        rows = torch.tensor([[5, 6, 7], [5, 6, 8]], device=model.device)
        first, second = model(input_ids=rows).logits[:, :2]
    if (first - second).abs().max() > (1e-2 if arithmetic == "bfloat16" else 1e-4) * first.abs().max():
        raise InputError(
            f"A {model.config.model_type} model looks ahead, so it gives no log-likelihood.",
            "Use a masked model, or one that reads from left to right.",
        )
