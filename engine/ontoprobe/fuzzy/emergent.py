"""Emergent μ: how well the model takes a concept to fill a slot."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from ontoprobe.fuzzy.background import Floats, median
from ontoprobe.fuzzy.settings import Settings
from ontoprobe.probes import Candidate, RoleProbe, Slot, role_templates

LEAST_ANCHOR_GAP = 4.0  # In log units. A model that cannot tell its anchors apart gets no high μ from noise.
SPLIT_LOSS = 5.5  # A word loses about so much log-probability where a capital splits it into pieces.


@dataclass(frozen=True, kw_only=True, eq=False)
class SlotScores:
    """A slot's candidates (rows) in its sentences (columns). What could not be scored is NaN."""

    probes: Sequence[RoleProbe]  # Each has the text that the model was given.
    logprobs: Floats  # of any of the candidate's forms
    pieces_by_sentence: NDArray[np.int64]  # of its shortest form, and 0 if it has none
    log_priors: Floats
    # How much likelier each candidate makes each cue's hidden word than the stand-in does, in log units.
    cue_gains: Floats
    settings: Settings = field(default_factory=Settings)
    rare_log_prior: float | None = None  # of a rare one-piece noun; None where pieces cost a word nothing
    rest_logprobs: Floats | float = 0.0  # what a causal model pays anyway for the words after each slot
    unspellable: Sequence[str] = ()
    wording: str = ""  # a digest of the slot's sentences for both kinds of model, by which runs are paired
    anchors: Sequence["SlotScores"] = ()

    @property
    def slot(self) -> Slot:
        return self.probes[0].slot

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        return self.slot.candidates

    @cached_property
    def pieces(self) -> NDArray[np.int64]:
        return np.asarray(self.pieces_by_sentence.min(axis=1))

    @cached_property
    def members(self) -> dict[int, list[int]]:
        """Maps the row of each class to the rows of its scored words."""
        by_class = defaultdict(list)
        for n, member in enumerate(self.candidates):
            if member.member_of and self.pieces[n]:
                by_class[member.member_of].append(n)
        return {n: by_class[group.concept] for n, group in enumerate(self.candidates) if not group.forms}

    @cached_property
    def reverse(self) -> Floats:
        """The reverse direction, in which the sentences take the cues in turn. With no cue it is all NaN."""
        if not (n_cues := self.cue_gains.shape[1]):
            return np.full(self.logprobs.shape, np.nan)
        return self._with_classes(self.cue_gains[:, np.arange(len(self.probes)) % n_cues])

    @cached_property
    def mean_logprobs(self) -> Floats:
        return self._with_classes((self.logprobs - self.rest_logprobs).mean(axis=1))

    def fits_by_sentence(self, prior_weight: float) -> Floats:
        return self._fits_at(prior_weight)[0]

    def fits(self, prior_weight: float) -> Floats:
        """fit = mean over sentences of log P(any form) - w log prior + r reverse + offset."""
        return self._fits_at(prior_weight)[1]

    def emergent(self, prior_weight: float) -> Floats:
        """Emergent μ is a logistic of fit, fixed at the anchors' unrelated nouns and typical fillers."""
        anchors = np.array([anchor.fits(prior_weight) for anchor in self.anchors])
        low, high = np.nanmean(anchors[:, 1:]), np.nanmean(anchors[:, 0])
        height = (self.fits(prior_weight) - low) / max(high - low, LEAST_ANCHOR_GAP)
        start, end = logit(self.settings.unrelated_mu), logit(self.settings.typical_mu)
        return np.asarray(expit(start + height * (end - start)))

    def _fits_at(self, prior_weight: float) -> tuple[Floats, Floats]:
        if prior_weight not in self._fits_by_weight:
            fits = self.logprobs - self.rest_logprobs - prior_weight * self.log_priors[:, None]
            fits += self.settings.reverse_weight * np.nan_to_num(self.reverse)
            by_sentence = self._with_classes(fits + self._offsets(prior_weight))
            overall = self._with_classes(by_sentence.mean(axis=1))
            by_sentence.flags.writeable = overall.flags.writeable = False  # All callers share them.
            self._fits_by_weight[prior_weight] = by_sentence, overall
        return self._fits_by_weight[prior_weight]

    @cached_property
    def _fits_by_weight(self) -> dict[float, tuple[Floats, Floats]]:
        return {}

    def _offsets(self, prior_weight: float) -> Floats | float:
        """A masked model's prior for a word of several pieces says more of the pieces than of the word.

        So all of that prior is taken out, and a rare noun's takes its place.
        """
        if self.rare_log_prior is None:
            return 0.0
        is_long = self.pieces > 1
        allowance = self.settings.piece_allowance * role_templates().of(self.slot.role).allowance_share
        exchange = (1 - prior_weight) * (self.rare_log_prior - self.log_priors) + allowance
        return np.where(is_long[:, None], exchange[:, None], SPLIT_LOSS * (self.pieces_by_sentence > 1))

    def _with_classes(self, values: Floats) -> Floats:
        # A class is its median member: the best of thousands of people would beat the usual food.
        for row, members in self.members.items():
            values[row] = median(values[members]) if members else np.nan
        return values


def best_first(rows: Iterable[int], fits: Floats) -> list[int]:
    """Orders candidates' rows by their fits. Rows with no fit come last."""
    chosen = np.fromiter(rows, np.int64)
    return list(chosen[np.argsort(-fits[chosen], kind="stable")].tolist())
