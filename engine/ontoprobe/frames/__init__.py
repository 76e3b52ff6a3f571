"""Concepts, event frames and declared μ, in the notation of Ontological Semantics.

A role's fillers stand under four facets: `default`, `sem`, `relaxable-to` and `not`. Any concept gets
its declared μ from the most specific filler above it.
"""

from ontoprobe.frames.common_words import CommonWord, frequent_nouns, is_function_word, zipf
from ontoprobe.frames.conditions import allows, meets, role_under, slots_of
from ontoprobe.frames.declared import Scale, Standing, Tier, standing_of
from ontoprobe.frames.json_schema import frames_schema
from ontoprobe.frames.lexicon import Lexicon, lexicon_of
from ontoprobe.frames.loading import Frames, extended_ontology, inspect_frames, load_frames, load_library
from ontoprobe.frames.morphology import (
    adjective_lemmas,
    is_dictionary_noun,
    noun_lemmas,
    other_uses,
    verb_lemma,
)
from ontoprobe.frames.naming import resolve_name
from ontoprobe.frames.ontology import Ontology
from ontoprobe.frames.prepositions import check_preposition
from ontoprobe.frames.records import (
    AGENT,
    HUMAN,
    INSTRUMENT,
    LOCATION,
    NONE,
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
from ontoprobe.frames.review import review
from ontoprobe.frames.senses import N_FIELDS, NOUN_FIELDS, OTHER_CLASS_FIELDS, counted_senses
from ontoprobe.frames.wordnet import wordnet

__all__ = [
    "AGENT",
    "HUMAN",
    "INSTRUMENT",
    "LOCATION",
    "NONE",
    "NOUN_FIELDS",
    "N_FIELDS",
    "OTHER_CLASS_FIELDS",
    "STANDARD_ROLES",
    "THEME",
    "Binding",
    "CommonWord",
    "Concept",
    "Event",
    "Facet",
    "Fillers",
    "Frames",
    "Given",
    "Lexicon",
    "Ontology",
    "Role",
    "Scale",
    "Standing",
    "Tier",
    "adjective_lemmas",
    "allows",
    "check_preposition",
    "counted_senses",
    "describe_given",
    "extended_ontology",
    "frames_schema",
    "frequent_nouns",
    "inspect_frames",
    "is_dictionary_noun",
    "is_function_word",
    "lexicon_of",
    "load_frames",
    "load_library",
    "meets",
    "noun_lemmas",
    "other_uses",
    "resolve_name",
    "review",
    "role_under",
    "slot_name",
    "slots_of",
    "standing_of",
    "verb_lemma",
    "wordnet",
    "zipf",
]
