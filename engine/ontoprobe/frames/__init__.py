"""Concepts, event frames and declared μ, in the notation of Ontological Semantics.

A role's fillers stand under four facets: `default`, `sem`, `relaxable-to` and `not`. Any concept gets
its declared μ from the most specific filler above it.
"""

from ontoprobe.frames.conditions import allows, meets, named_in, role_under, slots_of
from ontoprobe.frames.declared import Scale, Standing, Tier, standing_of
from ontoprobe.frames.event_reader import check_preposition
from ontoprobe.frames.lexicon import Lexicon, lexicon_of
from ontoprobe.frames.loading import (
    Frames,
    extended_ontology,
    inspect_frames,
    known_name,
    load_frames,
    load_library,
)
from ontoprobe.frames.naming import resolve_name, senses_taken
from ontoprobe.frames.notation import (
    AGENT,
    HUMAN,
    INSTRUMENT,
    LOCATION,
    NONE,
    RECIPIENT,
    STANDARD_ROLES,
    THEME,
    Binding,
    Concept,
    Event,
    Facet,
    Fillers,
    Given,
    Role,
    describe_given,
    slot_name,
)
from ontoprobe.frames.ontology import Ontology
from ontoprobe.frames.property_kinds import (
    FIELD,
    PropertyKind,
    names_subject,
    property_kind,
    property_templates,
    verb_for,
)
from ontoprobe.frames.review import review, review_properties
from ontoprobe.frames.specs import frames_schema

__all__ = [
    "AGENT",
    "FIELD",
    "HUMAN",
    "INSTRUMENT",
    "LOCATION",
    "NONE",
    "RECIPIENT",
    "STANDARD_ROLES",
    "THEME",
    "Binding",
    "Concept",
    "Event",
    "Facet",
    "Fillers",
    "Frames",
    "Given",
    "Lexicon",
    "Ontology",
    "PropertyKind",
    "Role",
    "Scale",
    "Standing",
    "Tier",
    "allows",
    "check_preposition",
    "describe_given",
    "extended_ontology",
    "frames_schema",
    "inspect_frames",
    "known_name",
    "lexicon_of",
    "load_frames",
    "load_library",
    "meets",
    "named_in",
    "names_subject",
    "property_kind",
    "property_templates",
    "resolve_name",
    "review",
    "review_properties",
    "role_under",
    "senses_taken",
    "slot_name",
    "slots_of",
    "standing_of",
    "verb_for",
]
