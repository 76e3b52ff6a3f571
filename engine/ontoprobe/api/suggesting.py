"""A model's view of a verb, as a draft frame and as changes to an existing one."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np
import polars as pl

from ontoprobe.api.paths import File, choose_frames, listed, output_path
from ontoprobe.callbacks import Progress, no_progress
from ontoprobe.english import verb_lemma, wordnet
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
from ontoprobe.fuzzy import (
    N_LEADING,
    Change,
    DraftRole,
    Floats,
    Prediction,
    Settings,
    SlotScores,
    best_first,
    draft_role,
    propose_changes,
    reader_for,
)
from ontoprobe.io.documents import canonical_name
from ontoprobe.io.tables import Output
from ontoprobe.probes import frameless_candidate, frameless_probes, frameless_sentences, slot_sentences
from ontoprobe.report import draft_yaml
from ontoprobe.runs import score_slots, shown_name
from ontoprobe.scoring import DEFAULT_MODEL, Precision, Query, Scorer, load_scorer

N_PREDICTED = 100
USUAL_ROLES = (AGENT, THEME, INSTRUMENT, LOCATION)


@dataclass(frozen=True)
class Suggestion:
    yaml: str  # a frames file, with the evidence and the changes as comments
    changes: pl.DataFrame  # to the verb's existing events: event, role, given, change, concept, evidence


def suggest(
    verb: str,
    *,
    roles: str | Sequence[str] = (),
    frames: File | None = None,
    model: str = DEFAULT_MODEL,
    device: str | None = None,
    precision: Precision = "exact",
    settings: Settings | None = None,
    out: File | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> Suggestion:
    """Draft a frame from the model's fillers. `verb` may also be the name of an existing event.

    `force` lets `out` replace a file that is not the same draft, unedited.
    """
    loaded = choose_frames(frames, library=False)
    verb, known, existing = _existing(verb, loaded)
    wanted = _roles(verb, list(listed(roles)))
    kind = f"draft of {verb} with {', '.join(wanted)} by {model}"
    output = None if out is None else Output(output_path(out, frames), kind, force)
    if output:
        output.check()
    scorer = load_scorer(model, device=device, precision=precision)
    witness = _Witness(scorer, settings or Settings(), progress)
    lexicon, known_lexicon = lexicon_of(loaded.ontology), lexicon_of(known.ontology)
    slots = [(event, role, given) for event in existing for role, given in slots_of(event)]

    drafts: dict[str, DraftRole] = {}
    theme: dict[str, str] = {}
    found: dict[int, list[Change]] = {}
    roles_asked = dict.fromkeys((*wanted, *(role for _, role, _ in slots)))
    for role in sorted(roles_asked, key=lambda role: role != THEME):  # the others' sentences need a theme
        questions = {n: _question(known, *slot) for n, slot in enumerate(slots) if slot[1] == role}
        blank = (
            [_RoleQuestion(frameless_sentences(verb, role, theme), {}, loaded.ontology)]
            if role in wanted
            else []
        )
        answers = witness.ask(role, [*questions.values(), *blank])
        for (n, question), fitted in zip(questions.items(), answers, strict=False):
            found[n] = list(propose_changes(fitted, question.fillers, known_lexicon))
        if blank:
            drafts[role] = draft_role(answers[-1], lexicon)
            if role == THEME and drafts[role].defaults:
                theme = {THEME: loaded.ontology.words_of(drafts[role].defaults[0].concept)[0]}
    changes = [
        (event.name, role, describe_given(given), *astuple(change))
        for n, (event, role, given) in enumerate(slots)
        for change in found[n]
    ]
    table = pl.DataFrame(
        changes,
        schema=dict.fromkeys(("event", "role", "given", *Change.__annotations__), pl.String),
        orient="row",
    )
    text = draft_yaml(
        verb, {role: drafts[role] for role in wanted}, table, loaded, shown_name(scorer.identity)
    )
    if output:
        with output.writing(costly=True) as draft:
            draft.write_text(text, encoding="utf-8")
    return Suggestion(text, table)


@dataclass(frozen=True)
class _RoleQuestion:
    sentences: Sequence[str]
    fillers: Fillers
    ontology: Ontology


def _question(frames: Frames, event: Event, role: str, given: Given) -> _RoleQuestion:
    fillers = role_under(event, role, given, frames.ontology).fillers
    return _RoleQuestion(list(slot_sentences(frames, event, role, given)), fillers, frames.ontology)


class _Witness:
    """Asks the model for slots' best concepts."""

    def __init__(self, scorer: Scorer, settings: Settings, progress: Progress) -> None:
        self.scorer, self.settings, self.progress = scorer, settings, progress

    def ask(self, role: str, questions: Sequence[_RoleQuestion]) -> list[list[Prediction]]:
        """The leading ones come in the order of their fit, so that a word does not lead by being common.

        A role's slots are scored together, since their priors take the same passes.
        """
        best = list(map(self._likeliest, questions))
        probes = []
        for n, (question, predictions) in enumerate(zip(questions, best, strict=True)):
            candidates = (frameless_candidate(found.concept, [found.word.lower()]) for found in predictions)
            probes += frameless_probes(role, question.sentences, candidates, str(n))
        scores = score_slots(
            self.scorer, probes, self.settings, self.progress, needed=_leading, with_scale=False
        )
        return [
            [
                predictions[n]
                for n in best_first(range(len(predictions)), slot.fits(self.settings.prior_weight))
            ]
            for predictions, slot in zip(best, scores, strict=True)
        ]

    def _likeliest(self, question: _RoleQuestion) -> Sequence[Prediction]:
        self.scorer.check(Query(text, top=1) for text in question.sentences)
        distribution = self.scorer.mean_distribution(question.sentences).astype(np.float64)
        reader = reader_for(question.ontology, self.scorer.vocabulary)
        return reader.read(distribution, question.fillers, N_PREDICTED).best


def _leading(scores: SlotScores, fits: Floats) -> list[int]:
    return best_first(range(len(scores.candidates)), fits)[:N_LEADING]


def _existing(typed: str, frames: Frames) -> tuple[str, Frames, list[Event]]:
    """The verb, and the events that have it, with the frames that they are in."""
    verb = verb_lemma(typed)
    for known in (frames, load_library()) if frames.is_bundled else (frames,):
        named = known.events.get(canonical_name(typed))
        if named and verb not in named.verbs:
            return named.verbs[0], known, [named]
        if events := [event for event in known.events.values() if verb in event.verbs]:
            return verb, known, events
    if not verb.replace(" ", "").replace("-", "").isalpha():
        raise InputError(f"'{typed}' is not a verb.", "Give one in its base form, like brush or pick up.")
    return verb, frames, []


def _roles(verb: str, typed: Sequence[str]) -> list[str]:
    for role in map(canonical_name, typed):
        if role not in STANDARD_ROLES:
            remedy = f"{did_you_mean(role, STANDARD_ROLES)}Choose from {', '.join(STANDARD_ROLES)}."
            raise InputError(f"There are no templates for the role {role}.", remedy)
    usual = [role for role in USUAL_ROLES if role in (AGENT, LOCATION) or verb not in wordnet().intransitive]
    return list(dict.fromkeys(map(canonical_name, typed))) or usual
