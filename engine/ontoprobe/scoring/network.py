"""What the runner needs from a model."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from torch import Tensor

from ontoprobe.scoring.passes import Pass


class Network(Protocol):
    def order(self, passes: Sequence[Pass]) -> list[Pass]:
        """The passes, with those that run well together side by side."""

    def costs(self, passes: Sequence[Pass]) -> Iterator[int]:
        """The tokens that each of these ordered passes adds to a batch."""

    def logits(self, passes: Sequence[Pass]) -> Tensor:
        """[passes, vocabulary] in float32, for ordered passes."""


class MaskedNetwork:
    """Rows of equal length run together, so nothing is padded."""

    def order(self, passes: Sequence[Pass]) -> list[Pass]:
        return sorted(passes, key=lambda one: len(one.ids))

    def costs(self, passes: Sequence[Pass]) -> Iterator[int]:
        return (len(one.ids) for one in passes)
