"""BERT, DistilBERT, RoBERTa and XLM-R without waste.

All rows of a batch lie end to end, so nothing is padded. Q, K and V are one product. The last layer
computes only keys and values away from the slots, and the head sees only the slots.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ontoprobe.scoring.devices import upload
from ontoprobe.scoring.kernels import Product, make_product
from ontoprobe.scoring.layouts import Layout
from ontoprobe.scoring.network import Network, RowGroups, end_to_end
from ontoprobe.scoring.options import Arithmetic
from ontoprobe.scoring.passes import Ids, Pass


def _joined(parts: list[Tensor]) -> Tensor:
    """Concatenates the parts, but spares a single part the copy that `torch.cat` would make."""
    return parts[0] if len(parts) == 1 else torch.cat(parts)


class _Layer:
    def __init__(self, module: Any, layout: Layout, n_heads: int, arithmetic: Arithmetic, last: bool) -> None:
        def product(*paths: str) -> Product:
            parts = [module.get_submodule(path) for path in paths]
            weight, bias = _joined([part.weight for part in parts]), _joined([part.bias for part in parts])
            return make_product(weight, bias, arithmetic)

        query, key, value = layout.query_key_value
        self.n_heads = n_heads
        self.query = product(query) if last else None
        self.project = product(key, value) if last else product(query, key, value)
        self.attention_output = product(layout.attention_output)
        self.expand, self.contract = product(layout.expand), product(layout.contract)
        self.attention_norm = module.get_submodule(layout.attention_norm)
        self.output_norm = module.get_submodule(layout.output_norm)

    def __call__(self, x: Tensor, runs: RowGroups, slots: Tensor | None = None) -> Tensor:
        """Maps [tokens, width] to the same shape, or with a slot for each row to [rows, width]."""
        queries, keys_values = self._project(x, slots)
        mixed = self._attend(queries, keys_values, runs, one_query=slots is not None)
        x = x if slots is None else x[slots]
        x = self.attention_norm(self.attention_output.plus(mixed, x))
        y: Tensor = self.output_norm(self.contract.plus(self.expand.gelu(x), x))
        return y

    def attention(self, x: Tensor) -> Tensor:
        """Maps states of [rows, tokens, width] to weights of [rows, heads, tokens, tokens]."""
        queries, keys_values = self._project(x.flatten(0, 1), None)
        q = queries.float().view(*x.shape[:2], self.n_heads, -1)
        k = keys_values.float().view(*x.shape[:2], 2, self.n_heads, -1)[:, :, 0]
        return torch.softmax(torch.einsum("rqhs,rkhs->rhqk", q, k) / q.shape[-1] ** 0.5, -1)

    def _project(self, x: Tensor, slots: Tensor | None) -> tuple[Tensor, Tensor]:
        projected = self.project(x)
        if self.query is None:
            return projected[:, : x.shape[1]], projected[:, x.shape[1] :]
        return self.query(x if slots is None else x[slots]), projected

    def _attend(self, queries: Tensor, keys_values: Tensor, runs: RowGroups, one_query: bool) -> Tensor:
        sizes = [rows * length for rows, length in runs]
        query_sizes = [rows for rows, _ in runs] if one_query else sizes
        mixed = []
        for (rows, length), q, kv in zip(
            runs, queries.split_with_sizes(query_sizes), keys_values.split_with_sizes(sizes), strict=True
        ):
            k, v = kv.view(rows, length, 2, self.n_heads, -1).permute(2, 0, 3, 1, 4)
            # [rows, heads, queries, size]
            heads = q.view(rows, -1, self.n_heads, k.shape[-1]).transpose(1, 2)
            mixed.append(
                functional.scaled_dot_product_attention(heads, k, v).transpose(1, 2).reshape(q.shape)
            )
        return _joined(mixed)


class TunedNetwork(Network):
    def __init__(self, model: Any, layout: Layout, first_position: int, arithmetic: Arithmetic) -> None:
        self._device = model.device
        embeddings = model.base_model.embeddings
        self._words, self._embedding_norm = embeddings.word_embeddings.weight, embeddings.LayerNorm
        self._positions = embeddings.position_embeddings.weight[first_position:]
        if hasattr(embeddings, "token_type_embeddings"):
            self._positions = self._positions + embeddings.token_type_embeddings.weight[0]
        modules = model.base_model.get_submodule(layout.layers)
        self._layers = [
            _Layer(module, layout, model.config.num_attention_heads, arithmetic, last=module is modules[-1])
            for module in modules
        ]
        # The head stays in float32: bfloat16 cannot tell logits of 16.0 and 16.06 apart.
        transform, decoder = model.get_submodule(layout.head_transform), model.get_output_embeddings()
        self._transform = make_product(transform.weight, transform.bias, "float32")
        self._head_norm = model.get_submodule(layout.head_norm)
        self._decoder = make_product(decoder.weight, decoder.bias, "float32")

    def logits(self, passes: Sequence[Pass]) -> Tensor:
        x, runs, starts = self._embed([ids for ids, _ in passes])
        for layer in self._layers[:-1]:
            x = layer(x, runs)
        slots = upload(starts + [position for _, position in passes], self._device)
        return self._decoder(self._head_norm(self._transform.gelu(self._layers[-1](x, runs, slots))))

    def states(self, rows: Sequence[Ids], layers: Sequence[int]) -> list[Tensor]:
        x, runs, _ = self._embed(rows)
        hidden = [x]
        for layer in self._layers[: max(layers)]:
            hidden.append(layer(hidden[-1], runs))
        parts = torch.stack([hidden[i] for i in layers]).split_with_sizes([n * size for n, size in runs], 1)
        return [torch.unflatten(part, 1, run).transpose(0, 1) for part, run in zip(parts, runs, strict=True)]

    def attention(self, rows: Sequence[Ids], layers: Sequence[int]) -> list[Tensor]:
        below = [layer - 1 for layer in layers]
        return [
            torch.stack(
                [self._layers[i].attention(x) for i, x in zip(below, inputs.unbind(1), strict=True)], 1
            )
            for inputs in self.states(rows, below)
        ]

    def _embed(self, rows: Sequence[Ids]) -> tuple[Tensor, RowGroups, np.ndarray]:
        tokens, runs, starts = end_to_end(rows)
        ids, positions = upload(tokens, self._device)
        return self._embedding_norm(self._words[ids] + self._positions[positions]), runs, starts
