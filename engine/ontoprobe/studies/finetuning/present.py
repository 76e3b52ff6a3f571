"""The findings of a training in words, tables and charts."""

from collections.abc import Iterator, Sequence

import polars as pl

from ontoprobe.charts import COLOURS, Chart
from ontoprobe.english import counted
from ontoprobe.fuzzy import TOPIC_NAME, Settings
from ontoprobe.runs import (
    STUDY,
    UNSEEN_FACTS,
    Measure,
)
from ontoprobe.studies.charts import dots_with_intervals, names_in_order, size_note
from ontoprobe.studies.finetuning.exams import DIAGNOSED
from ontoprobe.studies.finetuning.measure import STAGES, stages_of
from ontoprobe.studies.finetuning.plan import TrainingPlan
from ontoprobe.studies.finetuning.read import FAMILIES
from ontoprobe.studies.left_out import left_out_notes, left_out_table
from ontoprobe.studies.measures import with_interval

_LESSONS = pl.Schema(dict.fromkeys(("stage", "link", "family", "text", "answer"), pl.String))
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


def set_notes(wide: pl.DataFrame, measures: Sequence[Measure], changes: pl.DataFrame) -> Iterator[str]:
    """Unseen synonyms and links come first, since the rest can be learnt by heart."""
    by_name = {(measure.set, measure.metric): measure for measure in measures}
    yield from (note for name, note in _NONE_HELD_OUT.items() if name not in wide["set"])
    for (name,), rows in wide.group_by("set", maintain_order=True):
        before, after, shuffled = (by_name.get((name, f"score_{stage}")) for stage in STAGES)
        assert before and after
        control = f", and the shuffled control gets {shuffled.value:.2f}" if shuffled else ""
        yield (
            f"Unseen {name.replace('+', ' and ')}: the score goes from {before.value:.2f} to "
            f"{after.value:.2f}{control}. {_change(changes.filter(set=name))} {_mended(rows)}"
        )
    if n := wide["linked_before"].null_count():
        yield (
            f"{n} of {len(wide)} tests have under {Settings().min_entities} entities, and so a score but no "
            "verdict. They count as neither failing nor linked. Give more facts, or raise --pairs."
        )


def diagnosis_notes(diagnosis: pl.DataFrame) -> Iterator[str]:
    """Says how training moved each link's diagnosis. Links that moved alike are named together."""
    for (name,), rows in diagnosis.group_by("set", maintain_order=True):
        wide = rows.with_columns(topic=TOPIC_NAME).pivot("stage", index="topic", values="diagnosis")
        moves = wide.group_by("before", "after", maintain_order=True).agg(pl.col("topic").str.join(", "))
        said = (
            f"{f'stays {after}' if before == after else f'from {before} to {after}'} for {topics}"
            for before, after, topics in moves.rows()
        )
        yield f"Diagnosis on {DIAGNOSED[str(name)]} items: {'; '.join(said)} (see diagnosis.csv)."


def _change(changes: pl.DataFrame) -> str:
    """Names the families that clearly moved. A rise that the control may share says little of the links."""
    clear = changes.filter("clear", pl.col("link").is_null(), pl.col("family").is_in(FAMILIES))
    rose, fell = (
        clear.filter(moved, against="before")["family"].to_list()
        for moved in (pl.col("difference") > 0, pl.col("difference") < 0)
    )
    moves = [f"{verb} in {', '.join(names)}" for verb, names in (("rises", rose), ("falls", fell)) if names]
    if not moves:
        return "No family changes clearly."
    leads = clear.filter(pl.col("difference") > 0, against="shuffled")["family"].to_list()
    shared = [family for family in rose if family not in leads and "shuffled" in changes["against"]]
    doubt = f" It is not clearly above the control in {', '.join(shared)}." if shared else ""
    return f"It clearly {', and '.join(moves)}.{doubt}"


def _mended(rows: pl.DataFrame) -> str:
    if rows["linked_before"].is_null().all():
        return "No test has enough entities for a verdict."
    failing, passing = rows.filter(~pl.col("linked_before")), rows.filter("linked_before")
    by_family = failing.group_by("family", maintain_order=True).agg(pl.sum("linked_after"), pl.len())
    counts = ", ".join(f"{family} {mended} of {n}" for family, mended, n in by_family.rows())
    n_mended, n_kept = failing["linked_after"].sum(), passing["linked_after"].sum()
    mended = f"Of {counted(len(failing), 'failing test')}, {n_mended} became linked ({counts})."
    kept = f"Of {counted(len(passing), 'linked test')}, {n_kept} stayed so."
    return " ".join(said for said, tests in ((mended, failing), (kept, passing)) if len(tests))


def text_note(measures: Sequence[Measure], source: str) -> str:
    by_metric = {measure.metric: measure for measure in measures if measure.set == "text"}
    before, after, loss = (
        by_metric["pseudo_perplexity_before"],
        by_metric["pseudo_perplexity_after"],
        by_metric["loss"],
    )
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
    score: dict[str, object] = {
        "field": "value",
        "type": "quantitative",
        "scale": {"domain": [0, 1]},
        "title": "Score",
    }
    score["axis"] = {"values": [0, 0.5, 1]}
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
    return Chart("before-and-after", f"{caption} {size_note(points['n'], 'links for each mark')}", spec)


def plan_notes(plan: TrainingPlan, tests: pl.DataFrame) -> Iterator[str]:
    split, trained = plan.split, plan.courses["after"]
    taught, unseen = (
        ", ".join(subject.link.name for subject in side) for side in (split.taught, split.unseen_links)
    )
    yield (
        f"Taught in {len(trained.lessons):,} sentences: {taught}. Held out: {unseen or 'no link'}. "
        "A test is one link in one family; it fails if its verdict is not linked."
    )
    covered = {(lesson.link, lesson.family) for lesson in trained.lessons}
    untaught = [test for test in plan.exams["templates"].tests if test not in covered]
    if untaught:
        yield f"No training sentence could be drawn for: {', '.join(map(' '.join, untaught))}."
    yield from left_out_notes(plan.left_out)
    before = tests.filter(stage="before")
    if n_unscored := before["unscored"].sum():
        yield f"{n_unscored:,} probes hold a word that the model cannot spell, and are not scored."
    if n_empty := before["score"].null_count():
        yield f"{n_empty} tests have no probe that could be scored, and are left out (see tests.csv)."
    yield (
        "The folder that holds this study is the trained model: give it to run as --model. A run on the same"
        " facts includes the entities that were taught, and so flatters it: give --facts its"
        f" {STUDY}/{UNSEEN_FACTS}.csv, and --link each link to be tested."
    )


def plan_tables(plan: TrainingPlan) -> dict[str, pl.DataFrame]:
    split = plan.split
    lessons = [
        (stage, taught.link, taught.family, taught.lesson.text, taught.lesson.answer)
        for stage, course in plan.courses.items()
        for taught in course.lessons
    ]
    held_out = [
        *(("link", subject.link.name) for subject in split.unseen_links),
        *(("word", word) for word in split.held_out_words),
        *(("entity", label) for label in split.held_out_names),
    ]
    return {
        "lessons": pl.DataFrame(lessons, _LESSONS, orient="row"),
        "held-out": pl.DataFrame(held_out, pl.Schema({"kind": pl.String, "name": pl.String}), orient="row"),
        UNSEEN_FACTS: plan.unseen_facts,
        "unscored": left_out_table(plan.left_out),
    }
