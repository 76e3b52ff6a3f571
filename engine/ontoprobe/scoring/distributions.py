"""The open vocabulary: the probability of every one-token word in a slot, averaged over sentences."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError
from ontoprobe.masks import cut_at_word, goes_on
from ontoprobe.scoring.fillers import N_TRIED, FillerPlanner
from ontoprobe.scoring.passes import best_tokens
from ontoprobe.scoring.queries import Query
from ontoprobe.scoring.schedule import stream
from ontoprobe.scoring.vocabulary import Place, Vocabulary

if TYPE_CHECKING:
    from ontoprobe.scoring.runner import Runner

# A causal model needs a pass to tell whether a word ends, so only so many of its best words get one.
N_LEADING = 32


def mean_distribution(
    runner: Runner, fillers: FillerPlanner, vocabulary: Vocabulary, texts: Sequence[str]
) -> NDArray[np.float32]:
    if not texts:
        raise InputError("The mean distribution of no sentences is undefined.", "Give at least one.")
    alike: defaultdict[tuple[Place, bool], list[str]] = defaultdict(list)
    for text in texts:
        alike[Place.of(cut_at_word(text)), fillers.is_causal and goes_on(text)].append(text)
    total = np.zeros(vocabulary.size)
    for (place, has_rest), group in alike.items():
        if fillers.is_causal:
            summed = _causal_sum(runner, fillers, vocabulary.words(place), group, has_rest=has_rest)
        else:
            summed = runner.sum_distributions([fillers.open_slot(Query(text))[0] for text in group])
        total += vocabulary.aligned(place, summed)
    return (total / len(texts)).astype(np.float32)


def _causal_sum(
    runner: Runner, fillers: FillerPlanner, words: Sequence[str], texts: Sequence[str], *, has_rest: bool
) -> NDArray[np.float64]:
    """The leading words of each text are scored as candidates, and the others as the next token."""
    slots = [fillers.open_slot(Query(text)) for text in texts]
    leading = runner.read(
        best_tokens(slot, N_TRIED if has_rest else N_LEADING, place) for slot, place in slots
    )
    without = {slot: reading.top_ids for (slot, _), reading in zip(slots, leading, strict=True)}
    total = runner.sum_distributions([slot for slot, _ in slots], without)
    queries = (
        Query(text, tuple(words[i] for i in reading.top_ids))
        for text, reading in zip(texts, leading, strict=True)
    )
    for reading, answer in zip(leading, stream(runner, map(fillers.job, queries)), strict=True):
        logprobs = answer.logprobs.astype(np.float64)
        if has_rest:
            # The rest only shares out the leading words' probability anew, or the untried words would win.
            logprobs += np.logaddexp.reduce(reading.top_logprobs) - np.logaddexp.reduce(logprobs)
        total[list(reading.top_ids)] += np.exp(logprobs)
    return total
