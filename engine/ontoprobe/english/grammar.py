"""Just enough English: nouns, articles, numbers and the shape of a sentence."""

import math
import re
from functools import cache
from typing import TYPE_CHECKING

from ontoprobe.english.common_words import zipf
from ontoprobe.english.grammar_lists import grammar_lists
from ontoprobe.english.morphology import noun_lemmas
from ontoprobe.english.wordnet import wordnet
from ontoprobe.masks import escape_masks, split_at_slot

if TYPE_CHECKING:
    import inflect

_SCALES = ((1e12, " trillion"), (1e9, " billion"), (1e6, " million"))
_OPERATION = re.compile(r"(?:ectomy|otomy|ostomy|[aio]gram)$")


@cache
def _engine() -> "inflect.engine":
    import inflect

    return inflect.engine()


def listed_forms(lemma: str, tag: str) -> tuple[str, ...]:
    from lemminflect import getAllInflections

    return tuple(getAllInflections(lemma).get(tag, ()))


def _split_at_head(phrase: str) -> tuple[str, str, str]:
    """`body of water` -> "", `body`, ` of water`."""
    noun, of, rest = phrase.partition(" of ")
    before, space, head = noun.rpartition(" ")
    return before + space, head, of + rest


def head_noun(phrase: str) -> str:
    return _split_at_head(phrase)[1]


def is_plural(head: str) -> bool:
    return head in grammar_lists().plural_only or noun_lemmas(head)[:1] not in ((), (head,))


def _is_mass(phrase: str) -> bool:
    head, lists = head_noun(phrase), grammar_lists()
    return head in lists.mass or head in lists.no_article or phrase in lists.mass_phrases


def _is_only_plural(form: str) -> bool:
    """Not like `opera` for opus, which is common as another word."""
    return form.isalpha() and all(sense.is_name for sense in wordnet().senses(form))


@cache
def plural(phrase: str) -> str:
    """A mass noun or a plural stays as it is."""
    before, head, after = _split_at_head(phrase)
    if _is_mass(phrase) or is_plural(head):
        return phrase
    if head.isupper():
        return f"{before}{head}s{after}"
    # Each library has its slips (thiefs, piccoloes), so usage decides between them.
    options = [
        _engine().plural_noun(head),
        *(form for form in listed_forms(head, "NNS") if _is_only_plural(form)),
    ]
    return before + (grammar_lists().plurals.get(head.upper()) or max(options, key=zipf)) + after


def singular_odds(phrase: str) -> float:
    """How many times as common as its plural a noun is: a high figure marks a mass noun."""
    head = head_noun(phrase)
    if head in grammar_lists().countable or _OPERATION.search(head):
        return 1.0
    if head.isupper():  # TB, hepatitis B: word frequencies ignore case, and would count other words
        return math.inf
    return (
        10 ** (zipf(head) - zipf(plural(head))) if plural(head) != head and zipf(plural(head)) else math.inf
    )


def singular(phrase: str) -> str:
    """A plural that is a word of its own, like `shorts` or `glasses`, stays as it is."""
    head = head_noun(phrase)
    is_own_word = head in grammar_lists().plural_only or any(
        sense.n_tagged for sense in wordnet().senses(phrase)
    )
    return phrase if is_own_word else next(iter(noun_lemmas(phrase)), phrase)


def noun_forms(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(form for word in words for form in (word, plural(word))))


def noun_phrase(phrase: str, determiner: str) -> str:
    """With `the`, `a` or a possessive, as far as the noun takes one."""
    head = head_noun(phrase)
    if head in grammar_lists().usually_plural:
        phrase, head = plural(phrase), plural(head)
    if head in grammar_lists().no_article or (determiner == "a" and (_is_mass(phrase) or is_plural(head))):
        return phrase
    return _engine().a(phrase) if determiner == "a" else f"{determiner} {phrase}".strip()


@cache
def comparative(adjective: str) -> str:
    return grammar_lists().comparatives.get(adjective.upper()) or next(
        iter(listed_forms(adjective, "JJR")), f"more {adjective}"
    )


def with_article(label: str, kinds: frozenset[str]) -> str:
    """A label with its article: the Rhine, the United States. `kinds` are the concepts above it."""
    grammar = grammar_lists()
    if re.search(grammar.names_without_article, label) or kinds.intersection(
        grammar.concepts_without_article
    ):
        return label
    if label.startswith("The "):
        return f"the {label[4:]}" if "COUNTRY" in kinds else label
    takes_article = kinds & set(grammar.concepts_with_article) or (
        "CITY" not in kinds and re.search(grammar.names_with_article, label)
    )
    return f"the {label}" if takes_article and not label.startswith("the ") else label


def proper_name(label: str, kinds: frozenset[str]) -> str:
    """A label as it stands in a probe."""
    return escape_masks(with_article(label, kinds))


def spoken_number(value: float) -> str:
    """Three significant digits: 2,850 and 1.25 billion."""
    value = float(f"{value:.3g}")
    if abs(value) >= 1e15:
        digits, _, power = f"{value:.2e}".partition("e+")
        return f"{float(digits):g} x 10^{power}"
    scale, word = next(((size, word) for size, word in _SCALES if abs(value) >= size), (1.0, ""))
    decimals = max(0, 2 - math.floor(math.log10(abs(value / scale)))) if value else 0
    digits = f"{value / scale:,.{decimals}f}"
    return (digits.rstrip("0").rstrip(".") if decimals else digits) + word


def spoken_year(year: float) -> str:
    """From an astronomical year, in which 0 is 1 BC."""
    whole = math.floor(year)
    return str(whole) if whole > 0 else f"{1 - whole} BC"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def tidy(sentence: str) -> str:
    """Close the gaps that empty fields leave, and start each sentence with a capital."""
    sentence = re.sub(r" ([.,?:](?: |$))", r"\1", " ".join(sentence.split()))
    return capitalized(re.sub(r"(?<!\.)\.\.(?!\.)", ".", sentence))


def finished(sentence: str) -> str:
    """An author's sentence, with a full stop after a final slot: without one, models predict punctuation."""
    return sentence if split_at_slot(sentence)[1].strip() else f"{sentence.rstrip()}."


def as_written(text: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """The words as they would stand in this sentence's slot."""
    return words if split_at_slot(text)[0].strip() else tuple(map(capitalized, words))
