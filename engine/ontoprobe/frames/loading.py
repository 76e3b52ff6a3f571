"""Loads a frames file on top of the bundled ones."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from pathlib import Path

from ontoprobe.errors import InputError, Source, did_you_mean
from ontoprobe.frames.concept_reader import ConceptReader
from ontoprobe.frames.declared import Scale
from ontoprobe.frames.event_reader import read_events
from ontoprobe.frames.notation import Concept, Event
from ontoprobe.frames.ontology import Ontology, overlaid
from ontoprobe.frames.specs import FramesSpec
from ontoprobe.io.documents import Document, Readable, canonical_name, read_document

_BUNDLED = "ontoprobe.bundled_ontology"
_ONTOLOGY_ENDINGS = (".owl", ".owx", ".ofn", ".rdf", ".ttl", ".nt", ".jsonld", ".obo")


@dataclass(frozen=True, eq=False)
class Frames:
    ontology: Ontology
    events: Mapping[str, Event]  # the file's own: the ones that a run probes
    all_events: Mapping[str, Event]  # with the core events
    own_concepts: tuple[Concept, ...]  # what the file adds to the bundled concepts, or redefines
    scale: Scale
    document: Document
    unknown: frozenset[str]  # names that mean nothing; none, unless the document has problems
    is_bundled: bool = False
    whole: "Frames | None" = None  # the frames that `events` were picked from

    def picked(self, typed_events: Iterable[str]) -> "Frames":
        """These frames with just the named events, which keep the probes that they have in the whole."""
        names = {known_name(typed, self.events, "event") for typed in typed_events}
        return replace(self, events={n: event for n, event in self.events.items() if n in names}, whole=self)

    def home_of(self, event: str) -> "Frames":
        """The frames that define an event. A core event is the same with the library as without it."""
        return _core() if self.is_bundled and event in _core().events else self.whole or self

    def source_of(self, event: str, role: str) -> Source:
        return self.home_of(event).document.source("EVENTS", event, role)


def known_name(typed: str, names: Collection[str], kind: str) -> str:
    """Returns the canonical form of a typed name, which must be among `names`."""
    name = canonical_name(typed)
    if name not in names:
        choices = f"Choose from {', '.join(dict.fromkeys(names))}." if names else ""
        raise InputError(f"{name} is no {kind}.", did_you_mean(name, names) or choices)
    return name


def load_frames(path: Path | None = None) -> Frames:
    """A user's frames, or with no path the bundled core. Raises InputError with every problem."""
    frames = inspect_frames(path)
    frames.document.raise_problems()
    return frames


def inspect_frames(path: Path | None) -> Frames:
    """As much of a file as can be read. Its problems are in `document.problems`."""
    return _core() if path is None else _on_core(path)


@cache
def load_library() -> Frames:
    """The bundled frames with the library's events beside the core events."""
    library = _on_core(files(_BUNDLED) / "library.yaml")
    library.document.raise_problems()
    return replace(library, events=library.all_events, is_bundled=True)


def extended_ontology(own_concepts: Iterable[Concept]) -> Ontology:
    """The ontology of a file whose `own_concepts` these are."""
    core, own = _core().ontology, tuple(own_concepts)
    return overlaid(core.concepts, own) if own else core


@cache
def _core() -> Frames:
    upper = _read(files(_BUNDLED) / "concepts.yaml", (), {})
    upper.document.raise_problems()
    core = _read(files(_BUNDLED) / "core-events.yaml", upper.ontology.concepts.values(), {})
    return replace(core, own_concepts=(), is_bundled=True)


def _on_core(file: Readable) -> Frames:
    return _read(file, _core().ontology.concepts.values(), _core().events)


def _read(file: Readable, concepts: Iterable[Concept], events: Mapping[str, Event]) -> Frames:
    if Path(file.name).suffix.lower() in _ONTOLOGY_ENDINGS:
        remedy = "Turn it into one with `ontoprobe frames import`, or give it to `ontoprobe audit` as it is."
        raise InputError("This is named as an ontology, and not as a frames file.", remedy, Source(str(file)))
    document = read_document(file)
    spec = document.parse_sound_part(FramesSpec)
    names = ConceptReader(document, spec.concepts, concepts)
    own_events = read_events(spec.events, names, events)
    return Frames(
        ontology=names.ontology(),
        events=own_events,
        all_events={**events, **own_events},
        own_concepts=tuple(names.own.values()),
        scale=Scale(spec.membership.sem, spec.membership.relaxable_to),
        document=document,
        unknown=frozenset(names.unknown),
    )
