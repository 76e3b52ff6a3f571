"""`run`, which probes models with frames and links, or with a probe set."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from ontoprobe import defaults
from ontoprobe.api.generating import Inputs, RunPart
from ontoprobe.api.paths import File, TableFile, as_path, listed, listed_files, table_file
from ontoprobe.authoring.generating import Sampling, slot_sources
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.errors import InputError, Source
from ontoprobe.frames import known_name, review_properties
from ontoprobe.fuzzy import Settings
from ontoprobe.probes import ProbeSet, RoleProbe, read_probes, slot_probes
from ontoprobe.report import render_report
from ontoprobe.runs import InputRecord, Manifest, Results, RunFolder, open_cluster, probe_models
from ontoprobe.scoring import ModelOptions, Precision


def run(
    *,
    frames: File | None = None,
    library: bool = False,
    event: str | Sequence[str] = (),
    links: File | None = None,
    link: str | Sequence[str] = (),
    facts: TableFile | None = None,
    probes: TableFile | None = None,
    as_written: bool = False,
    only: RunPart | None = None,
    models: File | Sequence[File] = defaults.MODEL,
    out: File | None = None,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    sampling: Sampling | None = None,
    settings: Settings | None = None,
    progress: Progress = no_progress,
    notify: Notify = no_notes,
    scheduler: str | None = None,
    workers: int | None = None,
) -> Results:
    """Probe the models, and write the tables and the report to `out`. Scores found there are reused.

    Without `out` it is runs/latest, and a run of other inputs or models that was there is kept beside it.
    `event` picks one event or several, and then links are probed only if links or facts are given.
    All input is checked before any model's weights load. With the address of a Dask `scheduler`, its workers
    score; with a number of `workers`, that many processes on this machine do.
    """
    started = time.monotonic()
    facts, probes = table_file(facts), table_file(probes)
    folder = RunFolder.chosen(as_path(out), default=defaults.RUN_FOLDER, notify=notify)
    sampling, settings = sampling or Sampling(), settings or Settings()
    if as_written and probes is None:
        raise InputError("--as-written is for your own sentences.", "Give them with --probes.")
    if probes is None:
        stream, loaded = Inputs(frames, library, links, link, facts, only, event).stream(sampling)
        probe_set = stream.collect()
        sources = slot_sources(loaded, probe_set.probes)
        if any(probe.family == "property" for probe in probe_set.probes):
            for flaw in review_properties(loaded):
                notify(str(flaw))
    elif frames or library or links or link or facts or sampling != Sampling():
        raise InputError(
            "A probe set is already made from its frames, links and facts.",
            "Give --probes without them and their options.",
        )
    else:
        probe_set, sources = _given_probes(as_path(probes), only, as_written)
        if event:
            probe_set = _of_events(probe_set, listed(event))

    names = dict.fromkeys(map(str, listed_files(models)))
    if not names:
        raise InputError("There is no model to probe.", "Name at least one.")
    inputs = {"frames": frames, "links": links, "facts": facts, "probes": probes}
    manifest = Manifest(
        models=(),
        seed=None if probes else sampling.seed,
        settings={
            "only": only,
            "library": library,
            "event": list(listed(event)) if event else None,
            "link": list(listed(link)) if link else None,
            **({"as_written": as_written} if probes else asdict(sampling)),
            **asdict(settings),
        },
        inputs={kind: InputRecord.of(as_path(file)) for kind, file in inputs.items() if file},
        n_probes=len(probe_set.probes),
    )

    with open_cluster(scheduler, workers) as cluster:
        results = probe_models(
            folder,
            manifest,
            [ModelOptions(name, device, precision) for name in names],
            probe_set,
            sources=sources,
            settings=settings,
            cluster=cluster,
            progress=progress,
            render=render_report,
            started=started,
        )
    if results.answers is not None:
        notify(f"Your rows, with each model's answers, are in {results.folder / 'answers.csv'}.")
    return results


def _of_events(probe_set: ProbeSet, typed_events: Iterable[str]) -> ProbeSet:
    roles = slot_probes(probe_set.probes, "role")
    if not roles:
        raise InputError("These probes have no events to pick from.", "Drop --event.")
    events = dict.fromkeys(probe.slot.event for probe in roles)
    names = {known_name(typed, events, "event") for typed in typed_events}
    first, *others = (probe for probe in roles if probe.slot.event in names)
    concepts = next(probe.concepts for probe in roles if probe.concepts is not None)
    return ProbeSet((replace(first, concepts=concepts), *others))


def _given_probes(path: Path, only: RunPart | None, as_written: bool) -> tuple[ProbeSet, dict[str, Source]]:
    probe_set, sources = read_probes(path, as_written=as_written)
    if only is None:
        return probe_set, sources
    kept = tuple(probe for probe in probe_set.probes if isinstance(probe, RoleProbe) == (only == "events"))
    if not kept:
        raise InputError(f"It has no probes for {only}.", "Drop --only.", Source(str(path)))
    return replace(probe_set, probes=kept) if only == "links" else ProbeSet(kept), sources
