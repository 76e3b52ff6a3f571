"""From the scores of a trial's probes to its outcome."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ontoprobe.fuzzy.background import Floats
from ontoprobe.probes import PAIRED_FAMILIES, LinkProbe
from ontoprobe.scoring import Answer
from ontoprobe.stats import ALPHA, Estimate, crossed_share

N_OPEN = 5  # the papers' open top five


@dataclass(frozen=True)
class Asked:
    """One probe that asks, with how the model did."""

    probe: LinkProbe
    answer: Answer
    log_priors: Floats  # per candidate
    right: float  # the choice with each word's prior taken out; a tie is shared
    raw: float  # the choice by probability alone
    chosen: str

    @property
    def chance(self) -> float:
        return float(_right_candidates(self.probe).mean())

    def is_right(self, word: str) -> bool:
        return word.lower() in (expected.lower() for expected in self.probe.expected)


@dataclass(frozen=True)
class Trial:
    asked: tuple[Asked, ...]  # empty if the model cannot spell a candidate
    probes: tuple[LinkProbe, ...]

    @property
    def first(self) -> LinkProbe:
        return next((probe for probe in self.probes if probe.variant != "prior"), self.probes[0])

    @property
    def counts(self) -> bool:
        """Toward its link's score; the others are controls."""
        return self.first.variant in ("ask", "swapped")

    @property
    def unprompted(self) -> float:
        """How often the right word is the likeliest candidate in the sentences that measure the priors."""
        return float(np.mean([_share_right(one.probe, one.log_priors) for one in self.asked]))

    @property
    def outcome(self) -> float:
        return float(np.mean([asked.right for asked in self.asked]))

    @property
    def direction(self) -> float:
        """1 if, over both levels of the attribute, the right pole is ahead of the wrong one."""
        margin = sum(
            float(logprob) * ((word in one.probe.expected) - (word in one.probe.opposite))
            for one in self.asked
            for word, logprob in zip(one.probe.candidates, one.answer.logprobs, strict=True)
        )
        return float(np.sign(margin) + 1) / 2


def estimate_of(
    trials: Sequence[Trial], outcomes: Sequence[float] | None = None, n_tests: int = 1, alpha: float = ALPHA
) -> Estimate:
    """Of the trials' own outcomes, unless others are given."""
    shares = [trial.outcome for trial in trials] if outcomes is None else outcomes
    return crossed_share(
        shares, [t.first.template for t in trials], [t.first.entities for t in trials], n_tests, alpha
    )


def judge_trials(probes: Sequence[LinkProbe], answers: Sequence[Answer]) -> list[Trial]:
    grouped: dict[str, list[tuple[LinkProbe, Answer]]] = defaultdict(list)
    for probe, answer in zip(probes, answers, strict=True):
        grouped[probe.trial].append((probe, answer))
    return [_judge(scored) for scored in grouped.values()]


def _judge(scored: list[tuple[LinkProbe, Answer]]) -> Trial:
    probes = tuple(probe for probe, _ in scored)
    if probes[0].family == "table":
        return Trial(_judge_openly(*scored[0]), probes)
    if any(np.isnan(answer.logprobs).any() for _, answer in scored):
        return Trial((), probes)
    # A pair asked both ways is its own control: the mean of the two orders is the model's liking for a word.
    is_paired = probes[0].family in PAIRED_FAMILIES
    controls = [answer.logprobs for probe, answer in scored if is_paired or probe.variant == "prior"]
    log_priors = np.array(controls, dtype=np.float64).mean(axis=0)
    asked = []
    for probe, answer in scored:
        if probe.variant != "prior":
            lifts = answer.logprobs - log_priors
            chosen = probe.candidates[int(lifts.argmax())]
            right, raw = _share_right(probe, lifts), _share_right(probe, answer.logprobs.astype(np.float64))
            asked.append(Asked(probe, answer, log_priors, right, raw, chosen))
    return Trial(tuple(asked), probes)


def _judge_openly(probe: LinkProbe, answer: Answer) -> tuple[Asked, ...]:
    """With no rivals: is an expected word, of any length, as likely as the fifth-best token?"""
    if np.isnan(answer.logprobs).all():
        return ()
    is_listed = {word.lower() for word in probe.expected} & {word.lower() for word in answer.top_words}
    right = float(bool(is_listed) or np.nanmax(answer.logprobs) >= answer.top_logprobs[-1])
    return (Asked(probe, answer, np.full(len(probe.candidates), np.nan), right, right, answer.top_words[0]),)


def _right_candidates(probe: LinkProbe) -> Floats:
    return np.array([word in probe.expected for word in probe.candidates], dtype=np.float64)


def _share_right(probe: LinkProbe, scores: Floats) -> float:
    return float(_right_candidates(probe)[scores == scores.max()].mean())
