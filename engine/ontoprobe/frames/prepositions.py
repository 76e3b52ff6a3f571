"""Tells a preposition from what a slip has put in its place."""

import re

from ontoprobe.errors import InputError, quote
from ontoprobe.frames.records import Facet

_WORDS = re.compile(r"[^\W\d_]+([-'’ ]+[^\W\d_]+)*")


def check_preposition(text: str) -> None:
    """Any words will do, as in `in front of` or `using`, but no number, list or facet."""
    if any(character.isdigit() for character in text):
        remedy = "Write one like at or in front of. If this is the end of a number, put the number in quotes."
        raise InputError(f"A number is no preposition: {quote(text)}.", remedy)
    if text and (not _WORDS.fullmatch(text.strip()) or set(text.lower().split()[1:]) & set(Facet)):
        remedy = "Write just one, like at or in front of. A key after it needs its own colon."
        raise InputError(f"{quote(text)} is not a preposition.", remedy)
