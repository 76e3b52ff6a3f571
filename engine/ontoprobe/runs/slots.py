"""From the answers to role probes to scores with their priors."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from ontoprobe.callbacks import Progress
from ontoprobe.english import as_written
from ontoprobe.errors import Source
from ontoprobe.fuzzy import N_OPEN, Floats, Settings, SlotScores, most_pieces
from ontoprobe.probes import Probe, RoleProbe, background_role
from ontoprobe.runs.backend import Backend
from ontoprobe.runs.priors import Priors
from ontoprobe.scoring import Answer, Query, Scorer

# Given the fits, the candidates that a result rests on.
Needed = Callable[[SlotScores, Floats], Iterable[int]]


def words_of(probe: Probe) -> tuple[str, ...]:
    return probe.slot.forms if isinstance(probe, RoleProbe) else probe.candidates


def query_for(probe: Probe, source: Source | None = None) -> Query:
    top = 0 if isinstance(probe, RoleProbe) else N_OPEN
    return Query(probe.text, as_written(probe.text, words_of(probe)), top, source)


def score_slots(
    scorer: Scorer,
    probes: Sequence[RoleProbe],
    settings: Settings,
    progress: Progress,
    *,
    needed: Needed | None = None,
    with_scale: bool = True,
) -> list[SlotScores]:
    """For a question that leaves no run folder behind."""
    queries = list(map(query_for, probes))
    scorer.check(queries)
    answers = []
    for answer in scorer.fill(queries):
        answers.append(answer)
        progress("Scoring sentences", len(answers), len(queries))
    return with_priors(scorer, probes, answers, settings, progress, needed=needed, with_scale=with_scale)


def with_priors(
    scorer: Scorer,
    probes: Sequence[RoleProbe],
    answers: Sequence[Answer],
    settings: Settings,
    progress: Progress,
    backend: Backend | None = None,
    *,
    needed: Needed | None = None,
    with_scale: bool = True,
) -> list[SlotScores]:
    """Each slot's scores, in the probes' order.

    A form can only add to a word's prior, so without it the fit is an upper bound. With `needed`, forms of
    several pieces are scored until the candidates that it names are exact, and the other fits stay bounds.
    """
    rows: dict[tuple[str, ...], list[int]] = defaultdict(list)
    forms: dict[str, list[str]] = defaultdict(list)
    for n, probe in enumerate(probes):
        if probe.slot.key not in rows:
            forms[background_role(probe.slot.role)].extend(probe.slot.forms)
        rows[probe.slot.key].append(n)
    slots = [
        (background_role(role), [probes[n] for n in one], [answers[n] for n in one])
        for (_, role, _), one in rows.items()
    ]
    longest = max((most_pieces(asked[0].slot, found) for _, asked, found in slots), default=0)
    priors = Priors(scorer, forms, progress, backend)
    left_out = priors.long_forms() if needed else set()
    while True:
        by_role, offsets = priors.measure(longest, settings.piece_allowance, left_out, with_scale=with_scale)
        scores = [SlotScores(asked, found, by_role[role], offsets) for role, asked, found in slots]
        wanted = {
            (background_role(one.slot.role), form)
            for one in scores
            for n in (needed(one, one.fits(settings.prior_weight)) if needed else ())
            for form in one.candidates[n].forms
        }
        if left_out.isdisjoint(wanted):
            return scores
        left_out -= wanted
