"""The common decoders, with a batch as one row that holds each distinct prefix once.

The prefixes form a tree, whose tokens lie in the row in depth-first order. The model's own layers run on that
row, with each token's depth as its position, and with an attention in which a token sees its ancestors only.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain
from os.path import commonprefix
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional
from transformers import AttentionInterface
from transformers.activations import NewGELUActivation
from transformers.pytorch_utils import Conv1D

from ontoprobe.scoring.causal import CausalNetwork
from ontoprobe.scoring.devices import logits_at_once, upload
from ontoprobe.scoring.general import use_product, weight_of
from ontoprobe.scoring.kernels import Head, lean_product
from ontoprobe.scoring.options import Arithmetic
from ontoprobe.scoring.passes import Ids, Pass

# These take positions as given, tell their attention its window, and have large weights in linear layers.
TREE_MODELS = frozenset(
    {
        *("gemma", "gemma2", "gemma3_text", "gpt2", "gpt_neox", "llama", "mistral"),
        *("olmo", "olmo2", "olmo3", "phi", "phi3", "qwen2", "qwen3", "smollm3"),
    }
)
_ANCESTORS_ONLY = "ontoprobe-ancestors-only"
_LEAST_BLOCK = 32


class TreeNetwork(CausalNetwork):
    def logits(self, passes: Sequence[Pass]) -> Tensor:
        return torch.cat(list(self.logits_in_parts(passes)))

    def logits_in_parts(self, passes: Sequence[Pass]) -> Iterator[Tensor]:
        costs = np.fromiter(self.costs(passes), np.int64)
        added = (ids[len(ids) - cost :] for (ids, _), cost in zip(passes, costs.tolist(), strict=True))
        tokens, reads = np.fromiter(chain.from_iterable(added), np.int64), np.cumsum(costs) - 1
        # Each pass is read at the last token that it adds.
        depths = np.arange(len(tokens)) - np.repeat(reads - [position for _, position in passes], costs)
        body = self._model.get_decoder()
        with self._attending(_ANCESTORS_ONLY):
            states = body(
                input_ids=upload(tokens[None], self._device),
                position_ids=upload(depths[None], self._device),
                use_cache=False,
                blocks=_Blocks(depths, self._device),
            ).last_hidden_state[0]
        cap = getattr(body.config, "final_logit_softcapping", None)
        n_parts = -(-len(reads) // logits_at_once(self._device, body.config.vocab_size))
        for part in upload(reads, self._device).tensor_split(n_parts):
            logits = self._model.get_output_embeddings()(states[part])
            yield logits.div_(cap).tanh_().mul_(cap) if cap else logits

    def _speed_up(self, arithmetic: Arithmetic) -> None:
        """Keeps one copy of each weight. Whatever is not a product is worked out in float32."""
        head = self._model.get_output_embeddings()
        use_product(head, Head(head.weight, head.bias, arithmetic))
        for name, module in self._model.get_decoder().named_modules():
            if type(module) in (nn.Linear, Conv1D):
                # Pythia's queries and keys are so large that bfloat16 loses their differences.
                is_delicate = name.endswith("query_key_value") and arithmetic == "bfloat16"
                wanted: Arithmetic = "bfloat16-weights" if is_delicate else arithmetic
                use_product(module, lean_product(weight_of(module), module.bias, wanted))
                del module.weight
            elif isinstance(module, NewGELUActivation):  # The same formula takes one step, and not eight.
                module.forward = partial(functional.gelu, approximate="tanh")  # type: ignore[method-assign]
            elif isinstance(module, nn.Embedding):
                module.register_forward_hook(lambda _module, _ids, vectors: vectors.float())
            else:
                for parameter in module.parameters(recurse=False):
                    parameter.data = parameter.data.float()

    def _n_shared(self, previous: Ids, ids: Ids) -> int:
        return len(previous) if ids[:-1] == previous else len(commonprefix([previous, ids]))  # noqa: RUF071


class _Blocks:
    """The row cut into equal blocks, so that attention does not grow with the square of its length.

    In depth-first order, a token's ancestors lie in its own block, or are those of the block's first token.
    """

    def __init__(self, depths: NDArray[np.int64], device: torch.device) -> None:
        n_tokens = len(depths)
        n_blocks = -(-n_tokens // max(_LEAST_BLOCK, int(depths.max()) + 1))
        # The last token is repeated to fill the last block.
        queries = np.arange(n_blocks * -(-n_tokens // n_blocks)).reshape(n_blocks, -1)
        inside = queries.clip(max=n_tokens - 1)
        levels, places = depths[inside], np.arange(queries.shape[1])
        # The ancestor of a block's first token at some depth is the latest token before it at that depth.
        latest = np.zeros((n_blocks + 1, int(depths.max()) + 1), np.int64)
        np.maximum.at(latest, (np.arange(1, n_blocks + 1)[:, None], levels), inside)
        above = np.maximum.accumulate(latest[:-1, : levels[:, 0].max()])
        sees_above = np.arange(above.shape[1]) < np.minimum.accumulate(levels, 1)[:, :, None]
        # A token's descendants end at the next token that is no deeper.
        has_ended = (places[:, None] > places) & (levels[:, :, None] <= levels[:, None, :])
        sees_inside = (places[:, None] >= places) & ~np.logical_or.accumulate(has_ended, 1)
        keys, sees = np.hstack([above, inside]), np.dstack([sees_above, sees_inside])
        self.queries, self.keys = upload(inside, device), upload(keys, device)
        self.mask = cache(partial(_mask, sees, levels[:, :, None], depths[keys][:, None, :], device))


def _mask(
    sees: NDArray[np.bool_],
    query_depths: NDArray[np.int64],
    key_depths: NDArray[np.int64],
    device: torch.device,
    window: int | None,
) -> Tensor:
    """Returns what to add to the scores, as [blocks, 1, queries, keys]. A window counts in depths."""
    visible = sees if window is None else sees & (key_depths > query_depths - window)
    return torch.where(upload(visible[:, None], device), 0.0, torch.finfo(torch.float32).min)


def _attend_to_ancestors(
    _module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    _mask: None,
    *,
    blocks: _Blocks,
    scaling: float,
    sliding_window: int | None = None,
    softcap: float | None = None,
    **_others: Any,
) -> tuple[Tensor, None]:
    """Query, key and value are [1, heads, tokens, size]. Several heads of queries may share one of keys."""
    q, k, v = (
        x[0].transpose(0, 1).index_select(0, rows.flatten()).view(*rows.shape, x.shape[1], -1).transpose(1, 2)
        for x, rows in ((query, blocks.queries), (key, blocks.keys), (value, blocks.keys))
    )
    mask = blocks.mask(sliding_window)
    if softcap is None:
        # A key that is taken from all keys changes no weight, and keeps Pythia's scores of 100,000 precise.
        k = k - k[:, :, -1:]
        mixed = functional.scaled_dot_product_attention(q, k, v, mask, scale=scaling, enable_gqa=True)
    else:
        k, v = (x.repeat_interleave(q.shape[1] // x.shape[1], 1) for x in (k, v))
        mixed = (torch.tanh(q @ k.mT * (scaling / softcap)) * softcap + mask).softmax(-1) @ v
    return mixed.transpose(1, 2).flatten(0, 1)[None, : query.shape[2]], None


AttentionInterface.register(_ANCESTORS_ONLY, _attend_to_ancestors)
