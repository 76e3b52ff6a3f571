"""How literal a model takes noun compounds to be, and whether they belong under their heads."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ontoprobe.api.paths import File, as_path, listed
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.errors import InputError, Source
from ontoprobe.runs import RunFolder, StudyResults
from ontoprobe.scoring import DEFAULT_MODEL, Precision, load_scorer
from ontoprobe.studies import (
    Bench,
    Corpus,
    Findings,
    locate,
    sample_in_words,
    seeded_sample,
)
from ontoprobe.studies.compounds import (
    SIZES,
    Compound,
    CompoundsPlan,
    check,
    check_scale,
    draw,
    find,
    parse_compound,
    read_compounds,
    split_folder,
)
from ontoprobe.studies.left_out import LeftOut

_TO_BE_RATED = "--rate takes only the compounds; give ratings as PATH"


def study_compounds(
    path: File | None = None,
    *,
    corpus: File | None = None,
    rate: File | None = None,
    compounds: str | Iterable[str] = (),
    sentences: int = SIZES[-1],
    scale: tuple[int, int] | None = None,
    model: str = DEFAULT_MODEL,
    out: File | None = None,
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
    `sentences` is the largest sample for a compound, and `scale` the two ends of the ratings' scale.
    """
    if sentences not in SIZES:
        raise InputError(f"The grid has no sample of {sentences} sentences.", "Choose 10, 100 or 1000.")
    lists, texts = split_folder(locate("compounds", path, notify)) if path else ([], Corpus(Path(), []))
    own_lists = [] if rate is None else [as_path(rate)]
    items, own = read_compounds(lists), read_compounds(own_lists)
    if scale:
        check_scale(items.compounds, scale)
    sampled = set(seeded_sample(sorted(items.compounds, key=str), limit, seed))
    chosen = [compound for compound in items.compounds if compound in sampled]
    typed = list(map(parse_compound, listed(compounds)))
    asked = [
        *(one for one in chosen if not one.is_rated),
        *(Compound(one.modifier, one.head) for one in own.compounds),  # their ratings may be on any scale
        *typed,
    ]
    if not chosen and not asked:
        source = Source(str(path or rate)) if path or rate else None
        raise InputError("There is no compound.", 'Give a file of them, or one with -c "guinea pig".', source)
    folder = RunFolder.chosen(as_path(out), default="runs/compounds", notify=notify)
    if corpus is not None:
        texts = Corpus.at(as_path(corpus))
    every = list(dict.fromkeys((*chosen, *asked)))
    drawn = draw(every, texts.sentences(), sentences, seed)
    if texts.files and not any(drawn.values()):
        notify("None of the compounds stands in a sentence of the corpus.")
    plan, scorer = CompoundsPlan.of(drawn, scale), load_scorer(model, device=device, precision=precision)
    check(scorer, plan, asked)
    bench = Bench(scorer, folder, progress, notify)

    def work() -> Findings:
        unused = [LeftOut("rating", str(given), _TO_BE_RATED) for given in own.compounds if given.is_rated]
        found = find(bench, plan, asked, [*items.left_out, *own.left_out, *unused, *texts.left_out], seed)
        sample = sample_in_words(len(chosen), len(items.compounds), "compounds", seed) + "."
        return found if chosen == items.compounds else replace(found, notes=[*found.notes, sample])

    files = {"compounds": lists, "rate": own_lists, "corpus": texts.files}
    return bench.conduct(
        "compounds",
        work,
        inputs={f"{role} {n}": file for role in files for n, file in enumerate(files[role], 1)},
        settings={
            "limit": limit,
            "sentences": sentences,
            "scale": scale and list(scale),
            "to_rate": list(map(str, typed)),
        },
        seed=seed,
        n_items=len(every),
    )
