"""Every pair of a slot's concepts that the model orders against the frame."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ontoprobe.frames import Facet, Tier
from ontoprobe.fuzzy.background import Floats, median
from ontoprobe.fuzzy.emergent import SlotScores
from ontoprobe.fuzzy.settings import Settings
from ontoprobe.stats import Estimate, mean_value, sign_test

ComparisonKind = Literal[
    "structural", "not-leak", "default-miss", "uneven", "contrast", "accepted", "rejected"
]
Strength = Literal["clear", "weak", "observation"]
CHECKED_WEIGHTS = (0.0, 0.5, 1.0)
LEAST_SPREAD = 0.1  # A gap varies at least so much, in log units; a few sentences may be alike by luck.


@dataclass(frozen=True)
class Side:
    """One side of a comparison: a word, or several words at their median."""

    name: str
    tier: Tier
    words: tuple[int, ...]  # These are rows of the slot's scores.

    def of(self, values: Floats) -> Floats:
        own: Floats = values[self.words[0]] if len(self.words) == 1 else median(values.take(self.words, 0))
        return own

    def middle(self, values: Floats) -> int:
        """The word at the median, or the lower of the two around it."""
        return sorted(self.words, key=values.__getitem__)[(len(self.words) - 1) // 2]


@dataclass(frozen=True, kw_only=True)
class SlotComparison:
    """The model puts `winner` above `loser`, against the frame."""

    kind: ComparisonKind
    winner: Side
    loser: Side
    size: Estimate  # It is in natural log units. One sentence gives no interval.
    agreeing: int  # So many sentences show it on their own.
    holds_at: tuple[float, ...]  # It holds at these prior weights.
    strength: Strength
    rests_on_length: bool  # The two sides differ in pieces, and the reverse direction does not agree.
    gaps: Floats  # This is the size in each sentence.


class SlotSides:
    """The concepts of a slot that may take part in a finding. A class's words speak through it."""

    def __init__(self, scores: SlotScores, settings: Settings) -> None:
        self.scores, self.settings = scores, settings
        self.fits = scores.fits(settings.prior_weight)
        self.reverse = scores.reverse.mean(axis=1)
        self._pieces = scores.pieces.astype(np.float64)
        self._rows = {candidate.concept: n for n, candidate in enumerate(scores.candidates)}
        usable = [
            n
            for n, candidate in enumerate(scores.candidates)
            if not (np.isnan(self.fits[n]) or candidate.repeated or candidate.bystander)
        ]
        self.words = [self.side(n) for n in usable if scores.candidates[n].forms]
        named = {name for names in scores.slot.fillers.values() for name in names}
        self.fillers = [self.side(n) for n in usable if scores.candidates[n].concept in named]
        # The author declared these below a default, as PONYTAIL is below HAIR.
        self.kinds = [
            self.side(n)
            for n in usable
            if (kind := scores.candidates[n]).tier is Tier.BELOW_DEFAULT
            and not (kind.sampled or kind.member_of)
        ]
        self.contrast = self.pool("contrast", Tier.CONTRAST)

    def side(self, row: int) -> Side:
        candidate = self.scores.candidates[row]
        return Side(candidate.concept, candidate.tier, tuple(self.scores.members.get(row, [row])))

    def row(self, side: Side) -> int:
        return self._rows[side.name]

    def pool(self, name: str, tier: Tier) -> Side | None:
        rows = tuple(word.words[0] for word in self.words if word.tier is tier)
        return Side(name, tier, rows) if rows else None

    def pieces(self, side: Side) -> int:
        return int(side.of(self._pieces))

    def is_word(self, side: Side) -> bool:
        return side.name in self._rows and bool(self.scores.candidates[self.row(side)].forms)


_Claim = tuple[ComparisonKind, Side, Side]


def find_comparisons(sides: SlotSides, misplaced: Collection[Side]) -> list[SlotComparison]:
    """A `misplaced` filler may break no order, so it is also set against the far end of the slot's scale."""
    scores, settings = sides.scores, sides.settings
    fits = {weight: scores.fits(weight) for weight in CHECKED_WEIGHTS}
    fits_by_sentence = scores.fits_by_sentence(settings.prior_weight)
    uncorrected = scores.mean_logprobs - settings.prior_weight * scores.log_priors
    logprobs = scores.logprobs.mean(axis=1)
    comparisons = []
    for kind, winner, loser in _claims(sides, misplaced):
        overall, by_sentence, needed = sides.fits, fits_by_sentence, 0.0
        if kind == "uneven":  # Two defaults are compared by probability, so no prior is taken out.
            overall, by_sentence, needed = logprobs, scores.logprobs, math.log(settings.uneven_ratio)
        size = float(winner.of(overall) - loser.of(overall))
        if not size > needed:
            continue
        # The reverse direction and the offset for length may add to a gap, but must not make it.
        is_in_sentences = kind == "uneven" or winner.of(uncorrected) > loser.of(uncorrected)
        gaps = winner.of(by_sentence) - loser.of(by_sentence)
        estimate = mean_value(gaps, size, LEAST_SPREAD)
        is_borne_out = winner.of(sides.reverse) > loser.of(sides.reverse)
        comparisons.append(
            SlotComparison(
                kind=kind,
                winner=winner,
                loser=loser,
                size=estimate,
                agreeing=int((gaps > needed).sum()),
                holds_at=tuple(w for w in CHECKED_WEIGHTS if winner.of(fits[w]) - loser.of(fits[w]) > needed),
                strength=_strength(estimate, gaps, needed, settings) if is_in_sentences else "weak",
                rests_on_length=sides.pieces(winner) != sides.pieces(loser) and not is_borne_out,
                gaps=gaps,
            )
        )
    return comparisons


def can_be_clear(n_sentences: int, settings: Settings) -> bool:
    return sign_test(n_sentences, n_sentences) <= settings.max_chance


def is_clear_gap(gaps: Floats, settings: Settings) -> bool:
    """Whether a gap, given for each sentence, is as large and as steady as a clear finding's."""
    return _strength(mean_value(gaps, None, LEAST_SPREAD), gaps, 0.0, settings) == "clear"


def _strength(size: Estimate, gaps: Floats, needed: float, settings: Settings) -> Strength:
    """Sentences may all agree while one of them makes most of the size, so the interval must hold too."""
    if size.low is None:
        return "observation"
    is_clear = (
        size.value >= settings.min_size
        and sign_test(int((gaps > needed).sum()), len(gaps)) <= settings.max_chance
        and size.lies_above(needed)
    )
    return "clear" if is_clear else "weak"


def _claims(sides: SlotSides, misplaced: Collection[Side]) -> Iterator[_Claim]:
    """Lists what would go against the frame if it held."""
    # A stretched reading needs a sentence that invites it, so `relaxable-to` is never too low.
    expected = [side for side in (*sides.fillers, *sides.kinds) if side.tier.is_expected]
    for winner in sides.fillers:
        yield from (("structural", winner, loser) for loser in expected if loser.tier.outranks(winner.tier))
    if sem := sides.pool("+".join(sides.scores.slot.fillers.get(Facet.SEM, ())), Tier.SEM):
        yield from (("not-leak", winner, sem) for winner in sides.fillers if winner.tier is Tier.NOT)
    defaults = [side for side in sides.fillers if side.tier is Tier.DEFAULT]
    words = list(filter(sides.is_word, defaults))
    yield from (("uneven", winner, loser) for winner in words for loser in words if winner != loser)
    yield from _default_miss(sides, defaults)
    if sides.contrast:
        unrelated = sides.side(sides.contrast.middle(sides.fits))
        sems = [
            side for side in sides.fillers if side.tier is Tier.SEM and (side in misplaced or not defaults)
        ]
        yield from (("contrast", unrelated, loser) for loser in (*defaults, *sems))
        yield from (("accepted", winner, unrelated) for winner in misplaced if winner.tier is Tier.NOT)
    for loser in (default for default in defaults if default in misplaced):
        allowed = [word for word in sides.words if word.tier.is_expected]
        yield "rejected", max(allowed, key=lambda word: float(word.of(sides.fits))), loser


def _default_miss(sides: SlotSides, defaults: Sequence[Side]) -> Iterator[_Claim]:
    """If no default nor kind of one is among the best words, the last of those beats the best default."""
    ranked = [word for word in sides.words if word.tier is not Tier.UNSPECIFIED]
    best = sorted(ranked, key=lambda word: -float(word.of(sides.fits)))[: sides.settings.n_best]
    if defaults and not any(word.tier.is_typical for word in best):
        yield "default-miss", best[-1], max(defaults, key=lambda default: float(default.of(sides.fits)))
