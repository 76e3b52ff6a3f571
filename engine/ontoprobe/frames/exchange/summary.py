"""What an import or an export wrote, changed and left out."""

from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class Note:
    reason: str
    item: str  # an IRI, a concept, or a VerbNet class
    count: int


@dataclass(frozen=True)
class Exchanged:
    out: str
    format: str  # of the file that is not a frames file
    concepts: int
    events: int
    changed: tuple[Note, ...] = ()  # held, but not as the input has it
    left_out: tuple[Note, ...] = ()
    imports: tuple[str, ...] = ()  # what owl:imports names; none is followed


class NoteCounter:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str]] = Counter()

    def add(self, reason: str, item: str, count: int = 1) -> None:
        if count:
            self._counts[reason, str(item)] += count

    def notes(self) -> tuple[Note, ...]:
        return tuple(Note(*key, count) for key, count in sorted(self._counts.items()))


class Losses:
    """Collects notes while a file is read."""

    def __init__(self) -> None:
        self.changed, self.left_out = NoteCounter(), NoteCounter()
