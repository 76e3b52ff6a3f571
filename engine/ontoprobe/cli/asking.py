"""`fit`, `guess` and `frames suggest`: questions to a model that leave no run folder."""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, note, print_json, progress_bar


def fit(
    file: Annotated[Path, Argument(help="A table with event, role and filler; or DTFit's or Rosch's.")],
    out: Annotated[
        Path | None,
        Option(help="Write the rows here (.csv, .xlsx, ...). Default: print them.", metavar="FILE"),
    ] = None,
    force: options.ForceOption = False,
    role: Annotated[str | None, Option(help="The rated role, where no column names it.")] = None,
    typical: Annotated[Literal["low", "high"] | None, Option(help="Which ratings are the good ones.")] = None,
    prior_weight: options.PriorWeightOption = 0.5,
    model: options.ModelOption = options.DEFAULT_MODEL,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Give each row's filler its emergent μ, and compare it with the ratings."""
    from ontoprobe.io.tables import write_csv  # polars would slow every command's start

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
        print_json(fitted.table.iter_rows(named=True))
    elif out is None:
        with TemporaryDirectory() as scratch:
            write_csv(fitted.table, printed := Path(scratch, "fit.csv"))
            sys.stdout.write(printed.read_text(encoding="utf-8"))
    if "role" not in fitted.table.columns:
        note(f"The rated role is {', '.join(fitted.roles)}.")
    if fitted.unused_columns:
        note(f"Columns that are only copied: {', '.join(fitted.unused_columns)}.")
    for reason, n_rows in Counter(fitted.table["unscored"].drop_nulls()).items():
        note(f"Unscored rows: {n_rows} ({reason}).")
    if fitted.n_rated and fitted.n_unrated:
        note(f"Rows left out of ρ for having no rating: {fitted.n_unrated}.")
    if fitted.rho is not None:
        short = (
            f"; {fitted.rho_one_token:.3f} on the {fitted.n_one_token} of one token"
            if fitted.rho_one_token is not None
            else ""
        )
        turned = " The file's low ratings count as typical." if fitted.lower_is_better else ""
        note(f"Spearman's ρ = {fitted.rho:.3f} on {fitted.n_rated} rows{short}.{turned}")
    elif fitted.n_rated:
        note("Spearman's ρ is undefined: it needs three rated rows that differ.")
    else:
        note("No ρ: no scored row has a value in a column named rating.")


def guess(
    texts: Annotated[list[str], Argument(help="Sentences with the unknown word.", metavar="TEXT...")],
    word: Annotated[str, Option(help="The unknown word.")] = "zzz",
    top: Annotated[
        int | None, Option(min=1, help="Show so many concepts and classes.  [default: 10; all with --json]")
    ] = None,
    frames: options.FramesOption = None,
    prior_weight: options.PriorWeightOption = 0.5,
    model: options.ModelOption = options.DEFAULT_MODEL,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Show which concepts an unknown word may mean."""
    with progress_bar() as progress:
        settings = ontoprobe.Settings(prior_weight=prior_weight)
        table = ontoprobe.guess(
            texts,
            word=word,
            top=top or (None if json else 10),
            frames=frames,
            model=model,
            device=device,
            precision=precision,
            settings=settings,
            progress=progress,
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


def suggest(
    verb: Annotated[str, Argument(help="A verb, or an existing event.")],
    role: Annotated[
        list[str] | None, Option(help="Draft this role; repeat it for more.  [default: the usual four]")
    ] = None,
    out: Annotated[
        Path | None, Option(help="Write the draft to this file. Default: print it.", metavar="FILE")
    ] = None,
    force: options.ForceOption = False,
    frames: options.FramesOption = None,
    model: options.ModelOption = options.DEFAULT_MODEL,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Draft a frame from a model's fillers, and propose changes to existing ones."""
    with progress_bar() as progress:
        made = ontoprobe.suggest(
            verb,
            roles=role or (),
            frames=frames,
            model=model,
            device=device,
            precision=precision,
            out=out,
            force=force,
            progress=progress,
        )
    if json:
        print_json([{"yaml": made.yaml, "changes": made.changes.to_dicts()}])
    elif out is None:
        print(made.yaml, end="")
    if out is not None:
        note(f"Wrote {out}.")
