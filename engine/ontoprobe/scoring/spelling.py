"""The tokens of candidates in a slot, as in the filled sentence, without tokenising each filled sentence.

No token crosses a space, so only the text that is glued to the slot can change a candidate's tokens.
Spellings are cached by that text.
"""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from tokenizers import Encoding

from ontoprobe.scoring.passes import Ids
from ontoprobe.scoring.tokens import ANCHOR, Encoder

# These match the space that ends a word. A pattern that begins with a plain character is found much faster.
_AFTER_WORD = re.compile(r" (?<=\S )")
_AFTER_WORD_OR_SLOT = re.compile(r" (?<!\s )")
_MOST_SURROUNDINGS = 64
_MOST_WORDS = 20_000


class Surroundings(NamedTuple):
    """The text that touches a slot."""

    left: str  # from the last space on, or from the start of the text
    right: str  # up to the next space
    starts_text: bool


MID_SENTENCE = Surroundings(" ", "", starts_text=False)


class Spelling(NamedTuple):
    """A candidate with its surroundings. A token that holds any of the candidate is one of its pieces."""

    left: Ids
    pieces: Ids
    right: Ids


class Speller:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._known = lru_cache(_MOST_SURROUNDINGS)(self._no_spellings)
        self.around_mask = lru_cache(_MOST_WORDS)(partial(_around_mask, encoder))

    def cut(self, before: str, after: str) -> tuple[Ids, Surroundings, Ids]:
        """Returns the model's input before the slot's surroundings, those, and its input after them."""
        encoder = self._encoder
        if not encoder.splits_at_spaces:
            return encoder.opening, Surroundings(before, after, starts_text=True), encoder.closing
        head, tail = _AFTER_WORD.split(before), _AFTER_WORD_OR_SLOT.split(after)
        left, right = head.pop(), tail.pop(0)
        surroundings = Surroundings(" " + left if head else left, right, not head)
        return encoder.opening_words(head), surroundings, encoder.closing_words(tail)

    def spell(self, words: Sequence[str], surroundings: Surroundings) -> list[Spelling]:
        known = self._known(surroundings)
        if len(known) > _MOST_WORDS:
            known.clear()
        if new := [word for word in dict.fromkeys(words) if word not in known]:
            left = surroundings.left if surroundings.starts_text else ANCHOR + surroundings.left
            skip = 0 if surroundings.starts_text else self._encoder.anchor_length
            texts = [left + word.strip() + surroundings.right for word in new]
            encodings = self._encoder.backend.encode_batch(texts, add_special_tokens=False)
            for word, encoding in zip(new, encodings, strict=True):
                known[word] = _split(encoding, left, len(word.strip()), skip)
        return [known[word] for word in words]

    def count_pieces(self, spellings: Sequence[Spelling]) -> list[int]:
        """Counts each candidate's tokens, or gives 0 if the vocabulary cannot spell it."""
        is_unspellable = self._encoder.is_unspellable
        return [0 if is_unspellable(pieces) else len(pieces) for _, pieces, _ in spellings]

    @staticmethod
    def _no_spellings(_: Surroundings) -> dict[str, Spelling]:
        return {}


def _around_mask(encoder: Encoder, surroundings: Surroundings) -> Spelling:
    """Spells the surroundings with a single mask as the candidate. A causal model gets a short word."""
    anchor, skip = ("", 0) if surroundings.starts_text else (ANCHOR, encoder.anchor_length)
    if encoder.mask_id is None:
        left = anchor + surroundings.left
        filled = encoder.backend.encode(left + ANCHOR + surroundings.right, add_special_tokens=False)
        return _split(filled, left, len(ANCHOR), skip)
    (ids, _), slot = encoder.with_mask(anchor + surroundings.left, surroundings.right, None)
    start, stop = len(encoder.opening) + skip, len(ids) - len(encoder.closing)
    return Spelling(ids[start:slot], ids[slot : slot + 1], ids[slot + 1 : stop])


def _split(encoding: Encoding, left: str, length: int, skip: int) -> Spelling:
    ids, spans = tuple(encoding.ids), encoding.offsets
    # The space before a word is part of it, even where it is a token of its own.
    space = len(left.removesuffix(" "))
    first = sum(end <= len(left) and (start < space or end <= space) for start, end in spans)
    last = max(first, sum(start < len(left) + length for start, _ in spans)) if length else first
    return Spelling(ids[skip:first], ids[first:last], ids[last:])
