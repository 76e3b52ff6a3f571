"""The errors that users see."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

DATA_FRAME = "data-frame.parquet"  # the name under which a caller's data frame is saved and read


@dataclass(frozen=True)
class Source:
    """Where a piece of input stands."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        name = "The data frame" if self.file.endswith(DATA_FRAME) else self.file
        unit = "row" if self.file.endswith(".parquet") else "line"
        return name if self.line is None else f"{name}, {unit} {self.line}"


class InputError(Exception):
    """Input that the user can mend. The message has the place, the cause and the remedy."""

    def __init__(self, cause: str, remedy: str = "", source: Source | None = None) -> None:
        super().__init__(cause, remedy, source)
        self.cause, self.remedy, self.source = cause, remedy, source

    def __str__(self) -> str:
        place = f"{self.source}: " if self.source else ""
        return f"{place}{self.cause} {self.remedy}".rstrip()


class InputErrors(InputError):
    """Several problems that were found in one go. They are listed in the order of their lines."""

    def __init__(self, problems: Iterable[InputError]) -> None:
        distinct = {str(problem): problem for problem in problems}.values()
        self.problems = sorted(distinct, key=lambda problem: (problem.source and problem.source.line) or 0)
        super().__init__(self.problems[0].cause, self.problems[0].remedy, self.problems[0].source)
        self.args = (self.problems,)  # what pickle calls the class with, on the way out of a worker process

    def __str__(self) -> str:
        count = [f"{len(self.problems)} problems."] if self.problems[1:] else []
        return "\n".join([*count, *map(str, self.problems)])


def unreadable(file: object, error: OSError) -> InputError:
    return InputError(f"The file cannot be read: {error.strerror}.", "Check the path.", Source(str(file)))


def check_range(name: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        cause = f"{name.replace('_', ' ')} cannot be {value}."
        raise InputError(cause, f"Give a number from {least:g} to {most:,}.")


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence, with a space after it, that offers the closest known name; empty if none is close."""
    close = get_close_matches(name, list(known), n=1, cutoff=0.7)
    return f"Did you mean {close[0]}? " if close else ""


def quote(text: str) -> str:
    """A user's text as messages show it."""
    return repr(text if len(text) <= 80 else f"{text[:77]}...")
