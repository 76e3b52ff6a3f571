"""Declared μ on random concept graphs, with several parents to a concept."""

from itertools import pairwise, permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from ontoprobe.frames import Concept, Facet, Ontology, Scale, Tier, standing_of

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

FACETS = [Facet.DEFAULT, Facet.SEM, Facet.RELAXABLE_TO, Facet.NOT]
NAMES = [f"C{n}" for n in range(9)]

scales = st.lists(st.integers(1, 99), min_size=2, max_size=2, unique=True).map(
    lambda ends: Scale(max(ends) / 100, min(ends) / 100)
)
facet_of = st.dictionaries(st.sampled_from(NAMES), st.sampled_from(FACETS), min_size=1)


@st.composite
def graphs(draw):
    parents = (st.lists(st.sampled_from(NAMES[:n]), unique=True, max_size=2) for n in range(1, len(NAMES)))
    return dict(zip(NAMES, [[], *map(draw, parents)], strict=True))


def standings(graph, facets):
    ontology = Ontology(Concept(name, tuple(parents)) for name, parents in graph.items())
    fillers = {facet: tuple(name for name in facets if facets[name] is facet) for facet in facets.values()}
    return {name: standing_of(name, fillers, ontology) for name in graph}


def at_or_above(name, graph):
    return {name}.union(*(at_or_above(parent, graph) for parent in graph[name]))


@seeded
@given(graphs(), facet_of, scales)
def test_mu_follows_the_tiers(graph, facets, scale):
    graded = [
        (standing.tier, scale.mu(standing.facet, standing.steps))
        for standing in standings(graph, facets).values()
    ]
    for (tier, mu), (other, other_mu) in permutations(graded, 2):
        assert 0 <= mu <= 1
        assert mu > other_mu or not tier.outranks(other)
        assert (mu == 0) == (tier in (Tier.NOT, Tier.UNSPECIFIED))


@seeded
@given(graphs(), facet_of)
def test_a_most_specific_filler_decides_and_not_wins_among_them(graph, facets):
    for name, standing in standings(graph, facets).items():
        above = at_or_above(name, graph) & facets.keys()
        nearest = {a for a in above if not any(a in at_or_above(b, graph) for b in above - {a})}
        stated = {facets[filler] for filler in nearest}
        highest = next((facet for facet in FACETS if facet in stated), Facet.UNSPECIFIED)
        assert standing.facet is (Facet.NOT if Facet.NOT in stated else highest)
        assert standing.filler in (nearest or {""})


@seeded
@given(graphs(), facet_of, st.randoms())
def test_the_order_of_declaration_plays_no_part(graph, facets, rng):
    shuffled = (dict(rng.sample(list(part.items()), len(part))) for part in (graph, facets))
    in_order, reordered = (
        {name: (standing.facet, standing.steps) for name, standing in by_name.items()}
        for by_name in (standings(graph, facets), standings(*shuffled))
    )
    assert in_order == reordered


@seeded
@given(scales)
def test_mu_falls_with_each_step_below_a_default_and_stays_above_sem(scale):
    steps = [scale.mu(Facet.DEFAULT, n) for n in range(25)]
    assert steps[0] == 1 and all(upper > lower > scale.sem for upper, lower in pairwise(steps))
