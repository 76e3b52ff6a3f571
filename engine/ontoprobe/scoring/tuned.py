"""BERT, DistilBERT, RoBERTa and XLM-R without waste.

All rows of a batch lie end to end, so nothing is padded. Q, K and V are one product. The last layer
and the head work at the slots only.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ontoprobe.scoring.devices import upload
from ontoprobe.scoring.int8 import Int8Product
from ontoprobe.scoring.kernels import Product, make_product
from ontoprobe.scoring.layouts import Layout
from ontoprobe.scoring.network import Network, RowGroups, end_to_end
from ontoprobe.scoring.options import Arithmetic
from ontoprobe.scoring.passes import Ids, Pass


def _joined(parts: list[Tensor]) -> Tensor:
    """Concatenates the parts, but spares a single part the copy that `torch.cat` would make."""
    return parts[0] if len(parts) == 1 else torch.cat(parts)


class _Layer:
    def __init__(self, module: Any, layout: Layout, n_heads: int, arithmetic: Arithmetic) -> None:
        def product(*paths: str) -> Product:
            parts = [module.get_submodule(path) for path in paths]
            weight, bias = _joined([part.weight for part in parts]), _joined([part.bias for part in parts])
            if arithmetic == "mixed-int8":
                return Int8Product(weight.detach(), bias.detach())
            return make_product(weight, bias, arithmetic)

        self.n_heads = n_heads
        self.project = product(*layout.query_key_value)
        self.attention_output = product(layout.attention_output)
        self.expand, self.contract = product(layout.expand), product(layout.contract)
        self.attention_norm = module.get_submodule(layout.attention_norm)
        self.output_norm = module.get_submodule(layout.output_norm)

    def __call__(self, x: Tensor, runs: RowGroups) -> Tensor:
        """Maps [tokens, width] to the same shape."""
        mixed = []
        for rows in _by_run(self.project(x), runs):
            attended = functional.scaled_dot_product_attention(*self._by_head(rows))
            mixed.append(attended.transpose(1, 2).reshape(-1, x.shape[1]))
        return self.after_attention(x, _joined(mixed))

    def after_attention(self, x: Tensor, mixed: Tensor) -> Tensor:
        x = self.attention_norm(self.attention_output.plus(mixed, x))
        y: Tensor = self.output_norm(self.contract.plus(self.expand.gelu(x), x))
        return y

    def attention(self, x: Tensor) -> Tensor:
        """Maps states of [rows, tokens, width] to weights of [rows, heads, tokens, tokens]."""
        q, k, _ = self._by_head(self.project(x.flatten(0, 1)).float().view(*x.shape[:2], -1))
        return torch.softmax(q @ k.mT / q.shape[-1] ** 0.5, -1)

    def _by_head(self, projected: Tensor) -> Tensor:
        """Returns queries, keys and values, each as [rows, heads, tokens, size]."""
        return projected.view(*projected.shape[:2], 3, self.n_heads, -1).permute(2, 0, 3, 1, 4)


class _SlotAttention:
    """A layer's attention from one slot in each row, with no key or value worked out for any token.

    The keys' weights are applied to the one query instead, and the values' to the one mixture of states.
    """

    def __init__(self, module: Any, layout: Layout, n_heads: int) -> None:
        query, key, value = map(module.get_submodule, layout.query_key_value)
        self._query, self._value_bias = make_product(query.weight, query.bias, "float32"), value.bias
        # The keys' bias adds the same to all of a query's scores, so it changes no weight.
        self._keys, self._values = (part.weight.unflatten(0, (n_heads, -1)) for part in (key, value))

    def __call__(self, at_slots: Tensor, x: Tensor, runs: RowGroups) -> Tensor:
        n_heads, size, _ = self._keys.shape
        queries = self._query(at_slots).view(-1, n_heads, size).transpose(0, 1) / size**0.5
        sought = (queries @ self._keys).transpose(0, 1).split([rows for rows, _ in runs])
        found = [
            torch.softmax(q @ rows.mT, 2) @ rows for q, rows in zip(sought, _by_run(x, runs), strict=True)
        ]
        mixed = _joined(found).transpose(0, 1) @ self._values.mT  # [heads, rows, size]
        y: Tensor = mixed.transpose(0, 1).flatten(1) + self._value_bias
        return y


def _by_run(x: Tensor, runs: RowGroups) -> list[Tensor]:
    """Cuts [tokens, ...] into a [rows, length, ...] for each run."""
    parts = x.split_with_sizes([rows * length for rows, length in runs])
    return [part.view(*run, *x.shape[1:]) for part, run in zip(parts, runs, strict=True)]


class TunedNetwork(Network):
    def __init__(self, model: Any, layout: Layout, first_position: int, arithmetic: Arithmetic) -> None:
        self._device = model.device
        embeddings = model.base_model.embeddings
        self._words, self._embedding_norm = embeddings.word_embeddings.weight, embeddings.LayerNorm
        self._positions = embeddings.position_embeddings.weight[first_position:]
        if hasattr(embeddings, "token_type_embeddings"):
            self._positions = self._positions + embeddings.token_type_embeddings.weight[0]
        modules = model.base_model.get_submodule(layout.layers)
        n_heads = model.config.num_attention_heads
        self.layers = [_Layer(module, layout, n_heads, arithmetic) for module in modules]
        self._last_attention = _SlotAttention(modules[-1], layout, n_heads)
        # The head stays in float32: bfloat16 cannot tell logits of 16.0 and 16.06 apart.
        transform, decoder = model.get_submodule(layout.head_transform), model.get_output_embeddings()
        self._transform = make_product(transform.weight, transform.bias, "float32")
        self._head_norm = model.get_submodule(layout.head_norm)
        self._decoder = make_product(decoder.weight, decoder.bias, "float32")

    def logits(self, passes: Sequence[Pass]) -> Tensor:
        x, runs, starts = self._embed([ids for ids, _ in passes])
        for layer in self.layers[:-1]:
            x = layer(x, runs)
        at_slots = x[upload(starts + [position for _, position in passes], self._device)]
        x = self.layers[-1].after_attention(at_slots, self._last_attention(at_slots, x, runs))
        return self._decoder(self._head_norm(self._transform.gelu(x)))

    def states(self, rows: Sequence[Ids], layers: Sequence[int]) -> list[Tensor]:
        x, runs, _ = self._embed(rows)
        hidden = [x]
        for layer in self.layers[: max(layers)]:
            hidden.append(layer(hidden[-1], runs))
        return [part.transpose(1, 2) for part in _by_run(torch.stack([hidden[i] for i in layers], 1), runs)]

    def attention(self, rows: Sequence[Ids], layers: Sequence[int]) -> list[Tensor]:
        below = [layer - 1 for layer in layers]
        return [
            torch.stack(
                [self.layers[i].attention(x) for i, x in zip(below, inputs.unbind(1), strict=True)], 1
            )
            for inputs in self.states(rows, below)
        ]

    def _embed(self, rows: Sequence[Ids]) -> tuple[Tensor, RowGroups, np.ndarray]:
        tokens, runs, starts = end_to_end(rows)
        ids, positions = upload(tokens, self._device)
        return self._embedding_norm(self._words[ids] + self._positions[positions]), runs, starts
