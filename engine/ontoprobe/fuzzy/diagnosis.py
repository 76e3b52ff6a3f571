"""Says where a link breaks: at the value, at the words, or where the two must be joined."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from ontoprobe.english import percent
from ontoprobe.fuzzy.link_tables import Diagnosis
from ontoprobe.fuzzy.links import LinkResult, PartialScore, cautions_of, judge_test
from ontoprobe.fuzzy.recall import Recall
from ontoprobe.fuzzy.settings import Settings
from ontoprobe.fuzzy.trials import COUNTS, IS_SCORED, TEST
from ontoprobe.probes import ITEM_FAMILIES, WORD_FAMILIES
from ontoprobe.stats import Estimate, Verdict, item_shares, pair_share

STEPS = (*ITEM_FAMILIES, *WORD_FAMILIES, "comparison")
_HOLDS = {
    "value": "recalls {about} ({score} of pairs)",
    "description": "describes {about} in the right order ({score} of pairs)",
    "readout": "holds {about} in decodable form ({score} of pairs)",
}


@dataclass(frozen=True)
class LinkDiagnosis:
    """The steps of one link and concept, and what follows from them."""

    recall: Recall
    steps: Mapping[str, LinkResult]  # by family; the words are the whole link's
    name_form: Estimate
    controls: Sequence[PartialScore]

    @property
    def held_by(self) -> str:
        """The first step that shows the value. A readout comes last: the model may not use what it finds."""
        return next((step for step in ITEM_FAMILIES if self.steps[step].verdict == "linked"), "")

    @property
    def words(self) -> Verdict:
        verdicts = {self.steps[step].verdict for step in WORD_FAMILIES}
        return (
            "linked" if "linked" in verdicts else "not-linked" if verdicts == {"not-linked"} else "undecided"
        )

    @property
    def lacks_value(self) -> bool:
        return all(self.steps[step].verdict == "not-linked" for step in ITEM_FAMILIES)

    @property
    def compares_worse(self) -> bool:
        """A model that barely knows the values compares badly even if it joins them to the words."""
        held = [self.steps[step].score or 0 for step in ITEM_FAMILIES if self.steps[step].verdict == "linked"]
        return any(score > (self.steps["comparison"].ci_high or 0) for score in held)

    @property
    def diagnosis(self) -> Diagnosis:
        comparison = self.steps["comparison"].verdict
        if comparison != "not-linked":
            return comparison
        if self.compares_worse and self.words == "linked":
            return "link-failure"
        if self.held_by and self.words == "not-linked":
            return "words-unknown"
        return "value-unknown" if self.lacks_value else "undecided"

    def control(self, name: str) -> float | None:
        return next((part.estimate.value for part in self.controls if part.name == name), None)

    @property
    def cautions(self) -> dict[str, str]:
        """By step, the controls that are off their expected value."""
        return {family: said for (_, family), said in cautions_of(self.controls).items() if family in STEPS}

    @property
    def caution(self) -> str:
        return "; ".join(f"{step}: {said}" for step, said in self.cautions.items())

    @property
    def statement(self) -> str:
        """A sentence about "the model". It claims only what an interval shows."""
        item, comparison = self.recall.items[0], self.steps["comparison"]
        quality = item.comparative or "ahead"
        attribute = self.recall.link.removesuffix(f"-{item.language}").replace("-", " ")
        words = {
            "linked": f'ties "{quality}" to {attribute}',
            "not-linked": f'does not tie "{quality}" to {attribute}',
            "undecided": f'may or may not tie "{quality}" to {attribute}',
        }[self.words]
        return (
            f"The model {self._on_value()} and {words}, {self._on_comparing()} which of two is {quality}"
            f" ({_percent_if_asked(comparison.score)})."
        )

    def _on_comparing(self) -> str:
        if (verdict := self.steps["comparison"].verdict) != "not-linked":
            return "and can say" if verdict == "linked" else "and may or may not be able to say"
        if self.held_by and not self.compares_worse:
            return "and is not clearly worse at saying"
        return "but cannot say" if self.held_by or self.words == "linked" else "and cannot say"

    def _on_value(self) -> str:
        about = self.recall.items[0].about
        # Names that do worse than a guess set no lower bar.
        form = "50% by chance" if self.name_form.value < 0.5 else percent(self.name_form.value)
        if step := self.held_by:
            return _HOLDS[step].format(about=about, score=_percent_if_asked(self.steps[step].score))
        best = _percent_if_asked(max(self.steps[step].score or 0 for step in ITEM_FAMILIES))
        knows = "shows no more of {} than" if self.lacks_value else "may or may not know {} beyond what"
        return f"{knows.format(about)} the names give away (at best {best} of pairs, against {form})"

    def layers(self) -> Iterator[tuple[int, Estimate]]:
        for layer, estimates in self.recall.by_layer.items():
            yield layer, pair_share(*item_shares(self.recall.order, estimates), is_fitted=True)


def diagnose(
    recalls: Sequence[Recall], trials: pl.DataFrame, controls: Sequence[PartialScore], settings: Settings
) -> Iterator[LinkDiagnosis]:
    """Judges each concept's steps at the level at which `judge_links` judges the whole link."""
    by_test = trials.filter(COUNTS).partition_by(TEST, as_dict=True)
    n_links = Counter(family for _, family in by_test)
    for recall in (recall for recall in recalls if recall.order.any()):
        steps = {}
        for family in STEPS:
            rows = by_test.get((recall.link, family), trials.clear())
            own = rows if family in WORD_FAMILIES else rows.filter(concept=recall.concept)
            steps[family] = judge_test(recall.link, family, own, n_links[family], settings)
        if len(trials.filter(IS_SCORED, link=recall.link, concept=recall.concept)):
            name_form = pair_share(*item_shares(recall.order, recall.name_form), is_fitted=True)
            own_controls = [
                part for part in controls if part.link == recall.link and part.concept in ("", recall.concept)
            ]
            yield LinkDiagnosis(recall, steps, name_form, own_controls)


def _percent_if_asked(share: float | None) -> str:
    return "not asked" if share is None else percent(share)
