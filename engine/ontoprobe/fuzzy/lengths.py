"""What being spelled in several pieces costs a word, so that no finding measures only the tokenizer."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ontoprobe.english import frequent_nouns, zipf
from ontoprobe.frames import THEME
from ontoprobe.fuzzy.background import Floats, PieceCounter, log_mean, logprobs_of, one_per_verb
from ontoprobe.probes import background_sentences, stable_id
from ontoprobe.scoring import Answer, Query

SAMPLE_SIZES = {2: 24, 3: 16}  # The keys are numbers of pieces, where 3 stands for 3 or more.
MIN_SAMPLE = 5
N_MATCHED = 40  # Each longer word is compared with so many one-piece words of about its frequency.


@dataclass(frozen=True)
class PieceOffsets:
    """What is added to a word's fit to make up for its number of pieces."""

    # Each sampled word's log-probability and log prior lie so far below its matches'. The keys are pieces.
    shortfalls: dict[int, tuple[Floats, Floats]]
    allowance: float = 0.0  # Each further piece gains this, for what loose background sentences do not show.

    def offset(self, pieces: int, prior_weight: float) -> float:
        measured = [n for n in self.shortfalls if n <= pieces]
        if not measured:
            return 0.0
        logprob, log_prior = self.shortfalls[max(measured)]
        return float(np.median(logprob - prior_weight * log_prior)) + self.allowance * (max(measured) - 1)


class LengthPlan:
    """Scores longer words beside one-piece words of the same frequency, on the background verbs."""

    def __init__(self, count_pieces: PieceCounter, most_pieces: int) -> None:
        """The plan covers words of up to `most_pieces` pieces."""
        nouns = sorted((common.word for common in frequent_nouns()), key=stable_id) if most_pieces > 1 else []
        groups = np.minimum(count_pieces(nouns), max(SAMPLE_SIZES))
        self._short = [noun for noun, n in zip(nouns, groups, strict=True) if n == 1]
        samples = {
            pieces: [noun for noun, n in zip(nouns, groups, strict=True) if n == pieces][:size]
            for pieces, size in SAMPLE_SIZES.items()
            if pieces <= most_pieces
        }
        self._samples = {pieces: words for pieces, words in samples.items() if len(words) >= MIN_SAMPLE}
        self._words = (*self._short, *(word for words in self._samples.values() for word in words))
        sentences = one_per_verb(background_sentences(THEME))
        self.queries = [Query(text, self._words) for text in sentences if self._samples]

    def read(self, answers: Sequence[Answer], allowance: float) -> PieceOffsets:
        if not self._samples:
            return PieceOffsets({})
        scores = logprobs_of(answers)
        measures = np.stack([scores.mean(axis=0), log_mean(scores)])  # [2, word]
        frequencies = np.array([zipf(word) for word in self._short])

        def shortfall(word: str) -> Floats:
            matched = np.argsort(np.abs(frequencies - zipf(word)), kind="stable")[:N_MATCHED]
            return np.asarray(np.median(measures[:, matched], axis=1) - measures[:, self._words.index(word)])

        gaps = {
            pieces: np.array([shortfall(word) for word in words]).T for pieces, words in self._samples.items()
        }
        return PieceOffsets({pieces: (both[0], both[1]) for pieces, both in gaps.items()}, allowance)
