"""Runs the analogy study: reads the questions, has the model answer them, and publishes the findings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import polars as pl

from ontoprobe.callbacks import Notify, Progress
from ontoprobe.errors import InputError, Source
from ontoprobe.runs import RunFolder, SentenceStore, StudyResults
from ontoprobe.scoring import ModelOptions, Scorer
from ontoprobe.stats import mean_ranks
from ontoprobe.studies.analogy.measure import (
    AnalogySample,
    Baseline,
    MethodAnswers,
    SolvedSet,
    association_baseline,
    vector_baseline,
)
from ontoprobe.studies.analogy.present import gather_findings
from ontoprobe.studies.analogy.proportion import (
    ALL_TEMPLATES,
    METHOD,
    AnalogySetting,
    NeededSentences,
    PerplexityTables,
    can_spell,
    choice_scores,
    needs_of,
    perplexity_tables,
    sentences_of,
    template_texts,
)
from ontoprobe.studies.analogy.read import (
    AnalogyQuestion,
    AnalogySet,
    Array,
    read_sets,
    spelled,
    unread_files,
)
from ontoprobe.studies.analogy.tuning import SettingGrid, Tuning
from ontoprobe.studies.bench import Bench, Findings, seeded_sample
from ontoprobe.studies.corpus import Corpus

_OTHER_MODEL = "Use a model that has these characters."


@dataclass(frozen=True, kw_only=True)
class AnalogyRequest:
    """What the user asks of the study, besides the questions and the model."""

    setting: AnalogySetting
    tune: bool
    average: bool
    vectors: Path | None  # the file for the baseline of word vectors
    corpus: Path | None  # the text for the baseline of word-pair PMI
    window: int
    limit: int | None
    seed: int

    @property
    def fixed(self) -> dict[str, AnalogySetting]:
        """Maps each method that needs no validation questions to its setting."""
        return {"untuned": self.setting} | ({"averaged": self.setting.averaged()} if self.average else {})

    @property
    def templates(self) -> tuple[str, ...]:
        more = template_texts(ALL_TEMPLATES) if self.tune or self.average else ()
        return (*template_texts(self.setting.template), *more)


def run_study(
    source: Path,
    request: AnalogyRequest,
    model: ModelOptions,
    folder: RunFolder,
    progress: Progress,
    notify: Notify,
) -> StudyResults:
    """Runs the study on the questions at `source`. All files are read before the model is opened."""
    sets = read_sets(source, request.tune)
    unread = unread_files(source, sets)
    inputs = {f"{whole.name}/{file.name}": file for whole in sets for file in whole.files}
    questions = [
        question for whole in sets for question in seeded_sample(whole.test, request.limit, request.seed)
    ]
    baselines = {}
    if request.vectors is not None:
        baselines["vectors"] = vector_baseline(request.vectors, questions)
        inputs["vectors"] = request.vectors
    if request.corpus is not None:
        corpus = Corpus.at(request.corpus)
        baselines["pair_pmi"] = association_baseline(corpus, questions, request.window)
        inputs |= {f"corpus {n}": file for n, file in enumerate(corpus.files, 1)}
        unread += corpus.left_out
    bench = Bench(model.open(), folder, progress, notify)
    samples = [_take_sample(bench.scorer, whole, request) for whole in sets]

    def work() -> Findings:
        store = SentenceStore(bench.folder.scores, bench.scorer, METHOD)
        solved = [_solve_set(bench, store, sample, request, baselines) for sample in samples]
        return gather_findings(solved, bench.scorer.identity.name, request.setting, unread)

    options = {
        "tune": request.tune,
        "average": request.average,
        "limit": request.limit,
        "window": request.window,
    }
    n_items = sum(len(sample.test) for sample in samples)
    return bench.conduct(
        "analogy",
        work,
        inputs=inputs,
        settings=asdict(request.setting) | options,
        seed=request.seed,
        n_items=n_items,
    )


def rank_choices(scorer: Scorer, question: AnalogyQuestion, setting: AnalogySetting) -> pl.DataFrame:
    """Ranks one question's candidates, best first. Nothing is stored."""

    def logprobs(texts: Sequence[str]) -> Array:
        return np.fromiter(scorer.score_sentences(texts, METHOD), np.float64)

    if not can_spell(scorer, question, template_texts(setting.template)):
        raise InputError("The model's vocabulary cannot spell this question.", _OTHER_MODEL)
    (tables,) = perplexity_tables(scorer, [question], needs_of([setting]), logprobs)
    scores = choice_scores(tables, setting)
    columns = {"stem": spelled(question.stem), "choice": list(map(spelled, question.choices))}
    ranked = pl.DataFrame(columns | {"score": scores, "rank": mean_ranks(scores)})
    return ranked.sort("rank", maintain_order=True)


def _take_sample(scorer: Scorer, whole: AnalogySet, request: AnalogyRequest) -> AnalogySample:
    """Draws the questions to ask. It refuses what scoring would refuse, and loads no weights."""
    parts = [seeded_sample(part, request.limit, request.seed) for part in (whole.test, whole.validation)]
    unspellable = {
        question: None
        for part in parts
        for question in part
        if not can_spell(scorer, question, request.templates)
    }
    test, validation = ([question for question in part if question not in unspellable] for part in parts)
    for kept, file in zip((test, validation), whole.files, strict=False):
        if not kept:
            raise InputError("The model's vocabulary can spell no question.", _OTHER_MODEL, Source(str(file)))
    return AnalogySample(whole, test, validation, list(unspellable), request.seed)


def _solve_set(
    bench: Bench,
    store: SentenceStore,
    sample: AnalogySample,
    request: AnalogyRequest,
    baselines: Mapping[str, Baseline],
) -> SolvedSet:
    """Answers a sample's test questions by every method that is asked for, and by the baselines."""

    def tables(
        what: str, questions: list[AnalogyQuestion], needs: NeededSentences
    ) -> Iterator[PerplexityTables]:
        what = f"{what} questions of {sample.whole.name}"
        bench.announce(
            what, questions, lambda batch, advance: store.score(sentences_of(batch, needs), advance)
        )
        advance = bench.stage(f"Scoring sentences for the {what}")
        return perplexity_tables(bench.scorer, questions, needs, lambda texts: store.score(texts, advance))

    settings, tuning = request.fixed, None
    if request.tune:
        grid = SettingGrid(request.setting.score)
        bench.notify(_tuning_cost(grid, sample))
        reached = grid.accuracies(sample.validation, tables("validation", sample.validation, grid.needs))
        winners = np.flatnonzero(reached == reached.max())
        best = [grid.setting(int(index)) for index in winners]
        test_tables = list(tables("test", sample.test, needs_of([*settings.values(), *best])))
        tuning = Tuning(
            len(grid), float(reached.max()), best, grid.accuracies(sample.test, test_tables)[winners]
        )
        settings["tuned"] = tuning.median
    else:
        test_tables = list(tables("test", sample.test, needs_of(settings.values())))
    scores = {
        method: [choice_scores(table, setting) for table in test_tables]
        for method, setting in settings.items()
    }
    scores |= {method: list(map(baseline, sample.test)) for method, baseline in baselines.items()}
    return SolvedSet(
        sample, {method: MethodAnswers(sample.test, scores[method]) for method in scores}, tuning
    )


def _tuning_cost(grid: SettingGrid, sample: AnalogySample) -> str:
    power = 2 if any(grid.needs.values()) else 1
    validation, test = (
        len(grid.needs) * sum(len(question.choices) ** power for question in part)
        for part in (sample.validation, sample.test)
    )
    return (
        f"Tuning {len(grid):,} settings on {sample.whole.name} takes {validation:,} validation sentences,"
        f" then those of {test:,} test sentences that the best settings need."
    )
