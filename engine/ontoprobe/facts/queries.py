"""The queries for facts, in standard SPARQL 1.1 so that any engine with Wikibase's RDF answers them."""

from collections.abc import Iterable

from ontoprobe.facts.ids import require_id

_WIKIDATA = {
    "wd": "entity/",
    "wds": "entity/statement/",
    "wdv": "value/",
    "wdref": "reference/",
    "wdt": "prop/direct/",
    "wdtn": "prop/direct-normalized/",
    "wdno": "prop/novalue/",
    "p": "prop/",
} | {
    f"p{part[0]}{suffix}": f"prop/{part}/{path}"
    for part in ("statement", "qualifier", "reference")
    for suffix, path in (("", ""), ("v", "value/"), ("n", "value-normalized/"))
}
# Wikidata's query site knows these prefixes without a declaration.
PREFIXES = {name: f"http://www.wikidata.org/{path}" for name, path in _WIKIDATA.items()} | {
    "wdata": "http://www.wikidata.org/wiki/Special:EntityData/",
    "wikibase": "http://wikiba.se/ontology#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "prov": "http://www.w3.org/ns/prov#",
    "ontolex": "http://www.w3.org/ns/lemon/ontolex#",
    "schema": "http://schema.org/",
    "dct": "http://purl.org/dc/terms/",
    "cc": "http://creativecommons.org/ns#",
    "geo": "http://www.opengis.net/ont/geosparql#",
    "geof": "http://www.opengis.net/def/geosparql/function/",
    "bd": "http://www.bigdata.com/rdf#",
    "gas": "http://www.bigdata.com/rdf/gas#",
    "mwapi": "https://www.mediawiki.org/ontology#API/",
}


def declare(names: Iterable[str]) -> str:
    """The declarations of these prefixes, on one line so that a query keeps its line numbers."""
    return "".join(f"PREFIX {name}: <{PREFIXES[name]}> " for name in names)


_DECLARATIONS = (
    declare(("wd", "wdt", "p", "ps", "psv", "pq", "pqv", "wikibase", "schema", "rdfs", "owl")) + "\n"
)
# The query service has the count on the item, and a dump on the node that describes the item.
_SITELINKS = (
    "{ ?item wikibase:sitelinks ?count } UNION { ?data wikibase:sitelinks ?count ; schema:about ?item }"
)
_CLAIM = "?plain ?stated ?target ?amount ?unit ?time ?precision ?date ?datePrecision ?plainDate"

EVERY_ITEM = f"""{_DECLARATIONS}SELECT DISTINCT ?item WHERE {{
?item ?property ?object FILTER(STRSTARTS(STR(?item), CONCAT(STR(wd:), "Q")))
FILTER(STRSTARTS(STR(?property), CONCAT(STR(p:), "P")) || ?property = rdfs:label)
}} ORDER BY STRLEN(STR(?item)) STR(?item)"""


def best_known(class_id: str, properties: Iterable[str], *, min_sitelinks: int, limit: int) -> str:
    """The query for a class's items that state all the properties. Only a minimum needs sitelinks."""
    stated = " ".join(f"?item p:{require_id(name, 'P')} [ a wikibase:BestRank ] ." for name in properties)
    members = f"?item wdt:P31 wd:{require_id(class_id, 'Q')} . {stated}"
    # As a subquery, the floor is applied before the join, which some engines would not otherwise do.
    known = f"{{ SELECT DISTINCT ?item ?count {{ {_SITELINKS} FILTER(?count >= {min_sitelinks:d}) }} }}"
    pattern = f"{known} {members}" if min_sitelinks else f"{members} OPTIONAL {{ {_SITELINKS} }}"
    return f"""{_DECLARATIONS}SELECT ?item (MAX(COALESCE(?count, -1)) AS ?sitelinks) WHERE {{
{pattern}
}} GROUP BY ?item ORDER BY DESC(?sitelinks) ?item LIMIT {limit:d}"""


def values(property_id: str, items: Iterable[str]) -> str:
    """The query for these items' best-ranked statements of a property."""
    name = require_id(property_id, "P")
    return f"""{_DECLARATIONS}SELECT ?item {_CLAIM} WHERE {{
{_batch(items)}
?item p:{name} ?statement . ?statement a wikibase:BestRank .
{_claim(name)}
}}"""


def statements(property_id: str, item: str) -> str:
    """The query for one item's statements of a property, of every rank."""
    name = require_id(property_id, "P")
    return f"""{_DECLARATIONS}SELECT ?rank ?best {_CLAIM} WHERE {{
wd:{require_id(item, "Q")} p:{name} ?statement .
OPTIONAL {{ ?statement wikibase:rank ?rank }}
OPTIONAL {{ ?statement a ?best FILTER(?best = wikibase:BestRank) }}
{_claim(name)}
}}"""


def redirect(item: str) -> str:
    return f"{_DECLARATIONS}SELECT ?item WHERE {{ wd:{require_id(item, 'Q')} owl:sameAs ?item }}"


def description(item: str) -> str:
    """The query for an item's sitelink count, day of last change and properties, each in rows of its own."""
    name = f"wd:{require_id(item, 'Q')}"
    return f"""{_DECLARATIONS}SELECT DISTINCT ?count ?modified ?property WHERE {{
{{ {name} wikibase:sitelinks ?count }} UNION {{ ?data schema:about {name} ; wikibase:sitelinks ?count }}
UNION {{ {name} schema:dateModified ?modified }}
UNION {{ ?data schema:about {name} ; schema:dateModified ?modified }}
UNION {{ {name} ?property ?statement FILTER(STRSTARTS(STR(?property), CONCAT(STR(p:), "P"))) }}
}}"""


def labels(items: Iterable[str]) -> str:
    return f"""{_DECLARATIONS}SELECT ?item ?label (LANG(?label) AS ?language) WHERE {{
{_batch(items)}
?item rdfs:label ?label FILTER(LANG(?label) IN ("en", "mul"))
}}"""


def _batch(items: Iterable[str]) -> str:
    listed = " ".join(f"wd:{require_id(item, 'Q')}" for item in items)
    return f"VALUES ?item {{ {listed} }}"


def _claim(name: str) -> str:
    """The patterns that bind what `claim_in` reads. Only value nodes have the unit and the precision."""
    return f"""OPTIONAL {{ ?statement ps:{name} ?plain }}
OPTIONAL {{ ?statement ps:{name} ?stated FILTER(STRSTARTS(STR(?stated), STR(wd:)) && isIRI(?stated))
  OPTIONAL {{ ?stated owl:sameAs ?target }} }}
OPTIONAL {{ ?statement psv:{name} [ wikibase:quantityAmount ?amount ; wikibase:quantityUnit ?unit ] }}
OPTIONAL {{ ?statement psv:{name} [ wikibase:timeValue ?time ; wikibase:timePrecision ?precision ] }}
OPTIONAL {{ ?statement pqv:P585 [ wikibase:timeValue ?date ; wikibase:timePrecision ?datePrecision ] }}
OPTIONAL {{ ?statement pq:P585 ?plainDate FILTER(isLiteral(?plainDate)) }}"""
