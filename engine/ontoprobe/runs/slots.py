"""Scores the fillers of slots: in their sentences, in the reverse direction, and whatever the event."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain, compress, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ontoprobe.callbacks import Progress, no_advance
from ontoprobe.english import as_written, capitalized, finished
from ontoprobe.errors import Source
from ontoprobe.frames import PropertyKind, property_templates
from ontoprobe.fuzzy import CandidateForms, Floats, Settings, SlotScores, log_mean, rare_nouns
from ontoprobe.io.cache import cache_folder
from ontoprobe.masks import cut_at_word, escape_masks, goes_on, up_to_slot
from ontoprobe.probes import (
    Cue,
    RoleProbe,
    Slot,
    SlotSentence,
    anchor_probes,
    anchor_role,
    prior_sentences,
    property_anchor_probes,
    stable_id,
)
from ontoprobe.runs.backend import Backend
from ontoprobe.runs.ranking import FitRanking
from ontoprobe.runs.scores import ScoreStore
from ontoprobe.scoring import Answer, Query, Scorer

REST_COUNTS = (
    "A causal model meets the words after a blank only by predicting them, so they count in its score"
)
_STAND_IN = "one"  # What the words after it cost a causal model, they cost any filler.
_NO_ANSWER = Answer(np.empty(0, np.float32), np.empty(0, np.int16), (), np.empty(0, np.float32))

_Ask = Callable[[str, Sequence[Query]], list[Answer]]  # It takes the name of the stage.


def text_for(probe: RoleProbe | SlotSentence, *, is_causal: bool) -> str:
    """The sentence that a model gets. A causal one needs no full stop to know that a word has ended."""
    if not is_causal:
        return probe.text
    text = probe.causal_text or probe.text
    return text if any(map(str.isalnum, cut_at_word(text).after)) else up_to_slot(text)


def score_slots(
    scorer: Scorer,
    probes: Sequence[RoleProbe],
    settings: Settings,
    progress: Progress,
    *,
    with_scale: bool = True,
) -> list[SlotScores]:
    """Scores role probes for a question that leaves no run folder."""
    job = SlotJob(scorer, probes)
    with _scratch_store(scorer) as store:
        return job.run(store, settings, progress, with_scale=with_scale)


def rank_slots(
    scorer: Scorer, probes: Sequence[RoleProbe], settings: Settings, progress: Progress
) -> list[FitRanking]:
    """Serves a question that needs only each slot's best fits. The rankings score as they are asked."""
    job = SlotJob(scorer, probes)
    with _scratch_store(scorer) as store:
        return job.rankings(store, settings, progress)


@contextmanager
def _scratch_store(scorer: Scorer) -> Iterator[ScoreStore]:
    with TemporaryDirectory() as scratch:
        yield ScoreStore(Path(scratch), scorer, is_cache=True)


class _Scale(NamedTuple):
    """A slot is compared with anchors that are measured as it is.

    Where another role's word already gives the verb away, for one, even the best filler gains little in the
    reverse direction.
    """

    kind: PropertyKind | None
    role: str
    names_others: bool
    has_cues: bool

    def anchors(self) -> Iterator[RoleProbe]:
        """Their condition is the scale's name, since two scales may have the same sentences."""
        for probe in (
            property_anchor_probes(self.kind)
            if self.kind
            else anchor_probes(self.role, names_others=self.names_others)
        ):
            slot = replace(probe.slot, given=str(self))
            yield replace(probe, slot=slot if self.has_cues else replace(slot, cues=(), causal_cues=()))


class _Priors(NamedTuple):
    """The log priors of a slot's candidates, and the median one of rare one-piece nouns."""

    own: Floats
    rare: float | None


class SlotJob:
    """One model's pass over role probes, which it groups by slot."""

    def __init__(
        self,
        scorer: Scorer,
        probes: Iterable[RoleProbe],
        sources: Mapping[str, Source] | None = None,
        unspellable: frozenset[str] = frozenset(),
    ) -> None:
        """Refuses any probe that the model cannot take. The `unspellable` words get no score."""
        self._scorer = scorer
        by_slot: dict[tuple[str, ...], list[RoleProbe]] = defaultdict(list)
        for probe in probes:
            by_slot[probe.slot.key].append(probe)
        self._wordings = list(map(_digest, by_slot.values()))
        self._probes = [
            [replace(probe, text=text_for(probe, is_causal=scorer.is_causal)) for probe in asked]
            for asked in by_slot.values()
        ]
        self._slots = [asked[0].slot for asked in self._probes]
        has_properties = any(asked[0].family == "property" for asked in self._probes)
        self._stage = "Scoring properties" if has_properties else "Scoring events"
        words = list(dict.fromkeys(form for slot in self._slots for form in slot.forms))
        pieces = dict(zip(words, scorer.count_pieces(words).tolist(), strict=True))
        pieces.update(dict.fromkeys(unspellable, 0))
        self._forms = [
            CandidateForms([candidate.forms for candidate in slot.candidates], pieces) for slot in self._slots
        ]
        self._queries = [
            [forms.query(probe.text, (sources or {}).get(probe.id)) for probe in asked]
            for asked, forms in zip(self._probes, self._forms, strict=True)
        ]
        scorer.check(chain.from_iterable(self._queries))

    @property
    def note(self) -> str:
        """Says in how many slots a causal model is scored on more than the filler."""
        n_slots = sum(any(self._has_rest(probe) for probe in asked) for asked in self._probes)
        return f"{REST_COUNTS} in {n_slots:,} of the {len(self._slots):,} slots." if n_slots else ""

    def run(
        self,
        store: ScoreStore,
        settings: Settings,
        progress: Progress,
        backend: Backend | None = None,
        *,
        with_scale: bool = True,
    ) -> list[SlotScores]:
        """Priors and anchors belong to the model and not to a run, so they are stored in the user's cache.

        Without the scale there are fits, but no μ.
        """
        cache = ScoreStore(cache_folder("background"), self._scorer, backend, is_cache=True)

        def from_store(stage: str, queries: Sequence[Query]) -> list[Answer]:
            return store.fill(queries, partial(progress, stage))

        def from_cache(stage: str, queries: Sequence[Query]) -> list[Answer]:
            return cache.fill(queries, partial(progress, stage))

        def for_scale(_: str, queries: Sequence[Query]) -> list[Answer]:
            return from_cache("Scoring the anchors of μ", queries)

        scales = [self._scale(slot, settings) for slot in self._slots] if with_scale else []
        anchors = SlotJob(
            self._scorer, (probe for scale in dict.fromkeys(scales) for probe in scale.anchors())
        )
        priors = self._priors(from_cache, [*self._slots, *anchors._slots], [*self._forms, *anchors._forms])
        scored = self._score(from_store, priors[: len(self._slots)], settings)
        if not with_scale:
            return scored
        by_scale = defaultdict(list)
        for anchor in anchors._score(for_scale, priors[len(self._slots) :], settings):
            by_scale[anchor.slot.given].append(anchor)
        return [
            replace(scores, anchors=by_scale[str(scale)])
            for scores, scale in zip(scored, scales, strict=True)
        ]

    def rankings(self, store: ScoreStore, settings: Settings, progress: Progress) -> list[FitRanking]:
        """Scores all but the reverse direction, of which each ranking scores what it needs later."""
        known: dict[Query, float] = {}  # Slots of one verb often share a cue.

        def score_cues(
            cues: Sequence[Cue], fillers: Sequence[str], pairs: Sequence[tuple[int, int]]
        ) -> list[float]:
            queries = [_cue_query(cues[cue], fillers[row]) for row, cue in pairs]
            new = [query for query in queries if query not in known]
            known.update(
                zip(new, (float(answer.logprobs[0]) for answer in self._scorer.fill(new)), strict=True)
            )
            return [known[query] for query in queries]

        forward = self.run(store, replace(settings, reverse_weight=0.0), progress, with_scale=False)
        read = self._read(lambda _, queries: store.fill(queries, no_advance))
        cues = [self._cues(slot, settings) for slot in self._slots]
        return [
            FitRanking(replace(scores, settings=settings), len(own), partial(score_cues, own, likeliest))
            for scores, own, (_, _, likeliest) in zip(forward, cues, read, strict=True)
        ]

    def _scale(self, slot: Slot, settings: Settings) -> _Scale:
        return _Scale(slot.kind, anchor_role(slot.role), slot.names_others, bool(self._cues(slot, settings)))

    def _read(self, ask: _Ask) -> list[tuple[Floats, NDArray[np.int64], list[str]]]:
        return [
            forms.read([probe.text for probe in asked], answers)
            for asked, forms, answers in zip(
                self._probes, self._forms, _by_group(ask, self._stage, self._queries), strict=True
            )
        ]

    def _score(self, ask: _Ask, priors: Sequence[_Priors], settings: Settings) -> list[SlotScores]:
        read = self._read(ask)
        gains = self._cue_gains(ask, [likeliest for _, _, likeliest in read], settings)
        rests = self._rests(ask)
        return [
            SlotScores(
                probes=self._probes[n],
                logprobs=logprobs,
                pieces_by_sentence=pieces,
                log_priors=priors[n].own,
                cue_gains=gains[n],
                settings=settings,
                rare_log_prior=priors[n].rare,
                rest_logprobs=rests[n],
                unspellable=self._forms[n].unspellable,
                wording=self._wordings[n],
            )
            for n, (logprobs, pieces, _) in enumerate(read)
        ]

    def _cue_gains(self, ask: _Ask, fillers: Sequence[Sequence[str]], settings: Settings) -> list[Floats]:
        """Puts each slot's `fillers`, one for each candidate, in its cues. Some candidates have none."""
        queries = [
            [
                _cue_query(cue, filler)
                for cue in self._cues(slot, settings)
                for filler in (cue.stand_in, *filter(None, words))
            ]
            for slot, words in zip(self._slots, fillers, strict=True)
        ]
        gains = []
        for words, answers in zip(
            fillers, _by_group(ask, "Scoring the reverse direction", queries), strict=True
        ):
            has_word = np.array(list(map(bool, words)), bool)
            logprobs = np.array([answer.logprobs[0] for answer in answers]).reshape(-1, 1 + has_word.sum())
            gains.append(np.full((len(words), len(logprobs)), np.nan))
            gains[-1][has_word] = (logprobs[:, 1:] - logprobs[:, :1]).T
        return gains

    def _rests(self, ask: _Ask) -> list[Floats]:
        """What the words after each slot cost a causal model, which is far more than any filler does."""
        texts = [probe.text for asked in self._probes for probe in asked if self._has_rest(probe)]
        queries = [
            [Query(part, as_written(part, (_STAND_IN,))) for part in (text, up_to_slot(text))]
            for text in texts
        ]
        costs = {
            text: whole.logprobs[0] - start.logprobs[0]
            for text, (whole, start) in zip(texts, _by_group(ask, self._stage, queries), strict=True)
        }
        return [np.array([costs.get(probe.text, 0.0) for probe in asked]) for asked in self._probes]

    def _priors(self, ask: _Ask, slots: Sequence[Slot], forms: Sequence[CandidateForms]) -> list[_Priors]:
        """All are asked at once, since one-piece words share a pass. A causal model needs no rare nouns."""
        texts = list(map(self._prior_texts, slots))
        rare = () if self._scorer.is_causal else rare_nouns()
        nouns = tuple(compress(rare, self._scorer.count_pieces(rare) == 1))
        sets = list(dict.fromkeys(texts)) if nouns else []
        queries = [[Query(text, nouns) for text in own] for own in sets]
        queries += [list(map(asked.query, own)) for asked, own in zip(forms, texts, strict=True)]
        answers = _by_group(ask, "Scoring priors", queries)
        medians = {
            own: float(np.median(log_mean(np.array([answer.logprobs for answer in next(answers)]))))
            for own in sets
        }
        return [
            _Priors(log_mean(asked.read(own, answered)[0].T), medians.get(own))
            for asked, own, answered in zip(forms, texts, answers, strict=True)
        ]

    def _cues(self, slot: Slot, settings: Settings) -> tuple[Cue, ...]:
        return (slot.causal_cues if self._scorer.is_causal else slot.cues) if settings.reverse_weight else ()

    def _prior_texts(self, slot: Slot) -> tuple[str, ...]:
        texts = property_templates(slot.kind).priors if slot.kind else prior_sentences(slot.role)
        return texts if self._scorer.is_causal else tuple(map(finished, texts))

    def _has_rest(self, probe: RoleProbe) -> bool:
        return self._scorer.is_causal and goes_on(probe.text)


def _digest(probes: Sequence[RoleProbe]) -> str:
    slot = probes[0].slot
    return stable_id([(probe.text, probe.causal_text) for probe in probes], slot.cues, slot.causal_cues)


def _cue_query(cue: Cue, filler: str) -> Query:
    text = cue.before + escape_masks(filler if cue.before else capitalized(filler)) + cue.after
    return Query(text, as_written(text, (cue.word,)))


def _by_group(ask: _Ask, stage: str, groups: Sequence[Sequence[Query]]) -> Iterator[list[Answer]]:
    """Asks all groups of queries at once, so that they share passes, and yields each group's answers."""
    queries = list(chain.from_iterable(groups))
    wanted = [query for query in queries if query.words]
    answers = iter(ask(stage, wanted) if wanted else ())
    aligned = (next(answers) if query.words else _NO_ANSWER for query in queries)
    return (list(islice(aligned, len(group))) for group in groups)
