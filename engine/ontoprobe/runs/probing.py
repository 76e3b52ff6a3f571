"""The work of a run of frames and links: each model in turn scores the same probe set."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from ontoprobe.callbacks import Progress
from ontoprobe.errors import Source
from ontoprobe.fuzzy import Settings
from ontoprobe.io.tables import read_written
from ontoprobe.probes import LinkProbe, Probe, ProbeSet, write_probes
from ontoprobe.probes.files import TableProbes
from ontoprobe.runs.answers import answer_files, own_answers
from ontoprobe.runs.folder import RunFolder
from ontoprobe.runs.job import Job, unspellable_words
from ontoprobe.runs.life_cycle import OtherFiles, conduct
from ontoprobe.runs.manifest import Manifest
from ontoprobe.runs.results import Results, TableBuilder
from ontoprobe.scoring import ModelOptions, reopen

if TYPE_CHECKING:
    from ontoprobe.runs.cluster.client import Cluster

# `finetune` leaves these in a model's folder.
TRAINING_RECORD = "training.json"
STUDY = "study"  # It is a folder of its own, since a model's revision is a digest of the files beside it.
UNSEEN_FACTS = "unseen-facts"


def probe_models(
    folder: RunFolder,
    manifest: Manifest,
    models: Sequence[ModelOptions],
    probe_set: ProbeSet,
    *,
    sources: Mapping[str, Source],
    settings: Settings,
    cluster: "Cluster | None",
    progress: Progress,
    render: Callable[[list[Results]], str],
    started: float,
) -> Results:
    """Checks the probes against every model before the folder is touched, then scores and publishes them.

    `manifest` lacks only its models. With a `cluster`, its workers score.
    """
    jobs = _jobs(models, probe_set, sources, cluster)

    def work() -> tuple[Results, OtherFiles]:
        tables, records = TableBuilder(), []
        while jobs:  # A finished job is dropped, and so lets go of its model's weights.
            record = jobs.pop(0).run(folder.scores, tables, settings, progress)
            notes = (record.note, _note_on_training(record.name, probe_set.probes))
            records.append(replace(record, note=" ".join(filter(None, notes))))
        results = tables.results(folder.path, replace(manifest, models=tuple(records)))
        if isinstance(probe_set, TableProbes):
            ids = [probe.id for probe in probe_set.probes]
            results = replace(
                results, answers=own_answers(probe_set.rows, ids, results.trials, results.items)
            )
        files = answer_files(results.answers)
        probe_file = manifest.inputs.get("probes")
        if probe_file and Path(probe_file.file).resolve() == folder.probes.resolve():
            return results, files  # The folder's own probe set was run, and stays as the user left it.
        return results, {**files, folder.probes.name: partial(write_probes, probe_set.probes)}

    return conduct(folder, replace(manifest, models=tuple(job.record for job in jobs)), work, render, started)


def _jobs(
    models: Sequence[ModelOptions],
    probe_set: ProbeSet,
    sources: Mapping[str, Source],
    cluster: "Cluster | None",
) -> list[Job]:
    # Beside a cluster, this process needs only the tokenizers.
    scorers = [reopen(replace(model, device="cpu") if cluster else model) for model in models]
    unspellable = unspellable_words(probe_set.probes, scorers)
    return [
        Job(scorer, probe_set, sources, unspellable, cluster.backend(scorer, model) if cluster else None)
        for scorer, model in zip(scorers, models, strict=True)
    ]


def _note_on_training(model: str, probes: Iterable[Probe]) -> str:
    """A warning for the manifest if `finetune` may have shown the model the entities that it is probed on.

    The model's folder names the links that were taught, and the entities that were held out.
    """
    try:
        taught = set(json.loads(Path(model, TRAINING_RECORD).read_bytes())["links"])
    except (OSError, ValueError, LookupError, TypeError):
        return ""
    probed = {
        item
        for probe in probes
        if isinstance(probe, LinkProbe) and probe.link in taught
        for item in probe.entities
    }
    facts = Path(model, STUDY, f"{UNSEEN_FACTS}.csv")
    unseen = read_written(facts, pl.Schema({"item": pl.String}))["item"] if facts.is_file() else ()
    if not (seen := probed.difference(unseen)):
        return ""
    return (
        f"It was fine-tuned on links that this run probes, and may have been taught {len(seen):,} of their"
        f" {len(probed):,} entities, which flatters it. Give --facts its {STUDY}/{UNSEEN_FACTS}.csv."
    )
