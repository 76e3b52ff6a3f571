"""Which `when` cases hold, and what a role looks like under them."""

from collections.abc import Iterator
from dataclasses import replace

from ontoprobe.frames.declared import standing_of
from ontoprobe.frames.notation import NONE, Binding, Event, Facet, Given, Role
from ontoprobe.frames.ontology import Ontology


def slots_of(event: Event) -> Iterator[tuple[str, Given]]:
    """Each role, then the same role under each case that changes it."""
    for role in dict.fromkeys((*event.roles, *(name for case in event.cases for name in case.roles))):
        if role in event.roles:
            yield role, ()
        yield from ((role, case.given) for case in event.cases if role in case.roles)


def role_under(event: Event, name: str, given: Given, ontology: Ontology) -> Role:
    """The role with every case applied that `given` meets, the most specific last."""
    role = event.roles.get(name) or Role()
    if role.sentences and any(binding.concept != NONE for binding in given):
        role = replace(role, sentences=())  # they do not mention the condition
    held = [case for case in event.cases if name in case.roles and implies(given, case.given, ontology)]
    for case in sorted(
        held, key=lambda case: sum(implies(case.given, other.given, ontology) for other in held)
    ):
        changed = case.roles[name]
        role = role.refined_by(changed if case.given == given else replace(changed, sentences=()))
    return role


def named_in(event: Event, name: str) -> tuple[str, ...]:
    """The fillers that a role names, by itself or in any case."""
    versions = (
        roles[name] for roles in (event.roles, *(case.roles for case in event.cases)) if name in roles
    )
    return tuple(
        dict.fromkeys(filler for role in versions for names in role.fillers.values() for filler in names)
    )


def implies(given: Given, condition: Given, ontology: Ontology) -> bool:
    bindings = {binding.role: binding for binding in given}
    return all(
        wanted.role in bindings and meets(bindings[wanted.role], wanted, ontology) for wanted in condition
    )


def meets(binding: Binding, wanted: Binding, ontology: Ontology) -> bool:
    if NONE in (binding.concept, wanted.concept):
        return binding.concept == wanted.concept
    return ontology.is_a(binding.concept, wanted.concept) and all(
        _has_value(binding, name, value, ontology) for name, value in wanted.properties
    )


def _has_value(binding: Binding, name: str, value: str, ontology: Ontology) -> bool:
    """Whether a filler's property is sure to have the value. HUMAN allows both genders, so has neither."""
    if stated := dict(binding.properties).get(name):
        return ontology.is_a(stated, value)
    fillers = ontology.properties(binding.concept).get(name, {})
    usual = fillers.get(Facet.DEFAULT) or fillers.get(Facet.SEM, ())
    return bool(usual) and all(ontology.is_a(filler, value) for filler in usual)


def allows(event: Event, given: Given, ontology: Ontology) -> bool:
    """Whether the event expects these fillers in these roles."""
    return all(
        binding.concept == NONE
        or standing_of(
            binding.concept, event.roles.get(binding.role, Role()).fillers, ontology
        ).tier.is_expected
        for binding in given
    )
