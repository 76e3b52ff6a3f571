"""Findings against the frames as they are shown: in plain words, merged by cause, and as arrows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import polars as pl

from ontoprobe.fuzzy import IS_WEAK, SLOT

_KEY = ("model", *SLOT)
ResultRow = dict[str, Any]
KINDS = ("not-leak", "default-miss", "structural", "uneven", "other-sense")  # The most telling is first.
# Unequal defaults say more about word frequency than about the frame, so they stand apart.
CauseGroup = Literal["clear", "uneven", "observation"]
_GROUPS: tuple[CauseGroup, ...] = ("clear", "uneven", "observation")


@dataclass(frozen=True)
class Cause:
    """The findings that one concept explains in one slot, merged."""

    slot: tuple[str, str, str]
    concept: str
    group: CauseGroup
    statement: str
    lead: ResultRow  # This is the most telling of the findings.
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
    concept, outranked = finding["concept"], finding["outranked"]
    return {
        "structural": f"{concept} beats {outranked}, which the frame puts higher",
        "not-leak": f"{concept} is ruled out, yet beats the median word of {outranked}",
        "default-miss": f"no default is among the best words; {concept} leads",
        "uneven": f"{concept} is far likelier than {outranked}, an equal default",
        "other-sense": f"{concept} beats {outranked}, but {finding['other_sense']} allows it",
    }[finding["kind"]]


def causes_of(findings: list[ResultRow]) -> list[Cause]:
    """Merges one model's findings, which must not be weak. In each group, the largest cause comes first."""
    by_slot: dict[tuple[str, str, str], list[ResultRow]] = {}
    for row in findings:
        by_slot.setdefault((row["event"], row["role"], row["given"]), []).append(row)
    causes = []
    for slot, rows in by_slot.items():
        for side, merged in _merged(rows):
            lead = min(merged, key=lambda row: (KINDS.index(row["kind"]), -row["size"]))
            statement = describe(lead)
            if side == "outranked":
                statement = f"{lead['outranked']} falls below {lead['concept']}, which the frame puts lower"
            is_uneven = (lead["status"], lead["kind"]) == ("clear", "uneven")
            group: CauseGroup = "uneven" if is_uneven else lead["status"]
            causes.append(Cause(slot, lead[side], group, statement, lead, len(merged) - 1))
    return sorted(causes, key=lambda cause: (_GROUPS.index(cause.group), -cause.lead["size"]))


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
