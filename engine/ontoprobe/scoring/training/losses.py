"""What a training step minimises."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from ontoprobe.scoring.devices import upload
from ontoprobe.scoring.passes import Ids
from ontoprobe.scoring.training.lessons import BATCH_SIZE, TrainingRow

_HINT_WEIGHT = 2.0
_STATE_WEIGHT = 5.0
_SUREST = 0.9999  # keeps log(1 - p) finite


class ModelOutput(NamedTuple):
    logprobs: Tensor  # [cells, vocabulary]
    last: Tensor  # the last layer's states: [rows, tokens, width]
    previous: Tensor  # those of the layer before it


def read(model: Any, rows: Sequence[Ids], cells: Sequence[tuple[int, int]]) -> ModelOutput:
    """Runs the model on the rows. Only the cells, each a row and a position, reach the vocabulary head."""
    longest, pad = max(map(len, rows)), model.config.pad_token_id or 0
    ids = upload([row + (pad,) * (longest - len(row)) for row in rows], model.device)
    states: list[Tensor] = []

    def narrow(_module: nn.Module, _inputs: object, output: Any) -> None:
        states.extend((output.last_hidden_state, output.hidden_states[-2]))
        output.last_hidden_state = _at(output.last_hidden_state, cells).unsqueeze(1)

    with model.base_model.register_forward_hook(narrow):
        mask = upload(_is_text(rows).astype(np.int64), model.device)
        logits = model(input_ids=ids, attention_mask=mask, output_hidden_states=True).logits
    return ModelOutput(
        logits.view(len(cells), -1).float().log_softmax(-1), *(layer.float() for layer in states)
    )


def lesson_loss(model: Any, readers: nn.Linear, scales: Sequence[str], rows: Sequence[TrainingRow]) -> Tensor:
    """Adds up -log p of wanted tokens, -log(1 - p) of tokens to avoid, and the hints' squared error."""
    output = read(model, [row.input.ids for row in rows], list(enumerate(row.input.position for row in rows)))
    picked = _at(output.logprobs, [(n, token) for n, row in enumerate(rows) for token in row.tokens])
    logprobs = torch.stack(
        [part.logsumexp(0) for part in picked.split_with_sizes([len(row.tokens) for row in rows])]
    )
    is_wanted = upload([row.is_wanted for row in rows], model.device)
    loss = -torch.where(is_wanted, logprobs, torch.log1p(-_SUREST * logprobs.exp())).sum() / BATCH_SIZE
    hints = [(n, *hint) for n, row in enumerate(rows) for hint in row.hints]
    if not hints:
        return loss
    # A phrase shows its number a layer early, so that the slot has a layer left in which to fetch it.
    cells = [(n, at) for n, at, _ in hints]
    is_slot = upload([[at == rows[n].input.position] for n, at in cells], model.device)
    states = torch.where(is_slot, _at(output.last, cells), _at(output.previous, cells))
    shown = _at(readers(states).float(), list(enumerate(scales.index(rows[n].scale) for n, _, _ in hints)))
    numbers = upload(np.array([number for *_, number in hints], np.float32), model.device)
    return loss + _HINT_WEIGHT * functional.mse_loss(shown, numbers)


def replay_loss(model: Any, original: Any, rows: Sequence[Ids], mask_id: int) -> Tensor:
    """Measures how far the model has moved from the original, in its predictions and in all its states.

    The hidden words are not used, so replay cannot make the model better at this kind of text than it was.
    """
    cells = [(n, at) for n, row in enumerate(rows) for at, token in enumerate(row) if token == mask_id]
    with torch.no_grad():
        then = read(original, rows, cells)
    now, kept = read(model, rows, cells), text_cells(rows, model.device)
    divergence = functional.kl_div(now.logprobs, then.logprobs, log_target=True, reduction="batchmean")
    drift = functional.mse_loss(now.last[kept], then.last[kept]) / then.last[kept].var()
    return divergence + _STATE_WEIGHT * drift


def _at(values: Tensor, cells: Sequence[tuple[int, int]]) -> Tensor:
    return values[upload(cells, values.device).unbind(1)]


def text_cells(rows: Sequence[Ids], device: torch.device) -> tuple[Tensor, ...]:
    """Indexes what is not padding. Indexing by a mask would make the host wait for a GPU."""
    return upload(np.stack(np.nonzero(_is_text(rows))), device).unbind()


def _is_text(rows: Sequence[Ids]) -> NDArray[np.bool_]:
    lengths = np.array(list(map(len, rows)))
    return np.arange(max(map(len, rows))) < lengths[:, None]
