"""A sentence as passes: its pseudo-log-likelihood, or a causal model's log-likelihood."""

import math
from collections.abc import Sequence
from typing import NamedTuple, get_args

import numpy as np

from ontoprobe.errors import InputError
from ontoprobe.scoring.passes import Ids, Pass, Reading, Request, ScoringTask, left_to_right
from ontoprobe.scoring.records import Sentence, SentenceMethod
from ontoprobe.scoring.tokens import Encoder


class Steps(NamedTuple):
    """One request for each token of a sentence; none if the vocabulary cannot spell it."""

    ids: Ids
    words: list[int | None]  # for each token, the number of its word
    requests: list[Request]


def sentence_steps(encoder: Encoder, sentence: str | Sentence, method: SentenceMethod) -> Steps:
    if method not in get_args(SentenceMethod):
        raise InputError(f"There is no method {method!r}.", "Use word-l2r or original.")
    encoding = encoder.encode_sentence(sentence)
    ids, words = tuple(encoding.ids), encoding.word_ids
    row, start = encoder.opening + ids + encoder.closing, len(encoder.opening)
    if encoder.is_unspellable(ids):
        return Steps(ids, words, [])
    if encoder.mask_id is None:
        return Steps(ids, words, left_to_right(row, start))
    if method == "word-l2r" and not encoder.splits_at_spaces:
        raise InputError("This model's tokenizer does not mark where words end.", "Use the method original.")
    targets, requests = np.array(ids), []
    for i, word in enumerate(words):
        n_masks = words[i:].count(word) if method == "word-l2r" else 1
        masked = row[: start + i] + (encoder.mask_id,) * n_masks + row[start + i + n_masks :]
        requests.append(Request(Pass(masked, start + i), targets[i : i + 1]))
    return Steps(ids, words, requests)


def sentence_job(encoder: Encoder, sentence: str | Sentence, method: SentenceMethod) -> ScoringTask[float]:
    return ScoringTask(sentence_steps(encoder, sentence, method).requests, _total)


def count_tokens(encoder: Encoder, sentence: str | Sentence) -> int:
    ids = tuple(encoder.encode_sentence(sentence).ids)
    return 0 if encoder.is_unspellable(ids) else len(ids)


def _total(readings: Sequence[Reading]) -> float:
    return math.fsum(reading.logprobs[0] for reading in readings) if readings else math.nan
