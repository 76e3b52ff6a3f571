"""Which links are taught, and which are kept from training to test it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ontoprobe.errors import InputError
from ontoprobe.facts import FactTable, Link, Relation, classes_of, load_links, measure_entities, starter_facts
from ontoprobe.frames import Ontology
from ontoprobe.fuzzy import Settings
from ontoprobe.studies.bench import seeded_sample
from ontoprobe.studies.finetuning.split import LinkEntities, TeachingSplit, halve_entities
from ontoprobe.studies.finetuning.words import TaughtWords, asked_words
from ontoprobe.studies.left_out import LeftOut

MOST_UNSEEN_LINKS = 5
_RELATION = "a relation is a list of facts, with no rule to teach"
_TOO_FEW_OF_CONCEPT = "no other item of its concept to compare it with"
_TOO_FEW = "under four usable items: two to teach and two to test"


@dataclass(frozen=True)
class Material:
    """What a user gives to teach from."""

    links: Sequence[Link | Relation]
    hold_out: Sequence[Link | Relation]  # if empty, some are chosen
    facts: FactTable
    ontology: Ontology


def split_material(material: Material, n_entities: int, seed: int) -> tuple[TeachingSplit, list[LeftOut]]:
    """Takes the `n_entities` best-known items of each concept. Also gives what is left out."""
    left_out: list[LeftOut] = []

    def subject(link: Link, facts: FactTable) -> LinkEntities:
        measured = {}
        for concept in link.concepts:
            found = measure_entities(facts, link.measure, classes_of(concept, material.ontology))
            measured[concept] = replace(found, entities=found.entities[:n_entities])
            for out in found.left_out:
                left_out.append(LeftOut("item", f"{link.name}: {out.label or out.item}", out.reason))
            if len(found.entities) == 1:
                left_out.append(
                    LeftOut("item", f"{link.name}: {found.entities[0].label}", _TOO_FEW_OF_CONCEPT)
                )
            if rest := len(found.entities[n_entities:]):
                reason = f"beyond the {n_entities} best-known items of a concept"
                left_out.append(LeftOut("group", f"{link.name}: {rest:,} items of {concept}", reason))
        whole = LinkEntities(link, measured)
        return whole.among(set(whole.items))

    given = {link.name: link for link in (*material.links, *material.hold_out)}
    left_out += [LeftOut("link", name, _RELATION) for name, one in given.items() if isinstance(one, Relation)]
    subjects = {name: subject(one, material.facts) for name, one in given.items() if isinstance(one, Link)}
    named = [link.name for link in material.hold_out]
    offered = [one for name, one in subjects.items() if name not in named]
    halves = [pair for pair in zip(*halve_entities(offered, seed), strict=True) if all(s.items for s in pair)]
    links = [seen.link for seen, _ in halves]
    left_out += [LeftOut("link", one.link.name, _TOO_FEW) for one in offered if one.link not in links]
    in_halves = {(half.link.name, item) for pair in halves for half in pair for item in half.items}
    left_out += [
        LeftOut("item", f"{whole.link.name}: {entity.label}", _TOO_FEW_OF_CONCEPT)
        for whole in offered
        if whole.link in links
        for measured in whole.measured.values()
        for entity in measured.entities
        if (whole.link.name, entity.item) not in in_halves
    ]
    if not links:
        reasons = "".join(f"\n  {out.name}: {out.reason}" for out in left_out if out.kind == "link")
        raise InputError("There is no link to teach.", f"Give an attribute link with its facts.{reasons}")

    if named:
        unseen = [_checked(name, subjects.get(name), links) for name in dict.fromkeys(named)]
    else:
        starter, words = starter_facts(), TaughtWords(links)
        spare = [
            subject(link, starter)
            for link in load_links(None, material.ontology).known.values()
            if isinstance(link, Link) and link.name not in given and words.lacks(*asked_words(link))
        ]
        unseen = _sample(spare, MOST_UNSEEN_LINKS, seed) or _withheld([subjects[a.name] for a in links], seed)
    halves = [pair for pair in halves if all(pair[0].link is not one.link for one in unseen)]
    taught, unseen_entities = zip(*halves, strict=True)
    return TeachingSplit(taught, unseen_entities, unseen, material.ontology), list(dict.fromkeys(left_out))


def _checked(name: str, subject: LinkEntities | None, taught: Sequence[Link]) -> LinkEntities:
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
    """Where no bundled link is spare: up to a quarter of the given ones, whose words no other teaches."""
    apart = [
        one
        for one in subjects
        if TaughtWords([other.link for other in subjects if other is not one]).lacks(*asked_words(one.link))
    ]
    return _sample(apart, min(MOST_UNSEEN_LINKS, len(subjects) // 4), seed)


def _sample(subjects: Sequence[LinkEntities], n: int, seed: int) -> list[LinkEntities]:
    """Of those with enough entities for a verdict."""
    able = [one for one in subjects if len(one.items) >= Settings().min_entities]
    return seeded_sample(able, n, seed) if n else []
