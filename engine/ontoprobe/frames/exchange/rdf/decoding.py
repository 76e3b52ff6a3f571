"""Classes as concepts and events. An export, an edited export and another party's tree all come this way."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rdflib import RDFS, URIRef
from rdflib.term import Node

from ontoprobe.english import wordnet
from ontoprobe.frames.exchange.entries import FrameEntry, When
from ontoprobe.frames.exchange.rdf.class_tree import ClassTree
from ontoprobe.frames.exchange.rdf.naming import Named, exported_name, name_classes
from ontoprobe.frames.exchange.rdf.slots import SlotReader
from ontoprobe.frames.exchange.rdf.statements import Statements
from ontoprobe.frames.exchange.rdf.vocabulary import BUNDLED, CASE, TERMS
from ontoprobe.frames.exchange.selection import bundled
from ontoprobe.frames.exchange.spelling import local_name, word_from_name
from ontoprobe.frames.exchange.summary import Losses


class Decoder:
    def __init__(self, statements: Statements, prefix: str, losses: Losses) -> None:
        self._statements, self._losses = statements, losses
        self._tree = ClassTree(statements, losses)
        self._classes = name_classes(self._tree, statements, prefix, losses)
        self._named = {iri: named for named in self._classes for iri in named.iris}
        concepts = {str(iri): named.name for iri, named in self._named.items() if not named.is_event}
        self._slots = SlotReader(statements, concepts, losses)
        self._cases = self._read_cases()

    def entries(self, *, events: bool) -> dict[str, FrameEntry]:
        """The file's own concepts or events, in their order."""
        own = []
        for named in (named for named in self._classes if named.is_event == events):
            position, entry = self._position(named.iris[0]), self._entry(named)
            if self._is_own(named, entry, position):
                own.append((position, named.name, self._with_a_word(named, entry)))
        return {name: entry for _, name, entry in sorted(own, key=lambda row: row[0])}

    def _position(self, iri: URIRef) -> float:
        return self._statements.take_position(iri) or math.inf

    def _entry(self, named: Named) -> FrameEntry:
        iri, take = named.iris[0], self._statements.take
        restrictions = [only for member in named.iris for only in self._tree.classes[member].restrictions]
        is_class = self._statements.take_one(iri, TERMS.isClass)
        return FrameEntry(
            parents=tuple(dict.fromkeys(self._parents(named))),
            words=() if named.labels.are_implied else named.labels.words,
            slots=self._slots.slots(iri, restrictions, is_event=named.is_event),
            synsets=tuple(map(str, take(iri, TERMS.wordnet))),
            wikidata=tuple(map(str, take(iri, TERMS.wikidata))),
            is_class=None if is_class is None else str(is_class) in ("true", "1"),
            cases=tuple(case for member in named.iris for case in self._cases.get(member, ())),
        )

    def _parents(self, named: Named) -> Iterator[str]:
        for iri in named.iris:
            for above in self._tree.classes[iri].parents:
                parent = self._named.get(above)
                if parent and parent.is_event == named.is_event:
                    yield from () if parent is named else (parent.name,)
                elif above != TERMS.Event or not named.is_event:
                    self._losses.left_out.add("a link between a concept, an event or a case", iri)
        if named.namesake:
            yield named.namesake

    def _is_own(self, named: Named, entry: FrameEntry, position: float) -> bool:
        """A bundled entry comes back only if someone has changed it."""
        iri = named.iris[0]
        is_marked = self._statements.discard(iri, RDFS.isDefinedBy, BUNDLED)
        if named.name in wordnet():
            self._losses.left_out.add("a change to a WordNet synset", iri, entry != FrameEntry())
            return False
        known = (bundled().events if named.is_event else bundled().concepts).get(named.name)
        if position < math.inf or (known is None and not is_marked):
            return True
        is_changed = entry not in (known, FrameEntry())
        self._losses.changed.add("is bundled but was changed, so the file redefines it", iri, is_changed)
        return is_changed

    def _with_a_word(self, named: Named, entry: FrameEntry) -> FrameEntry:
        if named.labels.words or entry.synsets or (named.is_event and exported_name(named.iris[0])):
            return entry
        words = (word_from_name(local_name(iri)) for iri in named.iris)
        return replace(entry, words=tuple(dict.fromkeys(words)))

    def _read_cases(self) -> dict[Node | None, list[When]]:
        cases = defaultdict(list)
        for iri in sorted((iri for iri in self._tree.classes if iri in CASE), key=self._position):
            axioms, event = self._tree.classes[iri], self._statements.take_one(iri, TERMS.caseOf)
            slots = self._slots.slots(iri, axioms.restrictions, is_event=True)
            cases[event].append(When(self._slots.given(iri), slots))
            self._losses.left_out.add("a case whose event is gone", iri, event not in self._named)
            self._losses.left_out.add("a further parent of a case", iri, len(axioms.parents.keys() - {event}))
        return cases
