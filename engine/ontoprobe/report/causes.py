"""Findings against the frames in plain words, merged by cause."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

ResultRow = dict[str, Any]
KINDS = ("not-leak", "default-miss", "structural", "uneven", "other-sense")  # the most telling first
# Unequal defaults say more about word frequency than about the frame, so they stand apart.
Group = Literal["clear", "uneven", "observation"]
_GROUPS: tuple[Group, ...] = ("clear", "uneven", "observation")


@dataclass(frozen=True)
class Cause:
    """The findings that one concept explains in one slot, merged."""

    slot: tuple[str, str, str]
    concept: str
    group: Group
    statement: str
    lead: ResultRow  # the most telling of them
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
        "default-miss": f"no default is among the best fillers; {concept} leads",
        "uneven": f"{concept} is far likelier than {outranked}, an equal default",
        "other-sense": f"{concept} beats {outranked}, but {finding['other_sense']} allows it",
    }[finding["kind"]]


def causes_of(findings: list[ResultRow]) -> list[Cause]:
    """Of one model's findings, less the weak ones; in each group, largest first."""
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
            group: Group = "uneven" if is_uneven else lead["status"]
            causes.append(Cause(slot, lead[side], group, statement, lead, len(merged) - 1))
    return sorted(causes, key=lambda cause: (_GROUPS.index(cause.group), -cause.lead["size"]))


def _merged(findings: list[ResultRow]) -> Iterator[tuple[str, list[ResultRow]]]:
    """The findings in few groups, each about one concept that is too high or too low."""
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
