"""Links and relations, and the reader of a links file, which reports every problem in one go."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from ontoprobe.english import adjective_lemmas
from ontoprobe.errors import InputError, Source, did_you_mean, quote
from ontoprobe.facts.ids import find_id
from ontoprobe.facts.language import is_foreign
from ontoprobe.facts.table import FactTable
from ontoprobe.facts.units import DATE, check_unit, measure_unit
from ontoprobe.frames import Ontology
from ontoprobe.io.documents import (
    Document,
    KeyPath,
    Names,
    Number,
    Phrases,
    Readable,
    Spec,
    TextList,
    canonical_name,
    read_document,
)

VALUE, SUBJECT, OBJECT = "{value}", "[X]", "[Y]"  # in templates

MAX_SUBJECTS = 10  # in one template


@dataclass(frozen=True)
class LinkQuantity:
    property: str
    per: str | None  # the value is property / per, as a city's density is population per area
    unit: str  # a pint expression, "" for a plain count, "money" or "date"

    def properties(self) -> tuple[str, ...]:
        return (self.property, self.per) if self.per else (self.property,)


@dataclass(frozen=True)
class Link:
    """An attribute, the qualities that it measures, and the concepts that have it."""

    name: str
    concepts: tuple[str, ...]
    measure: LinkQuantity
    attribute: tuple[str, ...]  # the first stands in sentences; all are right answers
    more: tuple[str, ...]  # adjectives for much of the attribute
    less: tuple[str, ...]
    stated: str  # a predicate that gives the value: "was born in {value}"
    respect: str  # for a quality that several links share: "in area"
    inverse: bool  # a higher value means less of the attribute, as with a date of birth and age
    gap: float  # how far apart two values must be: a share of the larger, or years for dates
    source: Source


@dataclass(frozen=True)
class Relation:
    """A link whose values are items."""

    name: str
    concepts: tuple[str, ...]
    measure: LinkQuantity
    answers: str  # their concept, which decides their article; may be empty
    templates: tuple[str, ...]
    source: Source


@dataclass(frozen=True)
class Links:
    own: Mapping[str, Link | Relation]  # a user's file's, or the core links
    known: Mapping[str, Link | Relation]  # with all the bundled ones

    def named(self, typed: str) -> Link | Relation:
        name = canonical_name(typed).lower()
        if name not in self.known:
            remedy = f"{did_you_mean(name, self.known)}The links are {', '.join(self.known)}."
            raise InputError(f"There is no link '{typed}'.", remedy)
        return self.known[name]

    def served_by(self, facts: FactTable, ontology: Ontology) -> list[Link | Relation]:
        """The user's or the core links, and every other bundled link that the table has a fact for."""
        classes = facts.frame.select("item", "class").drop_nulls().unique()
        pairs = classes.join(facts.frame.select("item", "property").unique(), on="item")
        held = set(pairs.select("class", "property").unique().rows())

        def is_served(link: Link | Relation) -> bool:
            kinds = (kind for concept in link.concepts for kind in classes_of(concept, ontology))
            return any((kind, link.measure.property) in held for kind in kinds)

        return [link for name, link in self.known.items() if name in self.own or is_served(link)]


def load_links(path: Path | None, ontology: Ontology) -> Links:
    """A user's links, or with no path the bundled ones."""
    own = _bundled("links.yaml") if path is None else read_links(path, ontology)
    return Links(own, {**_bundled("links.yaml"), **_bundled("library.yaml"), **own})


def rivals_of(link: Link) -> Sequence[Link]:
    """What a link's words compete with: the core links, whatever else a run probes."""
    return [
        rival for rival in {**_bundled("links.yaml"), link.name: link}.values() if isinstance(rival, Link)
    ]


def classes_of(concept: str, ontology: Ontology) -> frozenset[str]:
    """The Wikidata classes and names, its own or below it, that a fact table may give this concept."""
    return frozenset(
        name for below in ontology.declared_below(concept) for name in (below.name, *below.wikidata)
    )


@cache
def _bundled(name: str) -> Mapping[str, Link | Relation]:
    return read_links(files("ontoprobe.bundled_kb") / name, None)


def _property_id(text: str) -> str:
    property_id = find_id(text.strip())
    if property_id is None or not property_id.startswith("P"):
        raise ValueError("write a Wikidata property like P2048")
    return property_id


def _states_value(text: str) -> str:
    text = re.sub(r"(?i)\{ *value *\}", VALUE, text)
    if text.count(VALUE) != 1:
        raise ValueError(f"it must hold {VALUE} once, as in 'is {VALUE} km long'")
    return text


_PropertyId = Annotated[str, AfterValidator(_property_id)]
_Adjectives = Annotated[Phrases, AfterValidator(lambda words: tuple(map(str.lower, words)))]


class _LinkSpec(Spec):
    concepts: Names = Field(min_length=1)
    property: _PropertyId
    per: _PropertyId | None = None
    unit: Annotated[str, AfterValidator(measure_unit)] = ""
    attribute: Phrases = Field(min_length=1)
    more: _Adjectives = Field(min_length=1)
    less: _Adjectives = Field(min_length=1)
    stated: Annotated[str, AfterValidator(_states_value)]
    respect: str = ""
    inverse: bool = False
    gap: Number | None = Field(None, ge=0, allow_inf_nan=False)


class _RelationSpec(Spec):
    concepts: Names = Field(min_length=1)
    property: _PropertyId
    answers: Annotated[str, AfterValidator(canonical_name)] = ""
    templates: TextList = Field(min_length=1)


class _LinksSpec(Spec):
    links: dict[str, _LinkSpec] = Field(default_factory=dict)
    relations: dict[str, _RelationSpec] = Field(default_factory=dict)


def read_links(file: Readable, ontology: Ontology | None) -> dict[str, Link | Relation]:
    """Reads a links file. With an ontology, its language, words, units and concepts are checked too."""
    document = read_document(file)
    spec = document.parse_sound_part(_LinksSpec)
    links: dict[str, Link | Relation] = {}
    for name, link in spec.links.items():
        links[name.lower()] = _link(name, link, document)
    for name, relation in spec.relations.items():
        if name in spec.links:
            document.complain(f"{name.lower()} is a link too.", "Rename one.", "RELATIONS", name)
        links[name.lower()] = _relation(name, relation, document)
    if ontology:
        _check_language(spec, document)
        _check_words(spec.links, document)
        _check_concepts(spec, ontology, document)
    if not (links or document.problems):
        document.complain("The file has no links.", "Add one under links or relations.")
    document.raise_problems()
    return links


def _link(name: str, spec: _LinkSpec, document: Document) -> Link:
    is_date = spec.unit == DATE
    gap = spec.gap if spec.gap is not None else 5.0 if is_date else 0.2
    if gap >= 1 and not is_date:
        remedy = "Give a share of the larger value, below 1, like 0.2."
        document.complain(f"No two values are {gap:g} apart.", remedy, "LINKS", name, "GAP")
    for both in sorted(set(spec.more) & set(spec.less)):
        document.complain(
            f"'{both}' is under both more and less.", "Remove it from one.", "LINKS", name, "LESS"
        )
    return Link(
        name=name.lower(),
        concepts=spec.concepts,
        measure=LinkQuantity(spec.property, spec.per, spec.unit),
        attribute=spec.attribute,
        more=spec.more,
        less=spec.less,
        stated=spec.stated,
        respect=spec.respect,
        inverse=spec.inverse,
        gap=gap,
        source=document.source("LINKS", name),
    )


def _relation(name: str, spec: _RelationSpec, document: Document) -> Relation:
    templates = [re.sub(r"\[[xy]\]", lambda match: match[0].upper(), template) for template in spec.templates]
    for n, template in enumerate(templates):
        if template.count(OBJECT) != 1 or not 0 < template.count(SUBJECT) <= MAX_SUBJECTS:
            remedy = f"Write {SUBJECT} for the item (up to {MAX_SUBJECTS} times), and {OBJECT} once."
            document.complain("This is not a template.", remedy, "RELATIONS", name, "TEMPLATES", n)
    measure, source = LinkQuantity(spec.property, None, ""), document.source("RELATIONS", name)
    return Relation(
        name.lower(), spec.concepts, measure, spec.answers, tuple(dict.fromkeys(templates)), source
    )


def _check_language(spec: _LinksSpec, document: Document) -> None:
    """A short word may pass for English alone, so a link's words are also weighed together."""
    texts: dict[KeyPath, tuple[str, ...]] = {
        ("RELATIONS", name): relation.templates for name, relation in spec.relations.items()
    }
    for name, link in spec.links.items():
        stated = link.stated.replace(VALUE, "...")
        adjectives = (*link.more, *link.less)
        whole = ", ".join((*adjectives, *link.attribute, stated, link.respect)).rstrip(", ")
        texts["LINKS", name] = (*(word for word in adjectives if word.isalpha()), stated, whole)
    for place, phrases in texts.items():
        if text := next(filter(is_foreign, phrases), None):
            cause = f"{quote(text)} is not English, and the sentences around it are built in English."
            remedy = "Write it in English. For another language, give whole sentences with run --probes."
            document.complain(cause, remedy, *place)


def _check_words(links: Mapping[str, _LinkSpec], document: Document) -> None:
    for name, link in links.items():
        for pole, adjectives in (("MORE", link.more), ("LESS", link.less)):
            for adjective in adjectives:
                if (base := adjective_lemmas(adjective)[0]) != adjective:
                    document.complain(
                        f"'{adjective}' is not a base form.", f"Write {base}.", "LINKS", name, pole
                    )
        with document.noting("LINKS", name, "UNIT"):
            check_unit(link.unit)


def _check_concepts(spec: _LinksSpec, ontology: Ontology, document: Document) -> None:
    named = [
        *((("LINKS", name, "CONCEPTS"), link.concepts) for name, link in spec.links.items()),
        *((("RELATIONS", name, "CONCEPTS"), relation.concepts) for name, relation in spec.relations.items()),
        *((("RELATIONS", name, "ANSWERS"), (relation.answers,)) for name, relation in spec.relations.items()),
    ]
    for place, concepts in named:
        for concept in concepts:
            if concept and concept not in ontology.concepts:
                remedy = (
                    f"{did_you_mean(concept, ontology.concepts)}Declare new concepts in a file for --frames."
                )
                document.complain(f"{concept} is not a concept.", remedy, *place)
