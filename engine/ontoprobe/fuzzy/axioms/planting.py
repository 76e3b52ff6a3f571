"""Plants errors in a copy of a file's axioms, to learn what an error looks like in that file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ontoprobe.frames.exchange import AxiomKind
from ontoprobe.fuzzy.axioms.graph import Claims, SubclassTree, row_of
from ontoprobe.fuzzy.axioms.likeness import Indices

ErrorKind = Literal["random", "sibling", "swapped", "reversed", "overlapping"]

PLANTED_SHARE = 0.05
ERRORS: dict[AxiomKind, tuple[ErrorKind, ...]] = {
    "subclass": ("random", "sibling", "swapped", "reversed"),
    "equivalent": ("random", "sibling", "overlapping"),
    "disjoint": ("overlapping",),  # Most classes are disjoint from a random one, so that would be no error.
    "domain": ("random", "sibling", "swapped"),
    "range": ("random", "sibling", "swapped"),
    "restriction": ("random", "sibling", "swapped"),
}
_N_TRIES = 10
_MOST_COMPARED = 200  # of one subject's objects


@dataclass(frozen=True)
class SpoiledCopy:
    stated: Claims  # It has all the axioms of the copy, with the errors among them.
    errors: Claims
    error_kinds: list[ErrorKind]
    origins: Indices  # Each error took the place of the file's axiom with this index.
    # A swapped error also pushed out this axiom, whose object it took. Others repeat `origins`.
    displaced: Indices


class Planter:
    def __init__(self, stated: Claims, tree: SubclassTree, classes: Indices, *, are_links: bool) -> None:
        self._stated, self._tree, self._classes, self._are_links = stated, tree, classes, are_links
        self._objects: dict[tuple[int, int], list[int]] = {}
        self._peers: dict[int, list[int]] = {}
        for row, (subject, named, relation) in enumerate(zip(*vars(stated).values(), strict=True)):
            self._objects.setdefault((subject, relation), []).append(named)
            self._peers.setdefault(relation, []).append(row)

    def copy(self, kinds: Sequence[ErrorKind], generator: np.random.Generator) -> SpoiledCopy:
        """Spoils a twentieth of the axioms, and at least one. One that allows no such error is spared."""
        stated, n = self._stated, len(self._stated)
        is_kept, errors, error_kinds = np.ones(n, np.bool_), [], []
        for row in generator.choice(n, max(1, round(PLANTED_SHARE * n)), replace=False).tolist():
            kind = kinds[int(generator.integers(len(kinds)))]
            if found := next(self._errors(row, kind, generator), None):
                subject, wrong, displaced = found
                is_kept[[row, displaced]] = False
                errors.append((subject, wrong, stated.relations[row], row, displaced))
                error_kinds.append(kind)
        *columns, origins, pushed_out = np.array(errors, np.int64).reshape(-1, 5).T
        planted = Claims(*columns)
        return SpoiledCopy(Claims.joined(stated[is_kept], planted), planted, error_kinds, origins, pushed_out)

    def _errors(
        self, row: int, kind: ErrorKind, generator: np.random.Generator
    ) -> Iterator[tuple[int, int, int]]:
        """Yields a subject, a wrong object, and the index of the axiom that leaves the copy with this one."""
        tree, stated = self._tree, self._stated
        subject, right, relation = (int(column[row]) for column in vars(stated).values())

        def pick(choices: NDArray[np.integer]) -> int | None:
            return int(choices[generator.integers(len(choices))]) if len(choices) else None

        if kind == "reversed":
            yield right, subject, row
        for _ in range(_N_TRIES):
            displaced, wrong = row, None
            if kind == "overlapping":
                wrong = pick(row_of(tree.parents if generator.random() < 0.5 else tree.children, subject))
            elif kind == "random":
                wrong = pick(self._classes)
            elif kind == "sibling" and (above := pick(row_of(tree.parents, right))) is not None:
                wrong = pick(row_of(tree.children, above))
            elif kind == "swapped":
                # The subject takes another's place, so every object keeps its number of subjects.
                peers = self._peers[relation]
                displaced = peers[generator.integers(len(peers))]
                wrong = int(stated.objects[displaced])
            if wrong is not None and self._is_wrong(subject, wrong, relation, kind):
                yield subject, wrong, displaced

    def _is_wrong(self, subject: int, wrong: int, relation: int, kind: ErrorKind) -> bool:
        """A class above a right one is right too. So may one below it be, except as a parent."""
        rights = self._objects[subject, relation][:_MOST_COMPARED]
        if kind == "overlapping":
            return wrong not in rights
        related = [subject] if self._are_links else [subject, *rights]
        return wrong not in rights and not (
            any(wrong in row_of(self._tree.ancestors, right) for right in rights)
            or any(self._tree.are_in_line(wrong, term) for term in related)
        )
