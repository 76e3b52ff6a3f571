"""A model's view of a verb, as a draft frame and as changes to an existing one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass

import numpy as np
import polars as pl

from ontoprobe.authoring.draft_file import draft_yaml
from ontoprobe.authoring.drafting import (
    Change,
    DraftRole,
    ModelFillers,
    describe_words,
    draft_role,
    name_by_word,
    propose_changes,
)
from ontoprobe.authoring.predicting import as_candidate, likeliest_concepts, sentences_for
from ontoprobe.callbacks import Progress
from ontoprobe.english import head_word, noun_forms, verb_lemma, wordnet
from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.frames import (
    AGENT,
    INSTRUMENT,
    LOCATION,
    STANDARD_ROLES,
    THEME,
    Event,
    Facet,
    Fillers,
    Frames,
    Given,
    Ontology,
    describe_given,
    lexicon_of,
    load_library,
    named_in,
    role_under,
    slots_of,
)
from ontoprobe.fuzzy import Prediction, Settings
from ontoprobe.io.documents import canonical_name
from ontoprobe.probes import (
    SlotWording,
    frameless_probes,
    frameless_wording,
    slot_wording,
)
from ontoprobe.runs import rank_slots, score_slots, shown_name
from ontoprobe.scoring import Scorer

N_PREDICTED = 100  # the likeliest concepts of a slot, from which a draft is made
N_TELLING = 6  # so many of a verb's likeliest objects tell whether the model knows it
SURE_SHARE = 1 / 3  # a model that gives those this much of its probability is not guessing
USUAL_ROLES = (AGENT, THEME, INSTRUMENT, LOCATION)


@dataclass(frozen=True)
class Suggestion:
    """A drafted frame, and the changes that the model's fillers suggest to existing ones."""

    yaml: str  # a frames file, with the evidence and the changes as comments
    changes: pl.DataFrame  # to the verb's existing events: event, role, given, change, concept, evidence


@dataclass(frozen=True)
class DraftRequest:
    """The verb and roles to draft, checked before any model is opened."""

    verb: str
    roles: Sequence[str]
    frames: Frames  # the user's, whose concepts the draft uses
    events: Sequence[Event]  # the events that have the verb already
    home: Frames  # the frames that those events are in, which may be the library

    @classmethod
    def of(cls, typed_verb: str, typed_roles: Sequence[str], frames: Frames) -> "DraftRequest":
        verb, home, events = _existing(typed_verb, frames)
        return cls(verb, _roles(verb, typed_roles), frames, events, home)


def suggest_frame(
    request: DraftRequest, scorer: Scorer, settings: Settings, progress: Progress
) -> Suggestion:
    """Drafts the requested roles, and compares each slot of the existing events with the model's fillers."""
    ontology = request.frames.ontology
    _check_knows(request.verb, ontology, scorer, settings, progress)
    lexicon, home_lexicon = lexicon_of(ontology), lexicon_of(request.home.ontology)
    slots = [(event, role, given) for event in request.events for role, given in slots_of(event)]

    drafts: dict[str, DraftRole] = {}
    theme: Prediction | None = None
    changes_by_slot: dict[int, list[Change]] = {}
    roles_asked = dict.fromkeys((*request.roles, *(role for _, role, _ in slots)))
    for role in sorted(roles_asked, key=lambda role: role != THEME):  # the others' sentences need a theme
        questions = {n: _question(request.home, *slot) for n, slot in enumerate(slots) if slot[1] == role}
        for_draft = [_draft_question(request.verb, role, theme, ontology)] if role in request.roles else []
        answers = _ask(role, [*questions.values(), *for_draft], scorer, settings, progress)
        for (n, question), found in zip(questions.items(), answers, strict=False):
            changes_by_slot[n] = list(propose_changes(found, question.fillers, home_lexicon))
        if for_draft:
            drafts[role] = draft_role(next(answers), lexicon)
            if role == THEME and drafts[role].defaults:
                theme = drafts[role].defaults[0]
    changes = [
        (event.name, role, describe_given(given), *astuple(change))
        for n, (event, role, given) in enumerate(slots)
        for change in changes_by_slot[n]
    ]
    table = pl.DataFrame(
        changes,
        schema=dict.fromkeys(("event", "role", "given", *Change.__annotations__), pl.String),
        orient="row",
    )
    roles = {role: drafts[role] for role in request.roles}
    return Suggestion(
        draft_yaml(request.verb, roles, table, request.frames, shown_name(scorer.identity)), table
    )


@dataclass(frozen=True)
class _RoleQuestion:
    """A slot's sentences, with the declared fillers that decide which sense a word has there."""

    wording: SlotWording
    fillers: Fillers
    ontology: Ontology
    others: Mapping[str, Sequence[str]]  # the other roles' concepts, each with its words

    def likeliest(self, scorer: Scorer) -> list[Prediction]:
        """The slot's likeliest concepts, but for those that the sentences name in another role.

        A model tends to repeat what it has just read, and would stir coffee with coffee. A default of the
        slot itself is kept, or it would be reported as missing.
        """
        texts = sentences_for(self.wording, scorer)
        named, words = set(), set[str]()
        for concept, own_words in self.others.items():
            for word in own_words:
                forms = noun_forms((word.lower(),))
                if re.search(rf"\b(?:{'|'.join(map(re.escape, forms))})\b", " ".join(texts).lower()):
                    named.add(concept)
                    words.update(forms)
        n_asked = N_PREDICTED + len(named) + len(words)
        return [
            prediction
            for prediction in likeliest_concepts(texts, self.fillers, self.ontology, scorer, n_asked)
            if prediction.facet is Facet.DEFAULT
            or not (prediction.concept in named or prediction.word.lower() in words)
        ][:N_PREDICTED]


def _question(frames: Frames, event: Event, role: str, given: Given) -> _RoleQuestion:
    fillers = role_under(event, role, given, frames.ontology).fillers
    others = [
        *(binding.concept for binding in given),
        *(concept for name, _ in slots_of(event) if name != role for concept in named_in(event, name)),
    ]
    words = {concept: frames.ontology.words_of(concept) for concept in others}
    return _RoleQuestion(slot_wording(frames, event, role, given), fillers, frames.ontology, words)


def _draft_question(verb: str, role: str, theme: Prediction | None, ontology: Ontology) -> _RoleQuestion:
    """`theme` is the best default that was drafted for that role, if there is one yet."""
    if theme is None:
        return _RoleQuestion(frameless_wording(verb, role, {}), {}, ontology, {})
    name = name_by_word(theme)
    word = head_word(name) or ontology.words_of(name)[0]
    return _RoleQuestion(frameless_wording(verb, role, {THEME: word}), {}, ontology, {theme.concept: [word]})


def _check_knows(
    verb: str, ontology: Ontology, scorer: Scorer, settings: Settings, progress: Progress
) -> None:
    """Refuses a verb that the model splits into pieces and only guesses at.

    Its objects are then spread thin, and do not make the verb likelier in the reverse direction.
    """
    if verb in wordnet().intransitive or scorer.count_pieces([verb.split()[0]])[0] == 1:
        return
    question = _draft_question(verb, THEME, None, ontology)
    best = question.likeliest(scorer)[:N_TELLING]
    if not best or sum(prediction.probability for prediction in best) >= SURE_SHARE:
        return
    probes = frameless_probes(THEME, question.wording, map(as_candidate, best))
    (scores,) = score_slots(scorer, probes, settings, progress, with_scale=False)
    if np.median(scores.reverse.mean(axis=1)) < 0:
        raise InputError(
            f"The model does not know the verb '{verb}' well enough for a draft. It splits the verb"
            f" into pieces, and only guesses at its object: {describe_words(best)}.",
            "Try a commoner verb of the same meaning, or a larger model.",
        )


def _ask(
    role: str, questions: Sequence[_RoleQuestion], scorer: Scorer, settings: Settings, progress: Progress
) -> Iterator[ModelFillers]:
    """Yields each slot's fillers. A role's slots are scored together, since their priors share passes."""
    best = [question.likeliest(scorer) for question in questions]
    probes = []
    for n, (question, predictions) in enumerate(zip(questions, best, strict=True)):
        probes += frameless_probes(role, question.wording, map(as_candidate, predictions), str(n))
    for n, found in enumerate(map(ModelFillers, best, rank_slots(scorer, probes, settings, progress)), 1):
        progress(f"Ranking the fillers of {role}", n, len(questions))
        yield found


def _existing(typed: str, frames: Frames) -> tuple[str, Frames, list[Event]]:
    """Returns the verb's base form, the frames that have events with that verb, and those events."""
    verb = verb_lemma(typed)
    for home in (frames, load_library()) if frames.is_bundled else (frames,):
        named = home.events.get(canonical_name(typed))
        if named and verb not in named.verbs:
            return named.verbs[0], home, [named]
        if events := [event for event in home.events.values() if verb in event.verbs]:
            return verb, home, events
    if not verb.replace(" ", "").replace("-", "").isalpha():
        raise InputError(f"'{typed}' is not a verb.", "Give one in its base form, like brush or pick up.")
    return verb, frames, []


def _roles(verb: str, typed: Sequence[str]) -> list[str]:
    """Returns the typed roles, or else the usual ones that the verb can have."""
    for role in map(canonical_name, typed):
        if role not in STANDARD_ROLES:
            remedy = f"{did_you_mean(role, STANDARD_ROLES)}Choose from {', '.join(STANDARD_ROLES)}."
            raise InputError(f"There are no templates for the role {role}.", remedy)
    usual = [role for role in USUAL_ROLES if role in (AGENT, LOCATION) or verb not in wordnet().intransitive]
    return list(dict.fromkeys(map(canonical_name, typed))) or usual
