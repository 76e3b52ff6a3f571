"""Gives nouns their plurals and articles, and tells which are counted."""

import math
import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING

from ontoprobe.english.common_words import zipf
from ontoprobe.english.morphology import listed_forms, noun_lemmas
from ontoprobe.english.word_lists import grammar_lists
from ontoprobe.english.wordnet import wordnet
from ontoprobe.masks import escape_masks

if TYPE_CHECKING:
    import inflect

# How many times as common as its plural a noun must be to go without "a".
MATERIAL_ODDS = 2.5  # with folic acid
GENERAL_ODDS = 4  # to name its kind: ran out of chicken
MASS_ODDS = 10  # anywhere
SURE_MASS_ODDS = 30  # even as an object: treated asthma, but treated the pain
_NAMED_ILLNESS = re.compile(r"^[A-Z]\w+['’]s?(?: |$)| (?:disease|syndrome|fever|failure|loss)$")
_OPERATION = re.compile(r"(?:ectomy|otomy|ostomy|[aio]gram)$")


@cache
def _engine() -> "inflect.engine":
    import inflect

    return inflect.engine()


def _split_at_head(phrase: str) -> tuple[str, str, str]:
    """The words before a phrase's head noun, the head, and the rest. `body of water` has the head `body`."""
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
    """Whether a plural is no common noun of its own, as `opera`, the plural of opus, is."""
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
    """The phrase after its determiner (`the`, `a` or a possessive), as far as the noun takes one."""
    head = head_noun(phrase)
    if head in grammar_lists().usually_plural:
        phrase, head = plural(phrase), plural(head)
    if head in grammar_lists().no_article or (determiner == "a" and (_is_mass(phrase) or is_plural(head))):
        return phrase
    return _engine().a(phrase) if determiner == "a" else f"{determiner} {phrase}".strip()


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


def without_name(sentence: str, name: str, kind: str) -> str:
    """Puts `this city` in place of the whole phrase of a name: `X`, `the town X` or `the city of X`."""
    phrase = rf"(?i)(\bthe (\w+|{re.escape(kind)} of) )?{re.escape(name)}"
    return re.sub(phrase, lambda _: f"this {kind}", sentence)


@dataclass(frozen=True)
class Noun:
    """A noun in one sense. Its kinds, which are names of synsets and concepts, decide how it is used."""

    word: str
    kinds: frozenset[str]  # everything above the sense that is meant
    kinds_by_word: frozenset[str] = frozenset()  # more that its word suggests, where `kinds` say too little

    @property
    def is_plural(self) -> bool:
        return is_plural(head_noun(self.word))

    def is_kind(self, *groups: str) -> bool:
        """Whether the noun belongs to any of these groups, which grammar.yaml lists under `kinds`."""
        return any(self._is_in_group[group.upper()] for group in groups)

    @cached_property
    def _is_in_group(self) -> dict[str, bool]:
        """A group holds the noun if it lists its word, its head noun or a synset above it."""
        head = head_noun(self.word)
        names = {*self.kinds, *self.kinds_by_word, self.word, head, *noun_lemmas(head)[:1]}
        return {group: not names.isdisjoint(members) for group, members in grammar_lists().kinds.items()}

    @cached_property
    def is_bare_name(self) -> bool:
        """Whether the noun is a name that takes no article, like Paris but unlike the Rhine."""
        senses = wordnet().senses(self.word.lower())
        is_name = any(sense.is_instance and sense.synset in self.kinds for sense in senses) or (
            self.word.istitle() and self.is_kind("named")
        )
        kinds = frozenset(["RIVER"] if "river.n.01" in self.kinds else [])
        return is_name and with_article(self.word, kinds) == self.word

    @property
    def is_measure(self) -> bool:
        """Whether the noun states an amount, like 180 degrees and half an hour but unlike five spice."""
        first = re.split("[ -]", self.word)[0]
        has_amount = first[:1].isdigit() or first in grammar_lists().amounts
        return has_amount and (self.is_plural or self.is_kind("durations") or "°" in self.word)

    @property
    def is_activity(self) -> bool:
        """Whether the noun is an uncounted gerund, like bathing but unlike a meeting or a dressing."""
        is_gerund = self.word.endswith("ing") and self.is_seldom_plural(SURE_MASS_ODDS)
        return is_gerund and not self.is_kind("physical", "named")

    @property
    def is_named_illness(self) -> bool:
        return bool(_NAMED_ILLNESS.search(self.word))

    def is_seldom_plural(self, odds: float) -> bool:
        return singular_odds(self.word) >= odds

    @property
    def names_its_kind(self) -> bool:
        """Whether the singular can name the whole kind, as `chicken` does and `peanut` does not."""
        if head_noun(self.word) in grammar_lists().countable:
            return False
        if self.is_kind("uncounted") or (" " in self.word and self.is_kind("chemicals")):
            return True
        if self.is_kind("materials"):
            return self.is_seldom_plural(MATERIAL_ODDS)
        return self.is_seldom_plural(MASS_ODDS if self.is_kind("things") else GENERAL_ODDS)

    @property
    def is_substance(self) -> bool:
        """Whether the noun names stuff, and so cannot follow `a`."""
        if self.is_kind("materials", "uncounted") and not self.is_kind("equipment", "lumps"):
            return self.names_its_kind
        head = head_noun(self.word)
        is_uncounted = head in listed_forms(head, "NNS")  # the dictionary lists such a noun as its own plural
        is_stuff = (is_uncounted and not self.is_kind("equipment")) or self.is_kind("substances")
        return is_stuff and self.is_seldom_plural(MASS_ODDS)
