"""The links that there are, and those that a run probes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.facts.link_reader import read_links
from ontoprobe.facts.records import Link, Relation
from ontoprobe.facts.table import FactTable
from ontoprobe.frames import Ontology
from ontoprobe.io.documents import canonical_name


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
        """The own links, and every other that the table has a fact for."""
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
