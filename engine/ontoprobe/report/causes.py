"""Findings against the frames as they are shown: in plain words, by cause, and as arrows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, get_args

import polars as pl

from ontoprobe.frames import slot_name
from ontoprobe.fuzzy import IS_WEAK, SLOT
from ontoprobe.runs import side_name

_KEY = ("model", *SLOT)
ResultRow = dict[str, Any]
# The most telling kind is first.
KINDS = (
    "not-leak",
    "default-miss",
    "structural",
    "contrast",
    "accepted",
    "rejected",
    "uneven",
    "other-sense",
)
# In a run of method 1, unequal defaults say more about word frequency than about the frame, and stand apart.
CauseGroup = Literal["clear", "uneven", "observation", "seen"]
_GROUPS: tuple[CauseGroup, ...] = get_args(CauseGroup)
_DOUBTS = {
    "word-length": "a word's length may explain it",
    "word-sense": "its word may mean something else",
    "other-role": "the sentences could be asking for another role",
}
_CAUSES = pl.Schema(
    {
        "model": pl.String,
        "slot": pl.String,
        "concept": pl.String,
        "winner": pl.String,
        "outranked": pl.String,
        "group": pl.String,
        "statement": pl.String,
        "size": pl.Float64,
        "ci_low": pl.Float64,
        "ci_high": pl.Float64,
        "agreeing": pl.Int64,
        "templates": pl.Int64,
        "more": pl.Int64,
        "reason": pl.String,
    }
)


@dataclass(frozen=True)
class Cause:
    """What one concept explains in one slot."""

    slot: tuple[str, str, str]
    concept: str
    group: CauseGroup
    statement: str
    lead: ResultRow  # This is the most telling comparison.
    n_more: int

    @property
    def evidence(self) -> str:
        lead = self.lead
        interval = "" if lead["ci_low"] is None else f" [{lead['ci_low']:.1f}, {lead['ci_high']:.1f}]"
        sentences = f"{lead['agreeing']} of {lead['templates']} sentences"
        more = f"; {self.n_more} more" if self.n_more else ""
        shown = "one sentence only" if self.group == "observation" else sentences
        return f"by {lead['size']:.1f}{interval}, {shown}{more}"


def describe(finding: ResultRow) -> str:
    """Words a row of `violations`, starting with its cause."""
    concept, outranked = _named(finding, "concept"), _named(finding, "outranked")
    is_low, has_cause = finding["direction"] == "too-low", bool(finding["cause"])
    statement = {
        "structural": _falls(outranked, concept)
        if is_low
        else f"{concept} beats {outranked}, which the frame puts higher",
        "not-leak": f"{concept} is ruled out, yet beats the median word of {outranked}",
        "default-miss": f"no default is among the best words; {concept} "
        + (f"beats {outranked}" if has_cause else "leads"),
        "contrast": f"{outranked} is allowed, yet falls below {concept}, an unrelated word",
        "accepted": f"{concept} is ruled out, yet is near the best allowed word, far above {outranked}",
        "rejected": f"{outranked} is a default, yet is near unrelated words, far below {concept}",
        "uneven": f"{outranked} is far less likely than {concept}, an equal default",
        "other-sense": f"{concept} beats {outranked}, but {finding['other_sense']} allows it",
    }[finding["kind"]]
    return f"{statement} ({_DOUBTS[finding['doubt']]})" if finding["doubt"] in _DOUBTS else statement


def _falls(concept: str, winner: str) -> str:
    return f"{concept} falls below {winner}, which the frame puts lower"


def _named(finding: ResultRow, side: str) -> str:
    return side_name(finding[side], finding[f"{side}_word"])


def causes_of(findings: list[ResultRow]) -> list[Cause]:
    """Orders one model's findings, which must not be weak. In each group, the largest cause comes first."""
    causes = [
        Cause(
            (row["event"], row["role"], row["given"]),
            row["cause"],
            row["status"],
            describe(row),
            row,
            row["comparisons"] - 1,
        )
        for row in findings
        if row["cause"]
    ]
    causes += _first_method_causes([row for row in findings if not row["cause"]])
    return sorted(causes, key=lambda cause: (_GROUPS.index(cause.group), -cause.lead["size"]))


def cause_table(causes: Iterable[Cause]) -> pl.DataFrame:
    """In a row, `concept` is the cause, and `winner` is the side of its leading comparison that won."""
    rows = (
        {**cause.lead, **vars(cause), "slot": slot_name(*cause.slot), "more": cause.n_more}
        | {"winner": cause.lead["concept"]}
        for cause in causes
    )
    return pl.DataFrame([{name: row[name] for name in _CAUSES} for row in rows], _CAUSES)


def _first_method_causes(findings: list[ResultRow]) -> list[Cause]:
    """A run of method 1 has a row for each comparison. They are merged as its own report merged them."""
    by_slot: dict[tuple[str, str, str], list[ResultRow]] = {}
    for row in findings:
        by_slot.setdefault((row["event"], row["role"], row["given"]), []).append(row)
    causes = []
    for slot, rows in by_slot.items():
        for side, merged in _merged(rows):
            lead = min(merged, key=lambda row: (KINDS.index(row["kind"]), -row["size"]))
            statement = describe(lead)
            if side == "outranked":
                statement = _falls(lead["outranked"], lead["concept"])
            is_uneven = (lead["status"], lead["kind"]) == ("clear", "uneven")
            group: CauseGroup = "uneven" if is_uneven else lead["status"]
            causes.append(Cause(slot, lead[side], group, statement, lead, len(merged) - 1))
    return causes


def _merged(findings: list[ResultRow]) -> Iterator[tuple[str, list[ResultRow]]]:
    """Splits a slot's findings into few groups, each about one concept that is too high or too low."""
    while findings:
        groups: dict[tuple[str, str], list[ResultRow]] = {}
        for side in ("concept", "outranked"):
            for row in findings:
                if side == "concept" or row["kind"] == "structural":
                    groups.setdefault((side, row[side]), []).append(row)
        (side, _), merged = max(groups.items(), key=lambda group: len(group[1]))
        yield side, merged
        taken = set(map(id, merged))
        findings = [row for row in findings if id(row) not in taken]


def describe_untested(slots: pl.DataFrame) -> str:
    """Counts what could have no clear finding, so that silence does not read as a pass."""
    tested = slots.filter(untested="")
    n_slots, n_fillers = len(slots) - len(tested), tested["untested_fillers"].sum()
    parts = [f"{n_slots:,} of {len(slots):,} slots"] if n_slots else []
    if n_fillers:
        whose = " of the others" if n_slots else ""
        parts.append(f"{n_fillers:,} of the {tested['fillers'].sum():,} fillers{whose}")
    return (
        f"Not tested: {', and '.join(parts)}. What was left out is listed with its reason." if parts else ""
    )


def arrows_of(findings: pl.DataFrame, membership: pl.DataFrame) -> pl.DataFrame:
    """Gives a row for each arrow of a graph. A finding that outranks several `sem` fillers has several."""
    findings = findings.with_row_index("finding").with_columns(is_weak=IS_WEAK)
    concepts, pair = membership.select(*_KEY, outranked="concept"), [*_KEY, "outranked"]
    # The fillers are joined by plus signs, which a concept's name may hold too.
    is_listed = pl.format("+{}+", "fillers").str.contains(pl.format("+{}+", "outranked"), literal=True)
    several = (
        findings.join(concepts, on=pair, how="anti", maintain_order="left")
        .rename({"outranked": "fillers"})
        .join(concepts, on=_KEY, maintain_order="left_right")
        .filter(is_listed)
        .select(findings.columns)
    )
    single = findings.join(concepts, on=pair, how="semi", maintain_order="left")
    return pl.concat([single, several]).sort("finding", maintain_order=True).drop("finding")
