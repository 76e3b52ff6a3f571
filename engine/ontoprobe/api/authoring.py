"""Questions to a frames file. None needs a model."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from ontoprobe.api.paths import File, as_path
from ontoprobe.documents import canonical_name
from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.frames import (
    NONE,
    STANDARD_ROLES,
    Binding,
    Frames,
    Given,
    load_frames,
    resolve_name,
    role_under,
    standing_of,
)
from ontoprobe.probes import slot_sentences, slots_of


@dataclass(frozen=True)
class FramesSummary:
    file: str
    concepts: int
    events: int
    slots: int
    sentences: int


def check_frames(frames: File | None = None) -> FramesSummary:
    """Raises InputError for the first thing that would keep the file from running."""
    loaded = load_frames(as_path(frames))
    sentences = [
        slot_sentences(loaded, event, *slot) for event in loaded.events.values() for slot in slots_of(event)
    ]
    concepts = loaded.ontology.concepts if frames is None else loaded.own_concepts
    return FramesSummary(
        loaded.document.file, len(concepts), len(loaded.events), len(sentences), sum(map(len, sentences))
    )


def declared_mu(
    event: str,
    role: str,
    concepts: str | Sequence[str],
    *,
    frames: File | None = None,
    given: Mapping[str, str] | None = None,
) -> pl.DataFrame:
    """`concept`, `facet` and `declared`, with the `filler` that decided.

    `given` is like `{"INSTRUMENT": "COMB"}`, `{"INSTRUMENT": "NONE"}` or `{"AGENT": "HUMAN", "AGENT.GENDER": "FEMALE"}`.
    """
    loaded = load_frames(as_path(frames))
    frame = loaded.all_events[_known(event, loaded.all_events, "event")]
    roles = dict.fromkeys((*frame.roles, *(name for case in frame.cases for name in case.roles)))
    condition = _read_given(given or {}, loaded, (*STANDARD_ROLES, *roles))
    fillers = role_under(
        frame, _known(role, roles, f"role of {frame.name}"), condition, loaded.ontology
    ).fillers
    rows = []
    for typed in [concepts] if isinstance(concepts, str) else concepts:
        standing = standing_of(resolve_name(typed, loaded.ontology.concepts), fillers, loaded.ontology)
        declared = loaded.scale.mu(standing.facet, standing.steps)
        rows.append((canonical_name(typed), standing.facet.value, declared, standing.filler or None))
    schema = pl.Schema(
        {"concept": pl.String, "facet": pl.String, "declared": pl.Float64, "filler": pl.String}
    )
    return pl.DataFrame(rows, schema=schema, orient="row")


def _known(typed: str, names: Collection[str], kind: str) -> str:
    name = canonical_name(typed)
    if name not in names:
        choices = f"Choose from {', '.join(dict.fromkeys(names))}." if names else ""
        raise InputError(f"{name} is no {kind}.", did_you_mean(name, names) or choices)
    return name


def _read_given(given: Mapping[str, str], frames: Frames, roles: Collection[str]) -> Given:
    declared = frames.ontology.concepts
    concepts: dict[str, str] = {}
    properties: dict[str, list[tuple[str, str]]] = {}
    for key, value in given.items():
        typed_role, _, name = key.partition(".")
        role = _known(typed_role, roles, "role")
        if name:
            properties.setdefault(role, []).append((canonical_name(name), resolve_name(value, declared)))
        else:
            concepts[role] = NONE if canonical_name(value) == NONE else resolve_name(value, declared)
    for role in properties.keys() - concepts.keys():
        raise InputError(f"{role} has a property but no concept.", f"Also give one, like {role}=HUMAN.")
    return tuple(
        Binding(role, concepts[role], tuple(sorted(properties.get(role, ())))) for role in sorted(concepts)
    )
