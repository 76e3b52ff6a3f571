"""The unit of work that every task is cut into."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, repeat
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ontoprobe.scoring.vocabulary import AFTER_SPACE, Place

Ids = tuple[int, ...]
T = TypeVar("T")

NO_IDS: NDArray[np.int64] = np.empty(0, np.int64)
NO_SCORES: NDArray[np.float32] = np.empty(0, np.float32)
# As targets, these stand for sets of tokens, taken together.
WORD_END = -1  # those that do not go on with a word
WORD_START = -2  # those that begin with white space, or end the text
TEXT_START = -3  # those that do not begin with white space, as a text's first word does not


class Pass(NamedTuple):
    """A model's input, and the position whose prediction is read."""

    ids: Ids
    position: int


class Request(NamedTuple):
    """What to read from some passes."""

    passes: Sequence[Pass] = ()
    targets: Sequence[int] = ()  # the tokens to score, pass by pass
    n_targets: Sequence[int] = ()  # for each pass
    top: int = 0  # so many of the last pass's best tokens are listed
    place: Place | None = AFTER_SPACE  # decides which tokens count as words for `top`; None admits all
    ranked: bool = False  # asks for the targets' ranks and their predictions' entropies too

    def steps(self) -> Iterator[tuple[Pass, Ids]]:
        """Yields each pass with its targets."""
        for model_input, n, end in zip(self.passes, self.n_targets, accumulate(self.n_targets), strict=True):
            yield model_input, tuple(self.targets[end - n : end])


class Reading(NamedTuple):
    """The reply to a request."""

    logprobs: NDArray[np.float32]  # one per target
    top_ids: Sequence[int] = ()
    top_logprobs: NDArray[np.float32] = NO_SCORES
    best_id: int = -1  # with `top`: the best of all tokens, word or not
    ranks: NDArray[np.int64] = NO_IDS  # with `ranked`: one per target, where the best token has 1
    entropies: NDArray[np.float32] = NO_SCORES  # with `ranked`: one per target, in nats


class ScoringTask(NamedTuple, Generic[T]):
    """The request of one input, and how its reading becomes its result, or a further round."""

    request: Request
    finish: Callable[[Reading], "T | ScoringTask[T]"]
    n_later_tokens: int = 0  # about how many the further rounds will run


def make_passes(rows: Iterable[Ids], positions: Iterable[int]) -> list[Pass]:
    """This takes half the time of calling `Pass` for each."""
    return list(map(tuple.__new__, repeat(Pass), zip(rows, positions, strict=True)))


def one_each(passes: Sequence[Pass], targets: Sequence[int], *, ranked: bool = False) -> Request:
    """Requests one token's score from each pass."""
    return Request(passes, targets, (1,) * len(passes), ranked=ranked)


def best_tokens(model_input: Pass, top: int, place: Place | None) -> Request:
    return Request((model_input,), (), (0,), top, place)


def prefixes(ids: Ids, lengths: range) -> list[Pass]:
    """Returns the passes in which a causal model predicts the token after each of these prefixes."""
    return make_passes([ids[:n] for n in lengths], range(lengths.start - 1, lengths.stop - 1))


def left_to_right(ids: Ids, start: int) -> Request:
    """Requests a causal model's score for each token from `start` on, given the tokens before it."""
    return one_each(prefixes(ids, range(start, len(ids))), ids[start:])
