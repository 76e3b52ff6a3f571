"""The queries of a pull, in standard SPARQL 1.1 so that any engine with Wikibase's RDF answers them."""

from collections.abc import Iterable

from ontoprobe.facts.ids import require_id

_PREFIXES = """\
PREFIX wd: <http://www.wikidata.org/entity/>
PREFIX wdt: <http://www.wikidata.org/prop/direct/>
PREFIX p: <http://www.wikidata.org/prop/>
PREFIX ps: <http://www.wikidata.org/prop/statement/>
PREFIX psv: <http://www.wikidata.org/prop/statement/value/>
PREFIX pq: <http://www.wikidata.org/prop/qualifier/>
PREFIX wikibase: <http://wikiba.se/ontology#>
PREFIX schema: <http://schema.org/>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
"""
# The query service has the count on the item, and a dump on the node that describes the item.
_SITELINKS = (
    "{ ?item wikibase:sitelinks ?count } UNION { ?data wikibase:sitelinks ?count ; schema:about ?item }"
)


def best_known(class_id: str, properties: Iterable[str], *, min_sitelinks: int, limit: int) -> str:
    """Items of a class that state all of the properties. With no minimum, they need no sitelink count."""
    stated = " ".join(f"?item p:{require_id(name, 'P')} [ a wikibase:BestRank ] ." for name in properties)
    members = f"?item wdt:P31 wd:{require_id(class_id, 'Q')} . {stated}"
    # As a subquery, the floor is applied before the join, which some engines would not otherwise do.
    known = f"{{ SELECT DISTINCT ?item ?count {{ {_SITELINKS} FILTER(?count >= {min_sitelinks:d}) }} }}"
    pattern = f"{known} {members}" if min_sitelinks else f"{members} OPTIONAL {{ {_SITELINKS} }}"
    return f"""{_PREFIXES}SELECT ?item (MAX(COALESCE(?count, -1)) AS ?sitelinks) WHERE {{
{pattern}
}} GROUP BY ?item ORDER BY DESC(?sitelinks) ?item LIMIT {limit:d}"""


def values(property_id: str, items: Iterable[str]) -> str:
    """Best-rank statements. Only their value nodes have the unit and the precision."""
    name = require_id(property_id, "P")
    return f"""{_PREFIXES}SELECT ?item ?plain ?amount ?unit ?time ?precision ?date WHERE {{
{_batch(items)}
?item p:{name} ?statement . ?statement a wikibase:BestRank .
OPTIONAL {{ ?statement ps:{name} ?plain }}
OPTIONAL {{ ?statement psv:{name} [ wikibase:quantityAmount ?amount ; wikibase:quantityUnit ?unit ] }}
OPTIONAL {{ ?statement psv:{name} [ wikibase:timeValue ?time ; wikibase:timePrecision ?precision ] }}
OPTIONAL {{ ?statement pq:P585 ?date FILTER(isLiteral(?date)) }}
}}"""


def labels(items: Iterable[str]) -> str:
    return f"""{_PREFIXES}SELECT ?item ?label (LANG(?label) AS ?language) WHERE {{
{_batch(items)}
?item rdfs:label ?label FILTER(LANG(?label) IN ("en", "mul"))
}}"""


def _batch(items: Iterable[str]) -> str:
    listed = " ".join(f"wd:{require_id(item, 'Q')}" for item in items)
    return f"VALUES ?item {{ {listed} }}"
