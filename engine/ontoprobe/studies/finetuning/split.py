"""What is taught, and what is held out: entities, synonyms and whole links."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ontoprobe.facts import Link, Measured
from ontoprobe.frames import Ontology
from ontoprobe.probes import LinksFile, Topic, stable_id
from ontoprobe.studies.finetuning.wording import PhraseFinder
from ontoprobe.studies.finetuning.words import TaughtWords, forms


@dataclass(frozen=True)
class LinkEntities:
    """A link with its entities, by concept."""

    link: Link
    measured: Mapping[str, Measured]

    @property
    def items(self) -> list[str]:
        return list(dict.fromkeys(one.item for each in self.measured.values() for one in each.entities))

    def among(self, items: set[str]) -> "LinkEntities":
        """Without the concepts of which no two entities are left."""
        kept = {
            concept: replace(measured, entities=entities)
            for concept, measured in self.measured.items()
            if (entities := tuple(entity for entity in measured.entities if entity.item in items))[1:]
        }
        return LinkEntities(self.link, kept)

    def topics(self, link: Link, ontology: Ontology, templates: LinksFile) -> list[Topic]:
        """Its entities, to be spoken of in the words of `link`."""
        return [Topic(link, concept, own, ontology, templates) for concept, own in self.measured.items()]


@dataclass(frozen=True)
class TeachingSplit:
    taught: Sequence[LinkEntities]
    unseen_entities: Sequence[LinkEntities]  # the same links, in the same order
    unseen_links: Sequence[LinkEntities]
    ontology: Ontology

    @cached_property
    def words(self) -> TaughtWords:
        return TaughtWords([subject.link for subject in self.taught])

    @cached_property
    def held_out_words(self) -> list[str]:
        links = [subject.link for subject in (*self.taught, *self.unseen_links)]
        unseen = (forms(self.words.unseen_nouns(link), self.words.unseen_adjectives(link)) for link in links)
        return sorted({word for words in unseen for word in words})

    @cached_property
    def held_out_names(self) -> list[str]:
        groups = (measured for subject in self.unseen_entities for measured in subject.measured.values())
        return sorted({entity.label for measured in groups for entity in measured.entities})

    @cached_property
    def held_out(self) -> PhraseFinder:
        """What no training sentence may hold, even by accident, as `Mexico City` holds `Mexico`."""
        return PhraseFinder([*self.held_out_words, *self.held_out_names])


def halve_entities(
    subjects: Sequence[LinkEntities], seed: int
) -> tuple[list[LinkEntities], list[LinkEntities]]:
    """Each link's entities in two halves that are equally well known. An item has one side in all links."""
    rng = random.Random(stable_id(seed, "entities"))
    sides: tuple[set[str], set[str]] = (set(), set())
    # The smallest go first, since they can least afford an uneven split.
    groups = sorted((m.entities for subject in subjects for m in subject.measured.values()), key=len)
    for entities in groups:
        items = dict.fromkeys(entity.item for entity in entities)
        counts = [len(side & items.keys()) for side in sides]
        for item in items:
            if not any(item in side for side in sides):
                side = rng.randrange(2) if counts[0] == counts[1] else counts.index(min(counts))
                sides[side].add(item)
                counts[side] += 1
    return [one.among(sides[0]) for one in subjects], [one.among(sides[1]) for one in subjects]
