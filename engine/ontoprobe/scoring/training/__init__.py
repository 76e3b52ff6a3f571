"""Trains a masked model on sentences with one slot, while ordinary text holds it to what it was.

Importing this package imports no torch.
"""

from ontoprobe.scoring.training.lessons import METHOD, Hint, Lesson, Recipe
from ontoprobe.scoring.training.student import Student

__all__ = ["METHOD", "Hint", "Lesson", "Recipe", "Student", "open_student"]


def open_student(model: str, device: str | None = None) -> Student:
    """Opens a name on the hub, or a folder, for training. The weights load when training starts."""
    from ontoprobe.scoring.training.loop import make_student

    return make_student(model, device)
