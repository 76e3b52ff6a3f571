"""The order of a slot's candidates by fit, worked out only as far as a question needs it.

The reverse direction costs passes for every candidate. No cue's word is likelier than certain, so a candidate
has a ceiling: the fit that it would have if the cues that are still unscored cost it nothing. A candidate
whose ceiling lies below another's fit cannot overtake it, and its other cues are never scored.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

import numpy as np

from ontoprobe.fuzzy import Floats, SlotScores, best_first

_CUES_AT_ONCE = 16  # More would fill a batch better, but fewer of them would turn out to be needed.

# It takes (candidate, cue) pairs, and gives the log-probability of each cue's word beside that candidate.
ScoreCues = Callable[[Sequence[tuple[int, int]]], Sequence[float]]


class FitRanking:
    """Gives the very places that `SlotScores.fits` would. Candidates are named by their rows."""

    def __init__(self, scores: SlotScores, n_cues: int, score_cues: ScoreCues) -> None:
        """`scores` lacks only the reverse direction. The stand-in is left out, since all gain alike by it."""
        self._scores, self._score_cues = scores, score_cues
        self._logprobs: Floats = np.zeros((len(scores.candidates), n_cues))
        self._is_scored = np.zeros(self._logprobs.shape, bool)
        self._is_scored[scores.pieces == 0] = True

    def leaders(self, rows: Collection[int], n_most: int, among: int) -> list[int]:
        """The best `n_most` of the `rows`, best first, as far as they are `among` so many best of all."""
        while True:
            order = self._by_ceiling()
            is_known = np.asarray(self._is_scored[order].all(axis=1))
            best = [place for place, row in enumerate(order) if row in rows][:n_most]
            places = [place for place in best if is_known[:place].sum() < among]
            in_doubt = [place for place in places if place >= among or not is_known[place]]
            if not self._score_next(order[n] for place in in_doubt for n in (place, *range(place))):
                return [order[place] for place in places]

    def place(self, row: int) -> int:
        """How many candidates fit better."""
        while True:
            order = self._by_ceiling()
            if not self._score_next([row, *order[: order.index(row)]]):
                return order.index(row)

    def _by_ceiling(self) -> list[int]:
        ceilings = replace(self._scores, cue_gains=self._logprobs).fits(self._scores.settings.prior_weight)
        return best_first(range(len(ceilings)), ceilings)

    def _score_next(self, rows: Iterable[int]) -> bool:
        """Scores one more cue for the first rows that lack any, and says whether there were such rows."""
        lacking = [row for row in dict.fromkeys(rows) if not self._is_scored[row].all()][:_CUES_AT_ONCE]
        if not lacking:
            return False
        # The cue that has cost the others most lowers a ceiling most. One that is untried comes first.
        n_scored = (self._logprobs < 0).sum(axis=0)
        means = np.where(n_scored, np.nansum(self._logprobs, axis=0) / n_scored.clip(1), -np.inf)
        cues = np.where(self._is_scored[lacking], np.inf, means).argmin(axis=1).tolist()
        self._logprobs[lacking, cues] = self._score_cues(list(zip(lacking, cues, strict=True)))
        self._is_scored[lacking, cues] = True
        return True
