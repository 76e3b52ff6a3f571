"""What a model does in a role whatever the event: each word's prior, and the scale of emergent μ."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ontoprobe.english import frequent_nouns, noun_forms
from ontoprobe.probes import background_sentences
from ontoprobe.scoring import Answer, Query

Floats = NDArray[np.float64]
PieceCounter = Callable[[Sequence[str]], NDArray[np.int16]]


@dataclass(frozen=True)
class Background:
    """A role's word priors, and the scores of common nouns in that role under many verbs."""

    log_priors: Mapping[str, float]  # The keys are word forms.
    noun_logprobs: Floats  # The shape is [verb, reference noun], averaged over the role's templates.
    noun_log_priors: Floats
    _anchors: dict[float, tuple[float, float]] = field(default_factory=dict)

    def log_prior(self, forms: Sequence[str]) -> float:
        return float(np.logaddexp.reduce([self.log_priors[form] for form in forms]))

    def anchors(self, prior_weight: float) -> tuple[float, float]:
        """Gives the fit of the median noun and of the best noun, in the typical background slot."""
        if prior_weight not in self._anchors:
            fits = self.noun_logprobs - prior_weight * self.noun_log_priors
            self._anchors[prior_weight] = float(np.median(fits)), float(np.median(fits.max(axis=1)))
        return self._anchors[prior_weight]


def one_per_verb(sentences: list[list[str]]) -> list[str]:
    """Picks one sentence for each verb, so that each template is used equally often."""
    return [row[n % len(row)] for n, row in enumerate(sentences)]


def log_mean(logprobs: Floats) -> Floats:
    """Takes the log of the mean probability, over the first axis."""
    most = logprobs.max(axis=0)  # A long phrase's probability is too small for a float.
    return np.asarray(most + np.log(np.exp(logprobs - most).mean(axis=0)))


def logprobs_of(answers: Sequence[Answer]) -> Floats:
    """Stacks the answers' log-probabilities, in the shape [sentence, word]."""
    return np.array([answer.logprobs for answer in answers], dtype=np.float64)


@cache
def _reference_forms() -> list[tuple[str, ...]]:
    return [noun_forms((common.word,)) for common in frequent_nouns() if not common.is_rare]


class BackgroundPlan:
    """The queries for one role's background.

    A form of one piece costs nothing more, and is scored in every sentence. A longer one costs passes of its
    own, and is scored in one template per verb.
    """

    def __init__(
        self,
        role: str,
        forms: Sequence[str],
        count_pieces: PieceCounter,
        known: Mapping[str, float],
        *,
        with_scale: bool,
    ) -> None:
        """`known` has the log priors that need no query. Without the scale there are fits, but no μ."""
        self._known, forms = known, [form for form in forms if form not in known]
        reference = _reference_forms() if with_scale else []
        all_forms = list(dict.fromkeys((*chain.from_iterable(reference), *forms)))
        pieces = dict(zip(all_forms, count_pieces(all_forms).tolist(), strict=True))
        self._short = tuple(form for form in all_forms if pieces[form] == 1)
        self._long = tuple(form for form in dict.fromkeys(forms) if pieces[form] > 1)
        self._nouns = [
            [form for form in noun if pieces[form] == 1] for noun in reference if pieces[noun[0]] == 1
        ]
        sentences = background_sentences(role)
        self._n_verbs = len(sentences)
        self.queries = [Query(text, self._short) for row in sentences for text in row if self._short]
        self._n_short = len(self.queries)
        self.queries += [Query(text, self._long) for text in one_per_verb(sentences) if self._long]

    def read(self, answers: Sequence[Answer]) -> Background:
        short, long = logprobs_of(answers[: self._n_short]), logprobs_of(answers[self._n_short :])
        log_priors = dict(self._known)
        for forms, logprobs in ((self._short, short), (self._long, long)):
            if forms:
                log_priors = dict(zip(forms, log_mean(logprobs).tolist(), strict=True)) | log_priors
        if not self._nouns:
            return Background(log_priors, np.empty((self._n_verbs, 0)), np.empty(0))
        column = {form: n for n, form in enumerate(self._short)}
        columns = [column[form] for noun in self._nouns for form in noun]
        starts = np.cumsum([0, *map(len, self._nouns[:-1])])
        nouns = np.log(np.add.reduceat(np.exp(short[:, columns]), starts, axis=1))
        by_verb = nouns.reshape(self._n_verbs, -1, len(self._nouns)).mean(axis=1)
        return Background(log_priors, by_verb, log_mean(nouns))
