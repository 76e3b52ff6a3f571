"""Decides what is taught, and which entities, synonyms and whole links are held out to test the training."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ontoprobe.english import comparative
from ontoprobe.errors import InputError
from ontoprobe.facts import (
    VALUE,
    FactTable,
    Link,
    Measured,
    Relation,
    classes_of,
    load_links,
    measure_entities,
    starter_facts,
)
from ontoprobe.frames import Ontology
from ontoprobe.fuzzy import Settings
from ontoprobe.io.omissions import Omission
from ontoprobe.probes import LinksFile, Topic, choice_noun, stable_id
from ontoprobe.studies.bench import seeded_sample
from ontoprobe.studies.finetuning.read import FAMILIES, Material, teaching

MOST_UNSEEN_LINKS = 5
_RELATION = "a relation is a list of facts, with no rule to teach"
_TOO_FEW_OF_CONCEPT = "no other item of its concept to compare it with"
_TOO_FEW = "under four usable items: two to teach and two to test"


class PhraseFinder:
    """Finds whole words and names in a text, whatever their case and punctuation."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = {_words(phrase) for phrase in phrases} - {()}
        self._lengths = set(map(len, self._phrases))

    def occur_in(self, text: str) -> bool:
        words = _words(text)
        return any(words[i : i + n] in self._phrases for n in self._lengths for i in range(len(words)))


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.casefold()))


def first_words(link: Link) -> Link:
    """The link as it is taught. Its other attribute words stay right answers, but stand in no sentence."""
    return replace(link, more=link.more[:1], less=link.less[:1])


def word_forms(nouns: Iterable[str], adjectives: Sequence[str]) -> list[str]:
    return [*nouns, *adjectives, *map(comparative, adjectives)]


def asked_words(link: Link) -> list[str]:
    """Lists the words of a link that stand in its sentences and choices."""
    return word_forms((link.attribute[0], choice_noun(link)), (*link.more, *link.less))


class TaughtWords:
    """The words that stand in the training sentences of some links."""

    def __init__(self, links: Sequence[Link]) -> None:
        words = [word for link in links for word in asked_words(first_words(link))]
        self._words = PhraseFinder(words)
        self._wordings = [
            *words,
            *(f"{link.stated.replace(VALUE, '0')} {link.respect}" for link in links),
            *(sentence.text for family in FAMILIES for sentence in getattr(teaching(), family)),
        ]

    def lacks(self, *phrases: str) -> bool:
        """Whether all the phrases are unseen.

        No taught sentence may hold one of them, and none may hold a taught word, as `surface area` does.
        """
        finder = PhraseFinder(phrases)
        return not any(map(self._words.occur_in, phrases)) and not any(map(finder.occur_in, self._wordings))

    def unseen_nouns(self, link: Link) -> tuple[str, ...]:
        return tuple(filter(self.lacks, link.attribute))

    def unseen_adjectives(self, link: Link) -> tuple[str, ...]:
        return tuple(word for word in (*link.more, *link.less) if self.lacks(word, comparative(word)))


@dataclass(frozen=True)
class LinkEntities:
    """A link with its entities, by concept."""

    link: Link
    measured: Mapping[str, Measured]

    @property
    def items(self) -> list[str]:
        return list(
            dict.fromkeys(entity.item for group in self.measured.values() for entity in group.entities)
        )

    def among(self, items: set[str]) -> "LinkEntities":
        """Keeps only the entities in `items`, and drops each concept that then has fewer than two."""
        kept = {
            concept: replace(measured, entities=entities)
            for concept, measured in self.measured.items()
            if (entities := tuple(entity for entity in measured.entities if entity.item in items))[1:]
        }
        return LinkEntities(self.link, kept)

    def topics(self, link: Link, ontology: Ontology, templates: LinksFile) -> list[Topic]:
        """Makes a topic for each concept, which speaks of its entities in the words of `link`."""
        return [Topic(link, concept, group, ontology, templates) for concept, group in self.measured.items()]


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
        unseen = (
            word_forms(self.words.unseen_nouns(link), self.words.unseen_adjectives(link)) for link in links
        )
        return sorted({word for words in unseen for word in words})

    @cached_property
    def held_out_names(self) -> list[str]:
        groups = (measured for subject in self.unseen_entities for measured in subject.measured.values())
        return sorted({entity.label for measured in groups for entity in measured.entities})

    @cached_property
    def held_out(self) -> PhraseFinder:
        """Finds what no training sentence may hold, even by accident, as `Mexico City` holds `Mexico`."""
        return PhraseFinder([*self.held_out_words, *self.held_out_names])


def halve_entities(
    subjects: Sequence[LinkEntities], seed: int
) -> tuple[list[LinkEntities], list[LinkEntities]]:
    """Splits each link's entities into equally well-known halves. An item has one side in all links."""
    rng = random.Random(stable_id(seed, "entities"))
    sides: tuple[set[str], set[str]] = (set(), set())
    # The smallest go first, since they can least afford an uneven split.
    groups = sorted((group.entities for subject in subjects for group in subject.measured.values()), key=len)
    for entities in groups:
        items = dict.fromkeys(entity.item for entity in entities)
        counts = [len(side & items.keys()) for side in sides]
        for item in items:
            if not any(item in side for side in sides):
                side = rng.randrange(2) if counts[0] == counts[1] else counts.index(min(counts))
                sides[side].add(item)
                counts[side] += 1
    return [subject.among(sides[0]) for subject in subjects], [
        subject.among(sides[1]) for subject in subjects
    ]


def split_material(material: Material, n_entities: int, seed: int) -> tuple[TeachingSplit, list[Omission]]:
    """Takes the `n_entities` best-known items of each concept. Also gives what is left out."""
    left_out: list[Omission] = []

    def with_entities(link: Link, facts: FactTable, left_out: list[Omission]) -> LinkEntities:
        measured = {}
        for concept in link.concepts:
            usable = measure_entities(facts, link.measure, classes_of(concept, material.ontology))
            measured[concept] = replace(usable, entities=usable.entities[:n_entities])
            for omission in usable.left_out:
                left_out.append(
                    Omission.of("item", f"{link.name}: {omission.label or omission.item}", omission.reason)
                )
            if len(usable.entities) == 1:
                left_out.append(
                    Omission.of("item", f"{link.name}: {usable.entities[0].label}", _TOO_FEW_OF_CONCEPT)
                )
            if rest := len(usable.entities[n_entities:]):
                reason = f"beyond the {n_entities} best-known items of a concept"
                left_out.append(Omission.of("group", f"{link.name}: {rest:,} items of {concept}", reason))
        whole = LinkEntities(link, measured)
        return whole.among(set(whole.items))

    asked = {link.name: link for link in (*material.links, *material.hold_out)}
    left_out += [
        Omission.of("link", name, _RELATION) for name, link in asked.items() if isinstance(link, Relation)
    ]
    subjects = {
        name: with_entities(link, material.facts, left_out)
        for name, link in asked.items()
        if isinstance(link, Link)
    }
    named = [link.name for link in material.hold_out]
    offered = [subject for name, subject in subjects.items() if name not in named]
    halves = [
        pair for pair in zip(*halve_entities(offered, seed), strict=True) if all(half.items for half in pair)
    ]
    links = [seen.link for seen, _ in halves]
    left_out += [
        Omission.of("link", subject.link.name, _TOO_FEW) for subject in offered if subject.link not in links
    ]
    in_halves = {(half.link.name, item) for pair in halves for half in pair for item in half.items}
    left_out += [
        Omission.of("item", f"{whole.link.name}: {entity.label}", _TOO_FEW_OF_CONCEPT)
        for whole in offered
        if whole.link in links
        for measured in whole.measured.values()
        for entity in measured.entities
        if (whole.link.name, entity.item) not in in_halves
    ]
    if not links:
        reasons = "".join(
            f"\n  {omission.item}: {omission.reason}" for omission in left_out if omission.kind == "link"
        )
        raise InputError("There is no link to teach.", f"Give an attribute link with its facts.{reasons}")

    if named:
        unseen = [_checked(name, subjects.get(name), links) for name in dict.fromkeys(named)]
    else:
        starter, words = starter_facts(), TaughtWords(links)
        unused: dict[str, list[Omission]] = defaultdict(list)  # Only those of the chosen links matter.
        spare = [
            with_entities(link, starter, unused[link.name])
            for link in load_links(None, material.ontology).known.values()
            if isinstance(link, Link) and link.name not in asked and words.lacks(*asked_words(link))
        ]
        unseen = _sample(spare, MOST_UNSEEN_LINKS, seed) or _withheld(
            [subjects[link.name] for link in links], seed
        )
        left_out += [omission for subject in unseen for omission in unused[subject.link.name]]
    halves = [pair for pair in halves if all(pair[0].link is not subject.link for subject in unseen)]
    taught, unseen_entities = zip(*halves, strict=True)
    return TeachingSplit(taught, unseen_entities, unseen, material.ontology), list(dict.fromkeys(left_out))


def _checked(name: str, subject: LinkEntities | None, taught: Sequence[Link]) -> LinkEntities:
    """Refuses a link that the user holds out, if it could not test the training on the `taught` links."""
    if subject is None or not subject.items:
        cause = "it is a relation" if subject is None else "the facts have no two usable items for it"
        raise InputError(f"The link {name} cannot test the training: {cause}.", "Hold out another.")
    words = TaughtWords(taught)
    if shared := [word for word in asked_words(subject.link) if not words.lacks(word)]:
        raise InputError(
            f"The link {name} would not be unseen: training uses {', '.join(map(repr, shared))}.",
            "Hold out the links that share these words too, or another link.",
        )
    return subject


def _withheld(subjects: Sequence[LinkEntities], seed: int) -> list[LinkEntities]:
    """Holds out up to a quarter of the user's links, from those whose words no other link teaches.

    This is the last resort, where no bundled link is spare.
    """
    apart = [
        subject
        for subject in subjects
        if TaughtWords([other.link for other in subjects if other is not subject]).lacks(
            *asked_words(subject.link)
        )
    ]
    return _sample(apart, min(MOST_UNSEEN_LINKS, len(subjects) // 4), seed)


def _sample(subjects: Sequence[LinkEntities], n: int, seed: int) -> list[LinkEntities]:
    """Draws up to `n` of the links that have enough entities for a verdict."""
    able = [subject for subject in subjects if len(subject.items) >= Settings().min_entities]
    return seeded_sample(able, n, seed) if n else []
