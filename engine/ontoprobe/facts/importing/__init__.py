"""Turns Wikidata's downloads and query results into a fact table."""

from ontoprobe.facts.importing.files import import_files
from ontoprobe.facts.importing.options import Columns, Selection

__all__ = ["Columns", "Selection", "import_files"]
