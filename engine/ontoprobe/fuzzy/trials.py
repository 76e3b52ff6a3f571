"""Who won each trial. This is decided here alone, and every figure of a link reads the resulting table."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from statistics import fmean

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.fuzzy.background import Floats
from ontoprobe.probes import ITEM_FAMILIES, PAIRED_FAMILIES, LinkProbe, stable_id
from ontoprobe.scoring import Answer

N_OPEN = 5  # The papers look for a right word among the model's best five.
_COUNTING_VARIANTS = ("ask", "swapped")  # Trials of the other variants are controls.

TEST = ("link", "family")  # These columns name a test, which gets one verdict.
# The taxonomy family is a control and the table family holds a user's sentences, so neither tests a link.
IS_TEST = ~pl.col("family").is_in(["taxonomy", "table"])
COUNTS = pl.col("variant").is_in(_COUNTING_VARIANTS)
IS_SCORED = pl.col("correct").is_not_null()

# A trial shares these columns with its probes.
_DESIGN = {
    **dict.fromkeys((*TEST, "concept", "trial", "template", "variant"), pl.String()),
    "entities": pl.List(pl.String),
    **dict.fromkeys(("popularity", "gap"), pl.Float64()),
    **dict.fromkeys(("popularity_stratum", "gap_stratum"), pl.Int64()),
}
TRIAL_SCHEMA = pl.Schema(
    {
        **_DESIGN,
        "fingerprint": pl.String(),
        "probes": pl.Int64(),  # Sentences that only measure priors are not counted.
        "correct": pl.Float64(),  # This and all below are empty where the model cannot spell the trial.
        **dict.fromkeys(("raw", "chance", "control", "direction"), pl.Float64()),
        **dict.fromkeys(("top5", "winnable", "unwinnable"), pl.Int64()),
        # In a family that is scored by the item, a trial is an item, and counts once for each of its pairs.
        "pairs": pl.Int64(),
        **dict.fromkeys(("estimate", "name_form"), pl.Float64()),
    }
)


@dataclass(frozen=True)
class ProbeOutcome:
    """How a model did on one probe that asks a question."""

    probe: LinkProbe
    answer: Answer
    log_priors: Floats  # There is one for each candidate.
    correct: float  # Each word's prior is taken out, and a tie is shared.
    raw: float  # The choice is made by probability alone.
    chosen: str

    def is_right(self, word: str) -> bool:
        return word.lower() in map(str.lower, self.probe.expected)

    @property
    def margin(self) -> float:
        """The log-odds of the right pole against the wrong one."""
        signs = [
            (word in self.probe.expected) - (word in self.probe.opposite) for word in self.probe.candidates
        ]
        return float(np.dot(signs, self.answer.logprobs))


@dataclass(frozen=True)
class Trial:
    """Probes that are judged together, such as the two orders of a pair, or a question and its control."""

    probes: tuple[LinkProbe, ...]
    outcomes: tuple[ProbeOutcome, ...]  # It is empty if the model cannot spell a candidate.

    @cached_property
    def first(self) -> LinkProbe:
        return next((probe for probe in self.probes if probe.variant != "prior"), self.probes[0])

    @property
    def counts(self) -> bool:
        """Whether the trial counts toward its link's score, and is no control."""
        return self.first.variant in _COUNTING_VARIANTS


def judge_trials(
    probes: Sequence[LinkProbe], answers: Sequence[Answer], is_causal: bool = False
) -> list[Trial]:
    """Groups the probes by trial, and decides each probe from the model's answer to it.

    A trial keeps its probes as they were made, and its outcomes have them as this model was asked.
    """
    by_trial: dict[str, list[tuple[LinkProbe, Answer]]] = defaultdict(list)
    for probe, answer in zip(probes, answers, strict=True):
        if probe.family not in ITEM_FAMILIES:
            by_trial[probe.trial].append((probe, answer))
    trials = []
    for scored in by_trial.values():
        asked = (
            [(replace(probe, text=probe.text_for(True)), answer) for probe, answer in scored]
            if is_causal
            else scored
        )
        outcomes = _judge_openly(*asked[0]) if asked[0][0].family == "table" else _judge_choices(asked)
        trials.append(Trial(tuple(probe for probe, _ in scored), outcomes))
    return trials


def _judge_choices(scored: list[tuple[LinkProbe, Answer]]) -> tuple[ProbeOutcome, ...]:
    """In each probe that asks, the candidate that rises most over the trial's control sentences wins."""
    if any(np.isnan(answer.logprobs).any() for _, answer in scored):
        return ()
    # A pair asked both ways is its own control: the mean of the two orders is the model's liking for a word.
    is_paired = scored[0][0].family in PAIRED_FAMILIES
    controls = [answer.logprobs for probe, answer in scored if is_paired or probe.variant == "prior"]
    log_priors = np.array(controls, dtype=np.float64).mean(axis=0)
    outcomes = []
    for probe, answer in scored:
        if probe.variant != "prior":
            lifts = answer.logprobs - log_priors
            correct, raw = _share_right(probe, lifts), _share_right(probe, answer.logprobs)
            chosen = probe.candidates[int(lifts.argmax())]
            outcomes.append(ProbeOutcome(probe, answer, log_priors, correct, raw, chosen))
    # The stored items of method 1 name no opposite pole, and keep the outcomes that they had.
    if scored[0][0].family == "quality" and outcomes[0].probe.opposite:
        correct = _direction(outcomes) * _is_tied_to_attribute(outcomes)
        return tuple(replace(outcome, correct=correct) for outcome in outcomes)
    return tuple(outcomes)


def _judge_openly(probe: LinkProbe, answer: Answer) -> tuple[ProbeOutcome, ...]:
    """A user's sentence has no rivals. It is right if an expected word is as likely as the fifth token."""
    if np.isnan(answer.logprobs).all():
        return ()
    is_listed = {word.lower() for word in probe.expected} & {word.lower() for word in answer.top_words}
    correct = float(bool(is_listed) or np.nanmax(answer.logprobs) >= answer.top_logprobs[-1])
    no_priors = np.full(len(probe.candidates), np.nan)
    return (ProbeOutcome(probe, answer, no_priors, correct, correct, answer.top_words[0]),)


def _share_right(probe: LinkProbe, scores: NDArray[np.floating]) -> float:
    """The share of right answers among the candidates that tie for the highest score."""
    values = scores.tolist()
    highest = max(values)
    best = [word for word, value in zip(probe.candidates, values, strict=True) if value == highest]
    return sum(word in probe.expected for word in best) / len(best)


def trial_table(trials: Sequence[Trial], one_token: Collection[str]) -> pl.DataFrame:
    """Gives each trial a row. `one_token` has the expected words that the model spells as one token."""
    rows = (
        {
            **{column: getattr(trial.first, column) for column in _DESIGN},
            "entities": list(trial.first.entities),
            "fingerprint": _fingerprint(trial.probes),
            "probes": sum(probe.variant != "prior" for probe in trial.probes),
            **(_figures(trial.outcomes, one_token) if trial.outcomes else {}),
        }
        for trial in trials
    )
    return pl.DataFrame(rows, TRIAL_SCHEMA)


def _fingerprint(probes: Sequence[LinkProbe]) -> str:
    """Two trials share it if they have the same sentences, controls, candidates and right answers."""
    asked = (
        (probe.text + probe.causal_text, word, word in probe.expected)
        for probe in probes
        for word in probe.candidates
    )
    return stable_id(*chain.from_iterable(sorted(asked)))


def _figures(outcomes: Sequence[ProbeOutcome], one_token: Collection[str]) -> dict[str, object]:
    family, correct = outcomes[0].probe.family, fmean(outcome.correct for outcome in outcomes)
    listable = [outcome for outcome in outcomes if not outcome.probe.open_ended]
    winnable = [outcome for outcome in listable if any(word in one_token for word in outcome.probe.expected)]
    return {
        "correct": correct,
        "raw": fmean(outcome.raw for outcome in outcomes),
        # A user's own sentences have no rivals, and so no chance level.
        "chance": None if family == "table" else fmean(_chance(outcome.probe) for outcome in outcomes),
        "control": _control(outcomes, correct),
        "direction": _direction(outcomes) if family == "quality" else None,
        "top5": sum(any(map(outcome.is_right, outcome.answer.top_words[:N_OPEN])) for outcome in winnable),
        "winnable": len(winnable),
        "unwinnable": len(listable) - len(winnable),
    }


def _chance(probe: LinkProbe) -> float:
    if probe.family == "quality" and probe.opposite:
        return 0.5  # So much is earned by the direction alone, or by the tie to the attribute alone.
    return sum(word in probe.expected for word in probe.candidates) / len(probe.candidates)


def _control(outcomes: Sequence[ProbeOutcome], correct: float) -> float | None:
    """The trial's outcome under its family's control, where that control needs no trials of its own."""
    first = outcomes[0].probe
    if first.family in ("grounded", "table"):
        return None
    if first.family == "comparison":
        # The values are dealt out anew by the entities' hashes, which needs no new scores.
        more, less = next(outcome.probe.entities for outcome in outcomes if outcome.probe.order == "more")
        return correct if stable_id(first.link, more) > stable_id(first.link, less) else 1 - correct
    # The right word may lead even in the sentences that do not call for it. Compare this with `raw`.
    return fmean(_share_right(outcome.probe, outcome.log_priors) for outcome in outcomes)


def _direction(outcomes: Sequence[ProbeOutcome]) -> float:
    """The direction is 1 if, over both levels of the attribute, the right pole is ahead of the wrong one."""
    return float(np.sign(sum(outcome.margin for outcome in outcomes)) + 1) / 2


def _is_tied_to_attribute(outcomes: Sequence[ProbeOutcome]) -> float:
    """It is 1 if the link's two poles rise more than the other qualities, against an unrelated attribute."""
    probe = outcomes[0].probe
    is_own = np.array([word in (*probe.expected, *probe.opposite) for word in probe.candidates])
    lifts = np.mean([outcome.answer.logprobs - outcome.log_priors for outcome in outcomes], axis=0)
    rivals = lifts[~is_own].mean() if not is_own.all() else 0.0
    return float(np.sign(round(lifts[is_own].mean() - rivals, 9)) + 1) / 2
