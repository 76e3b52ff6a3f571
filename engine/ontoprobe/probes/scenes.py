"""Makes the sentences of one slot, by choosing the words that stand for the event's other roles."""

from functools import cached_property, lru_cache

from ontoprobe.english import (
    Noun,
    Position,
    counted_senses,
    for_subject,
    grammar_lists,
    head_noun,
    is_unwilled,
    needs_phrase,
    owns_body,
    preposition_after,
    shared_preposition,
)
from ontoprobe.errors import InputError
from ontoprobe.frames import (
    AGENT,
    HUMAN,
    INSTRUMENT,
    LOCATION,
    NONE,
    RECIPIENT,
    THEME,
    Binding,
    Event,
    Facet,
    Frames,
    Given,
    Ontology,
    Role,
    describe_given,
    lexicon_of,
    meets,
    named_in,
    role_under,
    standing_of,
)
from ontoprobe.masks import escape_masks
from ontoprobe.probes.templates import role_templates
from ontoprobe.probes.wording import PRONOUNS, Scene, SlotWording, fill_templates, phrase_role


def slot_wording(frames: Frames, event: Event, role: str, given: Given) -> SlotWording:
    if authored := role_under(event, role, given, frames.ontology).sentences:
        return SlotWording.own(authored)
    return fill_templates(role, _Cast(frames, event, role, given).scene)


def slot_sentences(frames: Frames, event: Event, role: str, given: Given) -> list[str]:
    """The sentences that a masked model gets for a slot."""
    return slot_wording(frames, event, role, given).texts


def check_wording(frames: Frames, event: Event, role: str, given: Given) -> None:
    """Raises what `slot_sentences` would, without loading the grammar."""
    if not role_under(event, role, given, frames.ontology).sentences:
        _Cast(frames, event, role, given)


@lru_cache(maxsize=1024)
def noun_of(concept: str, ontology: Ontology) -> Noun:
    """A concept's word and kinds, as the grammar takes them.

    The word's own first sense counts too where the concept has no anchor in WordNet, or where the word can
    only be abstract.
    """
    word, kinds = ontology.words_of(concept)[0], frozenset(ontology.ancestors(concept))
    senses, is_anchored = counted_senses(word), "entity.n.01" in kinds
    if not is_anchored:
        senses = (senses or counted_senses(head_noun(word)))[:1]
    by_sense = [ontology.ancestors(sense.concept or concept) for sense in senses]
    word_counts = not is_anchored or all("physical_entity.n.01" not in above for above in by_sense)
    return Noun(word, kinds, frozenset(by_sense[0] if by_sense and word_counts else ()))


class _Cast:
    """Chooses the fillers that stand around one slot. It refuses a condition that no template can state."""

    def __init__(self, frames: Frames, event: Event, role: str, given: Given) -> None:
        self.frames, self.ontology = frames, frames.ontology
        self.event, self.slot, self.given = event, role, given
        self.bound = {binding.role: self._concept_for(binding) for binding in given}
        if self.bound.get(AGENT) == NONE:
            raise self._needs_sentences("the templates need an agent")
        for name, concept in self.bound.items():
            if (
                name not in (AGENT, THEME)
                and name in event.roles
                and concept != NONE
                and not self._preposition(name)
            ):
                raise self._needs_sentences(f"{name} has no preposition")
        # A role that conditions this one stays out: naming its default would make this the `when` case.
        self._conditions = {
            binding.role for case in event.cases if role in case.roles for binding in case.given
        }
        taken = {AGENT, THEME, role, *self.bound, *self._conditions}
        self.settings = [
            name
            for name in event.roles
            if name not in taken and self._defaults(name) and self._preposition(name)
        ]

    def scene(self, n: int) -> Scene:
        """The words for the nth template. Verbs, pronouns and defaults take turns."""
        agent, their, is_noun = self._agent(n)
        theme = self._pick(THEME, n) if self.slot != THEME else NONE
        verb = for_subject(escape_masks(self.event.verbs[n % len(self.event.verbs)]), their)
        fillers, themes = self._nouns(self._typical(self.slot)), self._nouns(self._typical(THEME))
        usual = self._nouns(self._typical(self.slot, ())) or fillers
        slot = self._position(self.slot, fillers, verb, their)
        at_theme = self._position(THEME, themes, verb, their)
        given, setting = (
            " ".join(self._phrase(name, concept, verb, their) for name, concept in roles.items())
            for roles in self._further_roles(n, theme, verb)
        )
        return Scene(
            role=self.slot,
            verb=verb,
            agent=agent,
            by_agent=f"by {agent}" if is_noun else "",
            the=slot.slot_determiner(fillers, usual=usual),
            preposition=slot.preposition,
            theme=self._phrase(THEME, theme, verb, their) if theme != NONE else "",
            has_object=theme != NONE and not at_theme.preposition,
            given=given,
            setting=setting,
            is_mishap=verb in grammar_lists().mishaps and at_theme.are_owned(themes),
            is_unwilled=is_unwilled(verb, self._agents),
            is_placeless=self.slot == LOCATION and not slot.preposition,
            is_out_of_reach=any(noun.is_kind("out-of-reach") for noun in usual),
        )

    def _further_roles(self, n: int, theme: str, verb: str) -> tuple[dict[str, str], dict[str, str]]:
        """The roles that every template names, with their fillers, and the one that some add."""
        given = {
            name: concept
            for name, concept in self.bound.items()
            if name not in (AGENT, THEME) and concept != NONE
        }
        settings = [
            (name, options[n // 3 % len(options)])
            for name in self.settings
            if (options := list(filter(self._is_free, self._suiting(name, theme))))
        ]
        # "She fed the [MASK]" asks for the eater, and only "to the cattle" makes it ask for the food.
        is_open = RECIPIENT not in (self.slot, *self.bound, *self._conditions)
        if is_open and THEME in self.event.roles and self._typical(RECIPIENT):
            given[RECIPIENT] = self._pick(RECIPIENT, n)
        settings = [pair for pair in settings if pair[0] not in given]
        is_unfinished = {self.slot, *given} <= {AGENT, THEME, INSTRUMENT}
        if is_unfinished and needs_phrase(verb, has_object=THEME in self.event.roles):
            goals = sorted(
                (pair for pair in settings if pair[0] != INSTRUMENT), key=lambda pair: pair[0] == LOCATION
            )
            if goals:
                return given | dict(goals[:1]), {}
        return given, dict([settings[n % len(settings)]] if settings else [])

    def _agent(self, n: int) -> tuple[str, str, bool]:
        """The subject of the nth template, its possessive, and whether it is a noun."""
        if self.slot == AGENT:
            return "", "their", False
        fillers = self._role(AGENT).fillers
        concept = self._pick(AGENT, n)
        anyone = Facet.DEFAULT not in fillers and standing_of(HUMAN, fillers, self.ontology).tier.is_expected
        if concept in (NONE, HUMAN) or (anyone and AGENT not in self.bound):
            return *PRONOUNS[n % len(PRONOUNS)], False
        genders = (("FEMALE", "her"), ("MALE", "his"))
        gendered = (
            word for value, word in genders if self._is(concept, Binding(AGENT, HUMAN, (("GENDER", value),)))
        )
        their = next(gendered, "their" if self.ontology.is_a(concept, HUMAN) else "its")
        return self._phrase(AGENT, concept), their, True

    def _pick(self, role: str, n: int) -> str:
        options = (self.bound[role],) if role in self.bound else self._stand_ins(role) or (NONE,)
        return options[n % len(options)]

    def _stand_ins(self, role: str) -> tuple[str, ...]:
        """The role's most typical fillers that the slot does not name too: no suspect arrests a suspect."""
        fillers = self._role(role).fillers
        free = (tuple(filter(self._is_free, fillers.get(facet, ()))) for facet in (Facet.DEFAULT, Facet.SEM))
        return next(filter(None, free), self._typical(role))

    def _is_free(self, concept: str) -> bool:
        has_word = lexicon_of(self.ontology).has_word(concept)
        return has_word and self.ontology.words_of(concept)[0] not in self._slot_words

    @cached_property
    def _slot_words(self) -> set[str]:
        is_class = lexicon_of(self.ontology).is_class
        named = (name for name in named_in(self.event, self.slot) if not is_class(name))
        return {word for name in named for word in self.ontology.words_of(name)}

    @cached_property
    def _agents(self) -> tuple[Noun, ...]:
        return self._nouns((self.bound[AGENT],) if AGENT in self.bound else self._typical(AGENT))

    def _nouns(self, concepts: tuple[str, ...]) -> tuple[Noun, ...]:
        return tuple(noun_of(concept, self.ontology) for concept in concepts)

    def _phrase(self, role: str, concept: str, verb: str = "", their: str = "") -> str:
        noun = noun_of(concept, self.ontology)
        return self._position(role, (noun,), verb, their).phrase(noun)

    def _position(self, role: str, nouns: tuple[Noun, ...], verb: str, their: str) -> Position:
        preposition = self._preposition(role)
        if role == THEME:
            preposition = preposition_after(verb, preposition)
        elif role == LOCATION and nouns and not self._role(role).preposition:
            preposition = shared_preposition(nouns, verb)
        possessive = their if owns_body(self._agents, phrase_role(role), verb, nouns) else ""
        return Position(phrase_role(role), verb, preposition, possessive)

    def _role(self, name: str, given: Given | None = None) -> Role:
        return role_under(self.event, name, self.given if given is None else given, self.ontology)

    def _defaults(self, name: str, given: Given | None = None) -> tuple[str, ...]:
        return self._role(name, given).fillers.get(Facet.DEFAULT, ())

    def _typical(self, name: str, given: Given | None = None) -> tuple[str, ...]:
        fillers = self._role(name, given).fillers
        typical = fillers.get(Facet.DEFAULT) or fillers.get(Facet.SEM) or fillers.get(Facet.RELAXABLE_TO, ())
        return tuple(filter(lexicon_of(self.ontology).has_word, typical))

    def _suiting(self, name: str, theme: str) -> list[str]:
        """The role's defaults that go with this theme: a toothbrush with teeth, but no comb."""
        if theme == NONE:
            return list(self._defaults(name))
        return [
            option
            for option in self._defaults(name, (*self.given, Binding(THEME, theme)))
            if standing_of(
                theme, self._role(THEME, (*self.given, Binding(name, option))).fillers, self.ontology
            ).tier.is_expected
        ]

    def _preposition(self, name: str) -> str:
        return escape_masks(self._role(name).preposition) or role_templates().of(name).preposition

    def _is(self, concept: str, wanted: Binding) -> bool:
        return meets(Binding(wanted.role, concept), wanted, self.ontology)

    def _concept_for(self, binding: Binding) -> str:
        """The most general concept whose word says all that the binding does: WOMAN for a female HUMAN."""
        if not binding.properties or binding.concept == NONE:
            return binding.concept
        fitting = [name for name in self.ontology.concepts if self._is(name, binding)]
        if not fitting:
            raise self._needs_sentences(f"no concept has the properties that {binding.role} asks for")
        return min(fitting, key=lambda name: self.ontology.ancestors(name)[binding.concept])

    def _needs_sentences(self, why: str) -> InputError:
        cause = f"No sentences can be made for {self.event.name} given {describe_given(self.given)}: {why}."
        remedy = f"Give {self.slot} its own sentences in that case."
        return InputError(cause, remedy, self.frames.document.source("EVENTS", self.event.name, "WHEN"))
