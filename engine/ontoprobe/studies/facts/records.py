"""A benchmark in one shape, whichever files it came from."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ontoprobe.errors import Source
from ontoprobe.masks import MASK, escape_masks
from ontoprobe.studies.left_out import LeftOut

Form = Literal["bear", "lama", "pararel"]
TITLES: Mapping[Form, str] = {"bear": "BEAR", "lama": "LAMA", "pararel": "ParaRel"}

_PLACEHOLDER = re.compile(r"\[([XY])\]")


@dataclass(frozen=True, slots=True)
class Fact:
    relation: str
    subject: str
    answer: str
    also_true: tuple[str, ...]  # the answers of other rows with this subject
    source: Source


@dataclass(frozen=True)
class BenchmarkRelation:
    name: str
    label: str
    templates: tuple[str, ...]  # with [X] for the subject and [Y] for the answer
    answers: tuple[str, ...]  # distinct
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Benchmark:
    form: Form
    relations: tuple[BenchmarkRelation, ...]
    files: Mapping[str, Path]
    left_out: tuple[LeftOut, ...]


@dataclass(frozen=True, slots=True)
class FactQuestion:
    """One fact in one template."""

    fact: Fact
    relation: BenchmarkRelation
    number: int  # of the template, from 0

    @property
    def template(self) -> str:
        return self.relation.templates[self.number]

    @property
    def text(self) -> str:
        return _filled(escape_masks(self.template), escape_masks(self.fact.subject), MASK)

    def statement(self, answer: str) -> str:
        text = _filled(self.template, self.fact.subject, answer)
        return text[0].upper() + text[1:]


@dataclass(frozen=True, slots=True)
class Outcome:
    rank: float | None  # of the true answer, the mean where tied; None if it is below those that were ranked
    best: tuple[str, ...]  # several if tied
    n_choices: int  # the true answer and the false ones


def _filled(template: str, subject: str, answer: str) -> str:
    """In one go, so that a label that holds [Y] stays text."""
    return _PLACEHOLDER.sub(lambda found: subject if found[1] == "X" else answer, template)
