"""Reading a frames file on top of the bundled ones."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from ontoprobe.documents import Document, Readable, read_document
from ontoprobe.errors import Source
from ontoprobe.frames.concept_reader import ConceptReader
from ontoprobe.frames.declared import Scale
from ontoprobe.frames.event_reader import read_events
from ontoprobe.frames.ontology import Ontology
from ontoprobe.frames.records import Concept, Event
from ontoprobe.frames.specs import FramesSpec


@dataclass(frozen=True)
class Frames:
    ontology: Ontology
    events: Mapping[str, Event]  # the file's own: the ones that a run probes
    all_events: Mapping[str, Event]  # with the bundled ones
    own_concepts: tuple[Concept, ...]  # what the file adds to the bundled concepts, or redefines
    scale: Scale
    document: Document

    def source_of(self, event: str, role: str) -> Source:
        return self.document.source("EVENTS", event, role)


def load_frames(path: Path | None = None) -> Frames:
    """A user's frames, or with no path the bundled core."""
    core = _core()
    return core if path is None else _read(path, core.ontology.concepts.values(), core.events)


def extended_ontology(own_concepts: Iterable[Concept]) -> Ontology:
    """The ontology of a file whose `own_concepts` these are."""
    own = {concept.name: concept for concept in own_concepts}
    core = _core().ontology
    kept = (concept for name, concept in core.concepts.items() if name not in own)
    return Ontology((*kept, *own.values())) if own else core


@cache
def _core() -> Frames:
    folder = files("ontoprobe.bundled_ontology")
    concepts = _read(folder / "concepts.yaml", (), {}).ontology.concepts.values()
    core = _read(folder / "core-events.yaml", concepts, {})
    return Frames(core.ontology, core.events, core.events, (), core.scale, core.document)


def _read(file: Readable, concepts: Iterable[Concept], events: Mapping[str, Event]) -> Frames:
    document = read_document(file)
    spec = document.parse(FramesSpec)
    names = ConceptReader(document, spec.concepts, concepts)
    own = read_events(spec.events, names, events)
    scale = Scale(spec.membership.sem, spec.membership.relaxable_to)
    return Frames(names.ontology(), own, {**events, **own}, tuple(names.own.values()), scale, document)
