"""ModernBERT through its own layers, with all rows of a batch end to end, so that each product is large."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AttentionInterface

from ontoprobe.scoring.devices import upload
from ontoprobe.scoring.general import GeneralNetwork
from ontoprobe.scoring.network import RowGroups, end_to_end
from ontoprobe.scoring.passes import Pass

_ROW_BY_ROW = "ontoprobe-row-by-row"


class PackedNetwork(GeneralNetwork):
    def logits(self, passes: Sequence[Pass]) -> Tensor:
        tokens, runs, starts = end_to_end([ids for ids, _ in passes])
        ids, positions = upload(tokens, self._device)
        with self._attending(_ROW_BY_ROW):
            return self._read(
                [0] * len(passes),
                (starts + [position for _, position in passes]).tolist(),
                input_ids=ids[None],
                position_ids=positions[None],
                attention_mask=dict.fromkeys(self._model.config.layer_types),
                runs=runs,
            )


def _attend_row_by_row(
    _module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    _mask: None,
    *,
    runs: RowGroups,
    sliding_window: int | None,
    **_others: Any,
) -> tuple[Tensor, None]:
    """Lets each row attend only to itself. Query, key and value are [1, heads, tokens, size]."""
    sizes = [rows * length for rows, length in runs]
    mixed = []
    for (rows, length), *parts in zip(
        runs, *(x[0].split_with_sizes(sizes, 1) for x in (query, key, value)), strict=True
    ):
        q, k, v = (x.unflatten(1, (rows, length)).transpose(0, 1) for x in parts)
        is_near = None
        if sliding_window is not None and length > sliding_window:
            places = torch.arange(length, device=q.device)
            is_near = (places - places[:, None]).abs() < sliding_window
        mixed.append(functional.scaled_dot_product_attention(q, k, v, is_near).transpose(1, 2).flatten(0, 1))
    return torch.cat(mixed), None


AttentionInterface.register(_ROW_BY_ROW, _attend_row_by_row)
