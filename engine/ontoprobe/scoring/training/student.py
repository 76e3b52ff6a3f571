"""A model that is to be trained, as the rest of the engine sees it."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from ontoprobe.callbacks import Advance
from ontoprobe.errors import InputError
from ontoprobe.scoring.fillers import FillerPlanner
from ontoprobe.scoring.options import Arithmetic
from ontoprobe.scoring.passes import Ids
from ontoprobe.scoring.queries import Query
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.training.lessons import (
    Lesson,
    Recipe,
    TrainingRow,
    batches,
    lesson_rows,
    replay_batches,
)

Save = Callable[[Path], None]  # writes a checkpoint with its tokenizer into a folder
_Train = Callable[[Sequence[Sequence[TrainingRow]], Iterator[list[Ids]], Recipe, Advance], Save]


class Student:
    """A model opened for training. Every training starts from the original weights."""

    def __init__(
        self, revision: str, arithmetic: Arithmetic, encoder: Encoder, fillers: FillerPlanner, fit: _Train
    ) -> None:
        self.revision, self.arithmetic = revision, arithmetic
        self.longest = encoder.limit - len(encoder.opening) - len(encoder.closing)  # tokens of text
        self._encoder, self._fillers, self._fit = encoder, fillers, fit

    def count_tokens(self, text: str) -> int:
        """Counts the text's tokens, or gives 0 if the vocabulary cannot spell it."""
        ids = self._encoder.ids(text)
        return 0 if self._encoder.is_unspellable(ids) else len(ids)

    def check(self, lessons: Iterable[Lesson]) -> None:
        """Refuses what training would refuse, without loading weights."""
        answers = [
            len(self._fillers.job(Query(lesson.text, (lesson.answer,))).request.passes)
            for lesson in lessons
            if lesson.answer
        ]
        if not any(answers):
            raise InputError("The model can spell none of the words to be taught.", "Use another model.")

    def train(
        self, lessons: Sequence[Lesson], replay: Sequence[str], recipe: Recipe, advance: Advance
    ) -> Save:
        """Goes through the lessons once, in their order, and returns a function that saves the result."""
        rng = random.Random(recipe.seed)
        rows = [row for lesson in lessons for row in lesson_rows(lesson, self._encoder, self._fillers, rng)]
        return self._fit(
            list(batches(rows, rng)), replay_batches(replay, self._encoder, rng), recipe, advance
        )
