"""A filler's word, and what English makes of it in any sentence: its kind, and whether it is counted."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ontoprobe.english import counted_senses, noun_lemmas, wordnet
from ontoprobe.english.grammar import head_noun, is_plural, listed_forms, singular_odds, with_article
from ontoprobe.english.grammar_lists import grammar_lists
from ontoprobe.frames import Ontology

# How many times as common as its plural a noun must be to go without "a".
MATERIAL_ODDS = 2.5  # with folic acid
GENERAL_ODDS = 4  # to name its kind: ran out of chicken
MASS_ODDS = 10  # anywhere
SURE_MASS_ODDS = 30  # even as an object: treated asthma, but treated the pain
_NAMED_ILLNESS = re.compile(r"^[A-Z]\w+['’]s?(?: |$)| (?:disease|syndrome|fever|failure|loss)$")


@dataclass(frozen=True)
class Noun:
    concept: str
    ontology: Ontology

    @cached_property
    def word(self) -> str:
        return self.ontology.words_of(self.concept)[0]

    @property
    def is_plural(self) -> bool:
        return is_plural(head_noun(self.word))

    def is_kind(self, *groups: str) -> bool:
        return any(self._kinds[group.upper()] for group in groups)

    @cached_property
    def _kinds(self) -> dict[str, bool]:
        """For each of grammar.yaml's `kinds`, whether it has its word, its head noun or a synset above it."""
        head = head_noun(self.word)
        names = {*self._above(), self.word, head, *noun_lemmas(head)[:1]}
        return {group: not names.isdisjoint(members) for group, members in grammar_lists().kinds.items()}

    def _above(self) -> set[str]:
        """Its word has a say where the author's tree has no anchor, or where it can only be abstract."""
        above, senses = set(self.ontology.ancestors(self.concept)), counted_senses(self.word)
        if "entity.n.01" not in above:
            senses = (senses or counted_senses(head_noun(self.word)))[:1]
        by_word = [self.ontology.ancestors(sense.concept or self.concept) for sense in senses]
        is_told = "entity.n.01" not in above or all("physical_entity.n.01" not in one for one in by_word)
        return above.union(*by_word[:1]) if is_told else above

    @cached_property
    def is_bare_name(self) -> bool:
        """Paris, but not the Rhine."""
        senses, above = wordnet().senses(self.word.lower()), self.ontology.ancestors(self.concept)
        is_name = any(sense.is_instance and sense.synset in above for sense in senses) or (
            self.word.istitle() and self.is_kind("named")
        )
        kinds = frozenset(["RIVER"] if "river.n.01" in above else [])
        return is_name and with_article(self.word, kinds) == self.word

    @property
    def is_measure(self) -> bool:
        """180 degrees and half an hour, but not five spice."""
        first = re.split("[ -]", self.word)[0]
        has_amount = first[:1].isdigit() or first in grammar_lists().amounts
        return has_amount and (self.is_plural or self.is_kind("durations") or "°" in self.word)

    @property
    def is_activity(self) -> bool:
        """Bathing, but not a meeting or a dressing."""
        is_gerund = self.word.endswith("ing") and self.is_seldom_plural(SURE_MASS_ODDS)
        return is_gerund and not self.is_kind("physical", "named")

    @property
    def is_named_illness(self) -> bool:
        return bool(_NAMED_ILLNESS.search(self.word))

    def is_seldom_plural(self, odds: float) -> bool:
        return singular_odds(self.word) >= odds

    @property
    def names_its_kind(self) -> bool:
        """In the singular, as `chicken` does and `peanut` does not."""
        if head_noun(self.word) in grammar_lists().countable:
            return False
        if self.is_kind("uncounted") or (" " in self.word and self.is_kind("chemicals")):
            return True
        if self.is_kind("materials"):
            return self.is_seldom_plural(MATERIAL_ODDS)
        return self.is_seldom_plural(MASS_ODDS if self.is_kind("things") else GENERAL_ODDS)

    @property
    def is_substance(self) -> bool:
        """It cannot follow `a`."""
        if self.is_kind("materials", "uncounted") and not self.is_kind("equipment", "lumps"):
            return self.names_its_kind
        head = head_noun(self.word)
        is_uncounted = head in listed_forms(head, "NNS")  # the dictionary lists such a noun as its own plural
        is_stuff = (is_uncounted and not self.is_kind("equipment")) or self.is_kind("substances")
        return is_stuff and self.is_seldom_plural(MASS_ODDS)


@lru_cache(maxsize=1024)
def noun_of(concept: str, ontology: Ontology) -> Noun:
    """One for all the sentences that name it, so that its kinds are looked up once."""
    return Noun(concept, ontology)
