"""The events' part of a run's tables."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from ontoprobe.fuzzy import (
    SLOT,
    OpenView,
    Settings,
    SlotFindings,
    SlotScores,
    agreement_of,
    find_violations,
    overall_agreement,
)
from ontoprobe.io.omissions import Omission
from ontoprobe.probes import Slot
from ontoprobe.runs.finding_rows import finding_tables
from ontoprobe.runs.results import SENTENCE_SEPARATOR, TableBuilder, TableRow, item_columns

UNSPELLABLE = "a model's vocabulary cannot spell it"


def add_events(
    tables: TableBuilder, model: str, slots: Sequence[tuple[SlotScores, OpenView]], settings: Settings
) -> None:
    """Judges one model's scored slots, and adds their rows to the tables."""
    summaries = []
    for scores, view in slots:
        slot = scores.slot
        where = {"event": slot.event, "role": slot.role, "given": slot.given}
        sentences = {"sentences": SENTENCE_SEPARATOR.join(probe.text for probe in scores.probes)}
        agreement = agreement_of(scores, settings.prior_weight)
        found = find_violations(scores, settings)
        summary = {
            "agreement": agreement.model,
            "agreement_one_token": agreement.one_token,
            "agreement_frequency": agreement.frequency,
            "unscored": len(scores.unspellable),
            **tested_counts(found, slot),
            "wording": scores.wording,
        }
        subject = " ".join(slot.key).strip()
        summaries.append({**where, **summary, **view.shares, **sentences})
        tables.add("membership", model, ({**where, **row} for row in membership_rows(scores, settings)))
        for table, rows in finding_tables(found.findings, scores, settings).items():
            tables.add(table, model, ({**where, **row, **sentences} for row in rows))
        tables.add("unscored", model, (omission.row() for omission in found.untested))
        tables.add("predictions", model, ({**where, **vars(best)} for best in view.best))
        tables.add(
            "unscored",
            model,
            (Omission(subject, word, UNSPELLABLE).row() for word in scores.unspellable),
        )
    _add_items(tables, model, [scores for scores, _ in slots])
    tables.add("slots", model, summaries)
    tables.add("agreement", model, overall_agreement(summaries))


def tested_counts(found: SlotFindings, slot: Slot) -> TableRow:
    return {
        "untested": next((omission.reason for omission in found.untested if not omission.item), ""),
        "fillers": len({name for names in slot.fillers.values() for name in names}),
        "untested_fillers": sum(bool(omission.item) for omission in found.untested),
    }


def membership_rows(scores: SlotScores, settings: Settings) -> Iterator[TableRow]:
    fits = scores.fits(settings.prior_weight).tolist()
    emergent = scores.emergent(settings.prior_weight).tolist()
    logprobs, reverse = scores.mean_logprobs.tolist(), scores.reverse.mean(axis=1).tolist()
    for n, candidate in enumerate(scores.candidates):
        yield {
            **vars(candidate),
            "emergent": emergent[n],
            "word": candidate.forms[0] if candidate.forms else None,
            "fit": fits[n],
            "logprob": logprobs[n],
            "reverse": reverse[n],
            "pieces": int(scores.pieces[n]) or None,
            "members": len(scores.members[n]) if n in scores.members else None,
        }


def _add_items(tables: TableBuilder, model: str, slots: Sequence[SlotScores]) -> None:
    """Each sentence gets a row for each of its slot's candidates that has words."""
    probes: list[TableRow] = []
    candidates: list[TableRow] = []
    counts, places, logprobs, pieces = [], [], [], []
    for scores in slots:
        where, unspellable = dict(zip(SLOT, scores.slot.key, strict=True)), set(scores.unspellable)
        worded = {n: candidate for n, candidate in enumerate(scores.candidates) if candidate.forms}
        probes += ({**vars(probe), **where, "probe": probe.id} for probe in scores.probes)
        counts += [len(worded)] * len(scores.probes)
        places.append(np.tile(len(candidates) + np.arange(len(worded)), len(scores.probes)))
        candidates += (
            {
                "concept": candidate.concept,
                "candidate": candidate.forms[0],
                "forms": [form for form in candidate.forms if form not in unspellable],
                "prior": float(scores.log_priors[n]),
            }
            for n, candidate in worded.items()
        )
        logprobs.append(scores.logprobs[list(worded)].T.ravel())
        pieces.append(scores.pieces_by_sentence[list(worded)].T.ravel())
    if candidates:
        by_row = item_columns(candidates, ("concept", "candidate", "forms", "prior"))[np.concatenate(places)]
        figures = {
            "logprob": pl.Series(np.concatenate(logprobs), dtype=pl.Float64),
            "pieces": pl.Series(np.concatenate(pieces), dtype=pl.Int64),
        }
        shared = item_columns(probes, (*SLOT, "probe", "family", "text", "template"))
        tables.add_items(model, shared, counts, by_row.to_dict() | figures)
