"""What the kinds of an event's fillers decide: whose body, whether it is willed, a place's preposition."""

from ontoprobe.english.grammar_lists import grammar_lists
from ontoprobe.frames import AGENT, INSTRUMENT
from ontoprobe.probes.nouns import Noun


def owns_body(agents: tuple[Noun, ...], role: str, verb: str, parts: tuple[Noun, ...]) -> bool:
    """The arm that a nurse bandages is not the nurse's, and the lung that a virus infects is not its own."""
    if role == AGENT or not all(agent.is_kind("willing") for agent in agents):
        return False
    washes_hands = verb in grammar_lists().washing and any(part.is_kind("hands") for part in parts)
    if role == INSTRUMENT or washes_hands or verb in grammar_lists().mishaps:
        return True
    return not any(agent.is_kind("working-on-others") for agent in agents)


def is_unwilled(verb: str, agents: tuple[Noun, ...]) -> bool:
    """Nobody has to catch a cold, and a drug does not have to work."""
    is_lifeless = bool(agents) and not any(agent.is_kind("willing") for agent in agents)
    return is_lifeless or not {verb, verb.partition(" ")[0]}.isdisjoint(grammar_lists().unwilled)


def shared_preposition(places: tuple[Noun, ...], verb: str) -> str:
    """In the oven, on the tray, at the party, over the fire. There is none for places that differ in it."""
    first, *others = {_preposition(place, verb) for place in places}
    return "" if others else first


def _preposition(place: Noun, verb: str) -> str:
    if verb.partition(" ")[0] in grammar_lists().done_at and place.is_kind("sat-at"):
        return "at"
    return next((word for word in ("at", "over", "on") if place.is_kind(word)), "in")
