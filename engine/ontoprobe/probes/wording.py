"""Fills a role's templates with a verb and with words for the other roles."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle

from ontoprobe.english import (
    PhraseRole,
    capitalized,
    conjugate,
    grammar_lists,
    has_passive,
    noun_phrase,
    past_of_be,
    plural,
    tidy,
)
from ontoprobe.frames import AGENT, INSTRUMENT, LOCATION, STANDARD_ROLES, THEME
from ontoprobe.probes.templates import IS_A, RoleSentence, role_templates

PRONOUNS = (("she", "her"), ("he", "his"), ("they", "their"))
AS_OBJECT = {"I": "me", "she": "her", "he": "him", "we": "us", "they": "them"}
_PHRASE_ROLES: dict[str, PhraseRole] = {
    AGENT: "agent",
    THEME: "theme",
    INSTRUMENT: "instrument",
    LOCATION: "location",
}


def phrase_role(role: str) -> PhraseRole:
    """What the grammar calls a role of a frame."""
    return _PHRASE_ROLES.get(role, "oblique")


@dataclass(frozen=True, kw_only=True)
class Scene:
    """The words around the slot in one sentence."""

    role: str  # the slot's
    verb: str  # for IS-A, the category
    agent: str
    by_agent: str = ""  # the passive names the agent only if it is a noun
    the: str = "the"  # the slot's determiner
    preposition: str = ""
    theme: str = ""
    has_object: bool = False  # a theme with no preposition, which can be the subject of a passive
    given: str = ""  # the condition's other roles
    setting: str = ""  # one further role's default
    is_mishap: bool = False  # `her leg had been broken by the skier` would be another's leg
    is_unwilled: bool = False
    is_placeless: bool = False  # no one preposition suits the slot's places
    is_out_of_reach: bool = False  # the slot holds what nobody picks up, like a therapy

    def fill(self, sentence: RoleSentence) -> str:
        fields = {
            **vars(self),
            **(self._category_forms() if self.role == IS_A else self._verb_forms()),
            "The": capitalized(self.the),
            "Preposition": capitalized(self.preposition),
            "for_agent": AS_OBJECT.get(self.agent, self.agent),
        }
        return tidy(self._wording(sentence).format_map(fields))

    @property
    def has_passive(self) -> bool:
        """A passive needs an object, and a verb that has a passive."""
        if self.is_mishap:
            return False
        if self.role == THEME:
            return has_passive(f"{self.verb} {self.preposition}")
        return self.has_object and has_passive(self.verb)

    def _wording(self, sentence: RoleSentence) -> str:
        """The first of the template's other wordings whose case holds, or else its usual text."""
        head = self.verb.partition(" ")[0]
        wordings = (
            (sentence.bare, not self.the and head != "be"),
            (sentence.out_of_reach, self.is_out_of_reach),
            (sentence.unwilled, self.is_unwilled or self.is_mishap),
            (sentence.once_only, head in grammar_lists().once_only),
        )
        return next((text for text, holds in wordings if text and holds), sentence.text)

    def _category_forms(self) -> dict[str, str]:
        return {"kind": self.verb, "kinds": plural(self.verb), "a_kind": noun_phrase(self.verb, "a")}

    def _verb_forms(self) -> dict[str, str]:
        verb = conjugate(self.verb)
        forms = {"verb": verb.base, "past": verb.past, "participle": verb.participle}
        forms["given"] = f"{verb.after_object} {self.given}"  # in every template, it follows the object
        head, _, rest = verb.base.partition(" ")
        if head != "be" or self.role == AGENT:  # no verb agrees with the slot
            return forms | {"did": "did", "asked": verb.base}
        was = past_of_be(self.agent)
        return forms | {"past": f"{was} {rest}", "did": was, "asked": rest}


def fill_templates(role: str, scene_for: Callable[[int], Scene]) -> dict[str, str]:
    """Maps each of a role's sentences to its template's name. `scene_for(n)` has the words for the nth."""
    names = {}
    templates = role_templates().of(role)
    for n, sentence in enumerate(templates.sentences):
        scene = scene_for(n)
        if scene.is_placeless:
            names[scene.fill(templates.placeless[n])] = f"{role.lower()}-placeless-{n + 1}"
        elif not sentence.passive or scene.has_passive:
            names[scene.fill(sentence)] = f"{role.lower()}-{n + 1}"
        else:
            names.update((scene.fill(active), f"{role.lower()}-active") for active in templates.for_passive)
    return names


def background_role(role: str) -> str:
    """A role of the author's own shares THEME's priors."""
    return role if role in (*STANDARD_ROLES, IS_A) else THEME


def background_sentences(role: str) -> list[list[str]]:
    """The sentences that priors come from: for each background verb, the role's bundled templates."""
    templates = role_templates().of(role)
    verbs = role_templates().backgrounds[templates.background.upper()]
    return [
        [
            Scene(
                role=role, verb=verb.lower(), agent=agent, theme=theme, preposition=templates.preposition
            ).fill(template)
            for template, (agent, _) in zip(templates.sentences, cycle(PRONOUNS))
        ]
        for verb, theme in verbs.items()
    ]
