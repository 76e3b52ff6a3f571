"""Spells a sentence's numbers, and sets its capitals and punctuation."""

import math
import re
from operator import itemgetter

from ontoprobe.masks import split_at_slot

_SPACE_BEFORE_MARK = re.compile(r" ([.,?:](?: |$))")
_TWO_STOPS = re.compile(r"(?<!\.)\.\.(?!\.)")
_SCALES = ((1e12, " trillion"), (1e9, " billion"), (1e6, " million"))


def spoken_number(value: float) -> str:
    """A number is said with three significant digits, as in 2,850 and 1.25 billion."""
    value = float(f"{value:.3g}")
    if abs(value) >= 1e15:
        digits, _, power = f"{value:.2e}".partition("e+")
        return f"{float(digits):g} x 10^{power}"
    scale, word = next(((size, word) for size, word in _SCALES if abs(value) >= size), (1.0, ""))
    decimals = max(0, 2 - math.floor(math.log10(abs(value / scale)))) if value else 0
    digits = f"{value / scale:,.{decimals}f}"
    return (digits.rstrip("0").rstrip(".") if decimals else digits) + word


def spoken_year(year: float) -> str:
    """The year is given as astronomers count, so 0 is said as 1 BC."""
    whole = math.floor(year)
    return str(whole) if whole > 0 else f"{1 - whole} BC"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def tidy(sentence: str) -> str:
    """Close the gaps that empty fields leave, and start each sentence with a capital."""
    sentence = _SPACE_BEFORE_MARK.sub(itemgetter(1), " ".join(sentence.split()))
    return capitalized(_TWO_STOPS.sub(".", sentence) if ".." in sentence else sentence)


def finished(sentence: str) -> str:
    """A sentence that ends at its slot gets a full stop. Without one, models predict punctuation."""
    return sentence if split_at_slot(sentence)[1].strip() else f"{sentence.rstrip()}."


def as_written(text: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """The words as they would stand in this sentence's slot."""
    return words if split_at_slot(text)[0].strip() else tuple(map(capitalized, words))
