"""Tells a preposition from what a slip has put in its place."""

import re

from ontoprobe.errors import InputError, quote
from ontoprobe.frames.records import Facet

_NUMBER = re.compile(r"[-+]?\d[\d.,]*")
_LIST = re.compile(r"\w\s*[,;|]\s*\w")


def check_preposition(text: str) -> None:
    """Any words will do, as in `in front of` or `using`, but no number, list or facet."""
    if _NUMBER.fullmatch(text.strip()):
        remedy = "Write one like at or in front of. If this is the end of a number, put the number in quotes."
        raise InputError(f"A number is no preposition: {quote(text)}.", remedy)
    if _LIST.search(text) or set(text.lower().split()[1:]) & set(Facet):
        remedy = "Write just one, like at or in front of. A key after it needs its own colon."
        raise InputError(f"{quote(text)} is not a preposition.", remedy)
