"""Takes the family `comparison` apart: what an item does as the subject, and as the standard."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.linalg import lsqr

from ontoprobe.fuzzy.background import Floats
from ontoprobe.fuzzy.links import PartialScore
from ontoprobe.fuzzy.recall import Recall
from ontoprobe.fuzzy.trials import ProbeOutcome, Trial
from ontoprobe.stats import crossed_share, item_shares, pair_share

_DAMPING = 1.0  # An item is in a few sentences only, so its effects are drawn toward zero.


def comparison_controls(recalls: Sequence[Recall], trials: Sequence[Trial]) -> Iterator[PartialScore]:
    """Yields each side's share of all pairs, and how the other steps do on the pairs that were compared."""
    by_topic = defaultdict(list)
    for trial in trials:
        if trial.first.family == "comparison" and trial.outcomes:
            by_topic[trial.first.link, trial.first.concept].append(trial)
    for recall in recalls:
        yield from _controls(recall, by_topic[recall.link, recall.concept])


def _controls(recall: Recall, trials: Sequence[Trial]) -> Iterator[PartialScore]:
    place = {item.entities[0]: n for n, item in enumerate(recall.items)}
    compared = [trial for trial in trials if place.keys() >= set(trial.first.entities)]
    if not any(recall.order[tuple(map(place.__getitem__, trial.first.entities))] for trial in compared):
        return
    as_subject, as_standard = _effects([outcome for trial in compared for outcome in trial.outcomes], place)
    # A standard that has much of the attribute should make the subject seem to have less.
    for name, effects in (("as-subject", as_subject), ("as-standard", -as_standard)):
        share = pair_share(*item_shares(recall.order, effects), is_fitted=True)
        yield PartialScore(recall.link, "comparison", name, share, len(compared), concept=recall.concept)
    probes = [trial.first for trial in compared]
    subjects, standards = np.array([[place[item] for item in probe.entities] for probe in probes]).T
    design = [probe.template for probe in probes], [probe.entities for probe in probes]
    steps = [("comparison", "name-form", recall.name_form)]
    steps += [(family, "compared-pairs", estimates) for family, estimates in recall.estimates.items()]
    for family, name, estimates in steps:
        leads = np.sign(estimates[subjects] - estimates[standards]) * recall.order[subjects, standards]
        if not np.isnan(leads).any():
            share = crossed_share(((leads + 1) / 2).tolist(), *design)
            yield PartialScore(recall.link, family, name, share, len(compared), concept=recall.concept)


def _effects(outcomes: Sequence[ProbeOutcome], place: dict[str, int]) -> tuple[Floats, Floats]:
    """Regresses the log-odds of much against little on the subject, the standard and the template."""
    n, probes = len(place), [outcome.probe for outcome in outcomes]
    odds = np.array([outcome.margin * (1 if outcome.probe.order == "more" else -1) for outcome in outcomes])
    templates = np.unique([probe.template for probe in probes], return_inverse=True)[1]
    odds -= (np.bincount(templates, odds) / np.bincount(templates))[templates]
    columns = np.array([(place[probe.entities[0]], n + place[probe.entities[1]]) for probe in probes]).ravel()
    design = coo_array((np.ones(len(columns)), (np.arange(len(columns)) // 2, columns)), (len(probes), 2 * n))
    effects = lsqr(design, odds, damp=_DAMPING)[0].round(9)
    effects[np.bincount(columns, minlength=2 * n) == 0] = np.nan
    return effects[:n], effects[n:]
