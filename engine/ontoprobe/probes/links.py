"""Makes probes from links and facts. Entities are chosen at once, and probes are made as they are read."""

import datetime
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from ontoprobe.facts import (
    FactTable,
    Link,
    Relation,
    classes_of,
    measure_entities,
    nearest_stated,
    unread_facts,
)
from ontoprobe.frames import Ontology
from ontoprobe.io.omissions import Omission
from ontoprobe.probes.families import Topic
from ontoprobe.probes.pairs import Pair, interleaved, sample_pairs
from ontoprobe.probes.probe_set import LINK_FAMILIES, LinkProbe, ProbeStream, stable_id
from ontoprobe.probes.relations import items_of, omissions_of, relation_probes

# The share of a link's pairs that each kind of trial asks. A choice among many words shows its effect sooner
# than one between two, and its probes cost more.
_SHARES: dict[Callable[[Topic, Pair, int], list[LinkProbe]], float] = {
    Topic.attribute: 1 / 4,
    Topic.quality: 1 / 4,
    Topic.grounded: 1 / 2,
    Topic.neutral_names: 1 / 6,
    Topic.bare_numbers: 1 / 6,
    Topic.comparison: 1,
    Topic.taxonomy: 1 / 4,
}
_STATING = (Topic.grounded, Topic.neutral_names, Topic.bare_numbers)
_RELATION_SHARE = 1 / 3
_BLOCK = 18  # a multiple of the number of strata
_TOO_FEW_PAIRS = "too few values lie clearly apart; add items to the facts, or lower --pairs"
_STATED_ALIKE = "their values read the same when rounded, so `grounded` does not ask; widen the link's `gap`"


def link_probes(
    links: Sequence[Link | Relation],
    facts: FactTable,
    ontology: Ontology,
    *,
    n_pairs: int,
    seed: int,
    as_of: datetime.date | None = None,
) -> ProbeStream:
    streams: list[ProbeStream] = []
    for link in links:
        rng = random.Random(stable_id(seed, link.name))
        if isinstance(link, Relation):
            streams.append(_relation_stream(link, facts, ontology, n_pairs, rng))
        else:
            streams.append(_link_stream(link, facts, ontology, as_of, n_pairs, rng))
    streams.append(ProbeStream(iter(()), omissions_of("facts", unread_facts(facts, links, ontology))))
    return ProbeStream(
        chain.from_iterable(stream.probes for stream in streams),
        tuple(dict.fromkeys(omission for stream in streams for omission in stream.omissions)),
        tuple(test for stream in streams for test in stream.tests),
    )


def _relation_stream(
    relation: Relation, facts: FactTable, ontology: Ontology, n_pairs: int, rng: random.Random
) -> ProbeStream:
    items, left_out = items_of(relation, facts, ontology)
    omissions, tests = omissions_of(relation.name, left_out), ((relation.name, "relation"),)
    if len({frozenset(item.answers.values()) for _, item in items}) < 2:
        why = (
            "all items have the same answer"
            if items[1:]
            else _why_too_few(relation, left_out, facts, ontology)
        )
        return ProbeStream(iter(()), (*omissions, Omission(relation.name, "", why)), tests)
    stream = relation_probes(relation, items, ontology, _count(n_pairs, _RELATION_SHARE), rng)
    return ProbeStream(stream.probes, omissions + stream.omissions, tests)


def _topics(link: Link, facts: FactTable, ontology: Ontology, as_of: datetime.date | None) -> list[Topic]:
    return [
        Topic(
            link,
            name,
            measure_entities(facts, link.measure, classes_of(name, ontology), as_of=as_of),
            ontology,
        )
        for name in link.concepts
    ]


def _link_stream(
    link: Link,
    facts: FactTable,
    ontology: Ontology,
    as_of: datetime.date | None,
    n_pairs: int,
    rng: random.Random,
) -> ProbeStream:
    topics = _topics(link, facts, ontology, as_of)
    left_out = [omission for topic in topics for omission in topic.measured.left_out]
    omissions = omissions_of(link.name, left_out)
    if not (trials := _trials(topics, n_pairs, rng)):
        has_two = any(topic.measured.entities[1:] for topic in topics)
        why = "no two values are clearly apart" if has_two else _why_too_few(link, left_out, facts, ontology)
        omissions += (Omission(link.name, "", why),)
    elif len(trials) < n_pairs:
        what = f"{n_pairs - len(trials):,} of {n_pairs:,} pairs (the facts give {len(trials):,})"
        omissions += (Omission(link.name, what, _TOO_FEW_PAIRS),)
    omissions += tuple(
        Omission(link.name, f"{pair.more.label} and {pair.less.label}", _STATED_ALIKE)
        for topic, pair in trials[: _count(n_pairs, _SHARES[Topic.grounded])]
        if not topic.can_state(pair)
    )
    return ProbeStream(
        _ask(trials, n_pairs), omissions, tuple((link.name, family) for family in LINK_FAMILIES)
    )


def _trials(topics: Sequence[Topic], n_pairs: int, rng: random.Random) -> list[tuple[Topic, Pair]]:
    by_concept = [
        [(topic, pair) for pair in sample_pairs(topic.measured.entities, topic.link, n_pairs, rng)]
        for topic in topics
    ]
    trials = list(islice(interleaved(by_concept), n_pairs))
    # Nearby trials change places, or a concept or a stratum would always meet the same templates.
    blocks = (trials[start : start + _BLOCK] for start in range(0, len(trials), _BLOCK))
    return [trial for block in blocks for trial in rng.sample(block, len(block))]


def _ask(trials: list[tuple[Topic, Pair]], n_pairs: int) -> Iterator[LinkProbe]:
    for ask, share in _SHARES.items():
        allotted = trials[: _count(n_pairs, share)]
        # Trials are numbered after any are left out, since the numbers keep the balance.
        usable = ((topic, pair) for topic, pair in allotted if ask not in _STATING or topic.can_state(pair))
        for number, (topic, pair) in enumerate(usable):
            yield from ask(topic, pair, number)


def _count(n_pairs: int, share: float) -> int:
    return max(1, round(n_pairs * share))


def _why_too_few(
    link: Link | Relation, left_out: Sequence[Omission], facts: FactTable, ontology: Ontology
) -> str:
    if reasons := Counter(omission.reason for omission in left_out):
        return f"too few usable items, mostly for this reason: {reasons.most_common(1)[0][0]}"
    wanted = " and ".join(link.measure.properties())
    nearest = nearest_stated(facts, link, ontology)
    hint = f"; the nearest that they have is {nearest[1]} of {nearest[0]}" if nearest else ""
    return f"the facts have no two usable items of {' or '.join(link.concepts)} with {wanted}{hint}"
