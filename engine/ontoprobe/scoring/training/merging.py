"""Takes back the part of each weight's change that ordinary text feels and the lessons do not need.

This is the regression mean of Jin et al. (2023), between the trained model and the original.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from ontoprobe.scoring.passes import Ids
from ontoprobe.scoring.training.losses import read, text_cells

_RIDGE = 0.02  # of an input's usual mean square

Moments = Mapping[str, Tensor]  # by linear layer, the mean outer product of its input with itself


@torch.no_grad()
def input_moments(model: Any, names: Sequence[str], batches: Iterable[Sequence[Ids]]) -> Moments:
    sums: dict[str, Tensor] = {}
    n_tokens = 0

    def add(name: str, kept: tuple[Tensor, ...], _layer: nn.Module, inputs: tuple[Tensor]) -> None:
        tokens = inputs[0][kept].float()
        with torch.autocast(tokens.device.type, enabled=False):
            sums[name] = sums[name].addmm_(tokens.T, tokens) if name in sums else tokens.T @ tokens

    for rows in batches:
        kept = text_cells(rows, model.device)
        with ExitStack() as hooks:
            for name in names:
                layer = model.get_submodule(name)
                hooks.enter_context(layer.register_forward_pre_hook(partial(add, name, kept)))
            read(model, rows, [(0, 0)])
        n_tokens += sum(map(len, rows))
    return {name: total.div_(n_tokens) for name, total in sums.items()}


@torch.no_grad()
def merge(model: Any, original: Any, lessons: Moments, text: Moments, weight: float) -> None:
    """Fits each layer by least squares to act as it does now on lessons, and as the original on text."""
    for name, taught in lessons.items():
        now, then = (version.get_submodule(name).weight for version in (model, original))
        both = taught + weight * text[name]
        both.diagonal().add_(_RIDGE * taught.diagonal().median())
        now.copy_(then + torch.linalg.solve(both, taught @ (now - then).T).T)
