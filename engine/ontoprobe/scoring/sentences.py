"""A sentence as passes: its pseudo-log-likelihood, or a causal model's log-likelihood."""

import math
from collections import defaultdict
from collections.abc import Generator, Sequence
from os.path import commonprefix
from typing import NamedTuple, get_args

from ontoprobe.errors import InputError
from ontoprobe.scoring.passes import Ids, Pass, Reading, Request, ScoringTask, make_passes, one_each, prefixes
from ontoprobe.scoring.queries import Best, Choice, Sentence, SentenceMethod
from ontoprobe.scoring.tokens import Encoder

# Wider rounds fill batches; narrower ones waste fewer passes.
_SHARE_PER_ROUND = 0.1
_LEAST_PER_ROUND = 2
_METHODS = get_args(SentenceMethod)

# Tokens of one role cost about the same in every sentence of a choice.
TokenRole = tuple[str, int]


class Steps(NamedTuple):
    """A sentence's tokens with a pass for each. It has none if the vocabulary cannot spell it."""

    ids: Ids
    words: list[int | None]  # for each token, the number of its word
    passes: list[Pass]


def sentence_steps(encoder: Encoder, sentence: str | Sentence, method: SentenceMethod) -> Steps:
    check_method(encoder, method)
    encoding = encoder.encode_sentence(sentence)
    ids, words = tuple(encoding.ids), encoding.word_ids
    if encoder.is_unspellable(ids):
        return Steps(ids, words, [])
    if encoder.mask_id is None:
        n_opening = len(encoder.opening)
        return Steps(ids, words, prefixes(encoder.opening + ids, range(n_opening, n_opening + len(ids))))
    return Steps(ids, words, masked_passes(encoder, ids, words, range(len(ids)), method))


def check_method(encoder: Encoder, method: SentenceMethod) -> None:
    if method not in _METHODS:
        raise InputError(f"There is no method {method!r}.", "Use word-l2r or original.")
    if method == "word-l2r" and encoder.mask_id is not None and not encoder.splits_at_spaces:
        raise InputError("This model's tokenizer does not mark where words end.", "Use the method original.")


def masked_passes(
    encoder: Encoder, ids: Ids, words: list[int | None], indices: range, method: SentenceMethod
) -> list[Pass]:
    """Each hides one of these tokens, and with `word-l2r` the later tokens of its word too."""
    row, mask = encoder.opening + ids + encoder.closing, (encoder.require_mask(None),)
    positions = range(len(encoder.opening) + indices.start, len(encoder.opening) + indices.stop)
    n_hidden = [words[i:].count(words[i]) for i in indices] if method == "word-l2r" else [1] * len(indices)
    rows = [row[:at] + mask * n + row[at + n :] for at, n in zip(positions, n_hidden, strict=True)]
    return make_passes(rows, positions)


def sentence_job(encoder: Encoder, sentence: str | Sentence, method: SentenceMethod) -> ScoringTask[float]:
    ids, _, passes = sentence_steps(encoder, sentence, method)
    return ScoringTask(one_each(passes, ids) if passes else Request(), _total)


def count_tokens(encoder: Encoder, sentence: str | Sentence) -> int:
    ids = tuple(encoder.encode_sentence(sentence).ids)
    return 0 if encoder.is_unspellable(ids) else len(ids)


def _total(reading: Reading) -> float:
    return math.fsum(reading.logprobs.tolist()) if len(reading.logprobs) else math.nan


class _Contender:
    """A sentence in the search, with the sum of the tokens scored so far as its `bound`."""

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
        """Picks the token likely to cost most. Untried roles come first, and the answer's before others."""
        index = min(self.waiting, key=lambda i: (expected.get(self.waiting[i], -math.inf), self.waiting[i]))
        return self.steps.passes[index]


def search(
    encoder: Encoder, choice: Choice, method: SentenceMethod
) -> Generator[Sequence[Request], Sequence[Reading], Best]:
    """Finds the best of several sentences without scoring all their tokens.

    A sum of log-probabilities can only fall, so a partial sum is an upper bound. The search always extends
    the highest bounds, each by the token that is expected to cost most, and ends when no unfinished bound
    reaches the best finished sentence. The order changes the work, never the answer.

    The generator yields the requests of each round, and is sent their readings.
    """
    if not choice.sentences:
        raise InputError("A choice has no sentences.", "Give at least one.", choice.source)
    steps = [sentence_steps(encoder, Sentence(text, choice.source), method) for text in choice.sentences]
    unscored = tuple(i for i, sentence in enumerate(steps) if not sentence.passes)
    distinct = {sentence.ids: sentence for sentence in steps if sentence.passes}
    if not distinct:
        return Best((), math.nan, unscored)
    n_before, n_after = _common_length(list(distinct)), _common_length([ids[::-1] for ids in distinct])
    contenders = [_Contender(sentence, n_before, n_after) for sentence in distinct.values()]
    sharers: defaultdict[Pass, list[tuple[_Contender, int]]] = defaultdict(list)
    for contender in contenders:
        for index, model_input in enumerate(contender.steps.passes):
            sharers[model_input].append((contender, index))

    seen: defaultdict[TokenRole, list[float]] = defaultdict(list)
    best = -math.inf
    while alive := [contender for contender in contenders if contender.waiting and contender.bound >= best]:
        # A causal model reads all tokens of a sentence in one go, so rounds would only repeat its prefixes.
        passes = list(sharers) if encoder.mask_id is None else _next_passes(alive, seen)
        asking = [pair for model_input in passes for pair in sharers[model_input]]
        targets = [contender.steps.ids[index] for contender, index in asking]
        [reading] = yield [Request(passes, targets, [len(sharers[model_input]) for model_input in passes])]
        for (contender, index), logprob in zip(asking, reading.logprobs.tolist(), strict=True):
            seen[contender.record(index, logprob)].append(logprob)
        best = max((contender.bound for contender in contenders if not contender.waiting), default=best)
    winning = {contender.steps.ids for contender in contenders if contender.bound == best}
    return Best(tuple(i for i, sentence in enumerate(steps) if sentence.ids in winning), best, unscored)


def _next_passes(alive: list[_Contender], seen: dict[TokenRole, list[float]]) -> list[Pass]:
    expected = {role: sum(logprobs) / len(logprobs) for role, logprobs in seen.items()}
    width = max(_LEAST_PER_ROUND, int(len(alive) * _SHARE_PER_ROUND))
    leaders = sorted(alive, key=lambda contender: -contender.bound)[:width]
    return list(dict.fromkeys(contender.costliest(expected) for contender in leaders))


def _role(steps: Steps, index: int, n_before: int, n_after: int) -> TokenRole:
    if index < n_before:
        return "before", index
    if index >= len(steps.ids) - n_after:
        return "behind", index - len(steps.ids)
    return "answer", index - steps.words.index(steps.words[index])  # later pieces of a word cost little


def _common_length(rows: list[Ids]) -> int:
    return len(commonprefix(rows))  # noqa: RUF071
