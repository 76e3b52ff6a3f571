"""The `concepts` of a frames file, and the names that its facets use."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from ontoprobe.documents import Document, canonical_name
from ontoprobe.errors import InputError, Source
from ontoprobe.frames.naming import find_synset, implied_concept
from ontoprobe.frames.ontology import Ontology
from ontoprobe.frames.records import NONE, Concept, Facet, Fillers
from ontoprobe.frames.specs import ConceptSpec, FacetsSpec, OpenSpec

Place = tuple[str | int, ...]


class ConceptReader:
    """Collects a file's concepts: those that it declares, and those that its names imply."""

    def __init__(self, document: Document, specs: Mapping[str, ConceptSpec], base: Iterable[Concept]) -> None:
        self.document = document
        self.own: dict[str, Concept] = {}
        self._base = {concept.name: concept for concept in base}
        self._declared = self._base.keys() | specs.keys()
        for name, spec in specs.items():
            self.own[name] = self._concept(name, spec, ("CONCEPTS", name))

    def name(self, typed: str, *place: str | int) -> str:
        name = canonical_name(typed)
        if name in self._declared or name in self.own:
            return name
        concept = implied_concept(name, self._declared, self.document.source(*place))
        if concept.name == name and ".n." not in name:
            self.own[name] = concept
        return concept.name

    def fillers(self, spec: FacetsSpec, place: Place) -> Fillers:
        """The facets that the spec names. One named with no fillers clears what would be inherited."""
        fields = {
            Facet.DEFAULT: "default",
            Facet.SEM: "sem",
            Facet.RELAXABLE_TO: "relaxable_to",
            Facet.NOT: "excluded",
        }
        fillers = {
            facet: self._names(getattr(spec, field), (*place, facet.upper()))
            for facet, field in fields.items()
            if field in spec.model_fields_set
        }
        for facet, names in fillers.items():
            if facet is not Facet.NOT and (
                both := [name for name in names if name in fillers.get(Facet.NOT, ())]
            ):
                cause = f"{both[0]} is under both {facet} and not."
                raise InputError(cause, "Remove it from one.", self.document.source(*place, "NOT"))
        return fillers

    def refuse_misspelt_keys(self, spec: OpenSpec, place: Place, *further: str) -> None:
        """Any key may name a property or a role, so a slip in a reserved one would otherwise pass."""
        reserved = [*(str(field.alias) for field in type(spec).model_fields.values()), *further]
        for key in spec.chosen:
            if key not in reserved and (close := get_close_matches(key, reserved, n=1, cutoff=0.8)):
                source = self.document.source(*place, key)
                raise InputError(f"Unknown key '{key.lower()}'.", f"Did you mean {close[0].lower()}?", source)

    def ontology(self) -> Ontology:
        kept = (concept for name, concept in self._base.items() if name not in self.own)
        ontology = Ontology((*kept, *self.own.values()))
        if cycle := ontology.find_cycle():
            mine = next((name for name in cycle if name in self.own), cycle[0])
            raise cycle_error(cycle, self.document.source("CONCEPTS", mine))
        return ontology

    def _names(self, typed: Iterable[str], place: Place) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.name(name, *place, n) for n, name in enumerate(typed)))

    def _concept(self, name: str, spec: ConceptSpec, place: Place) -> Concept:
        source = self.document.source
        if name == NONE or ".n." in name or not name:
            raise InputError(f"'{name}' cannot name a concept.", "Choose another name.", source(*place))
        self.refuse_misspelt_keys(spec, place)
        for item in spec.wikidata:
            if not re.fullmatch(r"Q[1-9]\d*", item):
                raise InputError(
                    f"{item} is not a Wikidata item.", "Write it like Q515.", source(*place, "WIKIDATA")
                )
        return Concept(
            name,
            parents=self._names(spec.is_a, (*place, "IS-A")),
            synsets=tuple(find_synset(synset, source(*place, "WORDNET")) for synset in spec.wordnet),
            words=spec.words,
            wikidata=spec.wikidata,
            properties={key: self.fillers(facets, (*place, key)) for key, facets in spec.chosen.items()},
        )


def cycle_error(cycle: Iterable[str], source: Source) -> InputError:
    return InputError(f"is-a runs in a cycle: {' -> '.join(cycle)}.", "Remove one of these links.", source)
