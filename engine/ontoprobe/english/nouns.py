"""Gives nouns their plurals and articles, and tells which are counted."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from ontoprobe.english.common_words import zipf
from ontoprobe.english.morphology import inflector, listed_forms, noun_lemmas, plural_form
from ontoprobe.english.usage import NounUsage, usage_of
from ontoprobe.english.word_lists import grammar_lists
from ontoprobe.english.wordnet import wordnet

# Uses of the plural for each use of the singular.
NEVER_PLURAL = 0.04
SELDOM_PLURAL = 0.1
SOMETIMES_PLURAL = 0.35
MOSTLY_PLURAL = 1.5
NEARLY_ALWAYS_PLURAL = 6
OFTEN_PLURAL = 0.7  # enough for things that come in numbers, such as grapes and weeds
# The share of a noun's uses that follow "the", below which it sounds wrong there: the tennis, the perjury.
MIN_DEFINITE = 0.085
MOSTLY_DEFINITE = 0.25  # the flu, the blues


@cache
def _split_at_head(phrase: str) -> tuple[str, str, str]:
    """The words before a phrase's head noun, the head, and the rest. `body of water` has the head `body`."""
    noun, of, rest = phrase.partition(" of ")
    before, space, head = noun.rpartition(" ")
    return before + space, head, of + rest


def head_noun(phrase: str) -> str:
    return _split_at_head(phrase)[1]


@cache
def is_plural(head: str) -> bool:
    return head in grammar_lists().plural_only or noun_lemmas(head)[:1] not in ((), (head,))


def _plurals_per_singular(head: str) -> float:
    return usage.plurals if (usage := usage_of(head)) else _plurals_by_frequency(head)


@cache
def _plurals_by_frequency(head: str) -> float:
    """A cruder figure, which counts verbs too, but is there for rare words."""
    if head.isupper():  # word frequencies ignore case, and would count other words
        return 0.0
    form = plural_form(head)
    return 10 ** (zipf(form) - zipf(head)) if form != head and zipf(form) else 0.0


@cache
def _is_uncounted(head: str) -> bool:
    """Whether a word has no plural and no "a", whichever sense is meant."""
    if usage := usage_of(head):
        has_no_plural = not usage.plurals and _plurals_by_frequency(head) < NEVER_PLURAL
        is_bare_somewhere = usage.counting != "count" or "bare" in usage.after.values()
        return usage.plurals < NEVER_PLURAL and (
            usage.counting == "mass" or (has_no_plural and is_bare_somewhere)
        )
    # The dictionary lists such a noun as its own plural.
    return head in listed_forms(head, "NNS") and _plurals_by_frequency(head) < SELDOM_PLURAL


@cache
def plural(phrase: str) -> str:
    """A mass noun or a plural stays as it is."""
    before, head, after = _split_at_head(phrase)
    if is_plural(head) or _is_uncounted(head):
        return phrase
    return f"{before}{head}s{after}" if head.isupper() else before + plural_form(head) + after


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
    """The phrase after its determiner (`the`, `a` or a possessive), as far as its word takes one."""
    head = head_noun(phrase)
    if determiner == "a":
        return phrase if _is_uncounted(head) or is_plural(head) else inflector().a(phrase)
    senses = wordnet().common_senses(head)
    is_bare = senses and Noun(phrase, wordnet().ancestors(senses[0].synset)).shuns_the
    return phrase if is_bare else f"{determiner} {phrase}"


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

    @property
    def usage(self) -> NounUsage | None:
        head = head_noun(self.word).lower()
        return usage_of(noun_lemmas(head)[0] if self.is_plural and noun_lemmas(head) else head)

    @property
    def is_abstract(self) -> bool:
        return self.is_kind("processes") or not self.is_kind("physical")

    @cached_property
    def is_name(self) -> bool:
        senses = wordnet().senses(self.word.lower())
        is_instance = any(sense.is_instance and sense.synset in self.kinds for sense in senses)
        has_capitals = self.word.istitle() and " " in self.word  # the World Cup, but not French wine
        return is_instance or has_capitals or (self.word[:1].isupper() and self.is_kind("named"))

    @property
    def is_bare_name(self) -> bool:
        """Whether the noun is a name that takes no article, like Paris but unlike the Rhine."""
        kinds = frozenset(["RIVER"] if "river.n.01" in self.kinds else [])
        is_titled = " " in self.word and not self.is_kind("named", "people")
        return self.is_name and not is_titled and with_article(self.word, kinds) == self.word

    @property
    def is_measure(self) -> bool:
        """Whether the noun states an amount, like 180 degrees and half an hour but unlike half-sister."""
        first, *rest = self.word.split()
        has_amount = first[:1].isdigit() or first in grammar_lists().amounts
        return has_amount and (self.is_plural or self.is_abstract) and (bool(rest) or not first.isalpha())

    @cached_property
    def is_mass(self) -> bool:
        """Whether the singular stands with no "a". Where the word goes either way, the sense decides."""
        head, usage = head_noun(self.word), self.usage
        if self.is_plural:
            return False
        plurals = _plurals_per_singular(head.lower() if usage else head)
        if self.is_kind("counted") and not self.is_kind("materials"):  # machinery, but a weight
            return _is_uncounted(head)
        if self.is_kind("materials") and (
            usage is None or (" " in self.word and usage.counting != "count")
        ):  # folic acid, duct tape
            return plurals < MOSTLY_PLURAL
        if usage is None:
            return plurals < SELDOM_PLURAL and (self.is_abstract or self.is_kind("stuff"))
        if usage.counting == "count":  # A rare mass noun has too few uses to show it.
            if _is_uncounted(head) or (usage.after.get("with") == "bare" and plurals < SELDOM_PLURAL):
                return True
            is_listed = head in listed_forms(head, "NNS") and self.is_kind("stuff")
            return (is_listed or self.is_kind("materials")) and plurals < OFTEN_PLURAL
        if self.is_abstract and (" " in self.word or usage.counting == "mixed"):
            # A compound is mostly counted if its head can be, as a court order is and heart disease is not.
            is_counted = " " in self.word and usage.counting == "mixed" and not self.is_kind("processes")
            return plurals < (SELDOM_PLURAL if is_counted else SOMETIMES_PLURAL)
        is_either = self.is_abstract or self.is_kind("stuff")
        return plurals < (OFTEN_PLURAL if is_either else SELDOM_PLURAL)

    @property
    def shuns_the(self) -> bool:
        """Whether the noun names what there is only one kind of, such as a sport, an illness or a virtue."""
        if not self.is_mass:
            return False
        if self.usage is None or " " in self.word:  # A modifier makes a kind of it: low heat, heart disease.
            return self.is_kind("never-definite") or (self.is_abstract and self.is_seldom_plural)
        if self.is_kind("never-definite"):
            return self.usage.definite < MOSTLY_DEFINITE or self.usage.form != "the"
        return self.is_abstract and self.is_seldom_plural and self.usage.definite < MIN_DEFINITE

    @property
    def is_seldom_plural(self) -> bool:
        return _plurals_per_singular(head_noun(self.word).lower()) < SELDOM_PLURAL

    @property
    def comes_in_sets(self) -> bool:
        """Whether one alone is seldom of use, as with headphones."""
        return self.usage is not None and self.usage.plurals >= NEARLY_ALWAYS_PLURAL

    @cached_property
    def in_usual_number(self) -> str:
        """The word, in the plural if people mostly speak of several: grapes, lyrics, teeth."""
        form, usage = plural(self.word), self.usage
        if self.is_mass or self.is_name or usage is None or self.is_kind("willing", "places"):
            return self.word
        # Arms, damages and securities are no plurals of the same thing.
        is_other_word = form.endswith("s") and any(sense.n_tagged for sense in wordnet().senses(form))
        enough = OFTEN_PLURAL if self.is_kind("in-numbers") else MOSTLY_PLURAL
        return form if usage.plurals >= enough and not is_other_word else self.word
