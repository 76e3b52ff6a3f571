"""Links + facts -> probes in five families."""

import datetime
import random
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from ontoprobe.facts import FactTable, Link, Links, Measured, classes_of, measure_entities
from ontoprobe.frames import Ontology
from ontoprobe.probes.families import Topic, name_in_sentence
from ontoprobe.probes.pairs import Pair, sample_pairs
from ontoprobe.probes.records import LINK_FAMILIES, LinkFamily, LinkProbe, Omission, ProbeSet, stable_id

# The share of a link's pairs that a family asks. A choice among many words shows its effect sooner than
# one between two, and its probes cost more.
_SHARES: dict[LinkFamily, float] = {
    "attribute": 0.25,
    "quality": 0.25,
    "grounded": 0.5,
    "comparison": 1.0,
    "taxonomy": 0.25,
}
N_FAMILIAR_NAMES = 12


def link_probes(
    links: Links,
    facts: FactTable,
    ontology: Ontology,
    *,
    n_pairs: int,
    seed: int,
    as_of: datetime.date | None = None,
) -> ProbeSet:
    measured = {
        (link.name, concept): measure_entities(
            facts, link.measure, classes_of(concept, ontology), as_of=as_of
        )
        for link in links.own
        for concept in link.concepts
    }
    names = {
        key: [name_in_sentence(entity, key[1], ontology) for entity in found.entities[:N_FAMILIAR_NAMES]]
        for key, found in measured.items()
    }
    probes: list[LinkProbe] = []
    omissions: list[Omission] = []
    for link in links.own:
        by_concept = []
        for concept in link.concepts:
            found = measured[link.name, concept]
            omissions.extend(
                Omission(link.name, f"{out.label} ({out.item})".strip(), out.reason) for out in found.left_out
            )
            strangers = _strangers(concept, names, ontology)
            topic = Topic(
                link, concept, found.currency, links.every, ontology, names[link.name, concept], strangers
            )
            rng = random.Random(stable_id(seed, link.name, concept))
            by_concept.append([(topic, pair) for pair in sample_pairs(found.entities, link, n_pairs, rng)])
        trials = [trial for row in zip_longest(*by_concept) for trial in row if trial][:n_pairs]
        # Otherwise each concept would always meet the same templates.
        trials = _shuffled_in_blocks(trials, random.Random(stable_id(seed, link.name)))
        if not trials:
            omissions.append(
                Omission(link.name, "", _why_no_pairs(link, [measured[link.name, c] for c in link.concepts]))
            )
        probes.extend(_ask(trials, n_pairs))
    return ProbeSet(tuple(probes), tuple(dict.fromkeys(omissions)), tuple(link.name for link in links.own))


def _ask(trials: list[tuple[Topic, Pair]], n_pairs: int) -> Iterator[LinkProbe]:
    for family in LINK_FAMILIES:
        for number, (topic, pair) in enumerate(trials[: max(1, round(n_pairs * _SHARES[family]))]):
            yield from getattr(topic, family)(pair, number)


def _shuffled_in_blocks(trials: list[tuple[Topic, Pair]], rng: random.Random) -> list[tuple[Topic, Pair]]:
    """Only nearby trials change places: the first ones, which all families ask, still share no entity."""
    blocks = [trials[start : start + 6] for start in range(0, len(trials), 6)]
    return [trial for block in blocks for trial in rng.sample(block, len(block))]


def _strangers(concept: str, names: dict[tuple[str, str], list[str]], ontology: Ontology) -> list[str]:
    own = {name for (_, kind), found in names.items() if kind == concept for name in found}
    lists = [
        found
        for (_, kind), found in names.items()
        if not ontology.is_a(kind, concept) and not ontology.is_a(concept, kind)
    ]
    return list(
        dict.fromkeys(name for row in zip_longest(*lists) for name in row if name and name not in own)
    )


def _why_no_pairs(link: Link, found: list[Measured]) -> str:
    if any(len(measured.entities) > 1 for measured in found):
        return "no two values are clearly apart"
    if reasons := Counter(out.reason for measured in found for out in measured.left_out):
        return f"too few usable items, mostly for this reason: {reasons.most_common(1)[0][0]}"
    wanted = " and ".join(filter(None, (link.measure.property, link.measure.per)))
    return f"the facts have no two usable items of {' or '.join(link.concepts)} with {wanted}"
