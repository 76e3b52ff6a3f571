"""What an export holds: a file's own entries, and the bundled ones that make their tree whole."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from ontoprobe.frames import NONE, Frames, Ontology, load_frames
from ontoprobe.frames.exchange.entries import Declarations, FrameEntry, concept_entry, event_entry
from ontoprobe.frames.specs import FramesSpec


@dataclass(frozen=True)
class FrameSelection:
    frames: Frames
    own: Declarations
    concepts: Mapping[str, FrameEntry]  # the file's own, then bundled ones and synsets
    events: Mapping[str, FrameEntry]
    implied_parents: Mapping[str, tuple[str, ...]]  # the links that WordNet's tree adds


@cache
def bundled() -> Declarations:
    core = load_frames()
    concepts = {name: concept_entry(concept) for name, concept in core.ontology.concepts.items()}
    return Declarations(concepts, _declared_events(core))


def select(frames: Frames) -> FrameSelection:
    own_concepts = {concept.name: concept_entry(concept) for concept in frames.own_concepts}
    own = Declarations(own_concepts, _declared_events(frames), frames.scale)
    above = sorted({name for event in frames.events.values() for name in event.ancestors} - own.events.keys())
    events = {**own.events, **{name: bundled().events.get(name, FrameEntry()) for name in above}}
    concepts: dict[str, FrameEntry] = {}
    implied = {}
    wanted = [*own.concepts, *(name for event in events.values() for name in event.concepts_in_slots())]
    for name in wanted:  # which grows on the way
        if name not in concepts and name != NONE:
            entry = concepts[name] = own.concepts.get(name) or bundled().concepts.get(name, FrameEntry())
            implied[name] = _implied_parents(name, entry, frames.ontology)
            wanted += [*entry.parents, *implied[name], *entry.concepts_in_slots()]
    return FrameSelection(frames, own, concepts, events, implied)


def _declared_events(frames: Frames) -> dict[str, FrameEntry]:
    return {name: event_entry(spec) for name, spec in frames.document.parse(FramesSpec).events.items()}


def _implied_parents(name: str, entry: FrameEntry, ontology: Ontology) -> tuple[str, ...]:
    """The nearest declared concepts that an anchor puts the concept under."""
    if name in ontology.concepts and not entry.synsets:
        return ()
    declared = [node for node in ontology.ancestors(name) if node in ontology.concepts and node != name]
    higher = [node for node in declared if ontology.is_below(name, node)]
    nearest = (node for node in declared if not any(ontology.is_below(other, node) for other in higher))
    return tuple(sorted(node for node in nearest if node not in entry.parents))
