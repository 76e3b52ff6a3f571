"""The baseline of word-pair PMI: the candidate whose two words go together most, whatever the stem."""

import math
import re
from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np

from ontoprobe.errors import InputError, Source
from ontoprobe.studies.analogy.answers import UNKNOWN, Baseline
from ontoprobe.studies.analogy.questions import AnalogyQuestion, WordPair
from ontoprobe.studies.corpus import Corpus

DEFAULT_WINDOW = 10
_WORD = re.compile(r"[^\W_]+")

PhraseWords = tuple[str, ...]  # the words of a phrase, or one word


def association_baseline(corpus: Corpus, questions: Sequence[AnalogyQuestion], window: int) -> Baseline:
    if window < 1:
        raise InputError(f"A window of {window} holds no other word.", "Give --window 1 or more.")
    pmi = pair_pmi(corpus.sentences(), {pair for one in questions for pair in one.choices}, window)
    if not pmi:
        cause = "The two words of no candidate meet in this corpus."
        raise InputError(cause, "Give a larger one, with running text.", Source(str(corpus.path)))
    return lambda question: np.array([pmi.get(pair, UNKNOWN) for pair in question.choices])


def pair_pmi(sentences: Iterable[str], pairs: Collection[WordPair], window: int) -> dict[WordPair, float]:
    """Of the pairs that meet: in one sentence, in either order, at most `window` words apart."""
    terms = {word: _term(word) for pair in pairs for word in pair if _term(word)}
    wanted = {frozenset(map(_term, pair)) for pair in pairs}
    known, lengths = set(terms.values()), sorted({len(term) for term in terms.values()})
    alone: Counter[PhraseWords] = Counter()
    together: Counter[frozenset[PhraseWords]] = Counter()
    n_words = 0
    for words in map(_term, sentences):
        n_words += len(words)
        recent: deque[tuple[int, PhraseWords]] = deque()  # each with the place of its last word
        for start, term in _occurrences(words, known, lengths):
            while recent and start - recent[0][0] > window:
                recent.popleft()
            met = (frozenset((term, other)) for last, other in recent if 0 < start - last <= window)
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
    return tuple(_WORD.findall(text.casefold()))
