"""The concept graph: declared concepts, with WordNet's nouns hanging below them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

import networkx as nx

from ontoprobe.english import head_word, with_capitals, wordnet, words_for_name
from ontoprobe.errors import InputError
from ontoprobe.frames.notation import Concept, Fillers, override

MAX_ANCESTORS = 500  # of a concept or an event; the cost of a chain grows with the square of its length


class Ontology:
    """Nodes are concept names, synsets and members' words. An edge points up: 1 step, or 0 for an anchor."""

    def __init__(self, concepts: Iterable[Concept]) -> None:
        self.concepts = {concept.name: concept for concept in concepts}
        self._positions = {name: n for n, name in enumerate(self.concepts)}
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        self._anchored: dict[str, str] = {}
        self._ancestors: dict[str, Mapping[str, int]] = {}
        self._words: dict[str, tuple[str, ...]] = {}
        self._climbed: set[str] = set()
        for concept in self.concepts.values():
            self.graph.add_node(concept.name)
            for node in (*concept.parents, *concept.synsets):
                self._climb(node)
            self.graph.add_edges_from(((concept.name, parent) for parent in concept.parents), steps=1)
            self.graph.add_edges_from(((synset, concept.name) for synset in concept.synsets), steps=0)
            # A member's word is a node too, for where it has no sense below the concept.
            self.graph.add_edges_from(
                ((word.lower(), concept.name) for word in concept.member_words), steps=1
            )
            if concept.synsets:
                self.graph.add_edge(concept.name, _widest(concept.synsets), steps=0)
                self._anchored[concept.synsets[0]] = concept.name

    def __contains__(self, name: str) -> bool:
        return name in self.concepts or name in wordnet()

    def ancestors(self, node: str) -> Mapping[str, int]:
        """The node and everything above it, with the fewest steps to each, nearest first."""
        if node not in self._ancestors:
            self._climb(node)
            lengths = self._through_only_hypernym(node) or nx.single_source_dijkstra_path_length(
                self.graph, node, weight="steps"
            )
            if len(lengths) > MAX_ANCESTORS:
                raise InputError(f"{node} has over {MAX_ANCESTORS} ancestors.", "Remove some is-a links.")
            self._ancestors[node] = {name: int(steps) for name, steps in lengths.items()}
        return self._ancestors[node]

    def _through_only_hypernym(self, node: str) -> Mapping[str, int] | None:
        """The ancestors of a synset that has one way up, as most do. This spares a search for each word."""
        above = list(self.graph[node])
        if node in self.concepts or len(above) != 1 or above[0] in self.concepts:
            return None
        further = self.ancestors(above[0])
        return None if node in further else {node: 0, **{name: steps + 1 for name, steps in further.items()}}

    def children_toward(self, nodes: Iterable[str]) -> dict[str, list[str]]:
        """For each of the nodes' ancestors, what is directly below it on the way down to them."""
        children: dict[str, list[str]] = {node: [] for node in nodes}
        waiting = list(children)
        for node in waiting:
            # WordNet's edges are read where they are, since adding thousands to the graph is slow.
            hypernyms = wordnet().hypernyms(node) if node in wordnet() else ()
            for parent in {*hypernyms, *self.graph.succ.get(node, ())}:
                if parent not in children:
                    children[parent] = []
                    waiting.append(parent)
                children[parent].append(node)
        return children

    def is_a(self, node: str, ancestor: str) -> bool:
        return ancestor in self.ancestors(node)

    def is_below(self, node: str, ancestor: str) -> bool:
        """Whether the node is strictly below the ancestor. Two names for one synset are not."""
        return self.is_a(node, ancestor) and not self.is_a(ancestor, node)

    def name_of(self, node: str) -> str:
        """The declared name of a synset, if it has one."""
        return self._anchored.get(node, node)

    def nearest_class(self, node: str) -> str | None:
        """The nearest declared concept above the node."""
        above = (name for name in self.ancestors(node) if name in self.concepts)
        return next((name for name in above if self.is_below(node, name)), None)

    def words_of(self, node: str) -> tuple[str, ...]:
        if node not in self._words:
            if concept := self.concepts.get(node):
                self._words[node] = concept.words or words_for_name(node, concept.synsets)
            else:
                self._words[node] = (with_capitals(head_word(node), node) if node in wordnet() else node,)
        return self._words[node]

    def lineage(self, node: str) -> list[Concept]:
        """The declared concepts at or above a node, the most general first."""
        declared = [self.concepts[name] for name in self.ancestors(node) if name in self.concepts]
        return sorted(declared, key=lambda concept: len(self.ancestors(concept.name)))

    def properties(self, node: str) -> dict[str, Fillers]:
        """A node's own properties and those that it inherits, facet by facet."""
        merged: dict[str, Fillers] = {}
        for concept in self.lineage(node):
            for name, fillers in concept.properties.items():
                merged[name] = override(merged.get(name, {}), fillers)
        return merged

    def declared_below(self, ancestor: str) -> list[Concept]:
        """The declared concepts at or below a node, in the order of their declaration."""
        self._climb(ancestor)
        below = self.concepts.keys() & {ancestor, *nx.ancestors(self.graph, ancestor)}
        return [self.concepts[name] for name in sorted(below, key=self._positions.__getitem__)]

    def find_cycles(self) -> Iterator[list[str]]:
        """For each tangle, one path that climbs back to its start."""
        yield from ([node, node] for node in nx.nodes_with_selfloops(self.graph))
        for component in nx.strongly_connected_components(self.graph):
            edges = ((child, parent) for child in sorted(component) for parent in self.graph[child])
            for child, parent in edges:
                if parent != child and parent in component and self.graph.edges[child, parent]["steps"]:
                    back, path = nx.bidirectional_dijkstra(self.graph, parent, child, weight="steps")
                    if back:  # with no step back, the two are just names for one synset
                        yield [name for name, _ in groupby(map(self.name_of, (child, *path)))]
                        break

    def _climb(self, node: str) -> None:
        # WordNet joins the graph only as far as it is asked about, which keeps loading quick.
        if node in self._climbed or node not in wordnet():
            return
        self._climbed.add(node)
        self.graph.add_node(node)
        for hypernym in wordnet().hypernyms(node):
            self.graph.add_edge(node, hypernym, steps=1)
            self._climb(hypernym)


def _widest(synsets: tuple[str, ...]) -> str:
    """The first synset, or the highest of the others that holds it."""
    widest, level = synsets[0], [synsets[0]]
    while len(synsets) > 1 and level:
        level = [hypernym for synset in level for hypernym in wordnet().hypernyms(synset)]
        widest = next((synset for synset in level if synset in synsets), widest)
    return widest


def overlaid(base: Mapping[str, Concept], own: Iterable[Concept]) -> Ontology:
    """The ontology of `base` and a file's `own` concepts, which replace those of the same name."""
    added = {concept.name: concept for concept in own}
    return Ontology((*(concept for name, concept in base.items() if name not in added), *added.values()))
