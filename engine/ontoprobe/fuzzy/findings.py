"""Where the model's order of concepts breaks the frame's."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Literal

import numpy as np
import polars as pl

from ontoprobe.frames import Facet, Tier
from ontoprobe.fuzzy.background import Floats
from ontoprobe.fuzzy.emergent import SlotScores
from ontoprobe.fuzzy.settings import Settings
from ontoprobe.stats import Estimate, mean_value, sign_test

FindingKind = Literal["structural", "not-leak", "default-miss", "uneven", "other-sense"]
Status = Literal["clear", "weak", "observation"]
# Such a row of the table `violations` is drawn dashed, and is in no summary.
IS_WEAK = (pl.col("status") == "weak") | (pl.col("kind") == "other-sense")
CHECKED_WEIGHTS = (0.0, 0.5, 1.0)
LEAST_SPREAD = 0.1  # A gap varies at least so much, in log units; a few sentences may be alike by luck.


@dataclass(frozen=True, kw_only=True)
class Finding:
    """In one slot, the model puts `concept` above `outranked`, against the frame."""

    kind: FindingKind
    concept: str
    outranked: str
    size: float  # It is in natural log units of fit.
    ci_low: float | None  # This is Student's interval over sentences, and one sentence gives none.
    ci_high: float | None
    agreeing: int  # So many sentences show the finding on their own.
    templates: int
    holds_at: tuple[float, ...]  # The finding holds at these prior weights.
    status: Status
    other_sense: str = ""


@dataclass(frozen=True)
class _Claim:
    kind: FindingKind
    concept: int
    outranked: str
    gap: Callable[[Floats], Floats]  # It takes fits, by sentence or overall. The claim holds above `needed`.
    needed: float = 0.0
    weight: float | None = None  # None stands for the run's prior weight.


def find_violations(scores: SlotScores, settings: Settings) -> list[Finding]:
    weights = {settings.prior_weight, *CHECKED_WEIGHTS}
    fits = {w: scores.fits(w) for w in weights}
    by_sentence = {w: scores.fits_by_sentence(w) for w in weights}
    findings = []
    for claim in _Claims(scores, fits[settings.prior_weight], settings):
        weight = settings.prior_weight if claim.weight is None else claim.weight
        size = float(claim.gap(fits[weight]))
        if not size > claim.needed:
            continue
        gaps = claim.gap(by_sentence[weight])
        estimate = mean_value(gaps, size, LEAST_SPREAD)
        candidate = scores.candidates[claim.concept]
        findings.append(
            Finding(
                kind="other-sense" if candidate.other_sense else claim.kind,
                concept=candidate.concept,
                outranked=claim.outranked,
                size=size,
                ci_low=estimate.low,
                ci_high=estimate.high,
                agreeing=int((gaps > claim.needed).sum()),
                templates=len(gaps),
                holds_at=tuple(w for w in CHECKED_WEIGHTS if claim.gap(fits[w]) > claim.needed),
                status=_status(estimate, gaps, claim.needed, settings),
                other_sense=candidate.other_sense,
            )
        )
    return sorted(findings, key=lambda finding: -finding.size)


def _status(size: Estimate, gaps: Floats, needed: float, settings: Settings) -> Status:
    """Sentences may all agree while one of them makes most of the size, so the interval must hold too."""
    if size.low is None:
        return "observation"
    is_clear = (
        size.value >= settings.min_size
        and sign_test(int((gaps > needed).sum()), len(gaps)) <= settings.max_chance
        and size.lies_above(needed)
    )
    return "clear" if is_clear else "weak"


def _lead(row: int, other: int) -> Callable[[Floats], Floats]:
    return lambda fits: fits[row] - fits[other]


class _Claims:
    """Lists what would be a finding in a slot if it held. A sampled word speaks only through its class."""

    def __init__(self, scores: SlotScores, fits: Floats, settings: Settings) -> None:
        self.candidates, self.fillers = scores.candidates, scores.slot.fillers
        self.fits, self.settings = fits, settings
        usable = [
            n
            for n, candidate in enumerate(self.candidates)
            if not (np.isnan(fits[n]) or candidate.doubtful or candidate.tier is Tier.UNSPECIFIED)
        ]
        self.words = [n for n in usable if self.candidates[n].forms]
        self.named = [n for n in usable if not self.candidates[n].sampled]

    def __iter__(self) -> Iterator[_Claim]:
        yield from self._structural()
        yield from self._not_leaks()
        yield from self._default_miss()
        yield from self._uneven()

    def _structural(self) -> Iterator[_Claim]:
        for low, high in permutations(self.named, 2):
            concept, outranked = self.candidates[low], self.candidates[high]
            # Half of a class lies above its median, so a kind of a default class may well do so.
            is_own_class = not outranked.forms and concept.tier is Tier.BELOW_DEFAULT
            if outranked.tier.outranks(concept.tier) and not is_own_class:
                yield _Claim("structural", low, outranked.concept, _lead(low, high))

    def _not_leaks(self) -> Iterator[_Claim]:
        if not (sem := self._in(self.words, Tier.SEM)):
            return
        for row in self._in(self.named, Tier.NOT):

            def gap(fits: Floats, row: int = row) -> Floats:
                return np.asarray(fits[row] - np.median(fits[sem], axis=0))

            yield _Claim("not-leak", row, "+".join(self.fillers[Facet.SEM]), gap)

    def _default_miss(self) -> Iterator[_Claim]:
        """`concept` is the best candidate, and `outranked` the best that is a default or below one."""
        typical = [n for n in self.words if self.candidates[n].tier.is_typical]
        others = [n for n in self.words if n not in typical]
        n_best = self.settings.n_best
        if typical and len(others) >= n_best:
            best, missed = (max(rows, key=lambda n: self.fits[n]) for rows in (others, typical))
            yield _Claim(
                "default-miss",
                best,
                self.candidates[missed].concept,
                lambda fits: np.sort(fits[others], axis=0)[-n_best] - fits[typical].max(axis=0),
            )

    def _uneven(self) -> Iterator[_Claim]:
        """Two defaults are compared by probability, so no prior is taken out."""
        for likelier, other in permutations(self._in(self.words, Tier.DEFAULT), 2):
            needed = math.log(self.settings.uneven_ratio)
            yield _Claim(
                "uneven", likelier, self.candidates[other].concept, _lead(likelier, other), needed, 0.0
            )

    def _in(self, rows: list[int], tier: Tier) -> list[int]:
        return [n for n in rows if self.candidates[n].tier is tier]
