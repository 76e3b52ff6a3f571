"""Emergent μ for a table of fillers, beside people's ratings."""

from collections import defaultdict
from dataclasses import dataclass

import polars as pl

from ontoprobe.api.paths import File, as_path, output_path
from ontoprobe.callbacks import Progress, no_progress
from ontoprobe.errors import InputError, Source
from ontoprobe.fuzzy import Settings, emergent_mu
from ontoprobe.io.tables import Output, check_table_name, write_table
from ontoprobe.masks import MASK
from ontoprobe.probes import Typical, frameless_candidate, frameless_probes, read_ratings
from ontoprobe.runs import UNSPELLABLE, score_slots
from ontoprobe.scoring import DEFAULT_MODEL, Precision, Query, load_scorer
from ontoprobe.stats import spearman

_MEASURES = pl.Schema({"emergent": pl.Float64, "fit": pl.Float64, "pieces": pl.Int64, "unscored": pl.String})


@dataclass(frozen=True)
class Fitted:
    table: pl.DataFrame  # the file's rows, with `emergent`, `fit`, `pieces`, `unscored` and `scored_as`
    rho: float | None  # Spearman's, where there are ratings that differ; positive if the model agrees
    n_rated: int  # rows with both a rating and a score
    rho_one_token: float | None
    n_one_token: int
    lower_is_better: bool  # the file's ratings were turned round
    roles: tuple[str, ...]  # those that were scored
    n_unrated: int  # rows with a score and no rating
    unused_columns: tuple[str, ...]  # of the file; they are only copied


def fit(
    file: File,
    *,
    role: str | None = None,
    typical: Typical | None = None,
    model: str = DEFAULT_MODEL,
    device: str | None = None,
    precision: Precision = "exact",
    settings: Settings | None = None,
    out: File | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> Fitted:
    """The μ that `run` would report for each row's filler. Needs no frame.

    `force` lets `out` replace a file that is not an unedited result of `fit`.
    """
    settings = settings or Settings()
    output = None if out is None else Output(output_path(out, file), "fitted table", force)
    if output:
        check_table_name(output.path)
        output.check()
    ratings = read_ratings(as_path(file), role, typical)
    if taken := [name for name in (*_MEASURES, "scored_as") if name in ratings.frame.columns]:
        cause = f"The result would replace this table's own {', '.join(taken)}."
        raise InputError(cause, "Rename or remove each such column.", Source(str(file)))
    scorer = load_scorer(model, device=device, precision=precision)
    scorer.check(
        Query(text, (row.word,), source=row.source) for row in ratings.fillers for text in row.sentences
    )

    slots: dict[tuple[str, tuple[str, ...]], dict[str, None]] = defaultdict(dict)
    for row in ratings.fillers:
        slots[row.role, row.sentences][row.word] = None
    probes = [
        probe
        for (slot_role, sentences), words in slots.items()
        for probe in frameless_probes(
            slot_role, sentences, (frameless_candidate(word, [word]) for word in words)
        )
    ]
    measured = {}
    for (key, words), scores in zip(
        slots.items(), score_slots(scorer, probes, settings, progress), strict=True
    ):
        fits = scores.fits(settings.prior_weight)
        rows = zip(emergent_mu(fits, scores.background, settings), fits, scores.pieces.tolist(), strict=True)
        for word, (mu, word_fit, pieces) in zip(words, rows, strict=True):
            measured[key, word] = (mu, word_fit, pieces, None) if pieces else (None, None, None, UNSPELLABLE)

    added = pl.DataFrame(
        [measured[(row.role, row.sentences), row.word] for row in ratings.fillers], _MEASURES, orient="row"
    )
    scored = pl.Series(
        "scored_as", [row.sentences[0].replace(MASK, f"[{row.word}]") for row in ratings.fillers]
    )
    table = ratings.frame.with_columns(*added, scored)
    if output:
        with output.writing(costly=True) as draft:
            write_table(table, draft)
    rated = added.with_columns(rating=pl.Series([row.rating for row in ratings.fillers], dtype=pl.Float64))
    rated = rated.drop_nulls(["emergent", "rating"])
    short = rated.filter(pieces=1)
    return Fitted(
        table=table,
        rho=spearman(rated["emergent"], rated["rating"]),
        n_rated=len(rated),
        rho_one_token=spearman(short["emergent"], short["rating"]),
        n_one_token=len(short),
        lower_is_better=ratings.lower_is_better,
        roles=tuple(dict.fromkeys(row.role for row in ratings.fillers)),
        n_unrated=added["emergent"].count() - len(rated),
        unused_columns=ratings.unused_columns,
    )
