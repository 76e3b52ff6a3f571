"""Turns Wikidata's downloads and query results into a fact table."""

from ontoprobe.facts.importing.files import import_files
from ontoprobe.facts.importing.options import Columns, FactSelection

__all__ = ["Columns", "FactSelection", "import_files"]
