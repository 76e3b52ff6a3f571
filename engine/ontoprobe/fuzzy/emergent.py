"""Emergent μ: how well the model takes a concept to fill a slot."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy.special import expit, logit

from ontoprobe.fuzzy.background import Background, Floats, logprobs_of
from ontoprobe.fuzzy.lengths import PieceOffsets
from ontoprobe.fuzzy.settings import Settings
from ontoprobe.probes import RoleProbe, Slot
from ontoprobe.scoring import Answer


def emergent_mu(fit: Floats, background: Background, settings: Settings) -> Floats:
    """Emergent μ is a logistic of fit, fixed at the median noun and the best noun of a background slot."""
    low, high = background.anchors(settings.prior_weight)
    start, end = logit(settings.median_mu), logit(settings.best_mu)
    return np.asarray(expit(start + (fit - low) / (high - low) * (end - start)))


def best_first(rows: Iterable[int], fits: Floats) -> list[int]:
    """Orders candidates' rows by their fits. Rows with no fit come last."""
    chosen = np.fromiter(rows, np.int64)
    return list(chosen[np.argsort(-fits[chosen], kind="stable")].tolist())


def most_pieces(slot: Slot, answers: Sequence[Answer]) -> int:
    """Gives the most pieces that any candidate's shortest form has, in any of the slot's sentences."""
    n_pieces = np.array([answer.pieces for answer in answers]).T
    by_candidate = _scored_rows(slot, logprobs_of(answers).T)
    return max((int(n_pieces[rows].min(axis=0).max()) for rows in by_candidate if rows), default=0)


def _scored_rows(slot: Slot, by_form: Floats) -> list[list[int]]:
    """Gives each candidate's rows in `by_form`, leaving out a form that lacks a score in any sentence."""
    row_of = {slot.forms[n]: n for n in np.flatnonzero(~np.isnan(by_form).any(axis=1)).tolist()}
    return [[row_of[form] for form in candidate.forms if form in row_of] for candidate in slot.candidates]


class SlotScores:
    """A slot's candidates (rows) in its sentences (columns). What could not be scored is NaN."""

    def __init__(
        self,
        probes: Sequence[RoleProbe],
        answers: Sequence[Answer],
        background: Background,
        offsets: PieceOffsets,
    ) -> None:
        self.probes, self.slot = probes, probes[0].slot
        self.candidates, forms = self.slot.candidates, self.slot.forms
        self.background, self._offsets = background, offsets
        by_form = logprobs_of(answers).T
        self.unspellable = [forms[n] for n in np.flatnonzero(np.isnan(by_form).any(axis=1))]
        n_pieces = np.array([answer.pieces for answer in answers]).T

        self.logprobs = np.full((len(self.candidates), len(probes)), np.nan)
        self.log_priors = np.full(len(self.candidates), np.nan)
        # At the start of a sentence, a word may have more pieces than elsewhere.
        self.pieces_by_sentence = np.zeros(self.logprobs.shape, dtype=np.int64)
        for n, rows in enumerate(_scored_rows(self.slot, by_form)):
            if rows:
                self.logprobs[n] = np.logaddexp.reduce(by_form[rows], axis=0)
                self.log_priors[n] = background.log_prior([forms[row] for row in rows])
                self.pieces_by_sentence[n] = n_pieces[rows].min(axis=0)
        self.pieces = self.pieces_by_sentence.min(axis=1)
        self.members = {
            n: [
                m
                for m, member in enumerate(self.candidates)
                if member.member_of == group.concept and self.pieces[m]
            ]
            for n, group in enumerate(self.candidates)
            if not group.forms
        }

    def fits_by_sentence(self, prior_weight: float) -> Floats:
        most = int(self.pieces_by_sentence.max(initial=0))
        offsets = np.array([self._offsets.offset(pieces, prior_weight) for pieces in range(most + 1)])
        fits = self.logprobs - prior_weight * self.log_priors[:, None] + offsets[self.pieces_by_sentence]
        return self._with_classes(fits)

    def fits(self, prior_weight: float) -> Floats:
        """fit = mean over sentences of log P(any form) - w log prior + the offset for its pieces."""
        return self._with_classes(self.fits_by_sentence(prior_weight).mean(axis=1))

    def _with_classes(self, values: Floats) -> Floats:
        # A class is its median member: the best of thousands of people would beat the usual food.
        for row, members in self.members.items():
            values[row] = np.median(values[members], axis=0) if members else np.nan
        return values
