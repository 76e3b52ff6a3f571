"""Queries as they are pasted from Wikidata's query site."""

from ontoprobe.facts.pasted.patterns import QueryPattern
from ontoprobe.facts.pasted.rewriting import PastedQuery, read_query

__all__ = ["PastedQuery", "QueryPattern", "read_query"]
