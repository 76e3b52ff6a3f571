"""Which fillers the model puts out of place, each with the comparisons that show it.

A slot has a scale of its own, from its contrast words at 0 to its best allowed word at 1. A filler's place
on it says which side of a comparison is at fault, and whether the author would be surprised.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import polars as pl

from ontoprobe.frames import Facet, Tier
from ontoprobe.fuzzy.background import Floats
from ontoprobe.fuzzy.emergent import SlotScores
from ontoprobe.fuzzy.settings import Settings
from ontoprobe.fuzzy.slot_comparisons import Side, SlotComparison, SlotSides, can_be_clear, find_comparisons
from ontoprobe.io.omissions import Omission
from ontoprobe.probes import Candidate

Direction = Literal["too-high", "too-low"]
Status = Literal["clear", "weak", "observation", "seen"]
Doubt = Literal["", "word-length", "word-sense", "other-role", "other-sense", "in-place"]
# Such a row of the table `violations` is drawn dashed, and is in no summary.
IS_WEAK = (pl.col("status") == "weak") | (pl.col("kind") == "other-sense")

# A filler is too high from this place on, where 1 is the best allowed word of a higher tier.
HIGHEST_PLACE = {Tier.NOT: 2 / 3, Tier.RELAXABLE_TO: 1.0, Tier.SEM: 1.5}
LOWEST_PLACE = {Tier.DEFAULT: 0.45, Tier.SEM: 0.0}  # A filler is too low from this place down.
# A model may not know a word that it splits, and then places it low wherever it belongs.
LOWEST_PLACE_IF_UNKNOWN = 0.1
LEAST_SPAN = 3.0  # A slot's scale is at least so many times as long as the smallest clear finding.
_TIERS = list(Tier)


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One concept that is too high or too low in one slot."""

    cause: str
    direction: Direction
    place: float  # It is on the slot's scale.
    comparisons: tuple[SlotComparison, ...]  # The first is the one that would most surprise the author.
    status: Status
    doubt: Doubt  # It says why the finding is weak, if not for its size.
    other_sense: str
    reason: str  # The author gave this on marking it as seen.


@dataclass(frozen=True)
class SlotFindings:
    findings: list[Finding]  # The largest is first.
    untested: list[Omission]  # Each is a filler, or with no item the whole slot.


def find_violations(scores: SlotScores, settings: Settings) -> SlotFindings:
    sides = SlotSides(scores, settings)
    scale = _SlotScale(sides, sides.fits, LEAST_SPAN * settings.min_size)
    misplaced = scale.misplaced()
    # The reverse direction does not score a word's pieces, so it must place a long word as its fit does.
    borne_out = _SlotScale(sides, sides.reverse, least_span=0.0).misplaced()
    suspects = [side for side, _ in misplaced]
    findings = []
    for (side, direction), comparisons in _by_cause(sides, find_comparisons(sides, suspects), misplaced):
        ordered = tuple(
            sorted(comparisons, key=lambda comparison: _surprise(comparison, direction, sides, suspects))
        )
        lead, candidate = ordered[0], scores.candidates[sides.row(side)]
        is_high, is_long = direction == "too-high", sides.pieces(side) > 1
        place = scale.place(side, direction)
        may_be_unknown = (
            not is_high and place > LOWEST_PLACE_IF_UNKNOWN and not _is_outside_sem(scores, candidate)
        )
        doubts: dict[Doubt, object] = {
            "other-sense": is_high and candidate.other_sense,
            "in-place": (side, direction) not in misplaced,
            "other-role": is_high and candidate.other_role,
            "word-sense": is_high and candidate.doubtful,
            "word-length": lead.rests_on_length
            or (is_long and (may_be_unknown or (side, direction) not in borne_out)),
        }
        doubt: Doubt = next((name for name, holds in doubts.items() if holds), "")
        status: Status = "weak" if doubt else lead.strength
        reason = scores.slot.seen.get(side.name, "")
        findings.append(
            Finding(
                cause=side.name,
                direction=direction,
                place=place,
                comparisons=ordered,
                status="seen" if reason and status != "weak" else status,
                doubt=doubt,
                other_sense=candidate.other_sense if is_high else "",
                reason=reason,
            )
        )
    findings.sort(key=lambda finding: -finding.comparisons[0].size.value)
    return SlotFindings(findings, list(_untested(sides, findings)))


_Cause = tuple[Side, Direction]


class _SlotScale:
    """Places a slot's fillers by some values of its words, such as their fits."""

    def __init__(self, sides: SlotSides, values: Floats, least_span: float) -> None:
        self._fillers, self._values = sides.fillers, values
        # A frame that allows everything has no contrast words, and its lowest word stands in.
        lowest = [sides.contrast] if sides.contrast else sides.words
        self._floor = min((float(word.of(values)) for word in lowest), default=np.nan)
        expected = [
            (word.tier, sides.pieces(word), float(word.of(values)))
            for word in sides.words
            if word.tier.is_expected
        ]
        # A tier's scale ends at the best allowed word above it. None is for the best of all allowed words.
        self._spans: dict[Tier | None, float] = {}
        for below in (None, *{side.tier for side in sides.fillers}):
            allowed = [(n, value) for tier, n, value in expected if below is None or tier.outranks(below)]
            # The fit of a long word is less sure, so the scale ends at one only where it must.
            tops = [value for n, value in allowed if n == 1] or [value for _, value in allowed]
            self._spans[below] = max(max(tops) - self._floor, least_span) if tops else np.nan

    def place(self, side: Side, direction: Direction) -> float:
        """NaN where the slot has no scale. A class is too low only if its best word is."""
        is_high = direction == "too-high"
        if not (span := self._spans[side.tier if is_high else None]) > 0:
            return np.nan
        value = side.of(self._values) if is_high else self._values[list(side.words)].max()
        return float((value - self._floor) / span)

    def misplaced(self) -> list[_Cause]:
        """The fillers that are out of place, with those first that best explain a comparison."""
        low: list[_Cause] = [
            (side, "too-low")
            for side in self._fillers
            if self.place(side, "too-low") <= LOWEST_PLACE.get(side.tier, -np.inf)
        ]
        high: list[_Cause] = [
            (side, "too-high")
            for side in self._fillers
            if self.place(side, "too-high") >= HIGHEST_PLACE.get(side.tier, np.inf)
        ]
        ruled_out = [cause for cause in high if cause[0].tier is Tier.NOT]
        return list(dict.fromkeys((*ruled_out, *low, *high)))


def _is_outside_sem(scores: SlotScores, candidate: Candidate) -> bool:
    """Whether the frame itself gives a reason to doubt a default, by a `sem` that does not hold it."""
    sem = scores.slot.fillers.get(Facet.SEM, ())
    parents = {other.concept: other.parent for other in scores.candidates}
    concept = candidate.concept
    while concept and concept not in sem:
        concept = parents.pop(concept, "")
    return bool(sem) and not concept


def _by_cause(
    sides: SlotSides, comparisons: list[SlotComparison], misplaced: Sequence[_Cause]
) -> Iterator[tuple[_Cause, list[SlotComparison]]]:
    """Gives each comparison to a misplaced filler, and the rest to as few fillers as explain them."""
    fillers = set(sides.fillers)

    def causes(comparison: SlotComparison) -> list[_Cause]:
        high: list[_Cause] = [(comparison.winner, "too-high")]
        low: list[_Cause] = [(comparison.loser, "too-low")]
        if comparison.kind in ("not-leak", "accepted") or comparison.loser not in fillers:
            return high
        return high + low if comparison.kind == "structural" else low

    waiting = list(reversed(misplaced))
    while comparisons:
        counts = Counter(cause for comparison in comparisons for cause in causes(comparison))
        cause = waiting.pop() if waiting else counts.most_common(1)[0][0]
        if own := [comparison for comparison in comparisons if cause in causes(comparison)]:
            yield cause, own
        comparisons = [comparison for comparison in comparisons if cause not in causes(comparison)]


def _surprise(
    comparison: SlotComparison, direction: Direction, sides: SlotSides, suspects: Sequence[Side]
) -> tuple[float, ...]:
    """Puts first what is sure, then the rival from the farthest tier, and a word before a class."""
    rival = comparison.loser if direction == "too-high" else comparison.winner
    rank = _TIERS.index(rival.tier)
    return (
        comparison.strength == "weak",
        comparison.rests_on_length,
        comparison.kind in ("accepted", "rejected"),  # These break no order.
        rival in suspects,  # To beat an absurd default shows little.
        sides.pieces(rival) > 1,
        comparison.kind == "default-miss",
        rank if direction == "too-high" else -rank,
        not sides.is_word(rival),
        comparison.kind != "not-leak",
        comparison.size.value,  # The best word that it beats is more of a surprise than the worst.
    )


_BARS: dict[Doubt, str] = {
    "word-sense": "not tested, since its word may mean something that the frame likes better",
    "other-role": "not tested, since the sentences could be asking for another role, which it fills",
    "word-length": "not tested, since the length of a word may explain its score",
}


def _untested(sides: SlotSides, findings: Sequence[Finding]) -> Iterator[Omission]:
    """What could have no clear finding, however wrong the frame were."""
    scores = sides.scores
    subject = " ".join(scores.slot.key).strip()
    if why := _why_untested(sides):
        yield Omission(subject, "", f"not tested, since {why}")
        return
    judged = {side.name for side in sides.fillers}
    doubts = {finding.cause: finding.doubt for finding in findings}
    repeated = {candidate.concept for candidate in scores.candidates if candidate.repeated}
    for name in dict.fromkeys(name for names in scores.slot.fillers.values() for name in names):
        if name not in judged:
            why = "a sentence already holds its word" if name in repeated else "it has no word with a score"
            yield Omission(subject, name, f"not tested, since {why}")
        elif reason := _BARS.get(doubts.get(name, "")):
            yield Omission(subject, name, reason)


def _why_untested(sides: SlotSides) -> str:
    allowed = [word.of(sides.fits) for word in sides.words if word.tier.is_expected]
    if not allowed:
        return "no default or `sem` filler has a word to score"
    if not (sides.contrast or len({side.tier for side in sides.fillers}) > 1):
        return "the frame allows every contrast word, and orders nothing"
    if not can_be_clear(len(sides.scores.probes), sides.settings):
        return "it has too few sentences for a clear finding"
    return ""
