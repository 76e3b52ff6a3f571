"""How a sentence marks its slot, whatever the model."""

import re

from ontoprobe.errors import InputError, Source, quote

MASK = "[MASK]"

_SPELLINGS = r"\[mask\]|<mask>"
_SLOT = re.compile(rf"(?<!\\)(?:{_SPELLINGS})", re.IGNORECASE)
_ANY = re.compile(_SPELLINGS, re.IGNORECASE)
_ESCAPE = re.compile(rf"\\(?={_SPELLINGS})", re.IGNORECASE)


def escape_masks(text: str) -> str:
    """Data made safe to put in a sentence: a mask string in it stays text."""
    return _ANY.sub(r"\\\g<0>", text)


def has_slot(text: str) -> bool:
    return _SLOT.search(text) is not None


def split_at_slot(text: str, source: Source | None = None) -> tuple[str, str]:
    """The plain text before and after the one slot."""
    parts = _SLOT.split(text)
    if len(parts) != 2:
        found = "no slot" if len(parts) == 1 else f"{len(parts) - 1} slots"
        raise InputError(f"{quote(text)} has {found}.", f"Write {MASK} exactly once.", source)
    return _ESCAPE.sub("", parts[0]), _ESCAPE.sub("", parts[1])
