"""Turns the scores of a set's candidates into accuracies, and scores them by two baselines."""

import math
import re
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from ontoprobe.errors import InputError, Source
from ontoprobe.runs import Measure
from ontoprobe.stats import paired_difference
from ontoprobe.studies.analogy.proportion import credit, difficulty_levels
from ontoprobe.studies.analogy.read import AnalogyQuestion, AnalogySet, Array, WordPair, read_vectors
from ontoprobe.studies.analogy.tuning import Tuning
from ontoprobe.studies.corpus import Corpus, words_in
from ontoprobe.studies.measures import share_of

UNKNOWN = -np.inf  # a baseline's score for a candidate that it knows nothing of

_COMPARED = (("tuned", "untuned"), ("averaged", "untuned"), ("averaged", "tuned"))


PhraseWords = tuple[str, ...]  # the words of a phrase, or one word

# A baseline gives each candidate of a question a score. Higher is better.
Baseline = Callable[[AnalogyQuestion], Array]


@dataclass(frozen=True)
class MethodAnswers:
    """The scores that one method, a model's or a baseline, gives to each question's candidates."""

    questions: list[AnalogyQuestion]
    scores: list[Array]

    @property
    def credits(self) -> Array:
        """Returns each question's points. Candidates that are all unknown tie, and earn a guess's share."""
        return np.array(
            [
                credit(scores, question.is_right)
                for question, scores in zip(self.questions, self.scores, strict=True)
            ]
        )

    @property
    def n_guessed(self) -> int:
        return sum(bool((scores == UNKNOWN).all()) for scores in self.scores)

    @property
    def n_partly_known(self) -> int:
        return sum(bool((scores == UNKNOWN).any()) for scores in self.scores) - self.n_guessed


@dataclass(frozen=True)
class AnalogySample:
    """The questions of a set that are asked, and those drawn that the model cannot spell."""

    whole: AnalogySet
    test: list[AnalogyQuestion]
    validation: list[AnalogyQuestion]
    unspellable: list[AnalogyQuestion]
    seed: int


@dataclass(frozen=True)
class SolvedSet:
    sample: AnalogySample
    answers: dict[str, MethodAnswers]  # by the method's name
    tuning: Tuning | None


def overall(solved: SolvedSet) -> dict[str, Measure]:
    """Returns each method's accuracy on the set's test questions."""
    return {
        method: _accuracy(solved.sample.whole.name, method, answers.questions, answers.credits)
        for method, answers in solved.answers.items()
    }


def differences(solved: SolvedSet) -> dict[tuple[str, str], Measure]:
    """Returns the paired gain of each method over a rival that answered the same questions."""
    return {
        (method, rival): _difference(solved, method, rival)
        for method, rival in _COMPARED
        if method in solved.answers and rival in solved.answers
    }


def on_validation(solved: SolvedSet) -> Iterator[Measure]:
    if solved.tuning:
        yield Measure(
            set=solved.sample.whole.name,
            metric="accuracy_validation",
            value=solved.tuning.validation_accuracy,
            n=len(solved.sample.validation),
            chance=_chance(solved.sample.validation),
            note=f"The best of {solved.tuning.n_settings:,} settings, so too high, and with no interval.",
        )


def by_group(solved: SolvedSet) -> Iterator[Measure]:
    """Yields each method's accuracy in each group of questions, if the set has groups."""
    questions = solved.sample.test
    members: dict[str, list[int]] = {}
    for n, question in enumerate(questions):
        members.setdefault(question.group, []).append(n)
    credits = {method: answers.credits for method, answers in solved.answers.items()}
    for group in sorted(members, key=_easy_first) if any(members) else ():
        name, rows = f"{solved.sample.whole.name}/{group or '(no group)'}", members[group]
        for method, earned in credits.items():
            yield _accuracy(name, method, [questions[n] for n in rows], earned[rows])


def _accuracy(name: str, method: str, questions: Sequence[AnalogyQuestion], credits: Array) -> Measure:
    metric = "accuracy" if method == "untuned" else f"accuracy_{method}"
    estimate = share_of(credits.tolist())
    return Measure(set=name, metric=metric, n=len(questions), chance=_chance(questions), **estimate)


def _difference(solved: SolvedSet, method: str, rival: str) -> Measure:
    credits, rival_credits = solved.answers[method].credits, solved.answers[rival].credits
    gains = credits - rival_credits
    return Measure(
        set=solved.sample.whole.name,
        metric=f"{method}_minus_{rival}",
        n=len(gains),
        note=f"Better on {(gains > 0).sum():,} of the questions, and worse on {(gains < 0).sum():,}.",
        **Measure.estimated(paired_difference(credits, rival_credits)),
    )


def _chance(questions: Sequence[AnalogyQuestion]) -> float:
    return float(np.mean([1 / len(question.choices) for question in questions]))


def _easy_first(group: str) -> tuple[int, str]:
    """Orders groups by their named difficulty, and then by name with grade4 before grade10."""
    levels = difficulty_levels()
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(9), group)
    return levels.index(group) if group in levels else len(levels), padded


def vector_baseline(file: Path, questions: Sequence[AnalogyQuestion]) -> Baseline:
    """Returns the baseline that prefers the pair whose difference of vectors is most like the stem's."""
    words = {word for question in questions for pair in (question.stem, *question.choices) for word in pair}
    return partial(_cosines, read_vectors(file, words))


def _cosines(vectors: Mapping[str, Array], question: AnalogyQuestion) -> Array:
    stem = _direction(vectors, question.stem)
    choices = (_direction(vectors, pair) for pair in question.choices)
    return np.array([UNKNOWN if stem is None or choice is None else stem @ choice for choice in choices])


def _direction(vectors: Mapping[str, Array], pair: WordPair) -> Array | None:
    """Returns the unit vector from a pair's first word to its second.

    There is none where a word is unknown, or where both share one vector, as they may in a pruned set.
    """
    if not all(word in vectors for word in pair):
        return None
    difference = vectors[pair[1]] - vectors[pair[0]]
    return difference / np.linalg.norm(difference) if difference.any() else None


def association_baseline(corpus: Corpus, questions: Sequence[AnalogyQuestion], window: int) -> Baseline:
    """Returns the baseline that ignores the stem, and prefers the pair whose words go together most."""
    if window < 1:
        raise InputError(f"A window of {window} holds no other word.", "Give --window 1 or more.")
    pmi = pair_pmi(corpus.sentences(), {pair for question in questions for pair in question.choices}, window)
    if not pmi:
        cause = "The two words of no candidate meet in this corpus."
        raise InputError(cause, "Give a larger one, with running text.", Source(str(corpus.path)))
    return lambda question: np.array([pmi.get(pair, UNKNOWN) for pair in question.choices])


def pair_pmi(sentences: Iterable[str], pairs: Collection[WordPair], window: int) -> dict[WordPair, float]:
    """Returns the pointwise mutual information of the pairs whose words meet in the sentences.

    Two words meet where they stand in one sentence, in either order, at most `window` words apart.
    """
    terms = {word: _term(word) for pair in pairs for word in pair if _term(word)}
    wanted = {frozenset(map(_term, pair)) for pair in pairs}
    known, lengths = set(terms.values()), sorted({len(term) for term in terms.values()})
    alone: Counter[PhraseWords] = Counter()
    together: Counter[frozenset[PhraseWords]] = Counter()
    n_words = 0
    for words in map(_term, sentences):
        n_words += len(words)
        recent: deque[tuple[int, PhraseWords]] = deque()  # (place of the term's last word, term)
        for start, term in _occurrences(words, known, lengths):
            while recent and start - recent[0][0] > window:
                recent.popleft()
            met = (frozenset((term, earlier)) for last, earlier in recent if 0 < start - last <= window)
            together.update(meeting for meeting in met if meeting in wanted)
            alone[term] += 1
            recent.append((start + len(term) - 1, term))
    return {
        (head, tail): math.log(count * n_words / (2 * window * alone[terms[head]] * alone[terms[tail]]))
        for head, tail in pairs
        if (count := together[frozenset((_term(head), _term(tail)))])
    }


def _occurrences(
    words: PhraseWords, known: Collection[PhraseWords], lengths: Sequence[int]
) -> Iterator[tuple[int, PhraseWords]]:
    for start in range(len(words)):
        for length in lengths:
            if start + length <= len(words) and (term := words[start : start + length]) in known:
                yield start, term


def _term(text: str) -> PhraseWords:
    return tuple(words_in(text.casefold()))
