"""A sentence as passes: its pseudo-log-likelihood, or a causal model's log-likelihood."""

import math
from collections.abc import Sequence
from typing import NamedTuple, get_args

import numpy as np

from ontoprobe.errors import InputError
from ontoprobe.scoring.passes import Ids, Job, Pass, Reading, Request, left_to_right
from ontoprobe.scoring.records import Sentence, SentenceMethod
from ontoprobe.scoring.tokens import Encoder, quote


class Steps(NamedTuple):
    """One request for each token of a sentence; none if the vocabulary cannot spell it."""

    ids: Ids
    words: list[int]  # for each token, the number of its word
    requests: list[Request]


def sentence_steps(encoder: Encoder, sentence: str | Sentence, method: SentenceMethod) -> Steps:
    if method not in get_args(SentenceMethod):
        raise InputError(f"There is no method {method!r}.", "Use word-l2r or original.")
    text, source = (sentence, None) if isinstance(sentence, str) else (sentence.text, sentence.source)
    encoding = encoder.backend.encode(text, add_special_tokens=False)
    ids, words = tuple(encoding.ids), encoding.word_ids
    if not ids or text.isspace():
        raise InputError(f"The sentence {quote(text)} is empty.", "Remove it.", source)
    row, start = encoder.opening + ids + encoder.closing, len(encoder.opening)
    encoder.check_length(len(row), text, source)
    if encoder.is_unspellable(ids):
        return Steps(ids, words, [])
    if encoder.mask_id is None:
        return Steps(ids, words, left_to_right(row, start))
    targets, requests = np.array(ids), []
    for i, word in enumerate(words):
        n_masks = words[i:].count(word) if method == "word-l2r" else 1
        masked = row[: start + i] + (encoder.mask_id,) * n_masks + row[start + i + n_masks :]
        requests.append(Request(Pass(masked, start + i), targets[i : i + 1]))
    return Steps(ids, words, requests)


def sentence_job(encoder: Encoder, sentence: str | Sentence, method: SentenceMethod) -> Job[float]:
    return Job(sentence_steps(encoder, sentence, method).requests, _total)


def _total(readings: Sequence[Reading]) -> float:
    return math.fsum(reading.logprobs[0] for reading in readings) if readings else math.nan
