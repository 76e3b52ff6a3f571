"""The rows of the benchmark: the work, how ontoprobe does it, and how results are compared."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from workloads import Workloads

from ontoprobe.scoring import Answer, Choice, Query, Scorer

Comparison = tuple[bool, float]  # for one item: the same best answer, and the largest difference in a score


@dataclass(frozen=True)
class Task:
    run: Callable[[Scorer, list[Any]], list[Any]]
    compare: Callable[[Scorer, Any, Any], Comparison]


def _compare_top(scorer: Scorer, ours: Answer, theirs: list[tuple[int, float]]) -> Comparison:
    """Rank by rank, once the tokens that are not words are taken out of the peer's list."""
    words = [(word, score) for token, score in theirs if (word := scorer.vocabulary[token])]
    errors = [abs(score - found) for (_, score), found in zip(words, ours.top_logprobs, strict=False)]
    return all(word == ours.top_words[0] for word, _ in words[:1]), max(errors, default=0.0)


PROBES = Task(lambda scorer, texts: list(scorer.fill(Query(text, top=10) for text in texts)), _compare_top)


def _candidates(*, word_end: bool) -> Task:
    return Task(
        lambda scorer, items: list(
            scorer.fill(Query(text, tuple(words), word_end=word_end) for text, words in items)
        ),
        lambda _, ours, theirs: (
            ours.logprobs.argmax() == np.argmax(theirs),
            np.abs(ours.logprobs - theirs).max(),
        ),
    )


# No peer scores a word's end, so only the results of the first are meant to be equal on a causal model.
CANDIDATES, WHOLE_WORDS = _candidates(word_end=False), _candidates(word_end=True)
CHOICES = Task(
    lambda scorer, choices: list(scorer.find_best(Choice(tuple(choice)) for choice in choices)),
    lambda _, ours, theirs: (np.argmax(theirs) in ours.winners, abs(ours.logprob - max(theirs))),
)
SENTENCES = Task(
    lambda scorer, texts: list(scorer.score_sentences(texts)),
    lambda _, ours, theirs: (True, abs(ours - theirs)),
)


@dataclass(frozen=True)
class Row:
    task: Task
    items: Callable[[Workloads, Scorer], Iterator[Any]]
    n_items: int  # in each repeat
    peers: dict[
        str, tuple[int, ...]
    ]  # a method of Peers, and the batch sizes to try; the fastest is reported


_QUIZ = (32, 128)

ROWS = {
    "unbatched": Row(PROBES, lambda work, _: work.probes(), 96, {"fill_mask": (1,)}),
    "probes": Row(PROBES, lambda work, _: work.probes(), 160, {"fill_mask": (8, 32, 64)}),
    "probes-long": Row(PROBES, lambda work, _: work.long_probes(), 20, {"fill_mask": (1, 4, 10)}),
    "probes-repeated": Row(PROBES, lambda work, _: work.repeated_probes(), 128, {"fill_mask": (16, 64)}),
    "openvino": Row(PROBES, lambda work, _: work.probes(), 256, {"openvino_float32": (8, 32, 64)}),
    "openvino-long": Row(PROBES, lambda work, _: work.long_probes(), 32, {"openvino_float32": (1, 8)}),
    "openvino-bfloat16": Row(PROBES, lambda work, _: work.probes(), 256, {"openvino_bfloat16": (8, 32, 64)}),
    "onnx": Row(PROBES, lambda work, _: work.probes(), 256, {"onnx_runtime": (8, 32)}),
    "onnx-long": Row(PROBES, lambda work, _: work.long_probes(), 32, {"onnx_runtime": (1, 8)}),
    "candidates": Row(CANDIDATES, Workloads.candidates, 3, {"quiz_candidates": _QUIZ}),
    "bear": Row(
        CHOICES, lambda work, _: work.choices(), 2, {"quiz_choices": _QUIZ, "minicons_choices": (2, 8)}
    ),
    "sentences": Row(SENTENCES, lambda work, _: work.sentences(), 10, {"minicons": (1, 2, 5)}),
    "sentences-long": Row(SENTENCES, lambda work, _: work.long_sentences(), 1, {"minicons": (1,)}),
}

_SENTENCE_PEERS: dict[str, tuple[int, ...]] = {"minicons": (8, 16, 32), "lm_eval": (8, 16, 32)}
_CANDIDATE_PEERS = {"minicons_candidates": (32,), "lm_eval_candidates": (8, 32, 64)}

CAUSAL_ROWS = {
    "pairs": Row(SENTENCES, lambda work, _: work.minimal_pairs(), 128, _SENTENCE_PEERS),
    "sentences": Row(SENTENCES, lambda work, _: work.sentences(), 64, _SENTENCE_PEERS),
    "candidates": Row(CANDIDATES, Workloads.last_candidates, 6, _CANDIDATE_PEERS),
    "whole-words": Row(WHOLE_WORDS, Workloads.last_candidates, 6, _CANDIDATE_PEERS),
}
