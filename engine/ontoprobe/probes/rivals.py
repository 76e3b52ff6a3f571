"""The words that a link's own compete with, and those that are right beside them."""

from collections.abc import Iterable
from functools import cached_property

from ontoprobe.english import plural
from ontoprobe.facts import Link, rivals_of
from ontoprobe.frames import Ontology
from ontoprobe.probes.pairs import interleaved
from ontoprobe.probes.templates import LinksFile
from ontoprobe.probes.trials import Turn


class Rivals:
    """Of a link, for one of its concepts. The link itself is among them."""

    def __init__(self, link: Link, concept: str, ontology: Ontology, templates: LinksFile) -> None:
        self._link, self._concept, self._ontology, self._templates = link, concept, ontology, templates
        self._links = rivals_of(link)
        self.attributes = distinct(rival.attribute[0] for rival in self._links)
        self.qualities = distinct(pole[0] for rival in self._links for pole in (rival.more, rival.less))

    def unrelated(self, turn: Turn) -> Link:
        """Another link, each in turn, whose words stand in the sentence that measures the priors."""
        return self._others[(turn.number + turn.lap) % len(self._others)]

    def attributes_behind(self, adjective: str) -> tuple[str, ...]:
        """One adjective may serve several links of a concept: a large country is wide, or populous."""
        links = (link for link in self._links_here if adjective in (*link.more, *link.less))
        return distinct(word for link in links for word in link.attribute)

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        return distinct(
            plural(self._ontology.words_of(name)[0]) for link in self._links for name in link.concepts
        )

    @cached_property
    def right_kinds(self) -> tuple[str, ...]:
        ontology, own = self._ontology, self._concept
        below = [concept.name for concept in ontology.declared_below(own) if concept.wikidata]
        above = [name for link in self._links for name in link.concepts if ontology.is_a(own, name)]
        return distinct(plural(word) for name in (own, *below, *above) for word in ontology.words_of(name))

    @cached_property
    def strangers(self) -> list[str]:
        """Names of things of another kind."""
        is_a, own = self._ontology.is_a, self._concept
        by_kind = self._templates.strangers.items()
        return list(interleaved(names for kind, names in by_kind if not (is_a(kind, own) or is_a(own, kind))))

    @cached_property
    def _others(self) -> list[Link]:
        others = [link for link in self._links if link is not self._link]
        return [link for link in others if not _words(link) & _words(self._link)] or others

    @cached_property
    def _links_here(self) -> list[Link]:
        is_a = self._ontology.is_a
        return [link for link in self._links if any(is_a(self._concept, name) for name in link.concepts)]


def distinct(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words))


def _words(link: Link) -> set[str]:
    return {*link.attribute, *link.more, *link.less}
