"""A model's answers to a set of questions: untuned, tuned and averaged."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.runs import SentenceStore
from ontoprobe.scoring import Scorer
from ontoprobe.stats import mean_ranks
from ontoprobe.studies.analogy.answers import Answers, Baseline
from ontoprobe.studies.analogy.formulas import Array, TemplateScores, choice_scores
from ontoprobe.studies.analogy.perplexities import METHOD, can_spell, perplexity_tables, sentences_of
from ontoprobe.studies.analogy.questions import AnalogyQuestion, AnalogySet, spelled
from ontoprobe.studies.analogy.settings import AnalogySetting, Needs, needs_of
from ontoprobe.studies.analogy.templates import ALL_TEMPLATES, template_texts
from ontoprobe.studies.analogy.tuning import Grid, median_index
from ontoprobe.studies.bench import Bench, seeded_sample

_OTHER_MODEL = "Use a model that has these characters."


@dataclass(frozen=True)
class AnalogyPlan:
    setting: AnalogySetting
    tune: bool = False
    average: bool = False
    baselines: Mapping[str, Baseline] = field(default_factory=dict)

    @property
    def fixed(self) -> dict[str, AnalogySetting]:
        """By method, the settings that are known before any question is seen."""
        return {"untuned": self.setting} | ({"averaged": self.setting.averaged()} if self.average else {})

    @property
    def templates(self) -> tuple[str, ...]:
        more = template_texts(ALL_TEMPLATES) if self.tune or self.average else ()
        return (*template_texts(self.setting.template), *more)


@dataclass(frozen=True)
class AnalogySample:
    whole: AnalogySet
    test: list[AnalogyQuestion]
    validation: list[AnalogyQuestion]
    unspellable: list[AnalogyQuestion]
    seed: int


@dataclass(frozen=True)
class Tuning:
    n_settings: int
    validation_accuracy: float
    best: list[AnalogySetting]  # all that reach it
    test_accuracies: Array  # of those

    @property
    def median(self) -> AnalogySetting:
        return self.best[median_index(self.test_accuracies)]


@dataclass(frozen=True)
class Solved:
    sample: AnalogySample
    answers: dict[str, Answers]  # by method
    tuning: Tuning | None


def take_sample(
    scorer: Scorer, whole: AnalogySet, plan: AnalogyPlan, limit: int | None, seed: int
) -> AnalogySample:
    """Refuses what scoring would refuse, and loads no weights."""
    parts = [seeded_sample(part, limit, seed) for part in (whole.test, whole.validation)]
    unspellable = {one: None for part in parts for one in part if not can_spell(scorer, one, plan.templates)}
    test, validation = ([one for one in part if one not in unspellable] for part in parts)
    for kept, file in zip((test, validation), whole.files, strict=False):
        if not kept:
            raise InputError("The model's vocabulary can spell no question.", _OTHER_MODEL, Source(str(file)))
    return AnalogySample(whole, test, validation, list(unspellable), seed)


def solve_set(bench: Bench, store: SentenceStore, sample: AnalogySample, plan: AnalogyPlan) -> Solved:
    def tables(what: str, questions: list[AnalogyQuestion], needs: Needs) -> Iterator[TemplateScores]:
        what = f"{what} questions of {sample.whole.name}"
        bench.announce(what, questions, lambda some, advance: store.score(sentences_of(some, needs), advance))
        advance = bench.stage(f"Scoring sentences for the {what}")
        return perplexity_tables(bench.scorer, questions, needs, lambda texts: store.score(texts, advance))

    settings, tuning = plan.fixed, None
    if plan.tune:
        grid = Grid(plan.setting.score)
        bench.notify(_tuning_cost(grid, sample))
        reached = grid.accuracies(sample.validation, tables("validation", sample.validation, grid.needs))
        winners = np.flatnonzero(reached == reached.max())
        best = [grid.setting(int(index)) for index in winners]
        found = list(tables("test", sample.test, needs_of([*settings.values(), *best])))
        tuning = Tuning(len(grid), float(reached.max()), best, grid.accuracies(sample.test, found)[winners])
        settings["tuned"] = tuning.median
    else:
        found = list(tables("test", sample.test, needs_of(settings.values())))
    scores = {method: [choice_scores(one, setting) for one in found] for method, setting in settings.items()}
    scores |= {method: list(map(baseline, sample.test)) for method, baseline in plan.baselines.items()}
    return Solved(sample, {method: Answers(sample.test, one) for method, one in scores.items()}, tuning)


def rank_choices(scorer: Scorer, question: AnalogyQuestion, setting: AnalogySetting) -> pl.DataFrame:
    def logprobs(texts: Sequence[str]) -> Array:
        return np.fromiter(scorer.score_sentences(texts, METHOD), np.float64)

    if not can_spell(scorer, question, template_texts(setting.template)):
        raise InputError("The model's vocabulary cannot spell this question.", _OTHER_MODEL)
    (tables,) = perplexity_tables(scorer, [question], needs_of([setting]), logprobs)
    scores = choice_scores(tables, setting)
    columns = {"stem": spelled(question.stem), "choice": list(map(spelled, question.choices))}
    ranked = pl.DataFrame(columns | {"score": scores, "rank": mean_ranks(scores)})
    return ranked.sort("rank", maintain_order=True)


def _tuning_cost(grid: Grid, sample: AnalogySample) -> str:
    power = 2 if any(grid.needs.values()) else 1
    validation, test = (
        len(grid.needs) * sum(len(one.choices) ** power for one in part)
        for part in (sample.validation, sample.test)
    )
    return (
        f"Tuning {len(grid):,} settings on {sample.whole.name} takes {validation:,} validation sentences,"
        f" then those of {test:,} test sentences that the best settings need."
    )
