"""Attribute links, the fact table with its units, and the Wikidata client."""

from ontoprobe.facts.endpoint import DEFAULT_DEADLINE_SECONDS, DEFAULT_ENDPOINT, Endpoint
from ontoprobe.facts.importing import Columns, Imported, Selection, import_files
from ontoprobe.facts.links import VALUE, Link, Links, classes_of, load_links
from ontoprobe.facts.querying import query_facts
from ontoprobe.facts.records import DATE, DATE_OF_BIRTH, Entity, LeftOut, Measure, Measured
from ontoprobe.facts.table import FactTable, read_facts, starter_facts
from ontoprobe.facts.values import measure_entities
from ontoprobe.facts.wikidata import Pulled, pull_facts

__all__ = [
    "DATE",
    "DATE_OF_BIRTH",
    "DEFAULT_DEADLINE_SECONDS",
    "DEFAULT_ENDPOINT",
    "VALUE",
    "Columns",
    "Endpoint",
    "Entity",
    "FactTable",
    "Imported",
    "LeftOut",
    "Link",
    "Links",
    "Measure",
    "Measured",
    "Pulled",
    "Selection",
    "classes_of",
    "import_files",
    "load_links",
    "measure_entities",
    "pull_facts",
    "query_facts",
    "read_facts",
    "starter_facts",
]
