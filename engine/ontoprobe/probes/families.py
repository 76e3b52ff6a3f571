"""The five ways of asking whether a model has an attribute link. Each gives the probes of one trial."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from ontoprobe.facts import DATE, VALUE, Entity, Link
from ontoprobe.frames import Ontology
from ontoprobe.probes.grammar import comparative, plural, proper_name, spoken_number, spoken_year, tidy
from ontoprobe.probes.pairs import Pair
from ontoprobe.probes.records import LinkFamily, LinkProbe, stable_id
from ontoprobe.probes.templates import link_templates

Pole = Literal["more", "less"]
POLES: tuple[Pole, Pole] = ("more", "less")
_LEVELS = re.compile(r"<([^|<>]+)\|([^|<>]+)>")


@dataclass(frozen=True)
class Turn:
    """Where a trial stands in its family: it picks the template, and balances what must be balanced."""

    number: int
    n_templates: int

    @property
    def template(self) -> int:
        return self.number % self.n_templates

    def flip(self, bit: int) -> bool:
        """Each bit is true in half of the trials, overall and for every template."""
        lap = self.number // self.n_templates
        return bool((self.template + lap) >> bit & 1)


@dataclass(frozen=True)
class Topic:
    """A link, for one of its concepts."""

    link: Link
    concept: str
    currency: str
    rivals: Sequence[Link]  # every link, this one too
    ontology: Ontology
    names: Sequence[str]  # of the concept's best-known entities
    strangers: Sequence[str]  # names of other kinds of thing

    def attribute(self, pair: Pair, number: int) -> list[LinkProbe]:
        turn = Turn(number, len(link_templates().attribute))
        template = link_templates().attribute[turn.template]
        a, b = _arranged(pair, turn.flip(0))
        adjectives = self.link.less if turn.flip(1) else self.link.more
        adjective = adjectives[number // 4 % len(adjectives)]
        measuring = [link for link in self._links_here if adjective in (*link.more, *link.less)]
        probe = self._probe("attribute", turn, (a, b), [link.attribute[0] for link in self.rivals])
        expected = _distinct([word for link in measuring for word in link.attribute])
        other = self._unrelated(turn)
        return [
            self._ask(probe, template, expected=expected, quality=comparative(adjective)),
            self._ask(
                probe,
                template,
                "prior",
                quality=comparative(other.less[0] if turn.flip(1) else other.more[0]),
            ),
        ]

    def quality(self, pair: Pair, number: int) -> list[LinkProbe]:
        turn = Turn(number, len(link_templates().quality))
        choices = [pole[0] for link in self.rivals for pole in (link.more, link.less)]
        probe = self._probe("quality", turn, _arranged(pair, turn.flip(0))[:1], choices)
        probes = []
        for pole, level in zip(POLES, (r"\1", r"\2"), strict=True):
            template = _LEVELS.sub(level, link_templates().quality[turn.template])
            right, wrong = self._poles(pole)
            asked = replace(probe, order=pole, opposite=wrong)
            probes.append(self._ask(asked, template, expected=right, attribute=self.link.attribute[0]))
            probes.append(self._ask(probe, template, "prior", attribute=self._unrelated(turn).attribute[0]))
        return probes

    def grounded(self, pair: Pair, number: int) -> list[LinkProbe]:
        """Half of the trials swap the two values, so that recalling the facts earns nothing."""
        turn = Turn(number, len(link_templates().grounded))
        if self._stated(pair.more) == self._stated(pair.less):
            return []  # with a small gap, three digits may not tell the two apart
        swapped = turn.flip(1)
        values = {pair.more: pair.less, pair.less: pair.more} if swapped else {}
        x, y = (f"{self._name(e)} {self._stated(values.get(e, e))}" for e in _arranged(pair, turn.flip(0)))
        told = Pair(pair.less, pair.more) if swapped else pair
        template = link_templates().grounded[turn.template]
        return self._both_ways("grounded", turn, told, template, "swapped" if swapped else "ask", x=x, y=y)

    def comparison(self, pair: Pair, number: int) -> list[LinkProbe]:
        turn = Turn(number, len(link_templates().comparison))
        template = link_templates().comparison[turn.template]
        return self._both_ways("comparison", turn, pair, template, "ask", respect=self.link.respect)

    def taxonomy(self, pair: Pair, number: int) -> list[LinkProbe]:
        hypernyms = link_templates().hypernym
        siblings = [name for name in self.names if name not in (self._name(pair.more), self._name(pair.less))]
        templates = (*hypernyms, *(link_templates().co_hyponym if siblings and self.strangers else ()))
        turn = Turn(number, len(templates))
        entities = _arranged(pair, turn.flip(0))
        if turn.template < len(hypernyms):
            kinds = [
                plural(self.ontology.words_of(name)[0]) for link in self.rivals for name in link.concepts
            ]
            probe, expected = self._probe("taxonomy", turn, entities, kinds), self._kind_words
        else:
            expected = (siblings[number % len(siblings)],)
            choices = [*expected, self.strangers[number % len(self.strangers)]]
            probe = replace(self._probe("taxonomy", turn, entities, choices), open_ended=True)
        a, b = link_templates().neutral_names
        template = templates[turn.template]
        return [self._ask(probe, template, expected=expected), self._ask(probe, template, "prior", a=a, b=b)]

    def _both_ways(
        self,
        family: LinkFamily,
        turn: Turn,
        pair: Pair,
        template: str,
        variant: Literal["ask", "swapped"],
        **fields: str,
    ) -> list[LinkProbe]:
        choices = [comparative(self.link.more[0]), comparative(self.link.less[0])]
        probes = []
        for pole in POLES:
            right, wrong = (tuple(map(comparative, words)) for words in self._poles(pole))
            probe = self._probe(family, turn, _arranged(pair, pole == "less"), choices)
            probe = replace(probe, order=pole, opposite=wrong)
            probes.append(self._ask(probe, template, variant, expected=right, **fields))
        return probes

    def _probe(
        self, family: LinkFamily, turn: Turn, entities: Sequence[Entity], choices: list[str]
    ) -> LinkProbe:
        """What a trial's probes share; `_ask` gives it its text."""
        template = f"{family}-{turn.template + 1}"
        items = tuple(entity.item for entity in entities)
        return LinkProbe(
            id="",
            text="",
            family=family,
            link=self.link.name,
            template=template,
            trial=stable_id(self.link.name, self.concept, template, turn.number, *sorted(items)),
            entities=items,
            labels=tuple(map(self._name, entities)),
            candidates=_distinct(choices),
        )

    def _ask(
        self,
        probe: LinkProbe,
        template: str,
        variant: Literal["ask", "swapped", "prior"] = "ask",
        *,
        expected: tuple[str, ...] = (),
        **fields: str,
    ) -> LinkProbe:
        text = tidy(template.format_map({**dict(zip("ab", probe.labels, strict=False)), **fields}))
        return replace(probe, id=stable_id(probe.trial, text), text=text, variant=variant, expected=expected)

    def _unrelated(self, turn: Turn) -> Link:
        """Another link, each in turn, whose words stand in the sentence that measures the priors."""
        own = _words(self.link)
        others = [link for link in self.rivals if not own & _words(link)]
        others = others or [link for link in self.rivals if link is not self.link]
        return others[(turn.number + turn.number // turn.n_templates) % len(others)]

    def _poles(self, right: Pole) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return (self.link.more, self.link.less) if right == "more" else (self.link.less, self.link.more)

    def _name(self, entity: Entity) -> str:
        return name_in_sentence(entity, self.concept, self.ontology)

    def _stated(self, entity: Entity) -> str:
        is_date = self.link.measure.unit == DATE
        value = spoken_year(entity.median) if is_date else f"{spoken_number(entity.median)} {self.currency}"
        return self.link.stated.replace(VALUE, value.strip())

    @cached_property
    def _links_here(self) -> list[Link]:
        """One adjective may serve several links of a concept: a large country is wide, or populous."""
        return [
            link
            for link in self.rivals
            if any(self.ontology.is_a(self.concept, name) for name in link.concepts)
        ]

    @cached_property
    def _kind_words(self) -> tuple[str, ...]:
        below = [concept.name for concept in self.ontology.declared_below(self.concept) if concept.wikidata]
        above = [
            name for link in self.rivals for name in link.concepts if self.ontology.is_a(self.concept, name)
        ]
        return _distinct(
            [plural(word) for name in (self.concept, *below, *above) for word in self.ontology.words_of(name)]
        )


def name_in_sentence(entity: Entity, concept: str, ontology: Ontology) -> str:
    return proper_name(entity.label, frozenset(ontology.ancestors(concept)))


def _words(link: Link) -> set[str]:
    return {*link.attribute, *link.more, *link.less}


def _arranged(pair: Pair, less_first: bool) -> tuple[Entity, Entity]:
    return (pair.less, pair.more) if less_first else (pair.more, pair.less)


def _distinct(words: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words))
