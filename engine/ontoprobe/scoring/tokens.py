"""Text to token ids, with the strings of special tokens kept as text."""

import re
from typing import NamedTuple

from tokenizers import Encoding, Regex, Tokenizer, pre_tokenizers

from ontoprobe.errors import InputError, Source, quote
from ontoprobe.scoring.queries import Sentence

# Stands before a fragment so that it is tokenised as the middle of a text.
ANCHOR = "a"
# Stand in the slot while the text after it is tokenised. A digit seldom merges with glued letters.
_STAND_INS = ("word", "7", "qz", "§")
_MOST_WORDS_KEPT = 200_000


class Tokens(NamedTuple):
    ids: tuple[int, ...]
    spans: list[tuple[int, int]]  # in characters


class Encoder:
    """A model's tokenizer, and the shape of the inputs that the model takes."""

    def __init__(
        self,
        backend: Tokenizer,
        *,
        opening: tuple[int, ...],
        closing: tuple[int, ...],
        mask_id: int | None,
        unknown_id: int | None,
        limit: int,
    ) -> None:
        self.backend = backend
        self.opening, self.closing = opening, closing
        self.mask_id = mask_id  # None for a causal model
        self.unknown_id = unknown_id
        self.limit = limit
        backend.no_truncation()
        backend.no_padding()
        self._keep_special_strings_as_text()
        self.anchor_length = len(self.ids(ANCHOR))
        splitter = backend.pre_tokenizer
        phrases = (token.content.split()[1:] for token in backend.get_added_tokens_decoder().values())
        self.splits_at_spaces = (
            splitter is not None and len(splitter.pre_tokenize_str("of the day")) == 3 and not any(phrases)
        )
        self._first_words = _WordIds(backend, "", 0)
        self._later_words = _WordIds(backend, f"{ANCHOR} ", self.anchor_length)

    def ids(self, text: str) -> tuple[int, ...]:
        return tuple(self.backend.encode(text, add_special_tokens=False).ids)

    def opening_words(self, words: list[str]) -> tuple[int, ...]:
        """Returns the start of the model's input for these words, with a space between each two.

        It needs `splits_at_spaces`. Looking up each word takes a fraction of a call to the tokenizer.
        """
        if not words:
            return self.opening
        return self._extended([*self.opening, *self._first_words[words[0]]], words[1:])

    def closing_words(self, words: list[str]) -> tuple[int, ...]:
        """Returns the end of the model's input in the same way, with a space before each word."""
        return self._extended([], words) + self.closing

    def _extended(self, ids: list[int], words: list[str]) -> tuple[int, ...]:
        for word in words:
            ids += self._later_words[word]
        return tuple(ids)

    def encode_sentence(self, sentence: str | Sentence) -> Encoding:
        """Encodes a sentence without special tokens, and refuses it if it is empty or too long."""
        text, source = (sentence, None) if isinstance(sentence, str) else (sentence.text, sentence.source)
        encoding = self.backend.encode(text, add_special_tokens=False)
        if not len(encoding) or text.isspace():
            raise InputError(f"The sentence {quote(text)} is empty.", "Remove it.", source)
        self.check_length(len(self.opening) + len(encoding) + len(self.closing), text, source)
        return encoding

    def require_mask(self, source: Source | None) -> int:
        if self.mask_id is None:
            raise InputError("A causal model has no mask token.", "Use a masked model.", source)
        return self.mask_id

    def with_mask(self, before: str, after: str, source: Source | None) -> tuple[Tokens, int]:
        """Returns the model's input with a mask among a filled sentence's tokens, and the mask's index.

        Encoding the mask string instead would make `after` start a new text, which gives
        SentencePiece a stray space before a full stop.
        """
        mask_id = self.require_mask(source)
        left = self.backend.encode(before.removesuffix(" "), add_special_tokens=False)
        for word in (*_STAND_INS, ""):
            right = self.backend.encode(word + after, add_special_tokens=False)
            offsets = right.offsets
            first = sum(start < len(word) for start, _ in offsets)
            if not first or offsets[first - 1][1] <= len(word):
                break
        shift = len(before) + 1 - len(word)
        spans = [(start + shift, end + shift) for start, end in offsets[first:]]
        ids = (*left.ids, mask_id, *right.ids[first:])
        tokens = Tokens(ids, [*left.offsets, (len(before), len(before) + 1), *spans])
        return self.wrap(tokens), len(self.opening) + len(left)

    def wrap(self, text: Tokens) -> Tokens:
        """Adds the tokens that the model expects around a text."""
        spans = [(0, 0)] * len(self.opening) + text.spans + [(0, 0)] * len(self.closing)
        return Tokens(self.opening + text.ids + self.closing, spans)

    def name(self, token_id: int) -> str:
        """Returns the tokenizer's own name for a token."""
        return self.backend.id_to_token(token_id) or f"<unused {token_id}>"

    def is_unspellable(self, ids: tuple[int, ...]) -> bool:
        return self.unknown_id in ids

    def check_length(self, n_tokens: int, text: str, source: Source | None) -> None:
        if n_tokens > self.limit:
            raise InputError(
                f"{quote(text)} takes {n_tokens} tokens, and the model's limit is {self.limit}.",
                "Shorten it.",
                source,
            )

    def _keep_special_strings_as_text(self) -> None:
        self.backend.encode_special_tokens = True
        # A SentencePiece vocabulary holds `<mask>` as an ordinary piece too, so the string must be cut.
        leaking = [
            token.content
            for token_id, token in self.backend.get_added_tokens_decoder().items()
            if token.special and token_id in self.ids(token.content)
        ]
        if leaking:
            ends = "|".join(f"(?<={re.escape(text[:-1])}){re.escape(text[-1])}" for text in leaking)
            steps = [self.backend.pre_tokenizer, pre_tokenizers.Split(Regex(ends), "merged_with_next")]
            self.backend.pre_tokenizer = pre_tokenizers.Sequence([step for step in steps if step])


class _WordIds(dict[str, tuple[int, ...]]):
    """The tokens of words after a lead, each worked out when it is first looked up."""

    def __init__(self, backend: Tokenizer, lead: str, n_lead_tokens: int) -> None:
        self._backend, self._lead, self._n_lead_tokens = backend, lead, n_lead_tokens

    def __missing__(self, word: str) -> tuple[int, ...]:
        if len(self) >= _MOST_WORDS_KEPT:
            self.clear()
        encoding = self._backend.encode(self._lead + word, add_special_tokens=False)
        return self.setdefault(word, tuple(encoding.ids[self._n_lead_tokens :]))
