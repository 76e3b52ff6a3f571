"""Fills a role's templates with a verb and with words for the other roles."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from ontoprobe.english import (
    PhraseRole,
    capitalized,
    conjugate,
    finished,
    grammar_lists,
    has_passive,
    is_function_word,
    noun_phrase,
    past_of_be,
    plural,
    tidy,
)
from ontoprobe.frames import AGENT, INSTRUMENT, LOCATION, THEME
from ontoprobe.masks import MASK, escape_masks, split_at_slot, up_to_slot, without_escapes
from ontoprobe.probes.probe_set import Cue, RoleProbe, Slot, stable_id
from ontoprobe.probes.templates import IS_A, RoleSentence, RoleTemplates, role_templates

PRONOUNS = (("she", "her"), ("he", "his"), ("they", "their"))
AS_OBJECT = {"I": "me", "she": "her", "he": "him", "we": "us", "they": "them"}
_PHRASE_ROLES: dict[str, PhraseRole] = {
    AGENT: "agent",
    THEME: "theme",
    INSTRUMENT: "instrument",
    LOCATION: "location",
}
_N_CUES = 2
HIDDEN = re.compile(r"<\{(\w+)\}>")
_HIDDEN_NOUNS = ("agent", "theme", "given")
HOLE = "\ue000"  # It keeps the hidden word's place until the filler's slot is cut out.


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
    implies_object: bool = False  # no theme is named, yet the verb needs one: `arrested them`
    is_mishap: bool = False  # `her leg had been broken by the skier` would be another's leg
    is_unwilled: bool = False
    is_placeless: bool = False  # no one preposition suits the slot's places
    is_out_of_reach: bool = False  # the slot holds what nobody picks up, like a therapy

    def fill(self, sentence: RoleSentence, *, is_causal: bool = False) -> str:
        text = tidy(self._wording(sentence, is_causal).format_map(self._fields()))
        return up_to_slot(text) if is_causal else text

    def cue(self, sentence: RoleSentence, stand_in: str) -> Cue:
        """Fills a reverse sentence. Of a noun's phrase, only the last word is hidden."""
        fields, template = self._fields(), self._wording(sentence, is_causal=False)
        name = hidden_field(template)
        lead, _, word = fields[name].rpartition(" ") if name in _HIDDEN_NOUNS else ("", "", fields[name])
        text = tidy(HIDDEN.sub(r"{\1}", template).format_map(fields | {name: f"{lead} {HOLE}"}))
        return cue_of(text, word, stand_in)

    @property
    def has_passive(self) -> bool:
        """A passive needs an object, and a verb that has a passive."""
        if self.is_mishap:
            return False
        if self.role == THEME:
            return has_passive(f"{self.verb} {self.preposition}")
        return (self.has_object or self.implies_object) and has_passive(self.verb)

    def _wording(self, sentence: RoleSentence, is_causal: bool) -> str:
        """The first of the template's other wordings whose case holds, or else its usual text."""
        head = self.verb.partition(" ")[0]
        wordings = (
            (sentence.causal, is_causal),
            (sentence.placeless, self.is_placeless),
            (sentence.no_passive, sentence.no_passive and not self.has_passive),
            (sentence.stative, head == "be"),
            (sentence.bare, not self.the and head != "be"),
            (sentence.out_of_reach, self.is_out_of_reach),
            (sentence.unwilled, self.is_unwilled or self.is_mishap),
            (sentence.once_only, head in grammar_lists().once_only),
        )
        other = next((wording for wording, holds in wordings if wording and holds), None)
        return self._wording(other, is_causal) if other else sentence.text

    def _fields(self) -> dict[str, str]:
        # A pronoun cannot follow a particle, as in `picked up them`.
        objects = {word: "something" if " " in self.verb else word for word in ("them", "it", "things")}
        openings = {"opening": self.given, "full_opening": f"{self.given} {self.setting}".strip()}
        return {
            **vars(self),
            **(self._category_forms() if self.role == IS_A else self._verb_forms()),
            **(objects if self.implies_object else dict.fromkeys(objects, self.theme)),
            **{name: words and f"{words}," for name, words in openings.items()},
            "they": self.theme or "they",
            "The": capitalized(self.the),
            "Preposition": capitalized(self.preposition),
            "for_agent": AS_OBJECT.get(self.agent, self.agent),
        }

    def _category_forms(self) -> dict[str, str]:
        return {"kind": self.verb, "kinds": plural(self.verb), "a_kind": noun_phrase(self.verb, "a")}

    def _verb_forms(self) -> dict[str, str]:
        verb = conjugate(self.verb)
        forms = {"verb": verb.base, "past": verb.past, "participle": verb.participle}
        forms["given"] = f"{verb.after_object} {self.given}"  # in every template, it follows the object
        forms["result"] = verb.after_object
        head, _, rest = verb.base.partition(" ")
        if head != "be" or self.role == AGENT:  # no verb agrees with the slot
            return forms | {"did": "did", "asked": verb.base}
        was = past_of_be(self.agent)
        return forms | {"past": f"{was} {rest}", "did": was, "asked": rest}


@dataclass(frozen=True)
class SlotSentence:
    text: str
    template: str
    causal_text: str = ""


@dataclass(frozen=True)
class SlotWording:
    """All the sentences by which a slot is measured, in both directions and for both kinds of model."""

    sentences: tuple[SlotSentence, ...]
    cues: tuple[Cue, ...] = ()
    causal_cues: tuple[Cue, ...] = ()
    names_others: bool = False

    @classmethod
    def own(cls, texts: Iterable[str]) -> "SlotWording":
        """A user's own sentences, which every model gets as they are written."""
        named = {finished(text): f"own-{n + 1}" for n, text in enumerate(texts)}
        return cls(tuple(SlotSentence(text, name) for text, name in named.items()))

    @property
    def texts(self) -> list[str]:
        return [sentence.text for sentence in self.sentences]

    def probes(self, slot: Slot) -> list[RoleProbe]:
        slot = replace(slot, cues=self.cues, causal_cues=self.causal_cues, names_others=self.names_others)
        return [
            RoleProbe(id=stable_id(*slot.key, sentence.text), **vars(sentence), slot=slot)
            for sentence in self.sentences
        ]


def fill_templates(role: str, scene_for: Callable[[int], Scene]) -> SlotWording:
    """Fills a role's bundled templates. `scene_for(n)` has the words for the nth."""
    templates = role_templates().of(role)
    scenes = [scene_for(n) for n in range(len(templates.sentences))]
    sentences = tuple(
        SlotSentence(
            scene.fill(sentence),
            f"{role.lower()}{'-placeless' * scene.is_placeless}-{n + 1}",
            scene.fill(sentence, is_causal=True),
        )
        for n, (scene, sentence) in enumerate(zip(scenes, templates.sentences, strict=True))
    )
    masked, causal = (
        _cues(reverse, scenes, templates) for reverse in (templates.reverse, templates.causal_reverse)
    )
    names_others = any(_is_noun(getattr(scenes[0], name)) for name in _HIDDEN_NOUNS)
    return SlotWording(sentences, masked, causal, names_others)


def prior_sentences(role: str) -> tuple[str, ...]:
    """The sentences in which a word's prior is measured. Each ends at its slot."""
    return role_templates().of(role).priors or role_templates().priors


def cue_of(text: str, word: str, stand_in: str) -> Cue:
    """`text` has the filler's slot, and a HOLE in place of the hidden `word`."""
    before, after = (escape_masks(part).replace(HOLE, MASK) for part in split_at_slot(text))
    return Cue(before=before, after=after, word=without_escapes(word), stand_in=stand_in)


def _cues(reverse: Sequence[RoleSentence], scenes: Sequence[Scene], role: RoleTemplates) -> tuple[Cue, ...]:
    """Hides a noun only if every scene has it. One of several defaults would favour its own partners."""

    def is_fixed_noun(name: str) -> bool:
        phrase, *others = {getattr(scene, name) for scene in scenes}
        return _is_noun(phrase) and not others

    hiding = [(hidden_field(sentence.text), sentence) for sentence in reverse]
    nouns = [sentence for name, sentence in hiding if name in _HIDDEN_NOUNS and is_fixed_noun(name)]
    verbs = [sentence for name, sentence in hiding if name not in _HIDDEN_NOUNS]
    chosen = [*nouns[: role.hidden_nouns], *verbs][:_N_CUES]
    return tuple(scene.cue(sentence, role.stand_in) for scene, sentence in zip(scenes, chosen, strict=False))


def _is_noun(phrase: str) -> bool:
    return bool(phrase) and not is_function_word(phrase.rpartition(" ")[2].lower())


def hidden_field(template: str) -> str:
    (name,) = HIDDEN.findall(template)
    return str(name)
