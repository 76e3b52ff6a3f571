"""What a run found, in plain words. The terminal and the page say the same."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import starmap
from typing import Any

import polars as pl

from ontoprobe.io.omissions import Omission
from ontoprobe.probes import describe_omissions
from ontoprobe.report.arrows import IS_WEAK
from ontoprobe.report.causes import Cause, ResultRow, causes_of
from ontoprobe.report.joining import Entrant, Joined, join_runs
from ontoprobe.report.outcomes import IS_TEST
from ontoprobe.runs import Results

_TOPICS = {None: "agreement with the frames", "table": "your own sentences"}


@dataclass(frozen=True)
class Summary:
    model: str
    agreement: str
    causes: list[Cause]
    links: dict[str, dict[str, ResultRow]]  # the links that have probes, by family
    families: list[str]  # those that any link has
    tally: Counter[str]  # of the verdicts of the links' tests
    verdicts: str
    failures: str
    barred: str  # the verdicts that too few entities rule out, with the remedy
    left_out: list[str]  # a line for each reason


def summarize(results: Results) -> list[Summary]:
    """One for each of the run's models."""
    return summaries_of(join_runs([results]))


def summaries_of(joined: Joined) -> list[Summary]:
    return [_summary(joined, entrant) for entrant in joined.entrants]


def describe_difference(row: ResultRow) -> tuple[str, str]:
    """A row of `differences` for agreement or a whole family: what it says, and how surely."""
    a, b, gap = row["model_a"], row["model_b"], row["difference"]
    topic = _TOPICS.get(row["family"], f"{row['family']} probes")
    if row["method_a"] != row["method_b"]:
        why = f"they were run by methods {row['method_a']} and {row['method_b']}; run the older one again"
        return f"{a} and {b} are not compared in {topic}", why
    if not row["n"]:
        return f"{a} and {b} are not compared in {topic}", "they have none in common"
    sign = -1 if gap < 0 else 1
    ahead, behind = (a, b)[::sign]
    lead = f"{ahead} leads {behind} by {100 * abs(gap):.1f} points" if gap else f"{a} and {b} score the same"
    common = f"on the same {_count(row['n'], row['unit'].removesuffix('s'))}"
    if row["unpaired_slots"]:
        common += f", less {_count(row['unpaired_slots'], 'slot')} that they do not share"
    if row["ci_low"] is None:
        return f"{lead} in {topic}", f"no interval, {common}"
    low, high = sorted(100 * sign * row[end] for end in ("ci_low", "ci_high"))
    doubt = ", which may be noise" if gap and not row["clear"] else ""
    return f"{lead} in {topic}{doubt}", f"95% interval {low:.1f} to {high:.1f}, {common}"


def _summary(joined: Joined, entrant: Entrant) -> Summary:
    model = entrant.label
    unscored = joined["unscored"].filter(model=model).select("subject", "item", "reason")
    links = joined["links"].filter(model=model).to_dicts()
    probed = dict.fromkeys(row["link"] for row in links if row["probes"])
    agreement = joined["agreement"].filter(model=model).to_dicts()
    tally = Counter(joined["links"].filter(IS_TEST, pl.col("probes") > 0, model=model)["verdict"].to_list())
    return Summary(
        model=model,
        agreement=_agreement({row["measure"]: row for row in agreement}),
        causes=causes_of(joined["violations"].filter(~IS_WEAK, model=model).to_dicts()),
        links={link: {row["family"]: row for row in links if row["link"] == link} for link in probed},
        families=list(dict.fromkeys(row["family"] for row in links if row["link"] in probed)),
        tally=tally,
        verdicts=_verdicts(tally, [row for row in links if row["probes"]]),
        failures=_failures(Counter(joined["failures"].filter(model=model)["kind"].to_list())),
        barred=_barred(links, entrant.run.manifest.settings),
        left_out=describe_omissions(starmap(Omission, unscored.rows())),
    )


def _agreement(measures: dict[str, ResultRow]) -> str:
    if "model" not in measures:
        return ""
    model, score = measures["model"], {name: _percent(row["score"]) for name, row in measures.items()}
    interval = ""
    if model["ci_low"] is not None:
        interval = f" (95% interval {_percent(model['ci_low'])} to {_percent(model['ci_high'])})"
    one_token = f"; on one-token words alone, {score['one-token']}" if "one-token" in score else ""
    return (
        f"Over {_count(model['events'], 'event')}, the model orders two tiers of fillers as the frames do"
        f" {score['model']} of the time{interval}{one_token}."
        f" Word frequency alone scores {score['frequency']}."
    )


def _verdicts(counts: Counter[str], rows: list[ResultRow]) -> str:
    controls = [row["verdict"] == "linked" for row in rows if row["family"] == "taxonomy"]
    own = [row for row in rows if row["family"] == "table"]
    sentences = []
    if counts:
        sentences.append(
            f"Of {_count(counts.total(), 'test')} of links, the model has the link in {counts['linked']}"
            f" and lacks it in {counts['not-linked']}; undecided: {counts['undecided']}."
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


def _barred(links: list[ResultRow], settings: Mapping[str, Any]) -> str:
    judged = [row for row in links if row["bar"] is not None]
    barred = [row for row in judged if row["entities"] < settings["min_entities"]]
    if not barred:
        return ""
    most = {row["link"]: row for row in sorted(barred, key=lambda row: row["entities"])}
    listed = ", ".join(f"{link} has {row['entities']} in {row['family']}" for link, row in most.items())
    return (
        f"A verdict needs {settings['min_entities']} entities, so {_count(len(barred), 'test')} can have none"
        f" (of these, {listed}). Add items to the facts, or raise --pairs if they have more."
    )


def _count(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def _percent(share: float) -> str:
    """A half goes up, as in the page's figures. Python's own formats would take 62.5 to 62."""
    return f"{math.floor(100 * round(share, 6) + 0.5)}%"
