"""Reads the `concepts` of a frames file, and the names in its facets. Problems go to the document."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches

from ontoprobe.errors import InputError
from ontoprobe.frames.naming import AmbiguousNameError, find_synset, implied_concept
from ontoprobe.frames.notation import NONE, Concept, Facet, Fillers
from ontoprobe.frames.ontology import Ontology, overlaid
from ontoprobe.frames.property_kinds import (
    PropertyKind,
    check_property_sentence,
    property_kind,
    value_concept,
)
from ontoprobe.frames.specs import ConceptSpec, FacetsSpec, OpenSpec, PropertySpec
from ontoprobe.io.documents import Document, KeyPath, canonical_name

_FIELDS = {
    Facet.DEFAULT: "default",
    Facet.SEM: "sem",
    Facet.RELAXABLE_TO: "relaxable_to",
    Facet.NOT: "excluded",
}
# A frames file would otherwise take these keys of other notations for properties or roles.
_FOREIGN_KEYS = {
    "is-a": (
        *("subclass-of", "subclass", "subtype-of", "subconcept-of", "subevent-of", "superclass", "supertype"),
        *("parent", "parent-class", "has-parent", "child-of", "kind-of", "a-kind-of", "ako", "is-a-kind-of"),
        *("type", "type-of", "instance-of", "is", "is-an", "a", "hypernym", "hyponym-of", "broader"),
        *("extends", "inherits", "inherits-from", "super", "category", "kind", "genus"),
    ),
    "words": ("label", "pref-label", "alt-label", "name", "synonym", "alias", "lemma", "term"),
    "wordnet": ("synset", "sense", "wn"),
    "wikidata": ("qid", "wikidata-id"),
}
_KEY_FOR = {name.replace("-", ""): key for key, names in _FOREIGN_KEYS.items() for name in names}


class ConceptReader:
    """Collects a file's concepts: those that it declares, and those that its names imply."""

    def __init__(self, document: Document, specs: Mapping[str, ConceptSpec], base: Iterable[Concept]) -> None:
        self.document = document
        self.own: dict[str, Concept] = {}
        self.unknown: dict[str, InputError] = {}  # these stand in the ontology as bare names
        # Only a property tells what these mean, so that ORANGE in a role is not taken for the colour.
        self._values: dict[str, Concept] = {}
        self._ambiguous: dict[AmbiguousNameError, list[KeyPath]] = {}
        self._sem: dict[KeyPath, tuple[str, ...]] = {}  # of each role and property
        self._base = {concept.name: replace(concept, is_bundled=True) for concept in base}
        self._declared = self._base.keys() | specs.keys()
        for name, spec in specs.items():
            self.own[name] = self._concept(name, spec, ("CONCEPTS", name))

    def name(self, typed: str, *place: str | int, kind: PropertyKind | None = None) -> str:
        """The concept that a typed name means. One that is unknown or ambiguous is reported at `place`."""
        name = canonical_name(typed)
        if name in self._declared or name in self.own:
            return name
        if name not in self.unknown:
            try:
                concept = implied_concept(name, self._declared)
            except InputError as error:
                if value := kind and value_concept(name, kind):
                    return self._values.setdefault(name, value).name
                self.unknown[name] = error
            else:
                if concept.name in self._declared:
                    cause = f"{name} stands for {concept.name}, which is declared too."
                    self.document.complain(cause, f"Write {concept.name}, or {concept.synsets[0]}.", *place)
                elif concept.name not in concept.synsets:
                    self.own[concept.name] = concept
                return concept.name
        if isinstance(problem := self.unknown[name], AmbiguousNameError):
            self._ambiguous.setdefault(problem, []).append(place)  # its likely senses show only at the end
        else:
            self.document.complain(problem.cause, problem.remedy, *place)
        return name

    def names(
        self, typed: Iterable[str], place: KeyPath, kind: PropertyKind | None = None
    ) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.name(name, *place, n, kind=kind) for n, name in enumerate(typed)))

    def fillers(self, spec: FacetsSpec, place: KeyPath, kind: PropertyKind | None = None) -> Fillers:
        """The facets that the spec names. One named with no fillers clears what would be inherited."""
        fillers = {
            facet: self.names(getattr(spec, field), (*place, facet.upper()), kind)
            for facet, field in _FIELDS.items()
            if field in spec.model_fields_set
        }
        self._sem[place] = fillers.get(Facet.SEM, ())
        for facet, names in fillers.items():
            for name in names if facet is not Facet.NOT else ():
                if name in fillers.get(Facet.NOT, ()):
                    self.document.complain(
                        f"{name} is under both {facet} and not.", "Remove it from one.", *place, "NOT"
                    )
        return fillers

    def seen(self, spec: PropertySpec, place: KeyPath, kind: PropertyKind | None = None) -> dict[str, str]:
        return {self.name(typed, *place, "SEEN", typed, kind=kind): why for typed, why in spec.seen.items()}

    def chosen_keys(self, spec: OpenSpec, place: KeyPath, *further: str) -> list[str]:
        """The keys that name the author's properties or roles. A misspelt reserved key is reported."""
        reserved = [*(str(field.alias) for field in type(spec).model_fields.values()), *further]
        keys = []
        for key in spec.chosen:
            if key not in reserved and (remedy := self._remedy_for_key(key, reserved, place)):
                self.document.complain(f"Unknown key '{key.lower()}'.", remedy, *place, key)
                self.document.mark_lost(*place)
            else:
                keys.append(key)
        return keys

    def _remedy_for_key(self, key: str, reserved: list[str], place: KeyPath) -> str | None:
        if close := get_close_matches(key, reserved, n=1, cutoff=0.8):
            return f"Did you mean {close[0].lower()}? If this is a property or role of your own, rename it."
        if isinstance(self.document.value_at(*place, key), dict):  # its facets show that it is a slot
            return None
        if (meant := _key_meant_by(key)) and meant.upper() in reserved:
            return f"Did you mean `{meant}`? For a slot of that name, write {key}: {{sem: ...}}."
        if facet := get_close_matches(key.lower(), [facet.value for facet in Facet], n=1, cutoff=0.85):
            return f"A facet belongs under a role or a property, like THEME: {{{facet[0]}: ...}}."
        return None

    def ontology(self) -> Ontology:
        self.own |= self._values
        ontology = overlaid(self._base, (*self.own.values(), *map(Concept, self.unknown)))
        for cycle in ontology.find_cycles():
            self.complain_of_cycle(
                cycle, "CONCEPTS", next((name for name in cycle if name in self.own), cycle[0])
            )
        for problem, places in self._ambiguous.items():
            place = min(places, key=lambda place: not self._sem_beside(place))  # one entry mends every use
            self.document.complain(problem.cause, self._choices(problem, place, ontology), *place)
        return ontology

    def _sem_beside(self, place: KeyPath) -> tuple[str, ...]:
        return self._sem.get(place[:-2], ()) if place[-2:-1] == ("DEFAULT",) else ()

    def _choices(self, problem: AmbiguousNameError, place: KeyPath, ontology: Ontology) -> str:
        """The remedy for an ambiguous name. A default's likely senses are those within its sem."""
        sem = self._sem_beside(place)
        likely = problem.likely([s for s in problem.uses if any(ontology.is_a(s, name) for name in sem)])
        named = [synset for synset in likely if ontology.name_of(synset) != synset]
        opening = f"Write {' or '.join(map(ontology.name_of, named))}, or paste" if named else "Paste"
        return f"{opening} one under concepts:{problem.lines_to_paste(likely)}"

    def complain_of_cycle(self, cycle: Iterable[str], *place: str | int) -> None:
        self.document.complain(
            f"is-a runs in a cycle: {' -> '.join(cycle)}.", "Remove one of these links.", *place
        )

    def _concept(self, name: str, spec: ConceptSpec, place: KeyPath) -> Concept:
        if name == NONE or ".n." in name or not name:
            self.document.complain(f"'{name}' cannot name a concept.", "Choose another name.", *place)
        for item in spec.wikidata:
            if not re.fullmatch(r"Q[1-9]\d*", item):
                self.document.complain(
                    f"{item} is not a Wikidata item.", "Write it like Q515.", *place, "WIKIDATA"
                )
        synsets = []
        for synset in spec.wordnet:
            with self.document.noting(*place, "WORDNET"):
                synsets.append(find_synset(synset))
        if spec.member_words and spec.is_class is False:
            cause = f"{name} has member-words, but `class: false` says that its own word measures it."
            self.document.complain(cause, "Remove one of the two.", *place, "MEMBER-WORDS")
        chosen: dict[str, PropertySpec] = {key: spec.chosen[key] for key in self.chosen_keys(spec, place)}
        concept = Concept(
            name,
            parents=self.names(spec.is_a, (*place, "IS-A")),
            synsets=tuple(synsets),
            words=spec.words,
            wikidata=spec.wikidata,
            is_class=spec.is_class,
            member_words=spec.member_words,
            properties={
                key: self.fillers(own, (*place, key), property_kind(key)) for key, own in chosen.items()
            },
            sentences={
                key: self._sentences(own, (*place, key)) for key, own in chosen.items() if own.sentences
            },
            seen={
                key: self.seen(own, (*place, key), property_kind(key))
                for key, own in chosen.items()
                if own.seen
            },
        )
        bundled = self._base.get(name)
        if bundled is None or spec.is_a or spec.wordnet:
            return concept
        # An entry that does not place a bundled concept anew only adds to it.
        return replace(
            bundled,
            words=concept.words or bundled.words,
            wikidata=concept.wikidata or bundled.wikidata,
            is_class=bundled.is_class
            if concept.is_class is None and not spec.member_words
            else concept.is_class,
            member_words=concept.member_words,
            properties={**bundled.properties, **concept.properties},
            sentences=concept.sentences,
            seen=concept.seen,
        )

    def _sentences(self, spec: PropertySpec, place: KeyPath) -> tuple[str, ...]:
        for n, sentence in enumerate(spec.sentences):
            with self.document.noting(*place, "SENTENCES", n):
                check_property_sentence(sentence)
        return tuple(dict.fromkeys(spec.sentences))


def _key_meant_by(key: str) -> str | None:
    """Our key for another notation's: `SUBCLASS-OF`, `RDFS:SUBCLASSOF` and `PARENTS` all give `is-a`."""
    letters = key.lower().rpartition(":")[2].replace("-", "")
    close = get_close_matches(letters, _KEY_FOR, n=1, cutoff=0.9)
    return _KEY_FOR.get(close[0] if close else letters.removesuffix("s"))
