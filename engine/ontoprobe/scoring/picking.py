"""Picks what an agenda asks for out of the predictions, on the device, and sorts it back into readings.

The device gets a few operations for each batch, however many requests that serves, and none makes it wait.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise, repeat
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ontoprobe.errors import InputError
from ontoprobe.scoring.agenda import NO_TOP, Agenda, TopKind
from ontoprobe.scoring.devices import start_download, upload
from ontoprobe.scoring.passes import NO_IDS, NO_SCORES, TEXT_START, WORD_END, WORD_START, Pass, Reading
from ontoprobe.scoring.vocabulary import MOST_PLACES, Place, Vocabulary

# A batch runs in two steps. The first hands the device its work and returns the second, which waits for the
# results and sorts them. So a GPU works while the host prepares later batches and reads earlier ones.
Collect = Callable[[], None]
Indices = NDArray[np.int64]
# Whole distributions are copied in parts, since a large copy spends most of its time getting fresh memory.
_LEAST_COPIED, _SHARE_COPIED = 32, 1 / 16


class Picker:
    """Its methods take log-probabilities as [passes, vocabulary], and give tensors on the same device."""

    def __init__(self, vocabulary: Vocabulary, device: torch.device) -> None:
        self._vocabulary, self._device = vocabulary, device
        self._non_words: dict[Place | None, tuple[Tensor, int]] = {}
        self._token_sets: dict[int, Tensor] = {}

    def scores(self, logprobs: Tensor, rows: Indices, targets: Indices) -> Tensor:
        """Returns the score of each target in its row."""
        picked = logprobs.flatten()[upload(rows * logprobs.shape[1] + targets.clip(0), self._device)]
        for token_set in np.unique(targets[targets < 0]).tolist():
            asking, members = np.flatnonzero(targets == token_set), self._members(token_set)
            masses = torch.cat([part.exp_() @ members for part in self._copies(logprobs, rows[asking])])
            picked[upload(asking, self._device)] = masses.clamp_(torch.finfo(masses.dtype).tiny, 1).log_()
        return picked

    def ranks(self, logprobs: Tensor, rows: Indices, targets: Indices) -> tuple[Tensor, Tensor]:
        """Returns the rank of each target in its row, and that row's entropy."""
        scores, ranks, entropies = self.scores(logprobs, rows, targets), [], []
        for part in self._copies(logprobs, rows):
            ranks.append((part > scores[: len(part), None]).sum(1))
            entropies.append(part.exp().mul_(part).sum(1))
            scores = scores[len(part) :]
        return torch.cat(ranks) + 1, -torch.cat(entropies)

    def top_words(self, logprobs: Tensor, rows: Indices, kind: TopKind) -> tuple[Tensor, Tensor, Tensor]:
        """Returns the ids and scores of each row's best words, and the id of its best token of any kind."""
        place, most = kind
        if place not in self._non_words:
            if len(self._non_words) >= MOST_PLACES:
                self._non_words.clear()
            flags = (
                [not word for word in self._vocabulary.words(place)] if place else [False] * logprobs.shape[1]
            )
            self._non_words[place] = upload(flags, self._device), flags.count(False)
        non_words, n_words = self._non_words[place]
        chosen = logprobs[upload(rows, self._device)]
        best = chosen.argmax(1)
        top = chosen.masked_fill_(non_words, -torch.inf).topk(min(n_words, most))
        return top.indices, top.values, best

    def _copies(self, logprobs: Tensor, rows: Indices) -> Iterator[Tensor]:
        size = max(_LEAST_COPIED, int(len(logprobs) * _SHARE_COPIED))
        return (logprobs.index_select(0, part) for part in torch.split(upload(rows, self._device), size))

    def _members(self, token_set: int) -> Tensor:
        if token_set not in self._token_sets:
            words = self._vocabulary
            flags = {WORD_END: words.word_ends, WORD_START: words.word_starts, TEXT_START: words.text_starts}
            self._token_sets[token_set] = upload(flags[token_set].astype(np.float32), self._device)
        return self._token_sets[token_set]


class _Columns:
    """Values for some askers, each with a row of the predictions. They are filled batch by batch."""

    def __init__(self, askers: Indices, rows: Indices, n_entries: int) -> None:
        """`askers` says which of the columns' entries each row is for."""
        order = np.argsort(rows, kind="stable")
        self._askers, self._rows, self._n_entries = askers[order], rows[order], n_entries
        self.values: list[NDArray[Any]] = []

    def within(self, first: int, n_rows: int) -> tuple[Indices, Indices]:
        """Returns the askers of a run of rows, and for each its row within that run."""
        start, stop = np.searchsorted(self._rows, [first, first + n_rows]).tolist()
        return self._askers[start:stop], self._rows[start:stop] - first

    def fetch(
        self, askers: Indices, found: Sequence[Tensor], row_of: Indices | slice = slice(None)
    ) -> Collect:
        waits = list(map(start_download, found))

        def collect() -> None:
            parts = [finite(wait()) for wait in waits]
            if not self.values:
                self.values = [np.empty((self._n_entries, *part.shape[1:]), part.dtype) for part in parts]
            for column, part in zip(self.values, parts, strict=True):
                column[askers] = part[row_of]

        return collect


class Readings:
    """The replies to an agenda whose passes run in the given order. Read them once all is collected."""

    def __init__(self, picker: Picker, agenda: Agenda, ordered: Sequence[Pass]) -> None:
        self._picker, self._ends, self._is_ranked = picker, agenda.ends, agenda.ranked
        self._kind_numbers, self._targets = agenda.tops, np.array(agenda.targets, np.int64)
        row_of = np.empty(len(ordered), np.int64)
        row_of[list(map(agenda.numbers.__getitem__, ordered))] = np.arange(len(ordered))
        rows = np.repeat(row_of[agenda.asked], agenda.n_targets)
        ranked = np.flatnonzero(np.repeat(agenda.ranked, np.diff([0, *agenda.ends])))
        self._scores = _Columns(np.arange(len(rows)), rows, len(rows))
        self._ranks = _Columns(ranked, rows[ranked], len(rows))
        kinds, listed = np.array(agenda.tops), row_of[agenda.listed]
        kinds, self._tops = kinds[kinds != NO_TOP], dict[TopKind, _Columns]()
        for kind, number in agenda.top_kinds.items():
            rows = listed[kinds == number]
            self._tops[kind] = _Columns(np.arange(len(rows)), rows, len(rows))

    def start(self, first: int, logprobs: Tensor) -> Collect:
        """Takes the predictions of the passes from `first` on."""
        picker, collects = self._picker, []
        askers, rows = self._scores.within(first, len(logprobs))
        if len(askers):
            collects.append(
                self._scores.fetch(askers, [picker.scores(logprobs, rows, self._targets[askers])])
            )
        askers, rows = self._ranks.within(first, len(logprobs))
        if len(askers):
            collects.append(self._ranks.fetch(askers, picker.ranks(logprobs, rows, self._targets[askers])))
        for kind, columns in self._tops.items():
            askers, rows = columns.within(first, len(logprobs))
            if len(askers):
                distinct, row_of = np.unique(rows, return_inverse=True)
                collects.append(columns.fetch(askers, picker.top_words(logprobs, distinct, kind), row_of))
        return together(collects)

    def __iter__(self) -> Iterator[Reading]:
        tops: dict[int, Iterator[tuple[Any, ...]]] = {NO_TOP: repeat(())}
        for kind, columns in enumerate(self._tops.values()):
            ids, top_scores, best = columns.values
            # The rows are copied, so that a result that is kept does not keep its window's.
            tops[kind] = zip(map(np.ndarray.tolist, ids), map(np.ndarray.copy, top_scores), best.tolist())  # noqa: B905
        [scores], (ranks, entropies) = (
            self._scores.values or [NO_SCORES],
            self._ranks.values or (NO_IDS, NO_SCORES),
        )
        for (start, end), asked, is_ranked in zip(
            pairwise([0, *self._ends]), self._kind_numbers, self._is_ranked, strict=True
        ):
            reading = Reading(scores[start:end], *next(tops[asked]))
            yield (
                reading._replace(ranks=ranks[start:end], entropies=entropies[start:end])
                if is_ranked
                else reading
            )


def together(collects: Iterable[Collect]) -> Collect:
    def collect_all() -> None:
        for collect in collects:
            collect()

    return collect_all


def finite(scores: NDArray[Any]) -> NDArray[Any]:
    refuse_unless(bool(np.isfinite(scores).all()))
    return scores


def refuse_unless(is_finite: bool) -> None:
    if not is_finite:
        raise InputError(
            "The model gave a score that is not a finite number.",
            "Its weights may be damaged: fetch them again.",
        )
