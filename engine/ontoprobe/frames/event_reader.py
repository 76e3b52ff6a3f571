"""The `events` of a frames file, with their inheritance worked out."""

from collections.abc import Mapping
from dataclasses import replace

import networkx as nx

from ontoprobe.documents import canonical_name
from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.frames.concept_reader import ConceptReader, Place, cycle_error
from ontoprobe.frames.records import NONE, STANDARD_ROLES, Binding, Case, Event, Given, Role
from ontoprobe.frames.specs import BindingSpec, CaseSpec, EventSpec, RoleSpec
from ontoprobe.frames.wordnet import wordnet
from ontoprobe.masks import split_at_slot

Roles = dict[str, Role]


def read_events(
    specs: Mapping[str, EventSpec], names: ConceptReader, base: Mapping[str, Event]
) -> dict[str, Event]:
    """The file's own events, in its order."""
    source = names.document.source
    graph: nx.DiGraph[str] = nx.DiGraph()
    for name, spec in specs.items():
        graph.add_node(name)
        for parent in spec.is_a:
            if parent not in specs and parent not in base:
                remedy = did_you_mean(parent, [*specs, *base]) or "Declare it under events."
                raise InputError(f"{parent} is not an event.", remedy, source("EVENTS", name, "IS-A"))
            graph.add_edge(name, parent)
    if not nx.is_directed_acyclic_graph(graph):
        cycle = [edge[0] for edge in nx.find_cycle(graph)]
        raise cycle_error([*cycle, cycle[0]], source("EVENTS", cycle[0], "IS-A"))
    events = dict(base)
    for name in reversed(list(nx.topological_sort(graph))):
        if name in specs:
            events[name] = _EventReader(name, names).read(specs[name], [events[p] for p in specs[name].is_a])
    return {name: events[name] for name in specs}


def _merge(inherited: Mapping[str, Role], own: Mapping[str, Role]) -> Roles:
    return {**inherited, **{name: inherited.get(name, Role()).refined_by(role) for name, role in own.items()}}


def _merge_case(inherited: Mapping[str, Role], own: Mapping[str, Role]) -> Roles:
    """Like `_merge`, but an emptied facet stays named, so that it still clears the event's."""
    merged = _merge(inherited, own)
    for name, role in own.items():
        emptied = dict.fromkeys((*inherited.get(name, role).fillers, *role.fillers), ())
        merged[name] = replace(merged[name], fillers={**emptied, **merged[name].fillers})
    return merged


class _EventReader:
    def __init__(self, name: str, names: ConceptReader) -> None:
        self.name, self.names = name, names
        self.place: Place = ("EVENTS", name)

    def read(self, spec: EventSpec, parents: list[Event]) -> Event:
        self.names.refuse_misspelt_keys(spec, self.place, *STANDARD_ROLES)
        verbs = tuple(verb.lower().removeprefix("to ") for verb in spec.verbs)
        verbs = verbs or (parents[0].verbs if parents else self._verb_from_name())
        roles: Roles = {}
        cases: dict[Given, Roles] = {}
        for parent in reversed(parents):
            roles = _merge(roles, _for_verbs(parent.roles, parent.verbs == verbs))
            for case in parent.cases:
                inherited = _for_verbs(case.roles, parent.verbs == verbs)
                cases[case.given] = _merge_case(cases.get(case.given, {}), inherited)
        roles = _merge(roles, self._roles(spec.chosen, roles, self.place))
        if not roles:
            raise self._error(f"{self.name} has no roles.", "Add one, like THEME: {sem: FOOD}.", self.place)
        for n, case_spec in enumerate(spec.when):
            case = self._case(case_spec, roles, (*self.place, "WHEN", n))
            cases[case.given] = _merge_case(cases.get(case.given, {}), case.roles)
        ancestors = frozenset(name for parent in parents for name in (parent.name, *parent.ancestors))
        return Event(self.name, verbs, roles, tuple(Case(*case) for case in cases.items()), ancestors)

    def _verb_from_name(self) -> tuple[str, ...]:
        if self.name.lower() not in wordnet().uses["verb"]:
            raise self._error(f"{self.name} has no verbs.", "Add them, like verbs: [brush].", self.place)
        return (self.name.lower(),)

    def _roles(self, specs: Mapping[str, RoleSpec], inherited: Roles, place: Place) -> Roles:
        roles = {}
        for name, spec in specs.items():
            here = (*place, name)
            if name not in (*STANDARD_ROLES, *inherited) and not (spec.preposition or spec.sentences):
                remedy = f"Use one of {', '.join(STANDARD_ROLES)}, or give it a preposition or sentences."
                raise self._error(f"No sentences can be made for the role {name}.", remedy, here)
            for n, sentence in enumerate(spec.sentences):
                split_at_slot(sentence, self.names.document.source(*here, "SENTENCES", n))
            role = Role(
                self.names.fillers(spec, here), spec.preposition, tuple(dict.fromkeys(spec.sentences))
            )
            if not inherited.get(name, Role()).refined_by(role).fillers:
                raise self._error(f"{name} has no fillers.", "Add default, sem, relaxable-to or not.", here)
            roles[name] = role
        return roles

    def _case(self, spec: CaseSpec, roles: Roles, place: Place) -> Case:
        self.names.refuse_misspelt_keys(spec, place, *STANDARD_ROLES)
        if not spec.chosen:
            raise self._error("This case changes no role.", "Add one beside given.", place)
        for role in spec.given:
            if role not in (*STANDARD_ROLES, *roles):
                remedy = did_you_mean(role, [*STANDARD_ROLES, *roles]) or "Add it to the event."
                raise self._error(f"{self.name} has no role {role}.", remedy, (*place, "GIVEN", role))
            if role in spec.chosen:
                raise self._error(f"{role} is both given and changed.", "Remove one.", (*place, role))
        given = (
            self._binding(role, spec.given[role], (*place, "GIVEN", role)) for role in sorted(spec.given)
        )
        return Case(tuple(given), self._roles(spec.chosen, roles, place))

    def _binding(self, role: str, spec: BindingSpec, place: Place) -> Binding:
        concept = NONE if canonical_name(spec.is_a) == NONE else self.names.name(spec.is_a, *place)
        values = ((key, self.names.name(value, *place, key)) for key, value in sorted(spec.chosen.items()))
        return Binding(role, concept, tuple(values))

    def _error(self, cause: str, remedy: str, place: Place) -> InputError:
        return InputError(cause, remedy, self.names.document.source(*place))


def _for_verbs(roles: Mapping[str, Role], same_verbs: bool) -> Roles:
    """A parent's own sentences use the parent's verbs."""
    return {name: role if same_verbs else replace(role, sentences=()) for name, role in roles.items()}
