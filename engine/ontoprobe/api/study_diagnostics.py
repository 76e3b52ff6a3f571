"""`study diagnostics`: commonsense inference, role reversal, negation and priming."""

from functools import partial

from ontoprobe.api.paths import File, as_path
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.errors import InputError
from ontoprobe.runs import RunFolder, StudyResults
from ontoprobe.scoring import DEFAULT_MODEL, Precision, load_scorer
from ontoprobe.studies import Bench, locate
from ontoprobe.studies.diagnostics import examine, prepare, read_stimuli


def study_diagnostics(
    path: File,
    *,
    model: str = DEFAULT_MODEL,
    out: File | None = None,
    limit: int | None = None,
    seed: int = 0,
    device: str | None = None,
    precision: Precision = "exact",
    whole: bool = False,
    progress: Progress = no_progress,
    notify: Notify = no_notes,
) -> StudyResults:
    """Runs a table of diagnostics, each table of a folder, or the set named `diagnostics`.

    `limit` holds for each set. Without it, priming takes a sample of 1,000 rows, or all if `whole`.
    """
    if whole and limit is not None:
        raise InputError("A study takes all rows or a sample.", "Give --all or --limit.")
    folder = RunFolder.chosen(as_path(out), default="runs/diagnostics", notify=notify)
    stimuli = read_stimuli(locate("diagnostics", path, notify))
    scorer = load_scorer(model, device=device, precision=precision)
    plan, bench = prepare(stimuli, scorer, limit, whole, seed), Bench(scorer, folder, progress, notify)
    return bench.conduct(
        "diagnostics",
        partial(examine, bench, plan),
        inputs=stimuli.files,
        settings={"limit": limit, "whole": whole},
        seed=seed,
        n_items=len(plan.items) + len(plan.primings),
    )
