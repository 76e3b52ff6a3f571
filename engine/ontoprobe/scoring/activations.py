"""An input whose hidden states or attention are wanted, with its tokens tied to its characters."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError
from ontoprobe.masks import split_at_slot
from ontoprobe.scoring.passes import Ids
from ontoprobe.scoring.records import Activations, Query, Sentence
from ontoprobe.scoring.tokens import Encoder, Tokens


def prepare(
    encoder: Encoder, item: str | Sentence | Query
) -> tuple[Ids, Callable[[NDArray[np.float32]], Activations]]:
    """The model's input, and what labels the values found for it."""
    slot = None
    if isinstance(item, Query):
        tokens, slot = encoder.with_mask(*split_at_slot(item.text, item.source), item.source)
        encoder.check_length(len(tokens.ids), item.text, item.source)
    else:
        encoding = encoder.encode_sentence(item)
        tokens = encoder.wrap(Tokens(tuple(encoding.ids), encoding.offsets))
    names = tuple(map(encoder.name, tokens.ids))
    return tokens.ids, partial(Activations, names, tuple(tokens.spans), slot)


def choose_layers(layers: Sequence[int] | None, first: int, last: int) -> list[int]:
    chosen = list(range(first, last + 1) if layers is None else layers)
    if not chosen or not all(first <= layer <= last for layer in chosen):
        raise InputError(f"Cannot read the layers {chosen}.", f"Choose one or more from {first} to {last}.")
    return chosen
