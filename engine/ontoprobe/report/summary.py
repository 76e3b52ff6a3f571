"""What a run found, in plain words. The terminal and the page say the same."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import polars as pl

from ontoprobe.runs import Results

Row = dict[str, Any]
_KINDS = ("not-leak", "default-miss", "structural", "uneven", "other-sense")  # the most telling first


@dataclass(frozen=True)
class Cause:
    """The findings that one concept explains in one slot, merged."""

    slot: tuple[str, str, str]
    statement: str
    evidence: str


@dataclass(frozen=True)
class Summary:
    model: str
    agreement: str
    causes: list[Cause]  # the clear findings, largest first, then what single sentences show
    n_weak: int
    links: dict[str, dict[str, Row]]  # the links that have probes, by family
    families: list[str]  # those that any link has
    verdicts: str
    failures: str
    left_out: str


def rows_of(table: pl.DataFrame, model: str) -> list[Row]:
    return table.filter(pl.col("model") == model).to_dicts()


def summarize(results: Results, model: str) -> Summary:
    violations, links = rows_of(results.violations, model), rows_of(results.links, model)
    probed = dict.fromkeys(row["link"] for row in links if row["probes"])
    return Summary(
        model=model,
        agreement=_agreement({row["measure"]: row for row in rows_of(results.agreement, model)}),
        causes=_causes(
            [row for row in violations if row["status"] != "weak" and row["kind"] != "other-sense"]
        ),
        n_weak=sum(row["status"] == "weak" or row["kind"] == "other-sense" for row in violations),
        links={link: {row["family"]: row for row in links if row["link"] == link} for link in probed},
        families=list(dict.fromkeys(row["family"] for row in links if row["link"] in probed)),
        verdicts=_verdicts([row for row in links if row["probes"]]),
        failures=_failures(Counter(row["kind"] for row in rows_of(results.failures, model))),
        left_out=_left_out(rows_of(results.unscored, model)),
    )


def describe(finding: Row) -> str:
    concept, outranked = finding["concept"], finding["outranked"]
    return {
        "structural": f"{concept} beats {outranked}, which the frame puts higher",
        "not-leak": f"{concept} is ruled out, yet beats the median word of {outranked}",
        "default-miss": f"no default is among the best fillers; {concept} leads",
        "uneven": f"{concept} is far likelier than {outranked}, an equal default",
        "other-sense": f"{concept} beats {outranked}, but {finding['other_sense']} allows it",
    }[finding["kind"]]


def evidence(finding: Row) -> str:
    if finding["status"] == "observation":
        return f"by {finding['size']:.1f}, one sentence only"
    return f"by {finding['size']:.1f}, {finding['agreeing']} of {finding['templates']} sentences"


def _agreement(measures: dict[str, Row]) -> str:
    if "model" not in measures:
        return ""
    model = measures["model"]
    interval = (
        "" if model["ci_low"] is None else f" (95% interval {model['ci_low']:.0%} to {model['ci_high']:.0%})"
    )
    one_token = (
        f"; on one-token words alone, {measures['one-token']['score']:.0%}" if "one-token" in measures else ""
    )
    return (
        f"Over {_count(model['events'], 'event')}, the model orders two tiers of fillers as the frames do"
        f" {model['score']:.0%} of the time{interval}{one_token}."
        f" Word frequency alone scores {measures['frequency']['score']:.0%}."
    )


def _causes(findings: list[Row]) -> list[Cause]:
    by_slot: dict[tuple[str, str, str], list[Row]] = {}
    for finding in findings:
        by_slot.setdefault((finding["event"], finding["role"], finding["given"]), []).append(finding)
    ranked = []
    for slot, rows in by_slot.items():
        for side, merged in _merged(rows):
            lead = min(merged, key=lambda row: (_KINDS.index(row["kind"]), -row["size"]))
            statement = describe(lead)
            if side == "outranked":
                statement = f"{lead['outranked']} falls below {lead['concept']}, which the frame puts lower"
            more = f"; {len(merged) - 1} more" if merged[1:] else ""
            # Unequal defaults say more about word frequency than about the frame, so they come last.
            rank = (lead["status"] != "clear", lead["kind"] == "uneven", -lead["size"])
            ranked.append((rank, Cause(slot, statement, evidence(lead) + more)))
    return [cause for _, cause in sorted(ranked, key=lambda entry: entry[0])]


def _merged(findings: list[Row]) -> Iterator[tuple[str, list[Row]]]:
    """The findings in few groups, each about one concept that is too high or too low."""
    while findings:
        groups: dict[tuple[str, str], list[Row]] = {}
        for side in ("concept", "outranked"):
            for row in findings:
                if side == "concept" or row["kind"] == "structural":
                    groups.setdefault((side, row[side]), []).append(row)
        (side, _), merged = max(groups.items(), key=lambda group: len(group[1]))
        yield side, merged
        findings = [row for row in findings if row not in merged]


def _verdicts(rows: list[Row]) -> str:
    counts = Counter(row["verdict"] for row in rows if row["family"] not in ("taxonomy", "table"))
    controls = [row["verdict"] == "linked" for row in rows if row["family"] == "taxonomy"]
    own = [row for row in rows if row["family"] == "table"]
    sentences = []
    if counts:
        sentences.append(
            f"Of {_count(counts.total(), 'test')} of links, the model has the link in {counts['linked']}"
            f" and lacks it in {counts['not-linked']}; {counts['undecided']} are undecided."
        )
    if controls:
        sentences.append(f"It passes {sum(controls)} of {len(controls)} taxonomy controls.")
    if own:
        n_right, n = (
            round(sum(row["score"] * row["probes"] for row in own)),
            sum(row["probes"] for row in own),
        )
        sentences.append(
            f"In {n_right} of your {_count(n, 'sentence')}, an expected word is among the best five."
        )
        if n_long := sum(row["unwinnable"] for row in own):
            sentences.append(f"In {n_long}, no expected word is one token.")
    return " ".join(sentences)


def _failures(kinds: Counter[str]) -> str:
    artefacts = kinds.pop("artefact", 0)
    if not kinds and not artefacts:
        return ""
    listed = ", ".join(f"{n:,} {kind}" for kind, n in kinds.most_common())
    return f"Failed probes: {listed or 'none'}; apart from these, {_count(artefacts, 'artefact')}."


def _left_out(rows: list[Row]) -> str:
    links = dict.fromkeys(row["subject"] for row in rows if not row["item"])
    n_items = sum(bool(row["item"]) for row in rows)
    parts = [
        f"{', '.join(links)} (too few usable facts)" if links else "",
        f"{n_items:,} words, items or values" if n_items else "",
    ]
    return f"Left out: {'; '.join(filter(None, parts))}. The reasons are in unscored.csv." if rows else ""


def _count(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"
