"""A role's templates, filled in with a verb and words for the other roles."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle

from ontoprobe.english.grammar import (
    capitalized,
    head_noun,
    is_plural,
    noun_phrase,
    plural,
    tidy,
)
from ontoprobe.english.grammar_lists import grammar_lists
from ontoprobe.english.verbs import conjugate, has_passive
from ontoprobe.frames import STANDARD_ROLES, THEME
from ontoprobe.probes.templates import IS_A, role_templates

PRONOUNS = (("she", "her"), ("he", "his"), ("they", "their"))
AS_OBJECT = {"I": "me", "she": "her", "he": "him", "we": "us", "they": "them"}
_WITHOUT_ARTICLE = {
    "saw {the}": "saw the",  # at home, but saw the home
    "Which [MASK] {past}": "Did [MASK] {verb}",
    "Which [MASK] did {agent} use": "Did {agent} use [MASK]",
}
_UNWILLED = {
    "had to": "could",
    "reached for": "relied on",
    "{agent} chose the [MASK] as the place": "The [MASK] became the place for {for_agent}",
    "{agent} thought of the [MASK] as a good place": "The [MASK] seemed a likely place for {for_agent}",
}


@dataclass(frozen=True, kw_only=True)
class Scene:
    """The words around the slot in one sentence."""

    verb: str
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

    def fill(self, template: str) -> str:
        template = self._reworded(template)
        if "{kind" in template or "{a_kind}" in template:  # the verb's place is taken by a category
            forms = {"kind": self.verb, "kinds": plural(self.verb), "a_kind": noun_phrase(self.verb, "a")}
        else:
            verb = conjugate(self.verb)
            # In every template, `given` follows the object.
            forms = {**vars(verb), "verb": verb.base, "given": f"{verb.after_object} {self.given}"}
            forms["rest"] = verb.base.partition(" ")[2]
        fields = {"The": capitalized(self.the), "Preposition": capitalized(self.preposition)}
        fields["for_agent"] = AS_OBJECT.get(self.agent, self.agent)
        return tidy(template.format_map({**vars(self), **forms, **fields}))

    def _reworded(self, template: str) -> str:
        """The template, changed where its own words do not suit the verb or the fillers."""
        head = self.verb.partition(" ")[0]
        if not self.the and head != "be":
            for usual, bare in _WITHOUT_ARTICLE.items():
                template = template.replace(usual, bare)
        if self.is_out_of_reach:
            template = template.replace("reached for", "relied on")
        if self.is_unwilled or self.is_mishap:
            for willed, unwilled in _UNWILLED.items():
                template = template.replace(willed, unwilled)
        if head in grammar_lists().once_only:
            template = template.replace("would often", "might well")
        if head == "be":
            was = "were" if self.agent == "they" or is_plural(head_noun(self.agent)) else "was"
            template = template.replace("{agent} {past}", f"{{agent}} {was} {{rest}}")
            for did, asked in (("did", was), ("Did", capitalized(was))):
                template = template.replace(f"{did} {{agent}} {{verb}}", f"{asked} {{agent}} {{rest}}")
        return template


def fill_templates(role: str, scene_for: Callable[[int], Scene]) -> dict[str, str]:
    """Each sentence, with the name of its template. A passive needs an object, and a verb that has one."""
    found = {}
    templates = role_templates().of(role)
    for n, template in enumerate(templates.sentences):
        scene = scene_for(n)
        if scene.is_placeless:
            found[scene.fill(templates.placeless[n])] = f"{role.lower()}-placeless-{n + 1}"
        elif "been {participle}" not in template or _has_passive(scene, role):
            found[scene.fill(template)] = f"{role.lower()}-{n + 1}"
        else:
            found.update((scene.fill(other), f"{role.lower()}-active") for other in templates.for_passive)
    return found


def _has_passive(scene: Scene, role: str) -> bool:
    if scene.is_mishap:
        return False
    if role == THEME:
        return has_passive(f"{scene.verb} {scene.preposition}")
    return scene.has_object and has_passive(scene.verb)


def background_role(role: str) -> str:
    """A role of the author's own shares THEME's priors."""
    return role if role in (*STANDARD_ROLES, IS_A) else THEME


def background_sentences(role: str) -> list[list[str]]:
    """Per background verb, the role's bundled templates: the sentences that priors come from."""
    templates = role_templates().of(role)
    verbs = role_templates().backgrounds[templates.background.upper()]
    return [
        [
            Scene(verb=verb.lower(), agent=agent, theme=theme, preposition=templates.preposition).fill(
                template
            )
            for template, (agent, _) in zip(templates.sentences, cycle(PRONOUNS))
        ]
        for verb, theme in verbs.items()
    ]
