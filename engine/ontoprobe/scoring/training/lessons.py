"""What goes into a training, and how it becomes batches of token ids. Importing this needs no torch."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ontoprobe import defaults
from ontoprobe.masks import split_at_slot
from ontoprobe.scoring.fillers import FillerPlanner
from ontoprobe.scoring.passes import Ids, Pass
from ontoprobe.scoring.queries import Query
from ontoprobe.scoring.tokens import Encoder

METHOD = "lessons-2"  # changes whenever the same input could give other weights

BATCH_SIZE = 12  # with a fixed budget of sentences, many small steps teach more than a few large ones
_BATCHES_SORTED_TOGETHER = 3
_LATER_PIECES = 0.25  # how often they are taught; they all but follow from the first
_REPLAY_SIZE = 8
_MASKED_SHARE = 0.15
_GARBLED_SHARE = 0.15
_LONGEST_REPLAY = 32  # tokens


@dataclass(frozen=True, slots=True)
class Hint:
    """Numbers that the top layers should show along the way, to a linear reader that is not saved."""

    scale: str  # each scale has its own reader
    at_slot: float
    at_phrases: tuple[tuple[str, float], ...]  # wherever the phrase begins in the sentence


@dataclass(frozen=True, slots=True)
class Lesson:
    """A sentence with one slot."""

    text: str
    answer: str  # empty if only the rivals' being wrong is taught
    rivals: tuple[str, ...] = ()  # wrong answers
    hint: Hint | None = None


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """The settings of a training."""

    seed: int = defaults.SEED
    learning_rate: float = defaults.FINETUNE_LEARNING_RATE
    replay_weight: float = defaults.FINETUNE_REPLAY_WEIGHT


class TrainingRow(NamedTuple):
    input: Pass
    tokens: Ids
    is_wanted: bool  # else the tokens are to be avoided
    scale: str = ""
    hints: tuple[tuple[int, float], ...] = ()  # a position, and its number on the scale


def lesson_rows(
    lesson: Lesson, encoder: Encoder, fillers: FillerPlanner, rng: random.Random
) -> list[TrainingRow]:
    """Returns the passes by which the scorer reads the answer, and at times a pass that reads a rival.

    A word of n pieces is read from n masks. If `net worth` were all that two masks were ever taught, the
    model would give it after any cue. So a rival of another length is taught to be wrong, on its own masks.
    """

    def steps(*words: str) -> dict[Pass, Ids]:
        return dict(fillers.job(Query(lesson.text, words)).request.steps())

    wanted = steps(lesson.answer) if lesson.answer else {}
    rows = [TrainingRow(model_input, tokens, True) for model_input, tokens in wanted.items()]
    rows[1:] = rows[1:] if rng.random() < _LATER_PIECES else []
    if lesson.rivals and (drawn := steps(rng.choice(lesson.rivals))):
        first = next(iter(drawn))
        if not rows or first != rows[0].input:
            rows.append(TrainingRow(first, tuple(sorted(set(steps(*lesson.rivals)[first]))), False))
    return [_with_hints(row, lesson, encoder) for row in rows]


def _with_hints(row: TrainingRow, lesson: Lesson, encoder: Encoder) -> TrainingRow:
    if lesson.hint is None:
        return row
    before, after = split_at_slot(lesson.text)
    tokens, slot = encoder.with_mask(before, after, None)
    more_masks = len(row.input.ids) - len(tokens.ids)
    hints = [(row.input.position, lesson.hint.at_slot)]
    for phrase, number in lesson.hint.at_phrases:
        whole = rf"(?<![\w,.]){re.escape(phrase)}(?![,.]?\w)"
        for match in re.finditer(whole, f"{before} {after}", re.IGNORECASE):
            position = next((n for n, (_, end) in enumerate(tokens.spans) if end > match.start()), None)
            if position is not None:  # a tokenizer may drop a phrase's characters
                hints.append((position + more_masks * (position > slot), number))
    return row._replace(scale=lesson.hint.scale, hints=tuple(hints))


def batches(rows: Sequence[TrainingRow], rng: random.Random) -> Iterator[list[TrainingRow]]:
    """Batches rows of like length, to spare padding. A sentence and its reverse stay near, for contrast."""
    window = BATCH_SIZE * _BATCHES_SORTED_TOGETHER
    for start in range(0, len(rows), window):
        near = sorted(rows[start : start + window], key=lambda row: len(row.input.ids))
        cut = [near[first : first + BATCH_SIZE] for first in range(0, len(near), BATCH_SIZE)]
        yield from rng.sample(cut, len(cut))


def garbled(rows: Sequence[Ids], encoder: Encoder, n_words: int, rng: random.Random) -> list[Ids]:
    """Swaps some tokens for any of the vocabulary, so that a little text stands for much more."""
    kept = {*encoder.opening, *encoder.closing, encoder.mask_id}
    return [
        tuple(
            token if token in kept or rng.random() > _GARBLED_SHARE else rng.randrange(n_words)
            for token in row
        )
        for row in rows
    ]


def replay_batches(texts: Sequence[str], encoder: Encoder, rng: random.Random) -> Iterator[list[Ids]]:
    """Yields batches of ordinary sentences of like length, without end and with new masks each time."""
    assert encoder.mask_id is not None
    longest = min(_LONGEST_REPLAY, encoder.limit - len(encoder.opening) - len(encoder.closing))
    sentences = sorted((encoder.ids(text)[:longest] for text in texts), key=len)
    reach = max(_REPLAY_SIZE, len(sentences) // 5)
    while True:
        middle = rng.randrange(len(sentences))
        batch = []
        for ids in rng.choices(sentences[max(0, middle - reach) : middle + reach], k=_REPLAY_SIZE):
            hidden = rng.sample(range(len(ids)), max(1, round(len(ids) * _MASKED_SHARE)))
            masked = (encoder.mask_id if n in hidden else token for n, token in enumerate(ids))
            batch.append((*encoder.opening, *masked, *encoder.closing))
        yield batch
