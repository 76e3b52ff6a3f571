"""The tables of findings: rows for causes, for their comparisons, and for each comparison's sentences."""

import re
from collections.abc import Iterator, Sequence

import polars as pl

from ontoprobe.english import head_word
from ontoprobe.fuzzy import SLOT, Finding, Floats, Settings, Side, SlotComparison, SlotScores

_WHERE = dict.fromkeys(("model", *SLOT), pl.String())
_PAIR = dict.fromkeys(("kind", "concept", "outranked"), pl.String())
_FIGURES = {
    **dict.fromkeys(("size", "ci_low", "ci_high"), pl.Float64()),
    **dict.fromkeys(("agreeing", "templates"), pl.Int64()),
    **dict.fromkeys(("holds_at", "status"), pl.String()),
}
_WORDS = dict.fromkeys(("concept_word", "outranked_word"), pl.String())
# A run of method 1 has a row for each comparison, and lacks these columns.
CAUSE_COLUMNS = {
    **dict.fromkeys(("cause", "direction"), pl.String()),
    "place": pl.Float64(),
    **_WORDS,
    "comparisons": pl.Int64(),
    **dict.fromkeys(("evidence", "doubt", "reason"), pl.String()),
}
VIOLATION_SCHEMA = pl.Schema(
    {**_WHERE, **_PAIR, **_FIGURES, "other_sense": pl.String(), **CAUSE_COLUMNS, "sentences": pl.String()}
)
COMPARISON_SCHEMA = pl.Schema(
    {**_WHERE, "cause": pl.String(), **_PAIR, **_WORDS, **_FIGURES, "rests_on_length": pl.Boolean()}
)
EVIDENCE_SCHEMA = pl.Schema(
    {
        **_WHERE,
        "cause": pl.String(),
        **_PAIR,
        "text": pl.String(),
        **_WORDS,
        **dict.fromkeys(
            ("concept_logprob", "outranked_logprob", "concept_fit", "outranked_fit"), pl.Float64()
        ),
        "gap": pl.Float64(),
    }
)


def side_name(name: str, word: str | None) -> str:
    """A side of a comparison in prose: a synset by its word, and `A+B` as `A and B`."""
    if word:
        return f"“{word}”" if name.islower() else name
    parts = re.split(r"(?<=[^+])\+(?=[^+])", name)
    return " and ".join(f"“{head_word(part)}”" if head_word(part) else part for part in parts)


def finding_tables(
    findings: Sequence[Finding], scores: SlotScores, settings: Settings
) -> dict[str, list[dict[str, object]]]:
    """Maps the name of each table to one slot's rows of it."""
    fits = scores.fits_by_sentence(settings.prior_weight)
    return {
        "violations": [_violation_row(finding, scores) for finding in findings],
        "comparisons": [
            {"cause": finding.cause, **_comparison_row(comparison, scores)}
            for finding in findings
            for comparison in finding.comparisons
        ],
        "evidence": [row for finding in findings for row in _evidence_rows(finding, scores, fits)],
    }


def _violation_row(finding: Finding, scores: SlotScores) -> dict[str, object]:
    lead, *others = finding.comparisons

    def named(side: Side) -> str:
        return side_name(side.name, _word_of(side, scores))

    evidence = (
        f"{named(other.winner)} over {named(other.loser)} by {other.size.value:.1f}" for other in others
    )
    return {
        **vars(finding),
        **_comparison_row(lead, scores),
        "kind": "other-sense" if finding.other_sense else lead.kind,
        "status": finding.status,
        "comparisons": len(finding.comparisons),
        "evidence": "; ".join(evidence),
    }


def _evidence_rows(finding: Finding, scores: SlotScores, fits: Floats) -> Iterator[dict[str, object]]:
    """`fits` are by sentence. In each sentence, a class is shown by the word at its median there."""
    for comparison in finding.comparisons:
        for n, probe in enumerate(scores.probes):
            row = {"cause": finding.cause, **_pair(comparison), "text": probe.text, "gap": comparison.gaps[n]}
            for column, side in (("concept", comparison.winner), ("outranked", comparison.loser)):
                word = side.middle(fits[:, n])
                row[f"{column}_word"] = scores.candidates[word].forms[0]
                row[f"{column}_logprob"] = scores.logprobs[word, n]
                row[f"{column}_fit"] = float(side.of(fits[:, n]))
            yield row


def _pair(comparison: SlotComparison) -> dict[str, object]:
    return {"kind": comparison.kind, "concept": comparison.winner.name, "outranked": comparison.loser.name}


def _word_of(side: Side, scores: SlotScores) -> str:
    """A class has no word of its own."""
    first = scores.candidates[side.words[0]]
    return first.forms[0] if first.concept == side.name else ""


def _comparison_row(comparison: SlotComparison, scores: SlotScores) -> dict[str, object]:
    return {
        **_pair(comparison),
        "concept_word": _word_of(comparison.winner, scores),
        "outranked_word": _word_of(comparison.loser, scores),
        "size": comparison.size.value,
        "ci_low": comparison.size.low,
        "ci_high": comparison.size.high,
        "agreeing": comparison.agreeing,
        "templates": len(comparison.gaps),
        "holds_at": " ".join(f"w={weight:g}" for weight in comparison.holds_at),
        "status": comparison.strength,
        "rests_on_length": comparison.rests_on_length,
    }
