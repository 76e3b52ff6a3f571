"""A model's view of a verb, as a draft frame and as changes to an existing one."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np
import polars as pl

from ontoprobe.authoring.draft_file import draft_yaml
from ontoprobe.authoring.drafting import (
    Change,
    DraftRole,
    describe_words,
    draft_role,
    name_by_word,
    propose_changes,
)
from ontoprobe.callbacks import Progress
from ontoprobe.english import head_word, verb_lemma, wordnet
from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.frames import (
    AGENT,
    INSTRUMENT,
    LOCATION,
    STANDARD_ROLES,
    THEME,
    Event,
    Fillers,
    Frames,
    Given,
    Ontology,
    describe_given,
    lexicon_of,
    load_library,
    role_under,
    slots_of,
)
from ontoprobe.fuzzy import Prediction, Settings, best_first, reader_for
from ontoprobe.io.documents import canonical_name
from ontoprobe.probes import (
    Candidate,
    SlotWording,
    frameless_candidate,
    frameless_probes,
    frameless_wording,
    slot_wording,
)
from ontoprobe.runs import score_slots, shown_name, text_for
from ontoprobe.scoring import Query, Scorer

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
    ontology, witness = request.frames.ontology, _Witness(scorer, settings, progress)
    witness.check_knows(request.verb, ontology)
    lexicon, home_lexicon = lexicon_of(ontology), lexicon_of(request.home.ontology)
    slots = [(event, role, given) for event in request.events for role, given in slots_of(event)]

    drafts: dict[str, DraftRole] = {}
    theme: dict[str, str] = {}
    changes_by_slot: dict[int, list[Change]] = {}
    roles_asked = dict.fromkeys((*request.roles, *(role for _, role, _ in slots)))
    for role in sorted(roles_asked, key=lambda role: role != THEME):  # the others' sentences need a theme
        questions = {n: _question(request.home, *slot) for n, slot in enumerate(slots) if slot[1] == role}
        for_draft = (
            [_RoleQuestion(frameless_wording(request.verb, role, theme), {}, ontology)]
            if role in request.roles
            else []
        )
        answers = witness.ask(role, [*questions.values(), *for_draft])
        for (n, question), fitted in zip(questions.items(), answers, strict=False):
            changes_by_slot[n] = list(propose_changes(fitted, question.fillers, home_lexicon))
        if for_draft:
            drafts[role] = draft_role(answers[-1], lexicon)
            if role == THEME and drafts[role].defaults:
                name = name_by_word(drafts[role].defaults[0])
                theme = {THEME: head_word(name) or ontology.words_of(name)[0]}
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


def _question(frames: Frames, event: Event, role: str, given: Given) -> _RoleQuestion:
    fillers = role_under(event, role, given, frames.ontology).fillers
    return _RoleQuestion(slot_wording(frames, event, role, given), fillers, frames.ontology)


class _Witness:
    """Asks the model for slots' best concepts."""

    def __init__(self, scorer: Scorer, settings: Settings, progress: Progress) -> None:
        self.scorer, self.settings, self.progress = scorer, settings, progress

    def check_knows(self, verb: str, ontology: Ontology) -> None:
        """Refuses a verb that the model splits into pieces and only guesses at.

        Its objects are then spread thin, and do not make the verb likelier in the reverse direction.
        """
        if verb in wordnet().intransitive or self.scorer.count_pieces([verb.split()[0]])[0] == 1:
            return
        wording = frameless_wording(verb, THEME, {})
        best = self._likeliest(_RoleQuestion(wording, {}, ontology))[:N_TELLING]
        if not best or sum(prediction.probability for prediction in best) >= SURE_SHARE:
            return
        probes = frameless_probes(THEME, wording, _candidates(best))
        (scores,) = score_slots(self.scorer, probes, self.settings, self.progress, with_scale=False)
        if np.median(scores.reverse.mean(axis=1)) < 0:
            raise InputError(
                f"The model does not know the verb '{verb}' well enough for a draft. It splits the verb"
                f" into pieces, and only guesses at its object: {describe_words(best)}.",
                "Try a commoner verb of the same meaning, or a larger model.",
            )

    def ask(self, role: str, questions: Sequence[_RoleQuestion]) -> list[list[Prediction]]:
        """Returns each slot's best concepts in the order of their fit, so that none leads by being common.

        A role's slots are scored together, since their priors take the same passes.
        """
        best = list(map(self._likeliest, questions))
        probes = []
        for n, (question, predictions) in enumerate(zip(questions, best, strict=True)):
            probes += frameless_probes(role, question.wording, _candidates(predictions), str(n))
        scores = score_slots(self.scorer, probes, self.settings, self.progress, with_scale=False)
        return [
            [
                predictions[n]
                for n in best_first(range(len(predictions)), slot.fits(self.settings.prior_weight))
            ]
            for predictions, slot in zip(best, scores, strict=True)
        ]

    def _likeliest(self, question: _RoleQuestion) -> Sequence[Prediction]:
        texts = [
            text_for(sentence, is_causal=self.scorer.is_causal) for sentence in question.wording.sentences
        ]
        self.scorer.check(Query(text, top=1) for text in texts)
        distribution = self.scorer.mean_distribution(texts).astype(np.float64)
        reader = reader_for(question.ontology, self.scorer.vocabulary)
        return reader.read(distribution, question.fillers, N_PREDICTED).best


def _candidates(predictions: Sequence[Prediction]) -> list[Candidate]:
    return [frameless_candidate(prediction.concept, [prediction.word.lower()]) for prediction in predictions]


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
