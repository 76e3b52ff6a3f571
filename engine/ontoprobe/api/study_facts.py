"""`study facts`: BEAR, LAMA and ParaRel."""

from collections.abc import Iterable

from ontoprobe import defaults
from ontoprobe.api.paths import File, as_path, listed
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.runs import StudyResults
from ontoprobe.scoring import ModelOptions, Precision
from ontoprobe.studies.facts import Among, FactsSettings, run_study


def study_facts(
    path: File,
    *,
    model: str = defaults.MODEL,
    out: File | None = None,
    limit: int | None = None,
    seed: int = defaults.SEED,
    device: str | None = None,
    precision: Precision = defaults.PRECISION,
    relations: str | Iterable[str] = (),
    template: int | str | None = None,
    among: Among | None = None,
    facts: File | None = None,
    same_items_as: str | Iterable[str] = (),
    progress: Progress = no_progress,
    notify: Notify = no_notes,
) -> StudyResults:
    """Runs the benchmark that `path` holds, or the set named `bear`, `lama` or `pararel`.

    `template` is BEAR's: "all", "draw" (one per fact; the default for a sample) or a number from 0.
    `among` is LAMA's: "vocabulary" or the relation's "answers". `facts` is the folder of the relations'
    rows, where they do not lie with the templates. Facts that a model of `same_items_as` cannot spell
    are left out too.
    """
    return run_study(
        path,
        ModelOptions(model, device, precision),
        as_path(out),
        FactsSettings(limit=limit, seed=seed, template=template, among=among),
        facts=as_path(facts),
        relations=list(listed(relations)),
        same_items_as=list(listed(same_items_as)),
        progress=progress,
        notify=notify,
    )
