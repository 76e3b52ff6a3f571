"""The events' part of a run's tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import numpy as np

from ontoprobe.fuzzy import OpenView, Settings, SlotScores, agreement_of, emergent_mu, find_violations
from ontoprobe.runs.results import SENTENCE_SEPARATOR, Row, TableBuilder
from ontoprobe.stats import mean_ranks, mean_share

UNSPELLABLE = "a model's vocabulary cannot spell it"


def add_events(
    tables: TableBuilder, model: str, slots: Sequence[tuple[SlotScores, OpenView]], settings: Settings
) -> None:
    by_event: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for scores, view in slots:
        slot = scores.slot
        where = {"event": slot.event, "role": slot.role, "given": slot.given}
        sentences = {"sentences": SENTENCE_SEPARATOR.join(probe.text for probe in scores.probes)}
        agreement = agreement_of(scores, settings.prior_weight)
        for measure, share in asdict(agreement).items():
            if share is not None:
                by_event[measure.replace("_", "-")][slot.event].append(share)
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
        tables.add("slots", model, [{**where, **summary, **view.shares, **sentences}])
        tables.add("membership", model, ({**where, **row} for row in _membership(scores, settings)))
        tables.add("violations", model, ({**where, **row, **sentences} for row in findings))
        tables.add("predictions", model, ({**where, **asdict(best)} for best in view.best))
        tables.add("items", model, ({**where, **row} for row in _items(scores)))
        tables.add(
            "unscored",
            model,
            ({"subject": subject, "item": w, "reason": UNSPELLABLE} for w in scores.unspellable),
        )
    tables.add("agreement", model, (_overall(measure, events) for measure, events in by_event.items()))


def _overall(measure: str, events: dict[str, list[float]]) -> Row:
    estimate = mean_share([float(np.mean(shares)) for shares in events.values()])
    interval = {"ci_low": estimate.low, "ci_high": estimate.high} if len(events) > 1 else {}
    return {"measure": measure, "score": estimate.value, **interval, "events": len(events)}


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
                    "pieces": int(scores.pieces_by_sentence[n, column]) or None,
                    "logprob": scores.logprobs[n, column],
                    "prior": scores.log_priors[n],
                    "rank": ranks[n, column],
                }
