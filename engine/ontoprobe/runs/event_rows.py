"""The events' part of a run's tables."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from ontoprobe.fuzzy import OpenView, Settings, SlotScores, agreement_of, emergent_mu, find_violations
from ontoprobe.runs.results import SENTENCE_SEPARATOR, Row, TableBuilder
from ontoprobe.stats import mean_ranks, mean_share

UNSPELLABLE = "a model's vocabulary cannot spell it"
_AGREEMENTS = {"model": "agreement", "one-token": "agreement_one_token", "frequency": "agreement_frequency"}


def add_events(
    tables: TableBuilder, model: str, slots: Sequence[tuple[SlotScores, OpenView]], settings: Settings
) -> None:
    summaries = []
    for scores, view in slots:
        slot = scores.slot
        where = {"event": slot.event, "role": slot.role, "given": slot.given}
        sentences = {"sentences": SENTENCE_SEPARATOR.join(probe.text for probe in scores.probes)}
        agreement = agreement_of(scores, settings.prior_weight)
        summary = {
            "agreement": agreement.model,
            "agreement_one_token": agreement.one_token,
            "agreement_frequency": agreement.frequency,
            "unscored": len(scores.unspellable),
        }
        findings = (
            {**asdict(finding), "holds_at": " ".join(f"w={w:g}" for w in finding.holds_at)}
            for finding in find_violations(scores, settings)
        )
        subject = " ".join(slot.key).strip()
        summaries.append({**where, **summary, **view.shares, **sentences})
        tables.add("membership", model, ({**where, **row} for row in _membership(scores, settings)))
        tables.add("violations", model, ({**where, **row, **sentences} for row in findings))
        tables.add("predictions", model, ({**where, **asdict(best)} for best in view.best))
        tables.add("items", model, ({**where, **row} for row in _items(scores)))
        tables.add(
            "unscored",
            model,
            ({"subject": subject, "item": w, "reason": UNSPELLABLE} for w in scores.unspellable),
        )
    tables.add("slots", model, summaries)
    tables.add("agreement", model, overall_agreement(summaries))


def overall_agreement(slots: Sequence[Mapping[str, Any]]) -> Iterator[Row]:
    """From rows of the table `slots`. Each event counts once, however many slots it has."""
    for measure, column in _AGREEMENTS.items():
        events: dict[str, list[float]] = defaultdict(list)
        for slot in slots:
            if slot[column] is not None:
                events[slot["event"]].append(slot[column])
        if events:
            estimate = mean_share([float(np.mean(shares)) for shares in events.values()])
            interval = {"ci_low": estimate.low, "ci_high": estimate.high}
            yield {"measure": measure, "score": estimate.value, **interval, "events": len(events)}


def _membership(scores: SlotScores, settings: Settings) -> Iterator[Row]:
    fits = scores.fits(settings.prior_weight)
    emergent = emergent_mu(fits, scores.background, settings)
    for n, candidate in enumerate(scores.candidates):
        yield {
            **vars(candidate),
            "emergent": emergent[n],
            "word": candidate.forms[0] if candidate.forms else None,
            "fit": fits[n],
            "pieces": int(scores.pieces[n]) or None,
            "members": len(scores.members[n]) if n in scores.members else None,
        }


def _items(scores: SlotScores) -> Iterator[Row]:
    ranks = mean_ranks(scores.logprobs)
    scored = [[form for form in one.forms if form not in scores.unspellable] for one in scores.candidates]
    for column, probe in enumerate(scores.probes):
        for n, candidate in enumerate(scores.candidates):
            if candidate.forms:
                yield {
                    "probe": probe.id,
                    "family": probe.family,
                    "text": probe.text,
                    "template": probe.template,
                    "concept": candidate.concept,
                    "candidate": candidate.forms[0],
                    "forms": scored[n],
                    "pieces": int(scores.pieces_by_sentence[n, column]) or None,
                    "logprob": scores.logprobs[n, column],
                    "prior": scores.log_priors[n],
                    "rank": ranks[n, column],
                }
