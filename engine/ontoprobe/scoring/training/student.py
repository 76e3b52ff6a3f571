"""A model that is to be trained, as the rest of the engine sees it."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from ontoprobe.errors import InputError
from ontoprobe.scoring.fillers import FillerPlanner
from ontoprobe.scoring.passes import Ids
from ontoprobe.scoring.records import Arithmetic, Query
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.training.records import Lesson, Recipe
from ontoprobe.scoring.training.rows import TrainingRow, batches, lesson_rows, replay_batches

Advance = Callable[[int, int], None]  # steps done, of how many
Save = Callable[[Path], None]  # writes a checkpoint with its tokenizer into a folder
Fit = Callable[[Sequence[Sequence[TrainingRow]], Iterator[list[Ids]], Recipe, Advance], Save]


class Student:
    """Made by `open_student`. Every training starts from the original weights."""

    def __init__(
        self, revision: str, arithmetic: Arithmetic, encoder: Encoder, fillers: FillerPlanner, fit: Fit
    ) -> None:
        self.revision, self.arithmetic = revision, arithmetic
        self.longest = encoder.limit - len(encoder.opening) - len(encoder.closing)  # tokens of text
        self._encoder, self._fillers, self._fit = encoder, fillers, fit

    def count_tokens(self, text: str) -> int:
        """0 if the vocabulary cannot spell the text."""
        ids = self._encoder.ids(text)
        return 0 if self._encoder.is_unspellable(ids) else len(ids)

    def check(self, lessons: Iterable[Lesson]) -> None:
        """Refuses what training would refuse, without loading weights."""
        answers = [
            len(self._fillers.job(Query(lesson.text, (lesson.answer,))).requests)
            for lesson in lessons
            if lesson.answer
        ]
        if not any(answers):
            raise InputError("The model can spell none of the words to be taught.", "Use another model.")

    def train(
        self, lessons: Sequence[Lesson], replay: Sequence[str], recipe: Recipe, advance: Advance
    ) -> Save:
        """One pass over the lessons, in their order."""
        rng = random.Random(recipe.seed)
        rows = [row for lesson in lessons for row in lesson_rows(lesson, self._encoder, self._fillers, rng)]
        return self._fit(
            list(batches(rows, rng)), replay_batches(replay, self._encoder, rng), recipe, advance
        )
