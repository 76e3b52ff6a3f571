"""Weighs the evidence on a file's axioms against errors planted in the same file."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from ontoprobe.frames.exchange import AxiomKind
from ontoprobe.fuzzy.axioms.evidence import Clue, Witness
from ontoprobe.fuzzy.axioms.graph import Claims, SubclassTree, row_of
from ontoprobe.fuzzy.axioms.likeness import Indices
from ontoprobe.fuzzy.axioms.planting import ERRORS, PLANTED_SHARE, ErrorKind, Planter
from ontoprobe.fuzzy.background import Floats
from ontoprobe.stats import Estimate, counted_share, mean_ranks, share_above

NEAR_CHANCE = 0.6  # Unless the interval of the area under the curve lies above this, nothing is accused.
LEAST_AREA = 0.85  # Nor is it if the interval lies below this, where most suspects would be sound axioms.
SUSPECT_ODDS = 8.0  # A suspect's evidence is so many times as common among errors as among the file's axioms.
_WANTED_ERRORS, _FEWEST_COPIES, _MOST_COPIES = 2000, 3, 100
_N_FOLDS = 5
_PENALTY = 5.0
_START = 3.0  # The weights start out equal, with this sum, and stay there unless the file shows better.
_N_CANDIDATES = 8
_N_EXAMPLES = 300
_SLIGHT_LEANING = 0.05
_POWERS = [step / 20 for step in range(-30, 31)]
_PAIRWISE = ("equivalent", "disjoint")


@dataclass(frozen=True)
class Detection:
    """How well one kind of planted error is told from the file's own axioms."""

    error: ErrorKind
    n_errors: int
    area: Estimate  # under the ROC curve
    by_letters: float  # This is the area that the file's words reach with no model.

    @property
    def is_near_chance(self) -> bool:
        return not self.area.lies_above(NEAR_CHANCE)

    @property
    def is_weak(self) -> bool:
        return self.area.lies_below(LEAST_AREA)


@dataclass(frozen=True)
class Judgement:
    """What an audit finds about the axioms of one kind. Each array has a value for each axiom."""

    detections: list[Detection]
    deciding: Detection | None  # It is None if no error could be planted.
    can_accuse: bool
    support: Floats
    is_suspect: NDArray[np.bool_]
    is_reversed: NDArray[np.bool_]
    clashes: NDArray[np.bool_]  # The tree alone speaks against the axiom, whatever its support.
    better: Indices  # This is the object that fits best in place of a doubted one, or else -1.


class AxiomJudge:
    def __init__(self, witness: Witness, links: Claims, classes: Indices, lengths: Indices) -> None:
        """`links` are the subclass axioms, and `lengths` has the length of each term's name."""
        self._witness, self._classes, self._lengths = witness, classes, np.log(np.maximum(lengths, 1))
        self._tree = SubclassTree(links, len(lengths))

    def judge(self, kind: AxiomKind, stated: Claims, seed: int) -> Judgement:
        n, planter = len(stated), Planter(stated, self._tree, self._classes, are_links=kind == "subclass")
        n_copies = int(
            np.clip(min(_WANTED_ERRORS, 8 * n) / (PLANTED_SHARE * n), _FEWEST_COPIES, _MOST_COPIES)
        )
        copies = [planter.copy(ERRORS[kind], np.random.default_rng([abs(seed), m])) for m in range(n_copies)]
        copies = [copy for copy in copies if len(copy.errors)]
        claims = Claims.joined(stated, *(copy.errors for copy in copies))
        errors = np.array([""] * n + [error for copy in copies for error in copy.error_kinds])
        origins = np.concatenate([np.arange(n), *(copy.origins for copy in copies)])
        displaced = np.concatenate([np.arange(n), *(copy.displaced for copy in copies)])
        # An axiom and the errors made from it are scored by weights that were fitted without them.
        folds = np.random.default_rng(abs(seed)).integers(_N_FOLDS, size=len(self._lengths))[
            stated.subjects[origins]
        ]
        tables = [self._clues(kind, stated, stated), *(self._clues(kind, c.errors, c.stated) for c in copies)]
        ways = [
            _Way(parts, errors, folds, is_reversed=bool(m))
            for m, parts in enumerate(zip(*tables, strict=True))
        ]
        odds = np.array([way.odds() for way in ways])
        scores = self._for_length(_combined(odds), claims, n)
        by_letters = _combined(np.array([way.odds(with_model=False) for way in ways]))
        detections = [
            _detection(error, scores, by_letters, errors, origins, displaced)
            for error in ERRORS[kind]
            if error in errors
        ]
        wanted = "overlapping" if kind == "disjoint" else "random" if kind == "equivalent" else "swapped"
        deciding = next((found for found in detections if found.error == wanted), None)
        can_accuse = deciding is not None and not deciding.is_near_chance and not deciding.is_weak
        is_doubted = can_accuse & (_combined(odds)[:n] < math.log(SUSPECT_ODDS))
        is_reversed = is_doubted & (odds[:, :n].argmax(0) == 1)
        better = np.full(n, -1)
        if kind not in _PAIRWISE and len(rows := np.flatnonzero(is_doubted & ~is_reversed)):
            better[rows] = self._better(kind, stated, rows, folds)
        support = _percentiles(scores[:n], scores[n:])
        is_suspect, clashes = can_accuse & (scores[:n] < 0), self._clashes(kind, stated)
        return Judgement(detections, deciding, can_accuse, support, is_suspect, is_reversed, clashes, better)

    def _clashes(self, kind: AxiomKind, stated: Claims) -> NDArray[np.bool_]:
        """A link on a cycle, or a class that is disjoint from its own ancestor."""
        if kind == "subclass":
            return self._tree.lie_on_cycle(stated)
        if kind == "disjoint":
            return np.array(list(map(self._tree.are_in_line, stated.subjects, stated.objects)))
        return np.zeros(len(stated), np.bool_)

    def _clues(self, kind: AxiomKind, claims: Claims, stated: Claims) -> list[list[Clue]]:
        """The clues against a misplaced object, and for a subclass also those against a reversed link."""
        witness, back = self._witness, claims.reversed()
        naming, naming_back, pair = (
            witness.on_naming(claims),
            witness.on_naming(back),
            witness.on_pair(claims),
        )
        if kind in _PAIRWISE:
            sign = -1 if kind == "disjoint" else 1
            return [[Clue(sign * clue.values, clue.is_of_model) for clue in (*pair, *naming, *naming_back)]]
        if kind != "subclass":
            company = witness.on_company(claims, stated, self._tree)
            return [[*pair, *naming, *company, *witness.on_company(back, stated.reversed(), self._tree)]]
        tree = SubclassTree(stated, len(self._lengths))
        company, company_back = (witness.on_company(asked, stated, tree) for asked in (claims, back))
        opposed = zip((*naming, *company), (*naming_back, *company_back), strict=True)
        return [[*pair, *naming, *company], [Clue(a.values - b.values, a.is_of_model) for a, b in opposed]]

    def _for_length(self, scores: Floats, claims: Claims, n_stated: int) -> Floats:
        """A name's length changes how much evidence there is, so scores are scaled to cancel that.

        They are divided by powers of the two names' lengths. The line between suspects and the rest is at 0,
        and so does not move.
        """
        for terms in (claims.objects, claims.subjects) * 2:
            lengths = self._lengths[terms] - self._lengths[terms[:n_stated]].mean()
            scores = scores * np.exp(-_cancelling_power(scores[:n_stated], lengths[:n_stated]) * lengths)
        return scores

    def _better(self, kind: AxiomKind, stated: Claims, rows: Indices, folds: Indices) -> Indices:
        """Tries the classes nearest to each subject, and the objects that those terms have.

        These are all plausible, unlike most planted errors, so the clues are weighed anew on a sample.
        """
        objects: dict[tuple[int, int], list[int]] = {}
        for subject, named, relation in zip(*vars(stated).values(), strict=True):
            objects.setdefault((subject, relation), []).append(named)
        classes, tried = set(self._classes.tolist()), []
        for row in np.union1d(rows, np.arange(0, len(stated), 1 + len(stated) // _N_EXAMPLES)):
            subject, relation = stated.subjects[row], stated.relations[row]
            near = self._witness.nearest(subject, _N_CANDIDATES)
            theirs = (named for term in near for named in objects.get((term, relation), ())[:_N_CANDIDATES])
            others = (classes.intersection(near) | set(theirs)) - {subject, *objects[subject, relation]}
            others = {other for other in others if subject not in row_of(self._tree.ancestors, other)}
            tried += [(row, other) for other in (stated.objects[row], *sorted(others))]
        asked, candidates = np.array(tried).T
        claims = Claims(stated.subjects[asked], candidates, stated.relations[asked])
        errors = np.where(candidates == stated.objects[asked], "", "near")
        odds = _Way((self._clues(kind, claims, stated)[0],), errors, folds[asked], is_reversed=False).odds()
        order = np.lexsort((odds, asked))
        best = candidates[order][asked[order].searchsorted(rows)]
        return np.where(best == stated.objects[rows], -1, best)


class _Way:
    """One way of being wrong: a logistic regression from the clues to planted errors of that way."""

    def __init__(
        self, parts: tuple[list[Clue], ...], errors: NDArray[np.str_], folds: Indices, *, is_reversed: bool
    ) -> None:
        values = np.vstack([_columns(clues) for clues in parts])
        self._is_of_model = np.array([*(clue.is_of_model for clue in parts[0]), False])
        self._is_error = (errors != "") & ((errors == "reversed") == is_reversed)
        # All the errors together weigh as much as the file's axioms, and so do these two groups in a scale.
        n_stated, n_errors = int((errors == "").sum()), max(1, int((errors != "").sum()))
        self._weights = np.where(errors == "", 1.0, self._is_error * n_stated / n_errors)
        centre = np.average(values, 0, self._weights)
        scale = np.sqrt(np.average((values - centre) ** 2, 0, self._weights)) + 1e-6
        self._table, self._folds = np.column_stack([(values - centre) / scale, np.ones(len(values))]), folds

    def odds(self, *, with_model: bool = True) -> Floats:
        """The log of how much commoner each claim's evidence is among errors than among the file's axioms."""
        fits = self._fitted(with_model | ~self._is_of_model)
        return np.asarray(np.einsum("ij,ij->i", self._table, fits[self._folds]))

    def _fitted(self, is_used: NDArray[np.bool_]) -> Floats:
        fits = np.zeros((_N_FOLDS, len(is_used)))
        for fold in range(_N_FOLDS):
            weights = self._weights * (self._folds != fold)
            fits[fold, is_used] = _logistic(self._table[:, is_used], self._is_error, weights)
        return fits


def _columns(clues: list[Clue]) -> Floats:
    return np.column_stack([clue.values for clue in clues]).astype(np.float64)


def _logistic(table: Floats, is_error: NDArray[np.bool_], weights: Floats) -> Floats:
    """Newton's method, with a penalty for leaving equal weights. The last column is the constant."""
    n_clues = table.shape[1] - 1
    start, penalty = (
        np.append(np.full(n_clues, -_START / n_clues), 0),
        np.append(np.full(n_clues, _PENALTY), 0.1),
    )
    fit = np.zeros(n_clues + 1)
    for _ in range(12):
        shares = expit(table @ fit)
        slope = table.T @ (weights * (shares - is_error)) + penalty * (fit - start)
        fit -= np.linalg.solve(
            (table.T * (weights * shares * (1 - shares))) @ table + np.diag(penalty), slope
        )
    return fit


def _cancelling_power(scores: Floats, lengths: Floats) -> float:
    """The smallest power that leaves a rank correlation too small to matter, or else the least one."""
    middle = (len(scores) + 1) / 2
    by_length = mean_ranks(lengths) - middle

    def leaning(power: float) -> float:
        by_score = mean_ranks(scores * np.exp(-power * lengths)) - middle
        spread = float(np.linalg.norm(by_score) * np.linalg.norm(by_length))
        return max(abs(float(by_score @ by_length)) / (spread or 1), _SLIGHT_LEANING)

    return 0.0 if leaning(0) == _SLIGHT_LEANING else min(sorted(_POWERS, key=abs), key=leaning)


def _combined(odds: Floats) -> Floats:
    """Higher is sounder, and a suspect is below 0."""
    return np.asarray(math.log(SUSPECT_ODDS) - np.logaddexp.reduce(odds, 0))


def _percentiles(scores: Floats, errors: Floats) -> Floats:
    """The share of errors that score lower. It is interpolated, so that axioms keep their order."""
    if not len(errors):
        return np.full(len(scores), 0.5)
    places = np.unique(errors)
    shares = [(np.sort(errors).searchsorted(places, side)) for side in ("left", "right")]
    ends = min(scores.min(), places[0]) - 1, max(scores.max(), places[-1]) + 1
    below = np.concatenate([[0], np.mean(shares, 0) / len(errors), [1]])
    return np.asarray(np.interp(scores, [ends[0], *places, ends[1]], below))


def _detection(
    error: ErrorKind,
    scores: Floats,
    by_letters: Floats,
    errors: NDArray[np.str_],
    origins: Indices,
    displaced: Indices,
) -> Detection:
    """An area varies no more than a share of as many trials as its smaller side has independent items."""
    is_planted = errors == error
    # Swapped errors meet the axioms whose objects they took, so that no object tells which side it is on.
    sound = displaced[is_planted] if error == "swapped" else np.flatnonzero(errors == "")
    area, letters = (share_above(values[sound], values[is_planted]) for values in (scores, by_letters))
    return Detection(
        error, int(is_planted.sum()), counted_share(area, len(set(origins[is_planted]))), letters
    )
