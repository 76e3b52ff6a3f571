"""Attribute links: an attribute, the qualities that it measures, and the concepts that have it."""

import re
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from ontoprobe.documents import Document, Names, Phrases, Readable, Spec, read_document
from ontoprobe.errors import InputError, Source, did_you_mean
from ontoprobe.facts.records import DATE, Measure
from ontoprobe.facts.units import check_unit
from ontoprobe.frames import Ontology, adjective_lemmas

VALUE = "{value}"


@dataclass(frozen=True)
class Link:
    name: str
    concepts: tuple[str, ...]
    measure: Measure
    attribute: tuple[str, ...]  # the first stands in sentences; all are right answers
    more: tuple[str, ...]  # adjectives for much of the attribute
    less: tuple[str, ...]
    stated: str  # a predicate that gives the value: "was born in {value}"
    respect: str  # for a quality that several links share: "in area"
    inverse: bool  # a higher value means less of the attribute, as with a date of birth and age
    gap: float  # how far apart two values must be: a share of the larger, or years for dates
    source: Source


@dataclass(frozen=True)
class Links:
    own: tuple[Link, ...]  # the ones that a run probes
    every: tuple[Link, ...]  # with the bundled ones: the rivals in a choice, whatever is probed

    def named(self, typed: str) -> Link:
        name = re.sub(r"[\s_]+", "-", typed.strip()).lower()
        known = {link.name: link for link in self.every}
        if name not in known:
            remedy = f"{did_you_mean(name, known)}The links are {', '.join(known)}."
            raise InputError(f"There is no link '{typed}'.", remedy)
        return known[name]


def _property_id(text: str) -> str:
    if not re.fullmatch(r"P[1-9]\d*", text.strip().upper()):
        raise ValueError("write a Wikidata property like P2048")
    return text.strip().upper()


def _states_value(text: str) -> str:
    if text.count(VALUE) != 1:
        raise ValueError(f"it must hold {VALUE} once, as in 'is {VALUE} km long'")
    return text


_Property = Annotated[str, AfterValidator(_property_id)]


class _LinkSpec(Spec):
    concepts: Names = Field(min_length=1)
    property: _Property
    per: _Property | None = None
    unit: str = ""
    attribute: Phrases = Field(min_length=1)
    more: Phrases = Field(min_length=1)
    less: Phrases = Field(min_length=1)
    stated: Annotated[str, AfterValidator(_states_value)]
    respect: str = ""
    inverse: bool = False
    gap: float | None = Field(None, ge=0, allow_inf_nan=False)


class _LinksSpec(Spec):
    links: dict[str, _LinkSpec] = Field(min_length=1)


def load_links(path: Path | None, ontology: Ontology) -> Links:
    """A user's links, or with no path the bundled ones."""
    bundled = _read(files("ontoprobe.bundled_kb") / "links.yaml")
    own = bundled if path is None else _read(path)
    if path is not None:
        for link in own:
            _check(link, ontology)
    return Links(own, tuple({link.name: link for link in (*bundled, *own)}.values()))


def classes_of(concept: str, ontology: Ontology) -> frozenset[str]:
    """The Wikidata classes and names, its own or below it, that a fact table may give this concept."""
    return frozenset(
        name for below in ontology.declared_below(concept) for name in (below.name, *below.wikidata)
    )


def _read(file: Readable) -> tuple[Link, ...]:
    document = read_document(file)
    return tuple(_link(name, spec, document) for name, spec in document.parse(_LinksSpec).links.items())


def _link(name: str, spec: _LinkSpec, document: Document) -> Link:
    is_date = spec.unit == DATE
    gap = spec.gap if spec.gap is not None else 5.0 if is_date else 0.2
    if gap >= 1 and not is_date:
        remedy = "Give a share of the larger value, below 1, like 0.2."
        raise InputError(f"No two values are {gap:g} apart.", remedy, document.source("LINKS", name, "GAP"))
    if both := set(spec.more) & set(spec.less):
        source = document.source("LINKS", name, "LESS")
        raise InputError(f"'{min(both)}' is under both more and less.", "Remove it from one.", source)
    return Link(
        name=name.lower(),
        concepts=spec.concepts,
        measure=Measure(spec.property, spec.per, spec.unit),
        attribute=spec.attribute,
        more=spec.more,
        less=spec.less,
        stated=spec.stated,
        respect=spec.respect,
        inverse=spec.inverse,
        gap=gap,
        source=document.source("LINKS", name),
    )


def _check(link: Link, ontology: Ontology) -> None:
    for concept in link.concepts:
        if concept not in ontology.concepts:
            remedy = f"{did_you_mean(concept, ontology.concepts)}Declare new concepts in a file for --frames."
            raise InputError(f"{link.name} hangs on {concept}, which is not a concept.", remedy, link.source)
    for adjective in (*link.more, *link.less):
        if (base := adjective_lemmas(adjective)[0]) != adjective:
            raise InputError(
                f"In {link.name}, '{adjective}' is not a base form.", f"Write {base}.", link.source
            )
    try:
        check_unit(link.measure.unit)
    except InputError as error:
        raise InputError(error.cause, error.remedy, link.source) from error
