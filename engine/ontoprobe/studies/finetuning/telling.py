"""The findings in words and figures."""

from collections.abc import Iterator, Sequence

import polars as pl

from ontoprobe.charts import COLOURS, Chart
from ontoprobe.fuzzy import Settings
from ontoprobe.runs import Measure
from ontoprobe.stats import Estimate
from ontoprobe.studies.charts import dots_with_intervals, names_in_order
from ontoprobe.studies.finetuning.measures import STAGES, stages_of
from ontoprobe.studies.finetuning.plan import TrainingPlan
from ontoprobe.studies.finetuning.wording import FAMILIES
from ontoprobe.studies.measures import with_interval

_NONE_HELD_OUT = {
    "synonyms": "No synonym was held out: give the links more than one word for an attribute or a quality.",
    "links": "No whole link was held out: name one with --hold-out.",
}


def work_note(plan: TrainingPlan, n_trainings: int, device: str) -> str:
    trainings = "1 training" if n_trainings == 1 else f"{n_trainings} trainings"
    saving = " --no-control spares a training and a model." if "shuffled" in plan.courses else ""
    return (
        f"To do on {device}: {trainings} on {len(plan.courses['after'].lessons):,} sentences, then "
        f"{plan.n_probes:,} probes and {len(plan.text):,} ordinary sentences for each of "
        f"{1 + len(plan.courses)} models.{saving}"
    )


def set_notes(wide: pl.DataFrame, measures: Sequence[Measure]) -> Iterator[str]:
    """Unseen synonyms and links come first, since the rest can be learnt by heart."""
    found = {(one.set, one.metric): one for one in measures}
    yield from (note for name, note in _NONE_HELD_OUT.items() if name not in wide["set"])
    for (name,), rows in wide.group_by("set", maintain_order=True):
        before, after, shuffled = (found.get((name, f"score_{stage}")) for stage in STAGES)
        gain = found[name, "gain"]
        assert before and after
        control = f"; {shuffled.value:.2f} after shuffled links" if shuffled else ""
        yield (
            f"Unseen {name.replace('+', ' and ')}: the score goes from {before.value:.2f} to "
            f"{after.value:.2f} ({_change(gain)}{control}). {_mended(rows)}"
        )
    if n := wide["linked_before"].null_count():
        yield (
            f"{n} of {len(wide)} tests have under {Settings().min_entities} entities, and so a score but no "
            "verdict. They count as neither failing nor linked. Give more facts, or raise --pairs."
        )


def _change(gain: Measure) -> str:
    if gain.n == 1:
        return "one link"
    change = Estimate(gain.value or 0.0, gain.ci_low, gain.ci_high)
    return "a gain" if change.lies_above(0) else "a loss" if change.lies_below(0) else "no clear change"


def _mended(rows: pl.DataFrame) -> str:
    if rows["linked_before"].is_null().all():
        return "No test has enough entities for a verdict."
    failing, passing = rows.filter(~pl.col("linked_before")), rows.filter("linked_before")
    by_family = failing.group_by("family", maintain_order=True).agg(pl.sum("linked_after"), pl.len())
    counts = ", ".join(f"{family} {mended} of {n}" for family, mended, n in by_family.rows())
    return (
        f"Of {len(failing)} failing tests, {failing['linked_after'].sum()} became linked"
        f"{counts and f' ({counts})'}; "
        f"of {len(passing)} linked ones, {passing['linked_after'].sum()} stayed so."
    )


def text_note(measures: Sequence[Measure], source: str) -> str:
    found = {one.metric: one for one in measures if one.set == "text"}
    before, after, loss = found["pseudo_perplexity_before"], found["pseudo_perplexity_after"], found["loss"]
    return (
        f"Ordinary text: pseudo-perplexity goes from {before.value:.2f} to {after.value:.2f}, "
        f"{with_interval(loss, '{:+.1%}')}, on {loss.n:,} sentences of {source}."
    )


def family_chart(families: pl.DataFrame, wide: pl.DataFrame) -> Chart:
    stages = stages_of(wide)
    points = families.filter(pl.col("metric").str.starts_with("score_")).with_columns(
        stage=pl.col("metric").str.strip_prefix("score_")
    )
    tones = {"domain": stages, "range": [COLOURS[6], COLOURS[0], COLOURS[1]][: len(stages)]}
    stage = {"field": "stage", "type": "nominal", "sort": stages, "title": None}
    score = {"field": "value", "type": "quantitative", "scale": {"domain": [0, 1]}, "title": "Score"}
    chance = {
        "mark": {"type": "tick", "color": "black", "thickness": 1, "size": 30},
        "encoding": {"x": {**score, "field": "chance"}},
    }
    intervals, dots = dots_with_intervals(score, color={**stage, "scale": tones}, yOffset=stage)
    dots["encoding"]["shape"] = {**stage, "scale": {"domain": stages}}
    spec = {
        "data": {"values": points.to_dicts()},
        "facet": {"column": {"field": "family", "sort": FAMILIES, "title": None}},
        "spec": {
            "width": 140,
            "height": 50 * wide["set"].n_unique(),
            "encoding": {"y": names_in_order("set", "Unseen")},
            "layer": [chance, intervals, dots],
        },
    }
    caption = "Mean score over links, with its 95% interval, by what training never saw. The bar is chance."
    return Chart("before-and-after", caption, spec)
