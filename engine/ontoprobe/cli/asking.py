"""`fit`, `guess` and `serve`: questions to a model that leave no run folder."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import ontoprobe
from ontoprobe import defaults
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, note, print_json, progress_bar


def fit(
    file: Annotated[
        Path,
        Argument(
            help="A table with the columns event, role and filler (such as eat, THEME, soup),"
            " and perhaps rating. The DTFit and Rosch data sets are read as they are."
        ),
    ],
    out: Annotated[
        Path | None,
        Option(help="Write the rows here (.csv, .xlsx, ...). Default: print them.", metavar="FILE"),
    ] = None,
    force: options.ForceOption = False,
    role: Annotated[
        str | None, Option(help="The role that was rated, such as INSTRUMENT, if no column names it.")
    ] = None,
    typical: Annotated[
        Literal["low", "high"] | None, Option(help="Whether low or high ratings mark the typical words.")
    ] = None,
    prior_weight: options.PriorWeightOption = defaults.PRIOR_WEIGHT,
    model: options.ModelOption = defaults.MODEL,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Score how well words suit roles, beside people's ratings.

    Each row's word gets its emergent μ: a number from 0 to 1 for how well the model thinks that it suits the
    role, such as soup as the thing eaten. Where the table has ratings, their rank correlation is printed.
    """
    from ontoprobe.io.tables import csv_text  # polars would slow every command's start

    with progress_bar() as progress:
        settings = ontoprobe.Settings(prior_weight=prior_weight)
        fitted = ontoprobe.fit(
            file,
            role=role,
            typical=typical,
            model=model,
            device=device,
            precision=precision,
            settings=settings,
            out=out,
            force=force,
            progress=progress,
        )
    if json:
        print_json(fitted.table.fill_nan(None).iter_rows(named=True))
    elif out is None:
        print(csv_text(fitted.table), end="")
    if "role" not in fitted.table.columns:
        note(f"The rated role is {', '.join(fitted.roles)}.")
    if fitted.unused_columns:
        note(f"Columns that are only copied: {', '.join(fitted.unused_columns)}.")
    for reason, n_rows in Counter(fitted.table["unscored"].drop_nulls()).items():
        note(f"Unscored rows: {n_rows} ({reason}).")
    if fitted.n_rated and fitted.n_unrated:
        note(f"Rows left out of ρ for having no rating: {fitted.n_unrated}.")
    if fitted.rho is not None:
        on_one_token = (
            f"; {fitted.rho_one_token:.3f} on the {fitted.n_one_token} of one token"
            if fitted.rho_one_token is not None
            else ""
        )
        turned = " The file's low ratings count as typical." if fitted.lower_is_better else ""
        note(f"Spearman's ρ = {fitted.rho:.3f} on {fitted.n_rated} rows{on_one_token}.{turned}")
    elif fitted.n_rated:
        note("Spearman's ρ is undefined: it needs three rated rows that differ.")
    else:
        note("No ρ: no scored row has a value in a column named rating.")


def guess(
    texts: Annotated[list[str], Argument(help="Sentences with the unknown word.", metavar="TEXT...")],
    word: Annotated[str, Option(help="The unknown word, as the sentences spell it.")] = defaults.UNKNOWN_WORD,
    top: Annotated[
        int | None,
        Option(min=1, help=f"How many rows each list shows.  [default: {defaults.TOP}; all with --json]"),
    ] = None,
    frames: options.FramesOption = None,
    prior_weight: options.PriorWeightOption = defaults.PRIOR_WEIGHT,
    model: options.ModelOption = defaults.MODEL,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Show which concepts an unknown word may mean.

    Concepts are ranked by μ, a number from 0 to 1 for how well they suit the word's place in the sentences.
    A second list ranks classes: broad concepts such as FOOD, each of which gets the median of its words.
    """
    with progress_bar() as progress:
        settings = ontoprobe.Settings(prior_weight=prior_weight)
        table = ontoprobe.guess(
            texts,
            word=word,
            top=top or (None if json else defaults.TOP),
            frames=frames,
            model=model,
            device=device,
            precision=precision,
            settings=settings,
            progress=progress,
            notify=note,
        )
    if unscored := table.filter(table["emergent"].is_null())["concept"].to_list():
        named = ", ".join(unscored[:5]) + ", ..." * (len(unscored) > 5)
        note(f"Concepts with no μ, since the model cannot spell their words: {len(unscored)} ({named}).")
    if json:
        print_json(table.to_dicts()[:top])
        return
    for kind, title in (("word", "concept"), ("class", "class, by its median word")):
        rows = table.filter(kind=kind).drop_nulls("emergent").to_dicts()
        cells = [
            (row["concept"], f"{row['emergent']:.2f}", row["is_a"] or "", ", ".join(row["words"]))
            for row in rows
        ]
        print(
            *columns([(title, "μ", "is-a", "best words"), *cells]),
            sep="\n",
            end="\n\n" if kind == "word" else "\n",
        )


def serve(
    frames: Annotated[Path, Argument(help="The frames file that you are editing.")],
    model: options.ModelOption = defaults.MODEL,
    port: Annotated[
        int | None, Option(help=f"The port on 127.0.0.1; 0 takes a free one.  [default: {defaults.PORT}]")
    ] = None,
    prior_weight: options.PriorWeightOption = defaults.PRIOR_WEIGHT,
    seed: options.SeedOption = defaults.SEED,
    words: options.WordsOption = defaults.WORDS,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
) -> None:
    """Show a frames file's graphs in a browser as you edit it.

    Whenever you save the file, the model is asked about the roles that changed, and the page is redrawn.
    """
    with suppress(KeyboardInterrupt):
        ontoprobe.serve(
            frames,
            model=model,
            port=port,
            device=device,
            precision=precision,
            sampling=options.sampling(seed, words),
            settings=ontoprobe.Settings(prior_weight=prior_weight),
            notify=note,
        )
