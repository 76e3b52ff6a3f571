"""Chooses the preposition and the determiner before a noun: `for asthma`, `into cubes`, `by hand`."""

from dataclasses import dataclass
from typing import Literal

from ontoprobe.english.morphology import other_uses
from ontoprobe.english.nouns import MASS_ODDS, SURE_MASS_ODDS, Noun, head_noun, noun_phrase, plural
from ontoprobe.english.verbs import acts_on_object, is_listed
from ontoprobe.english.word_lists import grammar_lists
from ontoprobe.masks import escape_masks

# An oblique phrase follows a preposition of the author's choice, and mostly brings something new.
PhraseRole = Literal["agent", "theme", "instrument", "location", "oblique"]

_COUNTED_AFTER = {"shapes": ("in", "into", "to"), "durations": ("after", "for", "in", "over", "within")}
_STATING = ("about", "after", "because of", "for", "of", "with")  # an ailment that was not spoken of before


def determiner_for(role: PhraseRole) -> str:
    return "a" if role == "instrument" else "the"


@dataclass(frozen=True)
class Position:
    """The place of a noun in a sentence, which decides what goes before it."""

    role: PhraseRole
    verb: str
    preposition: str
    possessive: str  # for the agent's own body parts, if they can stand here

    def phrase(self, noun: Noun) -> str:
        """The noun's word, after its preposition and its determiner."""
        return f"{self.preposition} {self._with_determiner(noun)}".strip()

    def slot_determiner(self, fillers: tuple[Noun, ...], *, usual: tuple[Noun, ...]) -> str:
        """The one determiner before a slot that any of the `fillers` may fill.

        The article follows the `usual` fillers, which the role has with no condition. Otherwise a comparison
        of the sentences with and without the condition would measure the article.
        """
        no_tools = (
            tuple(noun for noun in usual if not noun.is_kind("things")) if self.role == "instrument" else ()
        )
        if self.are_owned(fillers) or self.are_owned(no_tools):  # her hands and her mixer can share a slot
            return self.possessive
        # With no article for one filler, the others must do in the plural, which is scored too.
        others = [
            noun
            for noun in usual
            if not (self._is_bare(noun) or self._is_general(noun) or self._is_new_ailment(noun))
        ]
        n_definite = sum(noun.is_kind("particular", "equipment") for noun in others)
        n_bare = sum(noun.is_bare_name if self._is_object else self._is_bare(noun) for noun in usual)
        return "" if len(others) < len(usual) and n_definite <= n_bare else "the"

    def are_owned(self, nouns: tuple[Noun, ...]) -> bool:
        """Whether the nouns take a possessive. English says `her hair`, not `the hair`, but `by hand`."""
        are_parts = all(
            "BODY-PART" in noun.kinds and not noun.is_kind("ingredients", "cuts", "without-article")
            for noun in nouns
        )
        return bool(nouns and self.possessive) and are_parts and self.preposition != "by"

    def _with_determiner(self, noun: Noun) -> str:
        word = escape_masks(noun.word)
        if self.are_owned((noun,)):
            return noun_phrase(word, self.possessive)
        if self._is_bare(noun):
            return noun_phrase(word, "")
        if self._is_general(noun) or (self.role == "instrument" and noun.is_kind("ingredients")):
            return self._as_kind(noun, word)
        if self._is_new_ailment(noun) or (self._befalls and self._is_ailment(noun)):
            return noun_phrase(word, "a")
        if self.role == "instrument" and noun.is_substance:
            return noun_phrase(word, "")
        return noun_phrase(word, determiner_for(self.role))

    def _as_kind(self, noun: Noun, word: str) -> str:
        """The form that speaks of the noun's kind: into cubes, in butter, to a glaze, with almonds."""
        if self._is_counted(noun):
            return plural(word)
        if noun.names_its_kind:
            return noun_phrase(word, "")
        return noun_phrase(word, "a") if self.preposition in ("into", "to") else plural(word)

    @property
    def _is_object(self) -> bool:
        return self.role == "theme" and not self.preposition and acts_on_object(self.verb)

    @property
    def _is_oblique(self) -> bool:
        return self.role == "oblique"

    @property
    def _befalls(self) -> bool:
        """Whether the verb says what happens to its subject, who has `a` stroke but treats `the` stroke."""
        return self.role != "agent" and is_listed(self.verb, grammar_lists().befalling)

    def _is_bare(self, noun: Noun) -> bool:
        """An illness, a meal or a means of transport takes no article, unless people count it."""
        word, lists = noun.word, grammar_lists()
        before = self.preposition or self.verb.rpartition(" ")[2]
        if f"{before} {word}" in lists.set_phrases or noun.is_bare_name:
            return True
        if head_noun(word) in lists.no_article or noun.is_kind("never-with-article") or noun.is_measure:
            return True
        if self.preposition == "by" and noun.is_kind("means"):
            return True
        if self.preposition in ("at", "on", "over", "to", "under") and noun.is_kind("levels"):
            return True
        if self.preposition in ("through", "via") and noun.is_kind("abstract"):
            return True
        if self.preposition == "until" and "adjective" in other_uses(head_noun(word)):
            return True  # until golden brown
        if self.role == "location":
            return False
        if noun.is_activity and not self._is_object:
            return True
        if self._is_object and word.endswith("ing"):  # `stopped bleeding` would read as a verb
            return noun.is_kind("pursuits") and self.verb not in ("start", "stop")
        if noun.is_kind("without-article"):
            odds = SURE_MASS_ODDS if self._is_object else MASS_ODDS
            return noun.is_named_illness or noun.is_seldom_plural(odds) or noun.is_kind("uncounted")
        return not self._is_object and noun.is_kind("abstract") and noun.is_seldom_plural(SURE_MASS_ODDS)

    def _is_general(self, noun: Noun) -> bool:
        """The sentence is about the kind, and no particular one: allergic to peanuts, fried in butter."""
        if self.role in ("agent", "instrument", "location"):
            return False
        lists, head = grammar_lists(), self.verb.partition(" ")[0]
        if self._is_oblique and noun.is_plural and self.preposition == "in" and noun.is_kind("willing"):
            return True  # in smokers
        if noun.is_kind("particular") or (self._is_oblique and noun.is_kind("equipment")):
            return self._is_counted(noun)
        verb = self.verb if self.role == "theme" else head
        if is_listed(f"{verb} {self.preposition}".strip(), lists.about_kinds) or self._is_counted(noun):
            return True
        is_goal = self.preposition in ("into", "to") and head in lists.moving
        if not self._is_oblique or is_goal:
            return False
        if self.preposition in lists.of_direction:
            return noun.is_kind("fuels")
        return self.preposition == "against" or noun.is_kind("stuff", "ingredients")

    def _is_counted(self, noun: Noun) -> bool:
        groups = (group for group, prepositions in _COUNTED_AFTER.items() if self.preposition in prepositions)
        return self.preposition == "between" or noun.is_kind(*groups)

    def _is_ailment(self, noun: Noun) -> bool:
        return noun.is_kind("without-article") and not noun.is_kind("with-the")

    def _is_new_ailment(self, noun: Noun) -> bool:
        """Whether the phrase brings up an ailment, as `with a tumor` does and `to the wound` does not."""
        return self._is_oblique and self.preposition in _STATING and self._is_ailment(noun)


def owns_body(agents: tuple[Noun, ...], role: PhraseRole, verb: str, parts: tuple[Noun, ...]) -> bool:
    """Whether body parts in this role are the agent's own. The arm that a nurse bandages is not."""
    if role == "agent" or not all(agent.is_kind("willing") for agent in agents):
        return False
    washes_hands = verb in grammar_lists().washing and any(part.is_kind("hands") for part in parts)
    if role == "instrument" or washes_hands or verb in grammar_lists().mishaps:
        return True
    return not any(agent.is_kind("working-on-others") for agent in agents)


def is_unwilled(verb: str, agents: tuple[Noun, ...]) -> bool:
    """Whether the event just happens. Nobody has to catch a cold, and a drug does not have to work."""
    is_lifeless = bool(agents) and not any(agent.is_kind("willing") for agent in agents)
    return is_lifeless or not {verb, verb.partition(" ")[0]}.isdisjoint(grammar_lists().unwilled)


def shared_preposition(places: tuple[Noun, ...], verb: str) -> str:
    """The preposition that suits all the places (in the oven, on the tray), or none if they differ."""
    first, *others = {_place_preposition(place, verb) for place in places}
    return "" if others else first


def _place_preposition(place: Noun, verb: str) -> str:
    if verb.partition(" ")[0] in grammar_lists().done_at and place.is_kind("sat-at"):
        return "at"
    return next((word for word in ("at", "over", "on") if place.is_kind(word)), "in")
