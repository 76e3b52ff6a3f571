"""Finds the candidates that a slot's sentences cannot judge fairly."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from ontoprobe.english import head_noun, is_particle, noun_forms
from ontoprobe.frames import AGENT, INSTRUMENT, THEME, Event, Facet, Given, Ontology, role_under, standing_of
from ontoprobe.masks import split_at_slot
from ontoprobe.probes.probe_set import Candidate


def content_words(texts: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(_content_words_of, texts))


@lru_cache(maxsize=50_000)
def _content_words_of(text: str) -> frozenset[str]:
    return frozenset(word for word in re.findall(r"\w+", text.lower()) if not is_particle(word))


def held_words(sentences: Iterable[str]) -> frozenset[str]:
    """The words around the slot. A model copies or shuns these, whatever they mean."""
    return content_words(part for sentence in sentences for part in split_at_slot(sentence))


def without_repeats(candidate: Candidate, held: frozenset[str], ontology: Ontology) -> Candidate:
    """Scores a concept by those of its words that no sentence holds, or else marks it as `repeated`.

    Only a phrase's head counts, so a chef may still use a chef's knife.
    """

    def is_free(forms: Iterable[str]) -> bool:
        return held.isdisjoint(head_noun(form).lower() for form in forms)

    if is_free(candidate.forms):
        return candidate
    words = ontology.words_of(candidate.concept)
    if free := tuple(word for word in words if is_free(noun_forms((word,)))):
        return replace(candidate, forms=noun_forms(free))
    return replace(candidate, repeated=True, member_of="")


class OpenRoles:
    """The other roles that a reader could take a slot for, since some sentence leaves them out.

    The object of `fed the [MASK]` may be the hay or the cattle, and `with the [MASK]` may be a companion.
    """

    def __init__(
        self, event: Event, role: str, given: Given, sentences: Sequence[str], ontology: Ontology
    ) -> None:
        self._ontology = ontology
        own = role_under(event, role, given, ontology)
        self._own = {Facet.SEM: own.fillers.get(Facet.SEM, ())}
        self._others = {
            name: role_under(event, name, given, ontology).fillers for name in event.roles if name != role
        }
        held = [held_words([sentence]) for sentence in sentences]
        if role == THEME and not own.preposition:
            self._open = [name for name in self._others if name != AGENT and not self._is_named(name, held)]
        else:
            self._open = [AGENT] if role == INSTRUMENT and AGENT in self._others else []

    def expecting(self, concept: str) -> str:
        """The first open role that expects the concept, unless it is of a kind that this slot takes."""
        if standing_of(concept, self._own, self._ontology).tier.is_expected:
            return ""
        tiers = ((name, standing_of(concept, self._others[name], self._ontology).tier) for name in self._open)
        return next((name for name, tier in tiers if tier.is_expected), "")

    def _is_named(self, role: str, held: Sequence[frozenset[str]]) -> bool:
        concepts = (name for names in self._others[role].values() for name in names)
        words = content_words(form for name in concepts for form in noun_forms(self._ontology.words_of(name)))
        return all(words & sentence for sentence in held)
