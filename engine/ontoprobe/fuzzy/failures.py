"""What the model says instead, when it fails a link's probe."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ontoprobe.english import adjective_lemmas, wordnet
from ontoprobe.fuzzy.trials import Asked, Trial
from ontoprobe.masks import split_at_slot
from ontoprobe.probes import PAIRED_FAMILIES, LinkProbe, link_templates

FailureKind = Literal[
    "artefact", "wrong-direction", "antonym-echo", "copy", "generic", "wrong-attribute", "unstable", "other"
]


@dataclass(frozen=True)
class Failure:
    probe: LinkProbe
    predicted: str  # the model's own best word; where that is right, the wrong candidate that won
    chosen: str  # the candidate that won, with priors taken out
    kind: FailureKind


def find_failures(trials: Sequence[Trial]) -> list[Failure]:
    """The probes that count against a score. Of a failed pair, each order that the model gets wrong."""
    asked = [one for trial in trials if trial.counts for one in trial.asked]
    answered = {_wording(one.probe) for one in asked if one.right == 1 and one.is_right(_best_word(one))}
    failed = [
        one for one in asked if one.right < 1 and (one.probe.family not in PAIRED_FAMILIES or one.raw < 1)
    ]
    failures = []
    for one in failed:
        predicted = one.chosen if one.is_right(_best_word(one)) else _best_word(one)
        is_stray = predicted == one.answer.stray
        kind = "artefact" if is_stray else kind_of(one.probe, predicted, _wording(one.probe) in answered)
        failures.append(Failure(one.probe, predicted, one.chosen, kind))
    return failures


def kind_of(probe: LinkProbe, predicted: str, right_with_other_entities: bool) -> FailureKind:
    word = predicted.lower()
    prompt = set(re.findall(r"\w+", " ".join(split_at_slot(probe.text)).lower()))
    if not any(character.isalnum() for character in word):
        return "artefact"
    if word in probe.opposite:
        return "wrong-direction"
    antonyms = {other for lemma in adjective_lemmas(word) for other in wordnet().antonyms.get(lemma, ())}
    if any(antonyms.intersection(adjective_lemmas(said)) for said in prompt):
        return "antonym-echo"
    if word in prompt:
        return "copy"
    if word in link_templates().generic_words:
        return "generic"
    if probe.family not in ("taxonomy", "relation") and (
        word in probe.candidates or _is_about_an_attribute(word)
    ):
        return "wrong-attribute"
    return "unstable" if right_with_other_entities else "other"


def _is_about_an_attribute(word: str) -> bool:
    attributes = wordnet().attributes
    return word in wordnet().attribute_nouns or any(lemma in attributes for lemma in adjective_lemmas(word))


def _best_word(one: Asked) -> str:
    return one.answer.stray or one.answer.top_words[0]


def _wording(probe: LinkProbe) -> tuple[str, ...]:
    """What two probes share if they differ in their entities alone."""
    text = probe.text.lower()
    for label in sorted(probe.labels, key=len, reverse=True):
        text = text.replace(label.lower(), "")
    return probe.link, text, *probe.expected
