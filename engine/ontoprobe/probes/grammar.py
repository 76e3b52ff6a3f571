"""The words of a link's sentences: made by English grammar, or looked up in what a links file gives."""

import re
from dataclasses import dataclass
from functools import cached_property

from ontoprobe.english import comparative, grammar_lists, plural, with_article, without_name, zipf
from ontoprobe.errors import InputError
from ontoprobe.facts import SUBJECT, Link, Relation
from ontoprobe.facts.units import currency_code
from ontoprobe.facts.word_forms import LABEL, NumberForms, WordForms
from ontoprobe.frames import Ontology
from ontoprobe.masks import MASK, escape_masks
from ontoprobe.probes.templates import link_templates

_COMMON_ZIPF = 3.2  # A rarer comparative, like "denser", is in few vocabularies: the slot is "[MASK] dense".

Poles = tuple[tuple[str, ...], tuple[str, ...]]


@dataclass(frozen=True)
class EnglishGrammar:
    ontology: Ontology

    number_words = ("larger", "greater", "bigger", "higher", "more"), ("smaller", "less", "lower")

    def name(self, label: str, concept: str) -> str:
        return escape_masks(self.answer(label, concept))

    def introduced(self, label: str, concept: str) -> str:
        """The name, after its kind where a reader could not tell that: the movie Amadeus."""
        name, kind = self.name(label, concept), self.noun(concept)
        is_plain = any(self.ontology.is_a(concept, plain) for plain in link_templates().plain_names)
        is_clear = is_plain or name[:1].islower() or kind.lower() in name.lower()
        return name if is_clear else f"the {kind} {name}"

    def answer(self, label: str, concept: str) -> str:
        kinds = frozenset(self.ontology.ancestors(concept) if concept else ())
        name = with_article(label, kinds)
        is_bare_noun = name[:1].islower() and name.partition(" ")[0] not in ("a", "an", "the")
        is_species = not kinds.isdisjoint(grammar_lists().kinds["SPECIES"]) and "HUMAN" not in kinds
        return f"the {name}" if is_bare_noun and is_species else name

    def unnamed(self, template: str, concept: str) -> str:
        return without_name(template, SUBJECT, self.noun(concept))

    def noun(self, concept: str) -> str:
        return self.ontology.words_of(concept)[0]

    def plurals(self, concept: str) -> tuple[str, ...]:
        return tuple(map(plural, self.ontology.words_of(concept)))

    def comparative(self, adjective: str, link: Link) -> str:
        return comparative(adjective)

    def compared(self, link: Link) -> tuple[Poles, str]:
        """The words for more and for less in a comparison, and its slot."""
        more, less = (tuple(map(comparative, pole)) for pole in (link.more, link.less))
        if " " in more[0] or zipf(more[0]) < _COMMON_ZIPF:
            return (("more",), ("less",)), f"{MASK} {link.more[0]}"
        return (more, less), MASK

    def about(self, link: Link, concept: str) -> str:
        """What a report calls the values."""
        return f"the {link.attribute[0]} of {self.plurals(concept)[0]}"

    def number(self, in_english: str) -> str:
        return in_english

    def currency(self, in_english: str) -> str:
        return in_english


@dataclass(frozen=True)
class GivenGrammar:
    link: Link | Relation
    forms: WordForms

    def name(self, label: str, concept: str) -> str:
        return escape_masks(self.answer(label, concept))

    introduced = name

    def answer(self, label: str, concept: str) -> str:
        pattern = self.forms.concepts[concept].name if concept in self.forms.concepts else LABEL
        return self._names.get(label) or pattern.replace(LABEL, label)

    def unnamed(self, template: str, concept: str) -> str:
        return template.replace(SUBJECT, self.forms.neutral_names[0])

    def noun(self, concept: str) -> str:
        return self.forms.concepts[concept].noun

    def plurals(self, concept: str) -> tuple[str, ...]:
        return self.forms.concepts[concept].plural if concept in self.forms.concepts else ()

    def comparative(self, adjective: str, link: Link) -> str:
        return link.comparatives[adjective]

    def compared(self, link: Link) -> tuple[Poles, str]:
        more, less = (tuple(link.comparatives[word] for word in pole) for pole in (link.more, link.less))
        return (more, less), MASK

    def about(self, link: Link, concept: str) -> str:
        return f'"{link.attribute[0]}" of "{self.plurals(concept)[0]}"'

    @property
    def number_words(self) -> Poles:
        return self._numbers.larger, self._numbers.smaller

    def number(self, in_english: str) -> str:
        """Puts the language's marks and words into a number, a year, or the scale that follows a numeral."""
        numbers = self._numbers
        marked = in_english.translate({ord("."): numbers.decimal_mark, ord(","): numbers.thousands_mark})
        form = 0 if in_english.startswith("1 ") else -1
        words = {scale: getattr(numbers, scale)[form] for scale in ("million", "billion", "trillion")}
        return re.sub(r"[a-z]+illion|BC", lambda match: words.get(match[0], numbers.bc), marked)

    def currency(self, in_english: str) -> str:
        if not in_english:
            return ""
        if (code := currency_code(in_english)) not in self.forms.currencies:
            remedy = f"Add {code} to `currencies`, under `languages: {self.link.language}:` in a links file."
            raise InputError(f"In {self.link.language}, {in_english} have no name.", remedy, self.link.source)
        return self.forms.currencies[code]

    @property
    def _numbers(self) -> NumberForms:
        assert self.forms.numbers  # The reader of links files sees to it.
        return self.forms.numbers

    @cached_property
    def _names(self) -> dict[str, str]:
        return dict(self.forms.names)


Grammar = EnglishGrammar | GivenGrammar


def grammar_of(link: Link | Relation, ontology: Ontology) -> Grammar:
    return GivenGrammar(link, link.forms) if link.forms else EnglishGrammar(ontology)
