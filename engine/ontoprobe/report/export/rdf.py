"""Declared and emergent μ as Turtle, about the IRIs that `frames export` gives. Needs the `rdf` extra."""

from decimal import Decimal

import polars as pl
from rdflib import RDF, Graph, Literal, Namespace

from ontoprobe.frames.exchange.rdf import EVENT, PREFIXES, STEM, concept_iri, iri_in
from ontoprobe.probes import stable_id

MU, MEMBERSHIP = Namespace(f"{STEM}mu#"), Namespace(f"{STEM}membership#")


def turtle(membership: pl.DataFrame) -> bytes:
    graph = Graph()
    for prefix, namespace in {**PREFIXES, "mu": MU, "membership": MEMBERSHIP}.items():
        graph.bind(prefix, namespace)
    for row in membership.iter_rows(named=True):
        subject = MEMBERSHIP[
            "m" + stable_id(*(row[n] for n in ("model", "event", "role", "given", "concept")))
        ]
        graph.add((subject, RDF.type, MU.Membership))
        graph.add((subject, MU.event, iri_in(EVENT, row["event"])))
        graph.add((subject, MU.concept, concept_iri(row["concept"])))
        for name in ("model", "role", "given", "facet"):
            if row[name]:
                graph.add((subject, MU[name], Literal(row[name])))
        for name in ("declared", "emergent"):
            if row[name] is not None:  # a decimal, since rdflib's Turtle would round a double
                graph.add((subject, MU[name], Literal(Decimal(repr(row[name])))))
    return graph.serialize(format="turtle", encoding="utf-8")
