"""What a run found about concepts' properties, in words and as the page's tables."""

from collections import Counter
from dataclasses import dataclass
from typing import get_args

import polars as pl

from ontoprobe.english import counted, percent
from ontoprobe.fuzzy import IS_WEAK, SLOT, InheritanceOutcome
from ontoprobe.report.causes import Cause, ResultRow, cause_table, causes_of, describe_untested
from ontoprobe.report.joining import Joined
from ontoprobe.report.slot_tables import by_comparison
from ontoprobe.runs import SENTENCE_SEPARATOR

_OUTCOMES = get_args(InheritanceOutcome)  # Those that go against the frames are first.
_STATEMENTS = {
    "leaks": "{filler} does not stop at {concept}, which overrides {source}",
    "misses": "{filler} does not reach {concept} from {source}",
    "stops": "{filler} stops at {concept}, which overrides {source}",
    "reaches": "{filler} reaches {concept} from {source}",
    "undecided": "it is undecided whether {filler} passes from {source} to {concept}",
    "untested": "{filler} was not followed from {source} to {concept}",
}


@dataclass(frozen=True)
class PropertySummary:
    """What a run found about one model's properties. A part that does not apply is empty."""

    overview: str
    inheritance: str
    causes: list[Cause]
    broken: list[str]  # a line for each filler that leaks or misses


def as_event_rows(table: pl.DataFrame) -> pl.DataFrame:
    """Gives a table of properties the columns of an event's, so that the same code words and draws it."""
    where = table.rename({"concept": "event", "property": "role"})
    renamed = where.rename(lambda column: column.replace("filler", "concept"))
    return renamed.with_columns(given=pl.lit(""), other_sense=pl.lit(""))


def summarize_properties(joined: Joined, model: str) -> PropertySummary:
    slots = joined["property_slots"].filter(model=model)
    inheritance = _worded(joined["inheritance"].filter(model=model))
    broken = inheritance.filter(pl.col("outcome").is_in(["leaks", "misses"]))
    return PropertySummary(
        overview=f"{_overview(slots)} {describe_untested(slots)}".strip(),
        inheritance=_tally(inheritance),
        causes=_causes(joined, model),
        broken=broken.select(pl.format("{}: {} ({})", "property", "statement", "support"))
        .to_series()
        .to_list(),
    )


def property_tables(joined: Joined) -> dict[str, pl.DataFrame]:
    """Each table names its concept and property as `slot`, in the way of an event and its role."""
    slot = pl.format("{} {}", "concept", "property").alias("slot")
    causes = (cause for entrant in joined.entrants for cause in _causes(joined, entrant.label))
    sentences = pl.col("sentences").str.split(SENTENCE_SEPARATOR)
    comparisons = by_comparison(
        *(as_event_rows(joined[name]) for name in ("property_evidence", "properties"))
    )
    return {
        "properties": joined["properties"].with_columns(slot),
        "property_slots": joined["property_slots"].with_columns(slot, sentences),
        "property_causes": cause_table(causes),
        "property_comparisons": comparisons.with_columns(slot=pl.format("{} {}", "event", "role")).drop(SLOT),
        "inheritance": _worded(joined["inheritance"]).with_columns(slot),
    }


def _causes(joined: Joined, model: str) -> list[Cause]:
    return causes_of(as_event_rows(joined["property_findings"].filter(~IS_WEAK, model=model)).to_dicts())


def _worded(inheritance: pl.DataFrame) -> pl.DataFrame:
    ordered = inheritance.sort(pl.col("outcome").cast(pl.Enum(_OUTCOMES)), maintain_order=True)
    rows = ordered.to_dicts()
    return ordered.with_columns(
        statement=pl.Series([_STATEMENTS[row["outcome"]].format_map(row) for row in rows], dtype=pl.String),
        support=pl.Series([row["reason"] or _kept(row) for row in rows], dtype=pl.String),
    )


def _kept(row: ResultRow) -> str:
    kept, low, high = (percent(row[name]) for name in ("kept", "ci_low", "ci_high"))
    return f"it keeps {kept} [{low}, {high}] of its lead over unrelated words"


def _overview(slots: pl.DataFrame) -> str:
    if not len(slots):
        return ""
    n_concepts, shares = slots["concept"].n_unique(), slots["agreement"].drop_nulls().to_list()
    probed = f"Properties probed: {len(slots):,}, of {counted(n_concepts, 'concept')}."
    if not shares:
        return probed
    return (
        f"{probed} Given two fillers of which a frame prefers one, the model prefers it too"
        f" {percent(sum(shares) / len(shares))} of the time."
    )


def _tally(inheritance: pl.DataFrame) -> str:
    sentences = []
    for relation, right, wrong in (("inherited", "reaches", "misses"), ("overridden", "stops", "leaks")):
        if counts := Counter(inheritance.filter(relation=relation)["outcome"].to_list()):
            rest = "".join(f", {name} {counts[name]:,}" for name in ("undecided", "untested") if counts[name])
            sentences.append(
                f"Where a filler is {relation}: {right} {counts[right]:,}, {wrong} {counts[wrong]:,}{rest}."
            )
    return " ".join(sentences)
