"""Word analogies: a set of questions, or one."""

from collections.abc import Sequence
from dataclasses import asdict

import polars as pl

from ontoprobe.api.paths import File, as_path
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.runs import RunFolder, SentenceStore, StudyResults
from ontoprobe.scoring import DEFAULT_MODEL, Precision, load_scorer
from ontoprobe.studies import Bench, Corpus, Findings, locate, seeded_sample
from ontoprobe.studies.analogy import (
    DEFAULT_WINDOW,
    METHOD,
    UNTUNED,
    AnalogyPlan,
    AnalogySetting,
    association_baseline,
    gather_findings,
    rank_choices,
    read_sets,
    solve_set,
    take_sample,
    typed_question,
    unread_files,
    vector_baseline,
)


def study_analogy(
    path: File,
    *,
    model: str = DEFAULT_MODEL,
    out: File | None = None,
    limit: int | None = None,
    seed: int = 0,
    device: str | None = None,
    precision: Precision = "exact",
    setting: AnalogySetting = UNTUNED,
    tune: bool = False,
    average: bool = False,
    vectors: File | None = None,
    corpus: File | None = None,
    window: int = DEFAULT_WINDOW,
    progress: Progress = no_progress,
    notify: Notify = no_notes,
) -> StudyResults:
    """A model's accuracy on multiple-choice analogies, under `setting`.

    `path` is a folder with test.jsonl, a file of questions, or the name of a public set. `tune` adds the
    best setting on valid.jsonl, and `average` the mean over templates and orders. `vectors` and `corpus` add
    a baseline each.
    """
    setting.check()
    folder = RunFolder.chosen(as_path(out), default="runs/analogy", notify=notify)
    source = locate("analogy", path, notify)
    sets = read_sets(source, tune)
    unread = unread_files(source, sets)
    inputs = {f"{one.name}/{file.name}": file for one in sets for file in one.files}
    questions = [question for one in sets for question in seeded_sample(one.test, limit, seed)]
    baselines = {}
    if vectors is not None:
        baselines["vectors"] = vector_baseline(as_path(vectors), questions)
        inputs["vectors"] = as_path(vectors)
    if corpus is not None:
        texts = Corpus.at(as_path(corpus))
        baselines["pair_pmi"] = association_baseline(texts, questions, window)
        inputs |= {f"corpus {n}": file for n, file in enumerate(texts.files, 1)}
        unread += texts.left_out
    plan = AnalogyPlan(setting, tune, average, baselines)
    scorer = load_scorer(model, device=device, precision=precision)
    samples = [take_sample(scorer, one, plan, limit, seed) for one in sets]
    bench = Bench(scorer, folder, progress, notify)

    def work() -> Findings:
        store = SentenceStore(folder.scores, scorer, METHOD)
        solved = [solve_set(bench, store, sample, plan) for sample in samples]
        return gather_findings(solved, scorer.identity.name, setting, unread)

    options = {"tune": tune, "average": average, "limit": limit, "window": window}
    n_items = sum(len(sample.test) for sample in samples)
    return bench.conduct(
        "analogy", work, inputs=inputs, settings=asdict(setting) | options, seed=seed, n_items=n_items
    )


def solve_analogy(
    stem: str | tuple[str, str],
    choices: Sequence[str | tuple[str, str]],
    *,
    model: str = DEFAULT_MODEL,
    device: str | None = None,
    precision: Precision = "exact",
    setting: AnalogySetting = UNTUNED,
) -> pl.DataFrame:
    """The candidates, best first, with `score` and `rank`. A pair is `"word:language"` or two strings."""
    setting.check()
    question = typed_question(stem, [choices] if isinstance(choices, str) else choices)
    return rank_choices(load_scorer(model, device=device, precision=precision), question, setting)
