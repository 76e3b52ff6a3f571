"""The rows of the benchmark: the work, how ontoprobe does it, and how results are compared."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from workloads import Workloads

from ontoprobe.scoring import Choice, Query, Scorer

Comparison = tuple[bool, float]  # for one item: the same best answer, and the largest difference in a score


@dataclass(frozen=True)
class Task:
    run: Callable[[Scorer, list[Any]], list[Any]]
    compare: Callable[[Any, Any], Comparison]


def _compare_top(ours: Any, theirs: list[tuple[str, float]]) -> Comparison:
    """The peers list continuation pieces too, so only words that both list are compared."""
    scores = dict(reversed(theirs))
    pairs = zip(ours.top_words, ours.top_logprobs, strict=True)
    errors = [abs(scores[word] - score) for word, score in pairs if word in scores]
    return bool(ours.stray) or ours.top_words[0] == theirs[0][0], max(errors, default=0.0)


PROBES = Task(lambda scorer, texts: list(scorer.fill(Query(text, top=10) for text in texts)), _compare_top)
CANDIDATES = Task(
    lambda scorer, items: list(scorer.fill(Query(text, tuple(words)) for text, words in items)),
    lambda ours, theirs: (ours.logprobs.argmax() == np.argmax(theirs), np.abs(ours.logprobs - theirs).max()),
)
CHOICES = Task(
    lambda scorer, choices: list(scorer.find_best(Choice(tuple(choice)) for choice in choices)),
    lambda ours, theirs: (np.argmax(theirs) in ours.winners, abs(ours.logprob - max(theirs))),
)
SENTENCES = Task(
    lambda scorer, texts: list(scorer.score_sentences(texts)), lambda ours, theirs: (True, abs(ours - theirs))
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
    "onnx": Row(PROBES, lambda work, _: work.probes(), 256, {"onnx_runtime": (8, 32)}),
    "onnx-long": Row(PROBES, lambda work, _: work.long_probes(), 32, {"onnx_runtime": (1, 8)}),
    "candidates": Row(CANDIDATES, Workloads.candidates, 3, {"quiz_candidates": _QUIZ}),
    "bear": Row(
        CHOICES, lambda work, _: work.choices(), 2, {"quiz_choices": _QUIZ, "minicons_choices": (2, 8)}
    ),
    "sentences": Row(SENTENCES, lambda work, _: work.sentences(), 10, {"minicons": (1, 2, 5)}),
    "sentences-long": Row(SENTENCES, lambda work, _: work.long_sentences(), 1, {"minicons": (1,)}),
}
