"""Trains on the links and on shuffled ones, then tests both models beside the model as it was."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from pathlib import Path

import polars as pl

from ontoprobe.callbacks import Advance, Notify, Progress
from ontoprobe.errors import InputError, Source
from ontoprobe.runs import STUDY, Job, RunFolder, SentenceStore, StudyResults
from ontoprobe.scoring import ModelOptions, Scorer
from ontoprobe.scoring.training import Student, open_student
from ontoprobe.studies.bench import Bench, Findings
from ontoprobe.studies.corpus import Corpus
from ontoprobe.studies.finetuning.measure import (
    family_table,
    set_measures,
    side_by_side,
    text_measures,
    trial_changes,
)
from ontoprobe.studies.finetuning.plan import TrainingPlan, make_plan
from ontoprobe.studies.finetuning.present import (
    diagnosis_notes,
    family_chart,
    plan_notes,
    plan_tables,
    set_notes,
    text_note,
    work_note,
)
from ontoprobe.studies.finetuning.read import Material, Training

_STAGES = {"before": "the original model", "after": "the trained model", "shuffled": "the shuffled control"}
_TRAININGS = {"after": "Training", "shuffled": "Training on shuffled links"}
_TIMED_STEPS = 8


def run_study(
    material: Material,
    model: ModelOptions,
    out: Path | None,
    training: Training,
    *,
    material_files: Mapping[str, Path | None],
    text: Path | None,
    replay: Path | None,
    progress: Progress,
    notify: Notify,
) -> StudyResults:
    """Refuses all that it can before it trains. `material_files` are recorded as the study's inputs."""
    if out and out.resolve() == Path(model.name).resolve():
        remedy = "Choose a new folder with --out."
        raise InputError("This is the model to be trained.", remedy, Source(str(out)))
    student = open_student(model.name, model.device)
    texts = {name: Corpus.at(path) for name, path in (("text", text), ("replay", replay)) if path}
    plan = make_plan(material, student, training, out, texts.get("text"), texts.get("replay"))
    scorer = model.open()
    for course in plan.courses.values():
        course.destination.is_trained()  # refuses a folder that holds anything else
    for exam in plan.exams.values():
        Job(scorer, exam)  # refuses what the model cannot take

    trained = plan.courses["after"].destination
    study = trained.path / STUDY
    folder = RunFolder.chosen(study if out else None, default=str(study), notify=notify)
    bench = Bench(scorer, folder, progress, notify, is_shared=True)
    files = dict(material_files)
    for name, corpus in texts.items():
        files |= {f"{name} {n}" if n > 1 else name: file for n, file in enumerate(corpus.files, 1)}
    return bench.conduct(
        "finetune",
        lambda: _train_and_test(plan, model, student, bench),
        inputs={name: file for name, file in files.items() if file and file.is_file()},
        settings={**asdict(training), **trained.record, "training_arithmetic": student.arithmetic},
        seed=training.seed,
        n_items=plan.n_probes,
    )


def _train_and_test(plan: TrainingPlan, model: ModelOptions, student: Student, bench: Bench) -> Findings:
    _train(plan, student, bench)
    taken, logprobs = [], {}
    for stage, scorer in _scorers(plan, model, bench.scorer):
        taken += [_take_exam(name, stage, plan, scorer, bench) for name in plan.exams]
        store = SentenceStore(bench.folder.scores, scorer, "original")
        logprobs[stage] = store.score(list(plan.text), bench.stage(f"Ordinary text, {_STAGES[stage]}"))

    table, diagnosis, trials = (pl.concat(parts) for parts in zip(*taken, strict=True))
    wide, changes = side_by_side(table), trial_changes(trials)
    measures = [*set_measures(wide), *text_measures(logprobs, list(plan.text.values()))]
    families = family_table(wide)
    return Findings(
        title="Fine-tuning on attribute links",
        measures=measures,
        notes=[
            *set_notes(wide, measures, changes),
            *diagnosis_notes(diagnosis),
            text_note(measures, plan.text_source),
            *plan_notes(plan, table),
        ],
        charts=[family_chart(families, wide)],
        tables={
            "families": families,
            "changes": changes,
            "tests": table,
            "diagnosis": diagnosis,
            "text": pl.DataFrame({"text": list(plan.text), "tokens": list(plan.text.values()), **logprobs}),
            **plan_tables(plan),
        },
    )


def _train(plan: TrainingPlan, student: Student, bench: Bench) -> None:
    """Says first what lies ahead, so that a job that is too long can be stopped at once."""
    waiting = {stage: course for stage, course in plan.courses.items() if not course.destination.is_trained()}
    for stage, course in plan.courses.items():
        if stage not in waiting:
            bench.notify(f"{course.destination.path} holds this training already.")
    if waiting:
        bench.notify(work_note(plan, len(waiting), bench.scorer.identity.device))
    for stage, course in waiting.items():
        lessons = [taught.lesson for taught in course.lessons]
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


def _scorers(plan: TrainingPlan, model: ModelOptions, original: Scorer) -> Iterator[tuple[str, Scorer]]:
    """Reads each trained model back: the figures are those of the saved files."""
    yield "before", original
    for stage, course in plan.courses.items():
        yield stage, replace(model, name=str(course.destination.path)).open()


def _take_exam(name: str, stage: str, plan: TrainingPlan, scorer: Scorer, bench: Bench) -> list[pl.DataFrame]:
    """Gives a run's tables `links`, `diagnosis` and `trials` for the exam, with `stage` for the model."""
    advance = bench.stage(f"Unseen {name}, {_STAGES[stage]}")
    tables = Job(scorer, plan.exams[name]).link_tables(bench.folder.scores, advance)
    columns = pl.lit(name).alias("set"), pl.lit(stage).alias("stage"), pl.exclude("model")
    return [tables.table(table).select(columns) for table in ("links", "diagnosis", "trials")]
