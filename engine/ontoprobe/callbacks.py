"""How a long job tells its caller what it is doing. Functions print nothing themselves."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # It takes a stage's name, the steps done, and the steps in all.
Advance = Callable[[int, int], None]  # It takes the steps done and the steps in all, within one stage.
Notify = Callable[[str], None]  # It takes a line for the user, such as a cost or a licence.


def no_progress(stage: str, done: int, total: int) -> None:
    return None


def no_advance(done: int, total: int) -> None:
    return None


def no_notes(text: str) -> None:
    return None
