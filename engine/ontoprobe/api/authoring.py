"""Questions to a frames file. None needs a model."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from ontoprobe.api.paths import File, choose_frames, listed
from ontoprobe.errors import InputError, InputErrors, did_you_mean
from ontoprobe.frames import (
    NONE,
    STANDARD_ROLES,
    Binding,
    Event,
    Facet,
    Frames,
    Given,
    describe_given,
    inspect_frames,
    load_library,
    resolve_name,
    review,
    role_under,
    slots_of,
    standing_of,
)
from ontoprobe.frames import frames_schema as json_schema
from ontoprobe.io.documents import canonical_name
from ontoprobe.probes import check_wording, slot_sentences


@dataclass(frozen=True)
class FramesSummary:
    file: str
    concepts: int
    events: int
    slots: int


def check_frames(frames: File | None = None, *, library: bool = False) -> FramesSummary:
    """Raises one InputError that lists every problem; its `problems` has them one by one."""
    loaded = choose_frames(frames, library, inspect_frames)
    problems = [*loaded.document.problems, *review(loaded)]
    slots = [(event, *slot) for event in loaded.events.values() for slot in slots_of(event)]
    for slot in slots:
        try:
            check_wording(loaded, *slot)
        except InputError as error:
            problems.append(error)
    if problems:
        raise InputErrors(problems)
    concepts = loaded.ontology.concepts if loaded.is_bundled else loaded.own_concepts
    return FramesSummary(loaded.document.file, len(concepts), len(loaded.events), len(slots))


def show_frames(
    events: str | Sequence[str] = (), *, frames: File | None = None, library: bool = False
) -> pl.DataFrame:
    """A row per slot and facet: its `fillers`, what they are `inherited_from`, and the slot's `sentences`."""
    typed = list(listed(events))
    loaded = _frames_with(typed, frames, library)
    rows = []
    for name in [_known(name, loaded.all_events, "event") for name in typed] or loaded.events:
        event = loaded.all_events[name]
        for role, given in slots_of(event):
            slot = {"event": name, "verbs": list(event.verbs), "role": role, "given": describe_given(given)}
            sentences = list(slot_sentences(loaded, event, role, given))
            for facet, fillers in role_under(event, role, given, loaded.ontology).fillers.items():
                origin = _origin(loaded, event, role, given, facet)
                rows.append(
                    {
                        **slot,
                        "facet": facet.value,
                        "fillers": list(fillers),
                        "inherited_from": origin,
                        "sentences": sentences,
                    }
                )
    if not rows:
        raise InputError("There is no event to show.", "Add one under events.", loaded.document.source())
    return pl.DataFrame(rows, schema_overrides={"inherited_from": pl.String})


def frames_schema() -> dict[str, Any]:
    """A JSON Schema of frames files, for editors."""
    return json_schema()


def declared_mu(
    event: str,
    role: str,
    concepts: str | Sequence[str],
    *,
    frames: File | None = None,
    library: bool = False,
    given: Mapping[str, str] | None = None,
) -> pl.DataFrame:
    """`concept`, `facet` and `declared`, with the `filler` that decided.

    `given` is like `{"INSTRUMENT": "NONE"}` or `{"AGENT": "HUMAN", "AGENT.GENDER": "FEMALE"}`.
    """
    loaded = _frames_with([event], frames, library)
    frame = loaded.all_events[_known(event, loaded.all_events, "event")]
    roles = dict.fromkeys((*frame.roles, *(name for case in frame.cases for name in case.roles)))
    condition = _read_given(given or {}, loaded, (*STANDARD_ROLES, *roles))
    fillers = role_under(
        frame, _known(role, roles, f"role of {frame.name}"), condition, loaded.ontology
    ).fillers
    rows = []
    for typed in listed(concepts):
        standing = standing_of(resolve_name(typed, loaded.ontology.concepts), fillers, loaded.ontology)
        declared = loaded.scale.mu(standing.facet, standing.steps)
        rows.append((canonical_name(typed), standing.facet.value, declared, standing.filler or None))
    schema = pl.Schema(
        {"concept": pl.String, "facet": pl.String, "declared": pl.Float64, "filler": pl.String}
    )
    return pl.DataFrame(rows, schema=schema, orient="row")


def _frames_with(events: Sequence[str], file: File | None, library: bool) -> Frames:
    """With no file, an event that the core lacks is looked for in the library."""
    loaded = choose_frames(file, library)
    in_core = all(canonical_name(name) in loaded.all_events for name in events)
    return loaded if file or in_core else load_library()


def _origin(frames: Frames, event: Event, role: str, given: Given, facet: Facet) -> str | None:
    """The most general event that a facet comes from, if the slot does not name it itself."""
    own = next((case.roles for case in event.cases if case.given == given), event.roles)[role].fillers
    fillers = set(role_under(event, role, given, frames.ontology).fillers[facet])
    in_case = bool(given) and facet in own
    sources = [
        ancestor
        for ancestor in map(frames.all_events.__getitem__, sorted(event.ancestors))
        if fillers == set(role_under(ancestor, role, given, frames.ontology).fillers.get(facet, ()))
    ]
    if sources:
        return min(sources, key=lambda ancestor: len(ancestor.ancestors)).name
    return event.name if given and not in_case else None


def _known(typed: str, names: Collection[str], kind: str) -> str:
    name = canonical_name(typed)
    if name not in names:
        choices = f"Choose from {', '.join(dict.fromkeys(names))}." if names else ""
        raise InputError(f"{name} is no {kind}.", did_you_mean(name, names) or choices)
    return name


def _read_given(given: Mapping[str, str], frames: Frames, roles: Collection[str]) -> Given:
    declared = frames.ontology.concepts
    bindings = (b for event in frames.all_events.values() for case in event.cases for b in case.given)
    known_properties = [
        *(name for concept in declared.values() for name in concept.properties),
        *(name for binding in bindings for name, _ in binding.properties),
    ]
    concepts: dict[str, str] = {}
    properties: dict[str, list[tuple[str, str]]] = {}
    for key, value in given.items():
        typed_role, _, name = key.partition(".")
        role = _known(typed_role, roles, "role")
        if name:
            properties.setdefault(role, []).append(
                (_known(name, known_properties, "property"), resolve_name(value, declared))
            )
        else:
            concepts[role] = NONE if canonical_name(value) == NONE else resolve_name(value, declared)
    for role in properties.keys() - concepts.keys():
        raise InputError(f"{role} has a property but no concept.", f"Also give one, like {role}=HUMAN.")
    return tuple(
        Binding(role, concepts[role], tuple(sorted(properties.get(role, ())))) for role in sorted(concepts)
    )
