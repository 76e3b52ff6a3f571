"""A model's view of a verb, as a draft frame and as changes to an existing one."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

import numpy as np
import polars as pl

from ontoprobe.api.paths import File, choose_frames, output_path
from ontoprobe.documents import canonical_name
from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.frames import (
    AGENT,
    STANDARD_ROLES,
    THEME,
    Event,
    Fillers,
    Frames,
    Lexicon,
    describe_given,
    load_library,
    role_under,
    slots_of,
    verb_lemma,
    wordnet,
)
from ontoprobe.fuzzy import (
    Change,
    DraftRole,
    Prediction,
    Settings,
    VocabularyReader,
    draft_role,
    propose_changes,
)
from ontoprobe.probes import frameless_candidate, frameless_probes, frameless_sentences, slot_sentences
from ontoprobe.report import draft_yaml
from ontoprobe.runs import Progress, no_progress, score_slots
from ontoprobe.scoring import DEFAULT_MODEL, Precision, Query, Scorer, load_scorer
from ontoprobe.tables import replacing

N_PREDICTED = 100
USUAL_ROLES = (AGENT, THEME, "INSTRUMENT", "LOCATION")


@dataclass(frozen=True)
class Suggestion:
    yaml: str  # a frames file, with the evidence and the changes as comments
    changes: pl.DataFrame  # to the verb's existing events: event, role, given, change, concept, evidence


def suggest(
    verb: str,
    *,
    roles: Sequence[str] = (),
    frames: File | None = None,
    model: str = DEFAULT_MODEL,
    device: str | None = None,
    precision: Precision = "exact",
    settings: Settings | None = None,
    out: File | None = None,
    progress: Progress = no_progress,
) -> Suggestion:
    """Draft a frame from the model's fillers. `verb` may also be the name of an existing event."""
    target = None if out is None else output_path(out, frames)
    if target and target.exists():
        raise InputError(f"{target} exists, and may hold your edits.", "Choose another file, or delete it.")
    loaded = choose_frames(frames, library=False)
    verb, known, existing = _existing(verb, loaded)
    wanted = _roles(verb, roles)
    scorer = load_scorer(model, device=device, precision=precision)
    witness = _Witness(scorer, loaded, settings or Settings(), progress)

    drafts: dict[str, DraftRole] = {}
    theme: dict[str, str] = {}
    for role in sorted(wanted, key=lambda role: role != THEME):  # the other roles' sentences need a theme
        fitted = witness.ask(role, frameless_sentences(verb, role, theme), {})
        drafts[role] = draft_role(fitted, witness.lexicon)
        if role == THEME and drafts[role].defaults:
            theme = {THEME: loaded.ontology.words_of(drafts[role].defaults[0].concept)[0]}
    if known is not loaded:
        witness = _Witness(scorer, known, witness.settings, progress)
    changes = [row for event in existing for row in _changes(event, known, witness)]
    table = pl.DataFrame(
        changes, schema=dict.fromkeys(("event", "role", "given", *Change.__annotations__), pl.String)
    )
    text = draft_yaml(verb, {role: drafts[role] for role in wanted}, table, loaded, scorer.identity.name)
    if target:
        with replacing(target) as draft:
            draft.write_text(text, encoding="utf-8")
    return Suggestion(text, table)


class _Witness:
    """Asks the model for a slot's best concepts."""

    def __init__(self, scorer: Scorer, frames: Frames, settings: Settings, progress: Progress) -> None:
        self.scorer, self.settings, self.progress = scorer, settings, progress
        self.lexicon = Lexicon(frames.ontology)
        self.reader = VocabularyReader(self.lexicon, scorer.vocabulary)

    def ask(self, role: str, sentences: Sequence[str], fillers: Fillers) -> list[Prediction]:
        """In the order of their fit, so that a word does not lead by being common."""
        self.scorer.check(Query(text, top=1) for text in sentences)
        distribution = self.scorer.mean_distribution(sentences).astype(np.float64)
        best = self.reader.read(distribution, fillers, N_PREDICTED).best
        candidates = [
            frameless_candidate(prediction.concept, [prediction.word.lower()]) for prediction in best
        ]
        (scores,) = score_slots(
            self.scorer, frameless_probes(role, sentences, candidates), self.settings, self.progress
        )
        return [best[n] for n in np.argsort(-scores.fits(self.settings.prior_weight))]


def _existing(typed: str, frames: Frames) -> tuple[str, Frames, list[Event]]:
    """The verb, and the events that have it, with the frames that they are in."""
    verb = verb_lemma(" ".join(typed.lower().split()).removeprefix("to "))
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
    usual = [
        role for role in USUAL_ROLES if role in (AGENT, "LOCATION") or verb not in wordnet().intransitive
    ]
    return list(dict.fromkeys(map(canonical_name, typed))) or usual


def _changes(event: Event, frames: Frames, witness: _Witness) -> Iterator[dict[str, str]]:
    for role, given in slots_of(event):
        fillers = role_under(event, role, given, frames.ontology).fillers
        fitted = witness.ask(role, list(slot_sentences(frames, event, role, given)), fillers)
        for change in propose_changes(fitted, fillers, witness.lexicon):
            yield {"event": event.name, "role": role, "given": describe_given(given), **asdict(change)}
