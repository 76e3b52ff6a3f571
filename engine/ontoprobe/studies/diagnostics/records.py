"""The items of the diagnostics, whichever table they came from."""

from dataclasses import dataclass, field

from ontoprobe.errors import Source
from ontoprobe.masks import MASK, escape_masks, split_at_slot


def up_to_slot(text: str) -> str:
    """For a causal model, which would otherwise be scored on what follows the slot too."""
    return escape_masks(split_at_slot(text)[0]) + MASK


@dataclass(frozen=True, slots=True)
class Completion:
    text: str  # with its slot
    word: str


@dataclass(frozen=True, slots=True)
class ClozeCheck:
    """Is one of these words among the slot's best?"""

    set: str
    text: str
    expected: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Contrast:
    """Is the good completion likelier than every bad one?"""

    set: str
    good: Completion
    bad: tuple[Completion, ...]


@dataclass(frozen=True, slots=True)
class Stimulus:
    """What is sampled, scored or left out together."""

    name: str
    group: str  # the table's own division, if it has one: constraint in CPRAG, licensing in NEG-NAT
    predictions: tuple[ClozeCheck, ...]
    contrasts: tuple[Contrast, ...]
    source: Source

    @property
    def completions(self) -> list[Completion]:
        return [one for contrast in self.contrasts for one in (contrast.good, *contrast.bad)]

    @property
    def needs(self) -> list[tuple[str, ...]]:
        """A model must be able to spell a word of each."""
        return [*((one.word,) for one in self.completions), *(one.expected for one in self.predictions)]


@dataclass(frozen=True, slots=True)
class Priming:
    target: str
    related: str
    unrelated: str
    relation: str
    context: str  # with its slot
    source: Source = field(compare=False)

    @property
    def needs(self) -> list[tuple[str, ...]]:
        return [(self.target,), (self.related,), (self.unrelated,)]
