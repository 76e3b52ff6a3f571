"""What speaks for an axiom. Each piece of evidence is a number that is higher where the axiom fits better."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ontoprobe.frames.exchange import Term
from ontoprobe.fuzzy.axioms.graph import Claims, SubclassTree, holds, incidence
from ontoprobe.fuzzy.axioms.likeness import (
    Floats32,
    Indices,
    Likeness,
    by_letters,
    by_states,
    paired_products,
    rarities,
    stems,
    unit,
)

LEAST_LOGPROB = -8.0  # This stands for a word that is not among those that the model names.
_DEFINITION_LETTERS = 300
_OPENING_WORDS = 12  # A definition names its genus early.
_FEW_VOTES = 0.02
_N_RIVALS = 16


class Clue(NamedTuple):
    values: Floats32
    is_of_model: bool  # If not, the file's letters alone give it.


class _Wording(NamedTuple):
    name: frozenset[str]
    text: frozenset[str]  # It has the words of the name, the synonyms and the definition.
    head: str
    phrase: str
    opening: str


class Witness:
    """Gives the evidence on any claim about a file's terms, whether the file makes it or not."""

    def __init__(self, terms: Sequence[Term], states: Floats32, kinds: Sequence[Mapping[str, float]]) -> None:
        """`kinds` has, for each term, the words that the model says it is a kind of, by log-probability."""
        texts = [" ".join((*term.words, term.definition[:_DEFINITION_LETTERS])) for term in terms]
        self.by_model = by_states(states)
        self._by_letters = by_letters([" ".join(term.words[:3]) for term in terms], texts)
        self._wordings = list(map(_wording, terms, texts))
        self._rarities = rarities([set(wording.text) for wording in self._wordings])
        self._kinds = [
            {stem: logprob for word, logprob in reversed(list(named.items())) for stem in stems(word)}
            for named in kinds
        ]

    def on_naming(self, claims: Claims) -> list[Clue]:
        """Whether the subject's words, or the model, name the object. Unlike likeness, it is one-way."""
        pairs = zip(claims.subjects.tolist(), claims.objects.tolist(), strict=True)
        columns = np.array([self._naming(*pair) for pair in pairs], np.float32).T
        return [Clue(values, is_of_model=n == 0) for n, values in enumerate(columns)]

    def on_pair(self, claims: Claims) -> list[Clue]:
        """How alike the two terms are, and how near the object stands among the subject's neighbours."""
        clues = []
        for likeness in (self.by_model, self._by_letters):
            columns = [likeness.between(claims.subjects, claims.objects)]
            for one, other in ((claims.subjects, claims.objects), (claims.objects, claims.subjects)):
                is_other = likeness.neighbours[one] == other[:, None]
                columns.append(
                    -np.log1p(np.where(is_other.any(1), is_other.argmax(1), 2 * is_other.shape[1]))
                )
            clues += [Clue(values, likeness is self.by_model) for values in columns]
        return clues

    def on_company(self, claims: Claims, stated: Claims, tree: SubclassTree) -> list[Clue]:
        """How well the subject fits among the other terms of which the file says the same."""
        company = _Company(claims, stated, tree)
        return [
            Clue(values, likeness is self.by_model)
            for likeness in (self.by_model, self._by_letters)
            for values in company.fit(likeness)
        ]

    def nearest(self, term: int, n: int) -> list[int]:
        """The n terms that are most like this one to the model, and the n that are by their letters."""
        return [*self.by_model.neighbours[term, :n].tolist(), *self._by_letters.neighbours[term, :n].tolist()]

    def _naming(self, subject: int, named: int) -> tuple[float, ...]:
        own, other = self._wordings[subject], self._wordings[named]
        weight = sum(map(self._rarities.__getitem__, other.name)) or 1.0
        return (
            max(self._kinds[subject].get(other.head, LEAST_LOGPROB), LEAST_LOGPROB),
            sum(map(self._rarities.__getitem__, other.name & own.name)) / weight,
            sum(map(self._rarities.__getitem__, other.name & own.text)) / weight,
            own.head == other.head,
            other.phrase in own.phrase or other.phrase in own.opening,
        )


def _wording(term: Term, text: str) -> _Wording:
    name = stems(term.words[0])
    head = stems(term.words[0].partition(" of ")[0])[-1:]
    opening = stems(term.definition[:_DEFINITION_LETTERS])[:_OPENING_WORDS]
    phrases = (f" {' '.join(words)} " for words in (name, opening))
    return _Wording(frozenset(name), frozenset(stems(text)), "".join(head), *phrases)


class _Company:
    """For each claim, the subjects that the file ties to the same object, or to one below or beside it."""

    def __init__(self, claims: Claims, stated: Claims, tree: SubclassTree) -> None:
        self._claims, self._tree, n = claims, tree, tree.n_terms
        groups, self._groups = np.unique(claims.relations * n + claims.objects, return_inverse=True)
        self._group_objects = groups % n
        self._first_objects = np.arange(n)
        self._first_objects[stated.subjects[::-1]] = stated.objects[::-1]

        def members(objects: Claims) -> csr_array:
            keys = objects.relations * n + objects.objects
            rows = np.minimum(groups.searchsorted(keys), len(groups) - 1)
            is_wanted = groups[rows] == keys
            return incidence(rows[is_wanted], objects.subjects[is_wanted], (len(groups), n))

        rows, above = tree.ancestors[stated.objects].nonzero()
        self._same = members(stated)
        self._below = members(Claims(stated.subjects[rows], above.astype(np.int64), stated.relations[rows]))

    def fit(self, likeness: Likeness) -> list[Floats32]:
        subjects, objects, tree = self._claims.subjects, self._claims.objects[:, None], self._tree
        near, cosines, groups = (
            likeness.neighbours[subjects],
            likeness.cosines[subjects],
            self._groups[:, None],
        )
        # A class's own descendants go wherever it is put, so they say nothing about its place.
        can_vote = ~holds(tree.ancestors, near, subjects[:, None])
        votes = can_vote / (1 + can_vote.cumsum(1))
        is_same = can_vote & (holds(self._same, groups, near) | (near == objects))
        is_below = is_same | holds(self._below, groups, near) | holds(tree.ancestors, near, objects)
        is_beside = holds(tree.ancestors, objects, near) | holds(
            tree.parents, near, tree.first_parents(objects)
        )
        floor = cosines[:, -1:]
        nearest = -np.sort(-np.where(is_same, cosines, floor))[:, :3]
        return [
            *(np.log((votes * voters).sum(1) + _FEW_VOTES) for voters in (is_same, is_below, is_beside)),
            nearest[:, 0] - np.where(can_vote, cosines, floor).max(1),
            nearest.mean(1),
            -np.log(self._rival_votes(near, votes * ~is_below) + _FEW_VOTES),
            *self._likeness_to_group(likeness),
        ]

    def _rival_votes(self, near: Indices, votes: Floats32) -> Floats32:
        """The most votes that another object gets. A misplaced term has a clear home, unlike an odd one."""
        near, votes = near[:, :_N_RIVALS], votes[:, :_N_RIVALS]
        homes = self._first_objects[near]
        agrees = (homes[:, :, None] == homes[:, None, :]) | (near[:, :, None] == homes[:, None, :])
        return np.asarray(np.einsum("ijk,ik->ij", agrees, votes).max(1))

    def _likeness_to_group(self, likeness: Likeness) -> list[Floats32]:
        """Compares the subject, alone and with its children, with the object and the rest of the group."""
        subjects, groups, vectors = self._claims.subjects, self._groups, likeness.vectors
        is_member = holds(self._same, groups, subjects)
        sums = self._same.astype(np.float32) @ vectors + vectors[self._group_objects]
        n_others = np.diff(self._same.indptr)[groups] + 1 - is_member
        product = paired_products(vectors, subjects, sums, groups)
        square = np.maximum(np.einsum("ij,ij->i", sums, sums)[groups] - is_member * (2 * product - 1), 1e-6)
        distinct, rows = np.unique(subjects, return_inverse=True)
        branches = unit(self._tree.children[distinct].astype(np.float32) @ vectors + vectors[distinct])
        of_branch = paired_products(branches, rows, sums, groups)
        of_branch -= is_member * paired_products(branches, rows, vectors, subjects)
        # Members that are unlike one another, as under "thing", ask less of a further one.
        cohesion = (square - n_others) / np.maximum(n_others * (n_others - 1), 1)
        total = product - is_member
        return [total / n_others, total / np.sqrt(square), of_branch / np.sqrt(square), -cohesion]
