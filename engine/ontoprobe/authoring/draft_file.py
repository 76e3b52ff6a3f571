"""A drafted frame as YAML, with its evidence in comments."""

import json
from collections.abc import Iterator, Mapping

import polars as pl

from ontoprobe.authoring.drafting import DraftRole, describe_words, name_by_word
from ontoprobe.errors import InputError
from ontoprobe.frames import Frames, slot_name
from ontoprobe.frames.exchange import frames_yaml
from ontoprobe.io.documents import canonical_name


def draft_yaml(
    verb: str, roles: Mapping[str, DraftRole], changes: pl.DataFrame, frames: Frames, model: str
) -> str:
    """Writes the drafted roles as a frames file, and the `changes` to existing events as comments."""
    filled = {name: role for name, role in roles.items() if role.defaults or role.sem}
    if not filled:
        raise InputError(
            f"The model's fillers for '{verb}' have nothing in common.", "Try another verb or role."
        )
    used = {concept for role in filled.values() for fillers in _facets(role).values() for concept in fillers}
    lines = [
        f"# Drafted from the fillers of {json.dumps(model)}; percentages are its probabilities.",
        "# Fillers under `suggested` are left out of agreement: a model's answers cannot test it.",
    ]
    if any(concept.name in used for concept in frames.own_concepts):
        lines += _own_concepts(frames)
    lines += ["events:", f"  {canonical_name(verb)}:", f"    verbs: [{verb}]"]
    for name, role in roles.items():
        lines += _role(name, role) if name in filled else [f"    # {name}: no filler or class stands out."]
    if len(changes):
        whose = "the bundled frames" if frames.is_bundled else json.dumps(frames.document.file)
        lines += ["", f"# This verb is in {whose} already. Changes to consider there:"]
        lines += [
            f"#   {slot_name(event, role, given)}: {change}: {concept} ({evidence})"
            for event, role, given, change, concept, evidence in changes.rows()
        ]
    return "\n".join(lines) + "\n"


def _own_concepts(frames: Frames) -> list[str]:
    """The author's concepts come along, so that the draft runs by itself."""
    declared = frames.document.data.get("CONCEPTS") or {}
    lowered = {
        name: {key.lower(): value for key, value in dict(spec).items()} for name, spec in declared.items()
    }
    return frames_yaml({"concepts": lowered}).splitlines() if declared else []


def _facets(role: DraftRole) -> dict[str, dict[str, str]]:
    """Returns each facet's concepts, with the words that are the evidence for them."""
    return {
        "default": {name_by_word(default): describe_words([default]) for default in role.defaults},
        "sem": {group.concept: describe_words(group.members) for group in role.sem},
        "relaxable-to": {group.concept: describe_words(group.members) for group in role.relaxable_to},
    }


def _role(name: str, role: DraftRole) -> Iterator[str]:
    facets = _facets(role)
    yield f"    {name}:"
    for facet, fillers in facets.items():
        if fillers:
            yield f"      {facet}:"
            yield from (
                f"        - {_scalar(concept)}  # {evidence}" for concept, evidence in fillers.items()
            )
    names = ", ".join(_scalar(concept) for fillers in facets.values() for concept in fillers)
    yield f"      suggested: [{names}]"


def _scalar(name: str) -> str:
    return name if name.replace("-", "").replace("_", "").replace(".", "").isalnum() else json.dumps(name)
