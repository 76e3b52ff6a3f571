"""The best of several sentences, without scoring all their tokens.

A sum of log-probabilities can only fall, so a partial sum is an upper bound. The search always extends
the highest bounds, each by the token that is expected to cost most, and ends when no unfinished bound
reaches the best finished sentence. The order changes the work, never the answer.
"""

import math
from collections import defaultdict
from collections.abc import Generator, Sequence
from os.path import commonprefix

import numpy as np

from ontoprobe.errors import InputError
from ontoprobe.scoring.passes import Ids, Pass, Reading, Request
from ontoprobe.scoring.records import Best, Choice, Sentence, SentenceMethod
from ontoprobe.scoring.sentences import Steps, sentence_steps
from ontoprobe.scoring.tokens import Encoder

# Wider rounds fill batches; narrower ones waste fewer passes.
_SHARE_PER_ROUND = 0.1
_LEAST_PER_ROUND = 2

# Tokens of one role cost about the same in every sentence of a choice.
TokenRole = tuple[str, int]


class _Contender:
    def __init__(self, steps: Steps, n_before: int, n_after: int) -> None:
        self.steps = steps
        self.waiting = {i: _role(steps, i, n_before, n_after) for i in range(len(steps.ids))}
        self.logprobs: list[float] = []
        self.bound = 0.0

    def record(self, index: int, logprob: float) -> TokenRole:
        self.logprobs.append(logprob)
        self.bound = math.fsum(self.logprobs)
        return self.waiting.pop(index)

    def costliest(self, expected: dict[TokenRole, float]) -> Pass:
        """A role that has not been tried comes first, and the answer's first of all."""
        index = min(self.waiting, key=lambda i: (expected.get(self.waiting[i], -math.inf), self.waiting[i]))
        return self.steps.requests[index].input


def search(
    encoder: Encoder, choice: Choice, method: SentenceMethod
) -> Generator[Sequence[Request], Sequence[Reading], Best]:
    """Yields the requests of each round, and is sent their readings."""
    if not choice.sentences:
        raise InputError("A choice has no sentences.", "Give at least one.", choice.source)
    steps = [sentence_steps(encoder, Sentence(text, choice.source), method) for text in choice.sentences]
    unscored = tuple(i for i, one in enumerate(steps) if not one.requests)
    distinct = {one.ids: one for one in steps if one.requests}
    if not distinct:
        return Best((), math.nan, unscored)
    n_before, n_after = _common_length(list(distinct)), _common_length([ids[::-1] for ids in distinct])
    contenders = [_Contender(one, n_before, n_after) for one in distinct.values()]
    sharers: defaultdict[Pass, list[tuple[_Contender, int]]] = defaultdict(list)
    for contender in contenders:
        for index, request in enumerate(contender.steps.requests):
            sharers[request.input].append((contender, index))

    seen: defaultdict[TokenRole, list[float]] = defaultdict(list)
    best = -math.inf
    while alive := [one for one in contenders if one.waiting and one.bound >= best]:
        # A causal model reads all tokens of a sentence in one go, so rounds would only repeat its prefixes.
        passes = list(sharers) if encoder.mask_id is None else _next_passes(alive, seen)
        readings = yield [Request(one, np.array([c.steps.ids[i] for c, i in sharers[one]])) for one in passes]
        for one, reading in zip(passes, readings, strict=True):
            for (contender, index), logprob in zip(sharers[one], reading.logprobs.tolist(), strict=True):
                seen[contender.record(index, logprob)].append(logprob)
        best = max((one.bound for one in contenders if not one.waiting), default=best)
    winning = {one.steps.ids for one in contenders if one.bound == best}
    return Best(tuple(i for i, one in enumerate(steps) if one.ids in winning), best, unscored)


def _next_passes(alive: list[_Contender], seen: dict[TokenRole, list[float]]) -> list[Pass]:
    expected = {role: sum(logprobs) / len(logprobs) for role, logprobs in seen.items()}
    width = max(_LEAST_PER_ROUND, int(len(alive) * _SHARE_PER_ROUND))
    leaders = sorted(alive, key=lambda one: -one.bound)[:width]
    return list(dict.fromkeys(one.costliest(expected) for one in leaders))


def _role(steps: Steps, index: int, n_before: int, n_after: int) -> TokenRole:
    if index < n_before:
        return "before", index
    if index >= len(steps.ids) - n_after:
        return "behind", index - len(steps.ids)
    return "answer", index - steps.words.index(steps.words[index])  # later pieces of a word cost little


def _common_length(rows: list[Ids]) -> int:
    return len(commonprefix(rows))  # noqa: RUF071
