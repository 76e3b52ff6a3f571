"""How literal a model takes noun compounds to be, and whether they belong under their heads."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from ontoprobe.api.paths import File, as_path, listed
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.errors import InputError, Source
from ontoprobe.runs import RunFolder, StudyResults
from ontoprobe.scoring import DEFAULT_MODEL, Precision, load_scorer
from ontoprobe.studies import (
    Bench,
    Findings,
    corpus_files,
    locate,
    read_sentences,
    sample_in_words,
    seeded_sample,
)
from ontoprobe.studies.compounds import (
    SIZES,
    Compound,
    Plan,
    check,
    draw,
    find,
    parse_compound,
    read_compounds,
    split_folder,
)


def study_compounds(
    path: File | None = None,
    *,
    corpus: File | None = None,
    rate: File | None = None,
    compounds: str | Iterable[str] = (),
    sentences: int = SIZES[-1],
    model: str = DEFAULT_MODEL,
    out: File = "runs/compounds",
    limit: int | None = None,
    seed: int = 0,
    device: str | None = None,
    precision: Precision = "exact",
    progress: Progress = no_progress,
    notify: Notify = no_notes,
) -> StudyResults:
    """Compares a model with the ratings in `path`, and rates the compounds that have none.

    `path` is a table or list of compounds, or a folder with their sentences too, which `corpus` replaces.
    The file `rate` and the strings `compounds` add compounds to rate: see `tables["verdicts"]`.
    `sentences` is the largest sample for a compound.
    """
    if sentences not in SIZES:
        raise InputError(f"The grid has no sample of {sentences} sentences.", "Choose 10, 100 or 1000.")
    lists, texts = ([], []) if path is None else split_folder(locate("compounds", path, notify))
    own_lists = [] if rate is None else [as_path(rate)]
    items, own = read_compounds(lists), read_compounds(own_lists)
    chosen = seeded_sample(items.compounds, limit, seed)
    asked = [
        *(one for one in chosen if not one.is_rated),
        *(Compound(one.modifier, one.head) for one in own.compounds),  # their ratings may be on any scale
        *map(parse_compound, listed(compounds)),
    ]
    if not chosen and not asked:
        source = Source(str(path or rate)) if path or rate else None
        raise InputError("There is no compound.", 'Give a file of them, or one with -c "guinea pig".', source)
    folder = RunFolder(as_path(out))
    if corpus is not None:
        texts = corpus_files(as_path(corpus)) or [as_path(corpus)]
    every = list(dict.fromkeys((*chosen, *asked)))
    drawn = draw(every, chain.from_iterable(map(read_sentences, texts)), sentences, seed)
    if texts and not any(drawn.values()):
        notify("None of the compounds stands in a sentence of the corpus.")
    plan, scorer = Plan.of(drawn), load_scorer(model, device=device, precision=precision)
    check(scorer, plan, asked)
    bench = Bench(scorer, folder, progress, notify)

    def work() -> Findings:
        found = find(bench, plan, asked, [*items.left_out, *own.left_out], seed)
        sample = sample_in_words(len(chosen), len(items.compounds), "compounds", seed) + "."
        return found if chosen == items.compounds else replace(found, notes=[*found.notes, sample])

    return bench.conduct(
        "compounds",
        work,
        inputs={str(file): file for file in (*lists, *own_lists, *texts)},
        settings={"limit": limit, "sentences": sentences},
        seed=seed,
        n_items=len(every),
    )
