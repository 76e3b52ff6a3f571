"""`study facts`: BEAR, LAMA and ParaRel."""

from collections.abc import Iterable
from functools import partial

from ontoprobe.api.paths import File, as_path, listed
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.runs import RunFolder, StudyResults, shown_name
from ontoprobe.scoring import DEFAULT_MODEL, Precision, load_scorer
from ontoprobe.studies import Bench, locate
from ontoprobe.studies.facts import Among, Design, examine, make_plan, read_benchmark


def study_facts(
    path: File,
    *,
    model: str = DEFAULT_MODEL,
    out: File | None = None,
    limit: int | None = None,
    seed: int = 0,
    device: str | None = None,
    precision: Precision = "exact",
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
    folder = RunFolder.chosen(as_path(out), default="runs/facts", notify=notify)
    benchmark = read_benchmark(locate("facts", path, notify), as_path(facts), list(listed(relations)))
    scorer = load_scorer(model, device=device, precision=precision)
    others = [load_scorer(name, device="cpu") for name in listed(same_items_as)]
    plan = make_plan(
        benchmark, Design(limit=limit, seed=seed, template=template, among=among), scorer, others
    )
    settings: dict[str, object] = {
        "benchmark": benchmark.form,
        "relations": [relation.name for relation in benchmark.relations],
        "limit": limit,
        "template": plan.template,
        "among": plan.among,
        "same_items_as": [shown_name(other.identity) for other in others],
    }
    bench = Bench(scorer, folder, progress, notify)
    return bench.conduct(
        "facts",
        partial(examine, bench, plan),
        inputs=benchmark.files,
        settings=settings,
        seed=seed,
        n_items=len(plan.questions),
    )
