"""Tables for frames that keep changing: only the slots that changed are judged again."""

from collections import defaultdict
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import polars as pl

from ontoprobe.callbacks import Progress
from ontoprobe.errors import InputError, Source
from ontoprobe.frames import Frames, load_frames
from ontoprobe.fuzzy import Settings
from ontoprobe.probes import ProbeSet, RoleProbe, role_probes
from ontoprobe.runs.event_rows import overall_agreement
from ontoprobe.runs.job import Job, unspellable_words
from ontoprobe.runs.manifest import Manifest
from ontoprobe.runs.results import SCHEMAS, Results, TableBuilder
from ontoprobe.scoring import Scorer

Key = tuple[str, str, str]
Tables = dict[str, pl.DataFrame]
_BY_SLOT = ("membership", "violations", "slots", "predictions", "items")


def _concepts(frames: Frames) -> list[tuple[object, bool]]:
    return [(concept, concept.is_implied) for concept in frames.own_concepts]


class LiveRun:
    def __init__(
        self, scorer: Scorer, scores: Path, settings: Settings, *, n_sampled: int, seed: int
    ) -> None:
        self._scorer, self._scores, self._settings = scorer, scores, settings
        self._generate = partial(role_probes, n_sampled=n_sampled, seed=seed)
        self.frames = load_frames()  # of the last update
        self._judged: dict[Key, tuple[list[RoleProbe], Tables]] = {}
        self.n_changed = 0  # slots, in the last update

    def update(self, frames: Frames, manifest: Manifest, progress: Progress) -> Results:
        if _concepts(frames) == _concepts(self.frames):
            frames = replace(frames, ontology=self.frames.ontology)  # with all that it has worked out
        else:
            self._judged.clear()  # the concepts decide how every slot's open vocabulary is read
        probe_set = self._generate(frames)
        if not probe_set.probes:
            raise InputError("There is nothing to probe.", "Add an event.", Source(frames.document.file))
        manifest, self.frames = replace(manifest, n_probes=len(probe_set.probes)), frames
        slots: dict[Key, list[RoleProbe]] = defaultdict(list)
        for probe in probe_set.probes:
            if isinstance(probe, RoleProbe):
                slots[probe.slot.key].append(replace(probe, concepts=None))
        changed = {key: probes for key, probes in slots.items() if self._judged.get(key, [None])[0] != probes}
        self.n_changed = len(changed)
        if changed:
            self._judge(changed, frames, manifest, progress)
        self._judged = {key: self._judged[key] for key in slots}

        model, builder = self._scorer.identity.name, TableBuilder()
        for _, tables in self._judged.values():
            builder.extend(tables)
        builder.add("unscored", model, map(asdict, probe_set.omissions))
        summaries = [row for _, tables in self._judged.values() for row in tables["slots"].to_dicts()]
        builder.add("agreement", model, overall_agreement(summaries))
        return builder.results(self._scores, manifest)

    def _judge(
        self, slots: dict[Key, list[RoleProbe]], frames: Frames, manifest: Manifest, progress: Progress
    ) -> None:
        probes = tuple(probe for group in slots.values() for probe in group)
        sources = {probe.id: frames.source_of(probe.slot.event, probe.slot.role) for probe in probes}
        builder = TableBuilder()
        unspellable = unspellable_words(probes, [self._scorer])
        job = Job(self._scorer, ProbeSet(probes), sources, unspellable, ontology=frames.ontology)
        job.run(self._scores, builder, self._settings, progress, is_cache=True)
        found = builder.results(self._scores, manifest)
        parts = {
            name: getattr(found, name).partition_by("event", "role", "given", as_dict=True)
            for name in _BY_SLOT
        }
        for key, group in slots.items():
            tables = {name: parts[name].get(key, SCHEMAS[name].to_frame()) for name in _BY_SLOT}
            self._judged[key] = (
                group,
                {**tables, "unscored": found.unscored.filter(subject=" ".join(key).strip())},
            )
