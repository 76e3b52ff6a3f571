"""A role's templates, filled in with a verb and words for the other roles."""

from dataclasses import dataclass
from itertools import cycle

from ontoprobe.frames import STANDARD_ROLES, THEME
from ontoprobe.probes.grammar import conjugate, tidy
from ontoprobe.probes.templates import role_templates

PRONOUNS = (("she", "her"), ("he", "his"), ("they", "their"))


@dataclass(frozen=True, kw_only=True)
class Scene:
    """The words around the slot in one sentence."""

    verb: str
    agent: str
    by_agent: str = ""  # the passive names the agent only if it is a noun
    the: str = "the"  # the slot's determiner
    preposition: str = ""
    theme: str = ""
    given: str = ""  # the condition's other roles
    setting: str = ""  # one further role's default

    def fill(self, template: str) -> str:
        verb = conjugate(self.verb)
        return tidy(template.format_map({**vars(self), "past": verb.past, "participle": verb.participle}))


def is_passive(template: str) -> bool:
    return "been {participle}" in template


def background_role(role: str) -> str:
    """A role of the author's own shares THEME's priors."""
    return role if role in STANDARD_ROLES else THEME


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
