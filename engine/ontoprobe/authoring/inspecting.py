"""What frames say, and what is wrong with them. Nothing here needs a model."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from ontoprobe import defaults
from ontoprobe.errors import InputError, InputErrors
from ontoprobe.frames import (
    NONE,
    STANDARD_ROLES,
    Binding,
    Event,
    Facet,
    Fillers,
    Frames,
    Given,
    describe_given,
    known_name,
    resolve_name,
    review,
    role_under,
    senses_taken,
    slots_of,
    standing_of,
)
from ontoprobe.io.documents import canonical_name
from ontoprobe.probes import check_wording, property_probes, slot_probes, slot_sentences

_TEXTS = pl.List(pl.String)
_FACET_SCHEMA = pl.Schema(
    {
        **{"event": pl.String(), "verbs": _TEXTS, "role": pl.String(), "given": pl.String()},
        **{"facet": pl.String(), "fillers": _TEXTS, "inherited_from": pl.String()},
        **{"senses": _TEXTS, "sentences": _TEXTS, "family": pl.String(), "left_out": pl.String()},
    }
)
_MU_SCHEMA = pl.Schema(
    {"concept": pl.String, "facet": pl.String, "declared": pl.Float64, "filler": pl.String}
)


@dataclass(frozen=True)
class FramesSummary:
    """How much a sound frames file declares."""

    file: str
    concepts: int
    events: int
    slots: int
    senses: dict[str, str]  # the sense that was taken for each name that the file uses and does not declare


def checked_summary(frames: Frames) -> FramesSummary:
    """Counts what the frames declare, or raises one error with all their problems, wording included."""
    problems = [*frames.document.problems, *review(frames)]
    slots = [(event, *slot) for event in frames.events.values() for slot in slots_of(event)]
    for slot in slots:
        try:
            check_wording(frames, *slot)
        except InputError as error:
            problems.append(error)
    if problems:
        raise InputErrors(problems)
    concepts = frames.ontology.concepts if frames.is_bundled else frames.own_concepts
    return FramesSummary(
        frames.document.file, len(concepts), len(frames.events), len(slots), senses_taken(frames.own_concepts)
    )


def facet_table(frames: Frames, typed_names: Sequence[str]) -> pl.DataFrame:
    """Returns a row for each slot and facet of the named events and concepts, or of all if none is named."""
    has_properties = any(concept.properties for concept in frames.own_concepts)
    properties = list(_property_rows(frames)) if has_properties else []
    known = [*frames.all_events, *(row["event"] for row in properties)]
    kind = "event or concept with properties" if properties else "event"
    names = [known_name(name, known, kind) for name in typed_names]
    events = (frames.all_events[name] for name in names or frames.events if name in frames.all_events)
    rows = [row for event in events for row in _role_rows(frames, event)]
    rows += (row for row in properties if row["event"] in names or not names)
    if not rows:
        remedy = "Add an event, or give a concept a property such as COLOR or PARTS."
        raise InputError("There is no event to show.", remedy, frames.document.source())
    senses = senses_taken(frames.own_concepts)
    for row in rows:
        row["senses"] = [f"{name} is taken as {senses[name]}." for name in row["fillers"] if name in senses]
    return pl.DataFrame(rows, _FACET_SCHEMA)


def _role_rows(frames: Frames, event: Event) -> Iterator[dict[str, Any]]:
    for role, given in slots_of(event):
        sentences = list(slot_sentences(frames, event, role, given))
        for facet, fillers in role_under(event, role, given, frames.ontology).fillers.items():
            yield {
                "event": event.name,
                "verbs": list(event.verbs),
                "role": role,
                "given": describe_given(given),
                "facet": facet.value,
                "fillers": list(fillers),
                "inherited_from": _inherited_from(frames, event, role, given, facet),
                "sentences": sentences,
                "family": "role",
            }


def _property_rows(frames: Frames) -> Iterator[dict[str, Any]]:
    """The rows come from a run's own probes, and so show what a run asks and what it leaves out."""
    probed = property_probes(frames, n_sampled=1, seed=defaults.SEED)
    reasons = {(omission.subject, omission.item): omission.reason for omission in probed.omissions}
    sentences: dict[tuple[str, str], list[str]] = defaultdict(list)
    for probe in slot_probes(probed.probes, "property"):
        sentences[probe.slot.event, probe.slot.role].append(probe.text)
    for concept in frames.own_concepts:
        for name, facets in frames.ontology.properties(concept.name).items():
            slot = concept.name, name
            for facet, fillers in facets.items() if slot in sentences or slot in reasons else ():
                line = reversed(frames.ontology.lineage(concept.name))
                origin = next(above.name for above in line if facet in above.properties.get(name, {}))
                yield {
                    "event": concept.name,
                    "verbs": [],
                    "role": name,
                    "given": "",
                    "facet": facet.value,
                    "fillers": list(fillers),
                    "inherited_from": None if origin == concept.name else origin,
                    "sentences": sentences.get(slot, []),
                    "family": "property",
                    "left_out": reasons.get(slot),
                }


def declared_table(
    frames: Frames, event: str, role: str, concepts: Iterable[str], given: Mapping[str, str]
) -> pl.DataFrame:
    """Returns the μ that a slot declares for each concept. All names are as the user typed them."""
    fillers, rows = _typed_fillers(frames, event, role, given), []
    for typed in concepts:
        standing = standing_of(resolve_name(typed, frames.ontology.concepts), fillers, frames.ontology)
        declared = frames.scale.mu(standing.facet, standing.steps)
        rows.append((canonical_name(typed), standing.facet.value, declared, standing.filler or None))
    return pl.DataFrame(rows, schema=_MU_SCHEMA, orient="row")


def _typed_fillers(frames: Frames, event: str, role: str, given: Mapping[str, str]) -> Fillers:
    """The fillers of an event's role, or else of a concept's property."""
    owner = canonical_name(event)
    held = frames.ontology.properties(owner) if owner in frames.ontology.concepts and not given else {}
    if held and (owner not in frames.all_events or canonical_name(role) in held):
        return held[known_name(role, held, f"property of {owner}")]
    frame = frames.all_events[known_name(event, frames.all_events, "event")]
    roles = dict.fromkeys((*frame.roles, *(name for case in frame.cases for name in case.roles)))
    condition = _read_given(given, frames, (*STANDARD_ROLES, *roles))
    return role_under(
        frame, known_name(role, roles, f"role of {frame.name}"), condition, frames.ontology
    ).fillers


def _inherited_from(frames: Frames, event: Event, role: str, given: Given, facet: Facet) -> str | None:
    """Names the most general event that a slot's facet comes from, or None if it is the slot's own."""
    stated = next((case.roles for case in event.cases if case.given == given), event.roles)[role].fillers
    fillers = set(role_under(event, role, given, frames.ontology).fillers[facet])
    in_case = bool(given) and facet in stated
    ancestors = [
        ancestor
        for ancestor in map(frames.all_events.__getitem__, sorted(event.ancestors))
        if fillers == set(role_under(ancestor, role, given, frames.ontology).fillers.get(facet, ()))
    ]
    if ancestors:
        return min(ancestors, key=lambda ancestor: len(ancestor.ancestors)).name
    return event.name if given and not in_case else None


def _read_given(given: Mapping[str, str], frames: Frames, roles: Collection[str]) -> Given:
    """Reads a condition such as `{"AGENT": "HUMAN", "AGENT.GENDER": "FEMALE"}`."""
    declared = frames.ontology.concepts
    bindings = (
        binding for event in frames.all_events.values() for case in event.cases for binding in case.given
    )
    known_properties = [
        *(name for concept in declared.values() for name in concept.properties),
        *(name for binding in bindings for name, _ in binding.properties),
    ]
    concepts: dict[str, str] = {}
    properties: dict[str, list[tuple[str, str]]] = {}
    for key, value in given.items():
        typed_role, _, name = key.partition(".")
        role = known_name(typed_role, roles, "role")
        if name:
            properties.setdefault(role, []).append(
                (known_name(name, known_properties, "property"), resolve_name(value, declared))
            )
        else:
            concepts[role] = NONE if canonical_name(value) == NONE else resolve_name(value, declared)
    for role in properties.keys() - concepts.keys():
        raise InputError(f"{role} has a property but no concept.", f"Also give one, like {role}=HUMAN.")
    return tuple(
        Binding(role, concepts[role], tuple(sorted(properties.get(role, ())))) for role in sorted(concepts)
    )
