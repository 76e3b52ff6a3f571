"""Teach a model the links that it lacks."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from ontoprobe.api.generating import Inputs
from ontoprobe.api.paths import File, as_path, choose_frames, listed
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.errors import InputError, Source
from ontoprobe.facts import load_links
from ontoprobe.runs import STUDY, RunFolder, StudyResults
from ontoprobe.scoring import DEFAULT_MODEL, Precision, load_scorer
from ontoprobe.scoring.training import open_student
from ontoprobe.studies import Bench, Corpus
from ontoprobe.studies.finetuning import Material, Training, check_plan, conduct_plan, make_plan


def finetune(
    *,
    frames: File | None = None,
    library: bool = False,
    links: File | None = None,
    link: str | Sequence[str] = (),
    hold_out: str | Sequence[str] = (),
    facts: File | None = None,
    text: File | None = None,
    replay: File | None = None,
    model: File = DEFAULT_MODEL,
    out: File | None = None,
    sentences: int = Training.sentences,
    learning_rate: float = Training.learning_rate,
    replay_weight: float = Training.replay_weight,
    control: bool = True,
    pairs: int = Training.pairs,
    limit: int = Training.limit,
    seed: int = 0,
    device: str | None = None,
    precision: Precision = "exact",
    progress: Progress = no_progress,
    notify: Notify = no_notes,
) -> StudyResults:
    """Train `model` on links and facts, save it in `out`, and report in `out/study` on what it never saw.

    The loss on ordinary text is measured on `limit` sentences of `text`. A training that `out` holds already
    is not repeated, and no model is overwritten.
    """
    training = Training(
        sentences=sentences,
        learning_rate=learning_rate,
        replay_weight=replay_weight,
        control=control,
        pairs=pairs,
        limit=limit,
        seed=seed,
    )
    target = as_path(out)
    if target and target.resolve() == Path(model).resolve():
        remedy = "Choose a new folder with --out."
        raise InputError("This is the model to be trained.", remedy, Source(str(target)))
    ontology = choose_frames(frames, library).ontology
    chosen, table = Inputs(frames, library, links, link, facts, "links").links_and_facts(ontology)
    held = list(map(load_links(as_path(links), ontology).named, listed(hold_out)))

    student = open_student(str(model), device)
    material = Material(chosen, held, table, ontology)
    texts = {name: Corpus.at(as_path(path)) for name, path in (("text", text), ("replay", replay)) if path}
    plan = make_plan(material, student, training, target, texts.get("text"), texts.get("replay"))
    scorer = load_scorer(str(model), device=device, precision=precision)
    check_plan(plan, scorer)

    study = plan.courses["after"].destination.path / STUDY
    folder = RunFolder.chosen(study if target else None, default=str(study), notify=notify)
    bench = Bench(scorer, folder, progress, notify, is_shared=True)
    files = {"frames": frames, "links": links, "facts": facts}
    for name, corpus in texts.items():
        files |= {f"{name} {n}" if n > 1 else name: file for n, file in enumerate(corpus.files, 1)}
    return bench.conduct(
        "finetune",
        lambda: conduct_plan(plan, student, bench),
        inputs={name: as_path(file) for name, file in files.items() if file and as_path(file).is_file()},
        settings={
            **asdict(training),
            **plan.courses["after"].destination.record,
            "training_arithmetic": student.arithmetic,
        },
        seed=seed,
        n_items=plan.n_probes,
    )
