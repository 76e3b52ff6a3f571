"""What a run found, in plain words. The terminal and the page say the same."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import starmap
from typing import Any

import polars as pl

from ontoprobe.english import counted, percent
from ontoprobe.fuzzy import IS_TEST, IS_WEAK, TOPIC, TOPIC_NAME
from ontoprobe.io.omissions import Omission, describe_omissions
from ontoprobe.report.causes import Cause, ResultRow, causes_of, describe_untested
from ontoprobe.report.joining import Entrant, Joined, join_runs
from ontoprobe.report.property_tables import PropertySummary, summarize_properties
from ontoprobe.runs import Results

_TOPICS = {None: "agreement with the frames", "table": "your own sentences"}


@dataclass(frozen=True)
class Summary:
    """What a run found about one model. A part that does not apply is empty."""

    model: str
    diagnoses: list[ResultRow]  # for each link and concept, with a `topic` to show and its `steps` by name
    agreement: str  # how often the model agrees with the frames
    causes: list[Cause]  # where it clearly does not
    untested: str  # how much of the frames could have no clear finding
    links: dict[str, dict[str, ResultRow]]  # the links that have probes, by family
    families: list[str]  # the families in which any link has probes
    tally: Counter[str]  # how many of the links' tests got each verdict
    verdicts: str
    failures: str
    barred: str  # the verdicts that too few entities rule out, with the remedy
    properties: PropertySummary
    left_out: list[str]  # a line for each reason


def summarize(results: Results) -> list[Summary]:
    """Returns a summary for each of the run's models."""
    return summaries_of(join_runs([results]))


def summaries_of(joined: Joined) -> list[Summary]:
    return [_summary(joined, entrant) for entrant in joined.entrants]


def describe_difference(row: ResultRow) -> tuple[str, str]:
    """Words an overall row of `differences` as a claim about two models, and the evidence for it."""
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
    common = f"on the same {counted(row['n'], row['unit'].removesuffix('s'))}"
    if row["unpaired_slots"]:
        common += f", less {counted(row['unpaired_slots'], 'slot')} that they do not share"
    if row["reworded_slots"]:
        common += (
            f"; their sentences differ in {counted(row['reworded_slots'], 'slot')}, as one model is causal"
        )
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
        diagnoses=_diagnoses(joined, model),
        agreement=_agreement({row["measure"]: row for row in agreement}),
        causes=causes_of(joined["violations"].filter(~IS_WEAK, model=model).to_dicts()),
        untested=describe_untested(joined["slots"].filter(model=model)),
        links={link: {row["family"]: row for row in links if row["link"] == link} for link in probed},
        families=list(dict.fromkeys(row["family"] for row in links if row["link"] in probed)),
        tally=tally,
        verdicts=_verdicts(tally, [row for row in links if row["probes"]]),
        failures=_failures(Counter(joined["failures"].filter(model=model)["kind"].to_list())),
        barred=_barred(links, entrant.run.manifest.settings),
        properties=summarize_properties(joined, model),
        left_out=describe_omissions(starmap(Omission, unscored.rows())),
    )


def _diagnoses(joined: Joined, model: str) -> list[ResultRow]:
    steps = joined["steps"].filter(model=model).partition_by(TOPIC, as_dict=True)
    return [
        {**row, "steps": {step["step"]: step for step in steps[row["link"], row["concept"]].to_dicts()}}
        for row in joined["diagnosis"].filter(model=model).with_columns(topic=TOPIC_NAME).to_dicts()
    ]


def _agreement(measures: dict[str, ResultRow]) -> str:
    if "model" not in measures:
        return ""
    model, score = measures["model"], {name: percent(row["score"]) for name, row in measures.items()}
    interval = ""
    if model["ci_low"] is not None:
        interval = f" (95% interval {percent(model['ci_low'])} to {percent(model['ci_high'])})"
    one_token = ""
    if "one-token" in score:
        one_token = f" On single-token words the model scores {score['one-token']}."
    return (
        f"Given two words of which a frame prefers one, the model prefers it too {score['model']} of the time"
        f" over {counted(model['events'], 'event')}{interval}."
        f" Word frequency alone scores {score['frequency']}.{one_token}"
    )


def _verdicts(counts: Counter[str], rows: list[ResultRow]) -> str:
    controls = [row["verdict"] for row in rows if row["family"] == "taxonomy"]
    own_sentences = [row for row in rows if row["family"] == "table"]
    sentences = []
    if counts:
        sentences.append(
            f"In {counted(counts.total(), 'test')} of links (such as that of net worth to rich), the model"
            f" has the link in {counts['linked']} and lacks it in {counts['not-linked']};"
            f" undecided: {counts['undecided']}."
        )
    if controls:
        sentences.append(
            f"In {counted(len(controls), 'easier test')} of what kind a thing is, it passes"
            f" {controls.count('linked')} and fails {controls.count('not-linked')}."
        )
    if own_sentences:
        n_right = round(sum(row["score"] * row["probes"] for row in own_sentences))
        n_sentences = sum(row["probes"] for row in own_sentences)
        sentences.append(
            f"In {n_right} of your {counted(n_sentences, 'sentence')},"
            " an expected word is among the model's best five."
        )
        if n_long := sum(row["unwinnable"] for row in own_sentences):
            sentences.append(
                f"In {n_long}, every expected word is in pieces, and one must be as likely as the fifth."
            )
    return " ".join(sentences)


def _failures(kinds: Counter[str]) -> str:
    artefacts = kinds.pop("artefact", 0)
    if not kinds and not artefacts:
        return ""
    listed = ", ".join(f"{n:,} {kind}" for kind, n in kinds.most_common())
    no_words = f"; {artefacts:,} more were not whole words" if artefacts else ""
    return f"Wrong answers by kind (see the report): {listed or 'none'}{no_words}."


def _barred(links: list[ResultRow], settings: Mapping[str, Any]) -> str:
    """Says which tests have too few entities for a verdict, and names each link's best such test."""
    judged = [row for row in links if row["bar"] is not None]
    barred = [row for row in judged if row["entities"] < settings["min_entities"]]
    if not barred:
        return ""
    most = {row["link"]: row for row in sorted(barred, key=lambda row: row["entities"])}
    by_family = defaultdict(list)
    for link, row in most.items():
        by_family[row["family"]].append(f"{link} has {row['entities']}")
    listed = "; ".join(f"in {family}, {', '.join(counts)}" for family, counts in by_family.items())
    return (
        f"A verdict needs {settings['min_entities']} entities (people, cities and so on), so"
        f" {counted(len(barred), 'test')} can have none ({listed})."
        " Add items to the facts, or raise --pairs if they have more."
    )
