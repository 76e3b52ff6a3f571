"""Train on the links and on shuffled ones, then test both beside the model as it was."""

import time
from collections.abc import Iterator

import polars as pl

from ontoprobe.fuzzy import Settings
from ontoprobe.runs import (
    STUDY,
    UNSEEN_FACTS,
    Advance,
    Job,
    Manifest,
    SentenceStore,
    TableBuilder,
    unspellable_words,
)
from ontoprobe.scoring import Scorer, load_scorer
from ontoprobe.scoring.training import Student
from ontoprobe.studies.bench import Bench, Findings
from ontoprobe.studies.finetuning.measures import family_table, set_measures, side_by_side
from ontoprobe.studies.finetuning.plan import TrainingPlan
from ontoprobe.studies.finetuning.telling import family_chart, set_notes, text_note, work_note
from ontoprobe.studies.finetuning.text import text_measures
from ontoprobe.studies.left_out import left_out_notes, left_out_table

_STAGES = {"before": "the original model", "after": "the trained model", "shuffled": "the shuffled control"}
_TRAININGS = {"after": "Training", "shuffled": "Training on shuffled links"}
_TIMED_STEPS = 8


def check_plan(plan: TrainingPlan, scorer: Scorer) -> None:
    for course in plan.courses.values():
        course.destination.is_trained()
    for exam in plan.exams.values():
        Job(scorer, exam, {}, frozenset())  # refuses what the model cannot take


def conduct_plan(plan: TrainingPlan, student: Student, bench: Bench) -> Findings:
    _train(plan, student, bench)
    tests, logprobs = [], {}
    for stage, scorer in _scorers(plan, bench.scorer):
        tests += [_take_exam(name, stage, plan, scorer, bench) for name in plan.exams]
        store = SentenceStore(bench.folder.scores, scorer, "original")
        logprobs[stage] = store.score(list(plan.text), bench.stage(f"Ordinary text, {_STAGES[stage]}"))

    table = pl.concat(tests)
    wide = side_by_side(table)
    measures = [*set_measures(wide), *text_measures(logprobs, list(plan.text.values()))]
    families = family_table(wide)
    return Findings(
        title="Fine-tuning on attribute links",
        measures=measures,
        notes=[*set_notes(wide, measures), text_note(measures, plan.text_source), *_plan_notes(plan, table)],
        charts=[family_chart(families, wide)],
        tables={
            "families": families,
            "tests": table,
            "text": pl.DataFrame({"text": list(plan.text), "tokens": list(plan.text.values()), **logprobs}),
            **_plan_tables(plan),
        },
    )


def _train(plan: TrainingPlan, student: Student, bench: Bench) -> None:
    """Says first what lies ahead, so that a job that is too long can be stopped at once."""
    waiting = {stage: one for stage, one in plan.courses.items() if not one.destination.is_trained()}
    for stage, course in plan.courses.items():
        if stage not in waiting:
            bench.notify(f"{course.destination.path} holds this training already.")
    if waiting:
        bench.notify(work_note(plan, len(waiting), bench.scorer.identity.device))
    for stage, course in waiting.items():
        lessons = [one.lesson for one in course.lessons]
        advance = _timed(bench, _TRAININGS[stage])
        course.destination.fill(student.train(lessons, plan.replay, plan.recipe, advance))


def _timed(bench: Bench, name: str) -> Advance:
    """Says once how long a training will take."""
    started: list[float] = []

    def advance(done: int, total: int) -> None:
        bench.progress(name, done, total)
        if done == 1:
            started.append(time.monotonic())
        elif done == 1 + _TIMED_STEPS:
            minutes = (time.monotonic() - started[0]) / _TIMED_STEPS * total / 60
            if minutes > 1.5:
                bench.notify(f"{name}: about {minutes:,.0f} minutes. --sentences N sets its length.")

    return advance


def _scorers(plan: TrainingPlan, original: Scorer) -> Iterator[tuple[str, Scorer]]:
    """Reads each trained model back: the figures are those of the saved files."""
    yield "before", original
    device, precision = original.identity.device, original.identity.precision
    for stage, course in plan.courses.items():
        yield stage, load_scorer(str(course.destination.path), device=device, precision=precision)


def _take_exam(name: str, stage: str, plan: TrainingPlan, scorer: Scorer, bench: Bench) -> pl.DataFrame:
    """The rows that a run's links.csv would have for these probes. `stage` tells the models apart."""
    exam, tables = plan.exams[name], TableBuilder()
    advance = bench.stage(f"Unseen {name}, {_STAGES[stage]}")
    job = Job(scorer, exam, {}, unspellable_words(exam.probes, [scorer]))
    record = job.run(bench.folder.scores, tables, Settings(), lambda _, done, total: advance(done, total))
    manifest = Manifest(models=(record,), seed=None, settings={}, inputs={}, n_probes=len(exam.probes))
    links = tables.results(bench.folder.path, manifest).links
    return links.select(pl.lit(name).alias("set"), pl.lit(stage).alias("stage"), pl.exclude("model"))


def _plan_notes(plan: TrainingPlan, tests: pl.DataFrame) -> Iterator[str]:
    split, trained = plan.split, plan.courses["after"]
    taught, unseen = (", ".join(one.link.name for one in side) for side in (split.taught, split.unseen_links))
    yield (
        f"Taught in {len(trained.lessons):,} sentences: {taught}. Held out: {unseen or 'no link'}. "
        "A test is one link in one family; it fails if its verdict is not `linked`."
    )
    covered = {(one.link, one.family) for one in trained.lessons}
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
        "The folder that holds this study is the trained model: give it to `run --model`. A run on the same"
        " facts includes the entities that were taught, and so flatters it: give --facts its"
        f" {STUDY}/{UNSEEN_FACTS}.csv, and --link each link to be tested."
    )


def _plan_tables(plan: TrainingPlan) -> dict[str, pl.DataFrame]:
    split = plan.split
    lessons = [
        (stage, one.link, one.family, one.lesson.text, one.lesson.answer)
        for stage, course in plan.courses.items()
        for one in course.lessons
    ]
    held_out = [
        *(("link", one.link.name) for one in split.unseen_links),
        *(("word", word) for word in split.held_out_words),
        *(("entity", label) for label in split.held_out_names),
    ]
    return {
        "lessons": pl.DataFrame(
            lessons,
            pl.Schema(
                {
                    "stage": pl.String,
                    "link": pl.String,
                    "family": pl.String,
                    "text": pl.String,
                    "answer": pl.String,
                }
            ),
            orient="row",
        ),
        "held-out": pl.DataFrame(held_out, pl.Schema({"kind": pl.String, "name": pl.String}), orient="row"),
        UNSEEN_FACTS: plan.unseen_facts,
        "unscored": left_out_table(plan.left_out),
    }
