"""Attribute links, the fact table with its units, and the Wikidata client."""

from ontoprobe.facts.links import VALUE, Link, Links, classes_of, load_links
from ontoprobe.facts.records import DATE, DATE_OF_BIRTH, Entity, LeftOut, Measure, Measured
from ontoprobe.facts.table import FactTable, read_facts, starter_facts
from ontoprobe.facts.values import measure_entities
from ontoprobe.facts.wikidata import DEFAULT_ENDPOINT, Pulled, pull_facts

__all__ = [
    "DATE",
    "DATE_OF_BIRTH",
    "DEFAULT_ENDPOINT",
    "VALUE",
    "Entity",
    "FactTable",
    "LeftOut",
    "Link",
    "Links",
    "Measure",
    "Measured",
    "Pulled",
    "classes_of",
    "load_links",
    "measure_entities",
    "pull_facts",
    "read_facts",
    "starter_facts",
]
