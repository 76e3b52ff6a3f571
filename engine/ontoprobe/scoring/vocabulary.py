"""Which tokens are words. That depends on the place: RoBERTa has `ĠThe` after a space, `The` first."""

from __future__ import annotations

from enum import Enum
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from ontoprobe.scoring.tokens import Encoder


class Place(Enum):
    """What comes before a slot. The value is an example of it."""

    AFTER_SPACE = "a "
    START = ""  # of the text or of a line
    AFTER_PUNCTUATION = "a ("

    @classmethod
    def after(cls, before: str) -> Place:
        if not before or (before[-1].isspace() and before[-1] != " "):
            return cls.START
        # After a stem, only a token that starts a new word is a word.
        return cls.AFTER_SPACE if before[-1] == " " or before[-1].isalnum() else cls.AFTER_PUNCTUATION


class Vocabulary:
    """A token is a word in a place if its text, typed there, gives exactly that token."""

    def __init__(self, encoder: Encoder, size: int) -> None:
        self._encoder = encoder
        self.size = size  # of the model's output, which can be padded beyond the tokenizer's
        self.words = cache(self._words)
        self.alignment = cache(self._alignment)

    def _words(self, place: Place) -> tuple[str, ...]:
        """Per token id, its word; empty for continuation pieces, special and unused tokens."""
        backend = self._encoder.backend
        texts = [text.strip() for text in backend.decode_batch([[i] for i in range(self.size)])]
        for token_id, token in backend.get_added_tokens_decoder().items():
            if token_id < self.size and not token.content[0].isalnum():
                texts[token_id] = ""  # placeholders such as [unused0]
        context = list(self._encoder.ids(place.value.rstrip()))
        typed = backend.encode_batch_fast([place.value + text for text in texts], add_special_tokens=False)
        return tuple(
            text if encoding.ids == [*context, token_id] else ""
            for token_id, (text, encoding) in enumerate(zip(texts, typed, strict=True))
        )

    def _alignment(self, place: Place) -> NDArray[np.int64]:
        """The permutation that moves a word's token in `place` to the id of its token after a space."""
        spaced = {word: i for i, word in enumerate(self.words(Place.AFTER_SPACE)) if word}
        order = np.arange(self.size)
        for token_id, word in enumerate(self.words(place)):
            if word in spaced:
                order[token_id], order[spaced[word]] = spaced[word], token_id
        return order
