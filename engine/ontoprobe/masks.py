"""How a sentence marks its slot, whatever the model."""

import re
from typing import NamedTuple
from unicodedata import east_asian_width

from ontoprobe.errors import InputError, Source, quote

MASK = "[MASK]"

_SPELLINGS = r"\[mask\]|<mask>"
# Both spellings have six characters. Looking behind only after a match makes the search much faster.
_SLOT = re.compile(rf"(?:{_SPELLINGS})(?<!\\.{{6}})", re.IGNORECASE)
_ANY = re.compile(_SPELLINGS, re.IGNORECASE)
_ESCAPE = re.compile(rf"\\(?={_SPELLINGS})", re.IGNORECASE)


def escape_masks(text: str) -> str:
    """Makes data safe to put in a sentence, so that a mask string in it stays text."""
    return _ANY.sub(lambda mask: f"\\{mask[0]}", text)


def has_slot(text: str) -> bool:
    return _SLOT.search(text) is not None


def split_at_slot(text: str, source: Source | None = None) -> tuple[str, str]:
    """The plain text before and after the one slot."""
    parts = _SLOT.split(text)
    if len(parts) != 2:
        blanks = "no blank" if len(parts) == 1 else f"{len(parts) - 1} blanks"
        raise InputError(f"{quote(text)} has {blanks}.", f"Write {MASK} exactly once.", source)
    return without_escapes(parts[0]), without_escapes(parts[1])


def split_at_slots(text: str, source: Source | None = None) -> list[str]:
    """The plain text before, between and after one or more slots."""
    parts = _SLOT.split(text)
    if len(parts) == 1:
        raise InputError(f"{quote(text)} has no blank.", f"Write {MASK} where a word is to go.", source)
    return list(map(without_escapes, parts))


class CutSentence(NamedTuple):
    """A sentence cut at its slot. The letters that touch the slot belong to the filler's word."""

    before: str
    prefix: str
    suffix: str
    after: str


def cut_at_word(text: str, source: Source | None = None) -> CutSentence:
    """Cuts a sentence around its slot's word: `the un[MASK]s.` gives `the `, `un`, `s` and `.`."""
    before, after = split_at_slot(text, source)
    start, end = len(before), 0
    while start and joins_a_word(before[start - 1]):
        start -= 1
    while end < len(after) and joins_a_word(after[end]):
        end += 1
    return CutSentence(before[:start], before[start:], after[:end], after[end:])


def touches_letters(text: str) -> bool:
    """Whether a letter or a digit of any script stands right beside the slot."""
    before, after = split_at_slot(text)
    return before[-1:].isalnum() or after[:1].isalnum()


def goes_on(text: str) -> bool:
    """Whether anything but spaces follows the slot's word. A full stop is enough."""
    return bool(cut_at_word(text).after.strip())


def up_to_slot(text: str) -> str:
    """Cuts a text after its slot's word, since a causal model would be scored on what follows too."""
    before, prefix, suffix, _ = cut_at_word(text)
    return escape_masks(before) + prefix + MASK + suffix


def without_escapes(text: str) -> str:
    """The plain text of a sentence, or of a part of one, that holds no slot."""
    return _ESCAPE.sub("", text) if "\\" in text else text


def joins_a_word(character: str) -> bool:
    """Chinese and Japanese put no spaces between words, so their characters join nothing."""
    return character.isalnum() and east_asian_width(character) != "W"
