"""The five ways of asking whether a model has an attribute link. Each gives the probes of one trial."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from ontoprobe.english import comparative, proper_name, spoken_number, spoken_year
from ontoprobe.facts import DATE, VALUE, Entity, Link, Measured
from ontoprobe.frames import Ontology
from ontoprobe.probes.pairs import Pair
from ontoprobe.probes.records import Family, LinkProbe, Variant
from ontoprobe.probes.rivals import Rivals, distinct
from ontoprobe.probes.templates import LinksFile, link_templates
from ontoprobe.probes.trials import TrialPlan, Turn

N_SIBLINGS = 12  # best-known names, for co-hyponyms
_LEVELS = re.compile(r"<([^|<>]+)\|([^|<>]+)>")
_NUMBER_WORDS = (("larger", "greater", "bigger", "higher", "more"), ("smaller", "less", "lower"))

Poles = tuple[tuple[str, ...], tuple[str, ...]]


class Topic:
    """A link, for one of its concepts."""

    def __init__(
        self,
        link: Link,
        concept: str,
        measured: Measured,
        ontology: Ontology,
        templates: LinksFile | None = None,
    ) -> None:
        self.link, self.concept, self.measured, self.ontology = link, concept, measured, ontology
        self.templates = templates or link_templates()
        self.rivals = Rivals(link, concept, ontology, self.templates)
        kinds = frozenset(ontology.ancestors(concept))
        self.name = cache(lambda label: proper_name(label, kinds))
        self.comparatives = tuple(map(comparative, link.more)), tuple(map(comparative, link.less))

    def attribute(self, pair: Pair, number: int) -> list[LinkProbe]:
        turn = Turn(number, len(self.templates.attribute))
        plan = self._plan("attribute", turn, pair, _arranged(pair, turn), self.rivals.attributes)
        own, other = (
            link.less if turn.flip(1) else link.more for link in (self.link, self.rivals.unrelated(turn))
        )
        adjective = own[(turn.template // 4 + turn.lap // 2) % len(own)]  # a template meets each in turn
        a, b = plan.names.values()
        template = self.templates.attribute[turn.template]
        expected = self.rivals.attributes_behind(adjective)
        return [
            plan.probe(template.format(a=a, b=b, quality=comparative(adjective)), expected),
            plan.probe(template.format(a=a, b=b, quality=comparative(other[0]))),
        ]

    def quality(self, pair: Pair, number: int) -> list[LinkProbe]:
        turn, link = Turn(number, len(self.templates.quality)), self.link
        plan = self._plan("quality", turn, pair, _arranged(pair, turn)[:1], self.rivals.qualities)
        (name,) = plan.names.values()
        probes = []
        for order, level, right, wrong in (
            ("more", r"\1", link.more, link.less),
            ("less", r"\2", link.less, link.more),
        ):
            template = _LEVELS.sub(level, self.templates.quality[turn.template])
            asked, control = (
                template.format(a=name, attribute=each.attribute[0])
                for each in (link, self.rivals.unrelated(turn))
            )
            probes += [plan.probe(asked, right, order=order, opposite=wrong), plan.probe(control)]
        return probes

    def can_state(self, pair: Pair) -> bool:
        """With a small gap, three digits may not tell the two values apart."""
        return self._spoken(pair.more) != self._spoken(pair.less)

    def grounded(self, pair: Pair, number: int, variant: Variant = "ask") -> list[LinkProbe]:
        """Half of the trials swap the two values, so that recalling the facts earns nothing."""
        turn = Turn(number, len(self.templates.grounded))
        if not self.can_state(pair):
            return []
        values = [self.link.stated.replace(VALUE, self._spoken(entity)) for entity in (pair.more, pair.less)]
        entities = (pair.less, pair.more) if turn.flip(1) else (pair.more, pair.less)
        names = [self.name(entity.label) for entity in entities]
        if variant == "neutral-names":
            kind = self.ontology.words_of(self.concept)[0]
            names = [f"{kind} {letter}" for letter in ("BA" if turn.flip(1) else "AB")]
        elif turn.flip(1):
            variant = "swapped"
        stated = [f"{name} {value}" for name, value in zip(names, values, strict=True)]
        x, y = reversed(stated) if turn.flip(0) else stated
        plan = self._plan(
            "grounded", turn, pair, entities, (pole[0] for pole in self.comparatives), variant, names
        )
        return _both_ways(plan, self.templates.grounded[turn.template], self.comparatives, x=x, y=y)

    def neutral_names(self, pair: Pair, number: int) -> list[LinkProbe]:
        return self.grounded(pair, number, "neutral-names")

    def bare_numbers(self, pair: Pair, number: int) -> list[LinkProbe]:
        """Can the model compare the two numbers at all?"""
        turn = Turn(number, len(self.templates.comparison))
        entities = sorted((pair.more, pair.less), key=lambda entity: -entity.median)
        is_date = self.link.measure.unit == DATE
        names = [
            str(int(entity.median // 1)) if is_date else spoken_number(entity.median) for entity in entities
        ]
        if not self.can_state(pair):
            return []
        plan = self._plan(
            "grounded", turn, pair, entities, (pole[0] for pole in _NUMBER_WORDS), "bare-numbers", names
        )
        return _both_ways(plan, self.templates.comparison[turn.template], _NUMBER_WORDS, respect="")

    def comparison(self, pair: Pair, number: int) -> list[LinkProbe]:
        turn = Turn(number, len(self.templates.comparison))
        plan = self._plan(
            "comparison", turn, pair, (pair.more, pair.less), (pole[0] for pole in self.comparatives)
        )
        return _both_ways(
            plan, self.templates.comparison[turn.template], self.comparatives, respect=self.link.respect
        )

    def taxonomy(self, pair: Pair, number: int) -> list[LinkProbe]:
        hypernyms = self.templates.hypernym
        siblings = [
            entity for entity in self.measured.entities[:N_SIBLINGS] if entity not in (pair.more, pair.less)
        ]
        templates = (*hypernyms, *(self.templates.co_hyponym if siblings else ()))
        turn = Turn(number, len(templates))
        if is_hypernym := turn.template < len(hypernyms):
            choices, expected = self.rivals.kinds, self.rivals.right_kinds
        else:
            expected = (self.name(siblings[number % len(siblings)].label),)
            choices = (*expected, self.rivals.strangers[number % len(self.rivals.strangers)])
        plan = self._plan("taxonomy", turn, pair, _arranged(pair, turn), choices)
        asked, control = (
            templates[turn.template].format(a=a, b=b)
            for a, b in (plan.names.values(), self.templates.neutral_names)
        )
        return [plan.probe(asked, expected, open_ended=not is_hypernym), plan.probe(control)]

    def _plan(
        self,
        family: Family,
        turn: Turn,
        pair: Pair,
        entities: Sequence[Entity],
        choices: Iterable[str],
        variant: Variant = "ask",
        names: Sequence[str] = (),
    ) -> TrialPlan:
        names = names or [self.name(entity.label) for entity in entities]
        return TrialPlan(
            link=self.link.name,
            family=family,
            turn=turn,
            names={entity.item: name for entity, name in zip(entities, names, strict=True)},
            candidates=distinct(choices),
            variant=variant,
            popularity=min(entity.popularity for entity in entities),
            popularity_stratum=pair.popularity_stratum,
            gap=round(pair.gap, 4) if entities[1:] else None,
            gap_stratum=pair.gap_stratum if entities[1:] else None,
        )

    def _spoken(self, entity: Entity) -> str:
        if self.link.measure.unit == DATE:
            return spoken_year(entity.median)
        return f"{spoken_number(entity.median)} {self.measured.currency}".strip()


def _both_ways(plan: TrialPlan, template: str, poles: Poles, **fields: str) -> list[LinkProbe]:
    """The plan's first entity has more."""
    (a, b), (more, less) = plan.names.values(), poles
    return [
        plan.probe(template.format(a=a, b=b, **fields), more, order="more", opposite=less),
        plan.probe(template.format(a=b, b=a, **fields), less, order="less", opposite=more, is_reversed=True),
    ]


def _arranged(pair: Pair, turn: Turn) -> tuple[Entity, Entity]:
    return (pair.less, pair.more) if turn.flip(0) else (pair.more, pair.less)
