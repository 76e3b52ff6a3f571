"""What an import or an export wrote, changed and left out."""

from collections import Counter
from dataclasses import dataclass

from ontoprobe.io.omissions import Omission


@dataclass(frozen=True)
class Exchanged:
    out: str
    format: str  # of the file that is not a frames file
    concepts: int
    events: int
    changed: tuple[Omission, ...] = ()  # held, but not as the input has it
    left_out: tuple[Omission, ...] = ()
    imports: tuple[str, ...] = ()  # what owl:imports names; none is followed

    def as_json(self) -> dict[str, object]:
        """The record as `--json` prints it."""
        listed = {
            name: [{"reason": loss.reason, "item": loss.item, "count": loss.count} for loss in losses]
            for name, losses in (("changed", self.changed), ("left_out", self.left_out))
        }
        return {**vars(self), **listed}


class OmissionCounter:
    """Counts how often each item (an IRI, a concept or a VerbNet class) is lost for each reason."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str]] = Counter()

    def add(self, reason: str, item: str, count: int = 1) -> None:
        if count:
            self._counts[reason, str(item)] += count

    def omissions(self) -> tuple[Omission, ...]:
        counts = sorted(self._counts.items())
        return tuple(Omission("", item, reason, count=count) for (reason, item), count in counts)


class Losses:
    """Collects what is changed and what is left out while a file is read."""

    def __init__(self) -> None:
        self.changed, self.left_out = OmissionCounter(), OmissionCounter()
