"""The requests that run together, kept in columns.

A GPU's window has tens of thousands of them, and the garbage collector would search again and again through
records that lived as long as the window does.
"""

from collections.abc import Iterable

from ontoprobe.scoring.passes import Pass, Request
from ontoprobe.scoring.vocabulary import Place

TopKind = tuple[Place | None, int]  # which tokens count as words, and how many are listed
NO_TOP = -1
_HELD_PER_RECORD = 32


class Agenda:
    def __init__(self, requests: Iterable[Request] = (), *, shares_prefixes: bool = False) -> None:
        self._shares_prefixes = shares_prefixes
        self.n_tokens = 0  # about how many the model must compute
        self.n_held = 0  # about how many numbers the requests and their readings keep in memory
        self.numbers: dict[Pass, int] = {}  # of the distinct passes
        self.top_kinds: dict[TopKind, int] = {}  # numbered too
        self.targets: list[int] = []
        # These have an entry for each pass of each request.
        self.asked: list[int] = []
        self.n_targets: list[int] = []
        # These have one for each request.
        self.ends: list[int] = []  # of its targets
        self.ranked: list[bool] = []
        self.tops: list[int] = []  # the number of its kind of list, or NO_TOP
        self.listed: list[int] = []  # for each that has such a list, the number of its pass
        for request in requests:
            self.add(request)

    def add(self, request: Request) -> None:
        passes, targets, n_targets, top, place, ranked = request
        numbers, asked = self.numbers, self.asked
        n_known, n_ids = len(numbers), 0
        for model_input in passes:
            number = numbers.setdefault(model_input, unused := len(numbers))
            asked.append(number)
            if number == unused:
                n_ids += len(model_input.ids)
        n_new = len(numbers) - n_known
        if self._shares_prefixes and n_new:  # A request's later passes extend its earlier ones by a token.
            self.n_tokens += n_new + (asked[-len(passes)] == n_known) * passes[0].position
        else:
            self.n_tokens += n_ids
        self.n_held += _HELD_PER_RECORD * (1 + n_new) + n_ids + 4 * len(targets) + top
        self.targets += targets
        self.n_targets += n_targets
        self.ends.append(len(self.targets))
        self.ranked.append(ranked)
        if top:
            self.tops.append(self.top_kinds.setdefault((place, top), len(self.top_kinds)))
            self.listed.append(asked[-1])
        else:
            self.tops.append(NO_TOP)
