"""What a model does whatever the event. That belongs to the model, so the user's cache has the scores."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, compress, islice

import numpy as np

from ontoprobe.callbacks import Progress
from ontoprobe.fuzzy import Background, BackgroundPlan, LengthPlan, PieceOffsets
from ontoprobe.io.tables import cache_folder
from ontoprobe.probes import background_sentences
from ontoprobe.runs.backend import Backend
from ontoprobe.runs.store import ScoreStore
from ontoprobe.scoring import Scorer

_NO_PRIOR = -1e6  # below any log prior, but finite, since its weight may be 0


class Priors:
    def __init__(
        self, scorer: Scorer, forms: Mapping[str, Sequence[str]], progress: Progress, backend: Backend | None
    ) -> None:
        """For the word forms of each background role."""
        self._scorer, self._forms, self._progress = scorer, forms, progress
        self._store = ScoreStore(cache_folder("background"), scorer, backend, is_cache=True)
        self._known: dict[str, dict[str, float]] = {role: {} for role in forms}
        if not scorer.is_causal:
            self._look_up_short_forms()

    def long_forms(self) -> set[tuple[str, str]]:
        """Those that cost passes of their own, each after its role."""
        return {
            (role, form)
            for role, forms in self._forms.items()
            for form in compress(forms, self._scorer.count_pieces(forms) > 1)
        }

    def measure(
        self, most_pieces: int, allowance: float, without: Iterable[tuple[str, str]], *, with_scale: bool
    ) -> tuple[dict[str, Background], PieceOffsets]:
        """A form that it does `without` adds nothing to its word's prior."""
        known = {role: dict(log_priors) for role, log_priors in self._known.items()}
        for role, form in without:
            known[role][form] = _NO_PRIOR
        plans = {
            role: BackgroundPlan(role, forms, self._scorer.count_pieces, known[role], with_scale=with_scale)
            for role, forms in self._forms.items()
        }
        lengths = LengthPlan(self._scorer.count_pieces, most_pieces)
        queries = [*(query for plan in plans.values() for query in plan.queries), *lengths.queries]
        scored = iter(self._store.fill(queries, partial(self._progress, "Scoring priors")))
        found = {role: plan.read(list(islice(scored, len(plan.queries)))) for role, plan in plans.items()}
        return found, lengths.read(list(scored), allowance)

    def _look_up_short_forms(self) -> None:
        """One stored distribution holds them all, so that a new word does not run the background again."""
        sentences = [tuple(chain.from_iterable(background_sentences(role))) for role in self._forms]
        distributions = self._store.mean_distributions(
            sentences, partial(self._progress, "Scoring each role's one-token priors")
        )
        for (role, forms), distribution in zip(self._forms.items(), distributions, strict=True):
            short = list(compress(forms, self._scorer.count_pieces(forms) == 1))
            log_priors = np.log(distribution[self._scorer.token_ids(short)])
            self._known[role].update(zip(short, log_priors.tolist(), strict=True))
