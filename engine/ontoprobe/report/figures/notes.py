"""What a caption gains from its drawing's own rows, on the page and in an export: n, and the terms used."""

from collections.abc import Mapping

import polars as pl

from ontoprobe.report.figures import figures, vocabularies


def least_to_most(counts: pl.Expr) -> pl.Expr:
    """Words the counts of a group of rows as "144", or as "24 to 1,200" where they differ."""
    least, most = _with_commas(counts.min()), _with_commas(counts.max())
    return pl.when(least == most).then(most).otherwise(least + " to " + most)


def terms_in(columns: Mapping[str, str]) -> pl.Expr:
    """Explains the terms that a group of rows holds. `columns` maps each column to its vocabulary."""
    meanings = [
        pl.when((pl.col(column) == term).any()).then(pl.lit(f"{term}: {meaning}"))
        for column, vocabulary in columns.items()
        for term, meaning in vocabularies()[vocabulary].items()
    ]
    listed = pl.concat_str(meanings or [pl.lit("")], separator="; ", ignore_nulls=True)
    return listed.str.replace("^.+$", "Terms. $0.").first()


def _with_commas(count: pl.Expr) -> pl.Expr:
    backwards = count.cast(pl.String).str.reverse()
    return backwards.str.replace_all(r"\d{3}", "$0,").str.strip_suffix(",").str.reverse()


def _counted(counts: pl.Expr, one: str, several: str = "") -> pl.Expr:
    noun = pl.when(counts.max() == 1).then(pl.lit(one)).otherwise(pl.lit(several or f"{one}s"))
    return least_to_most(counts) + " " + noun


def _concepts(rows: pl.Expr) -> pl.Expr:
    concepts = _counted(pl.col("concept").filter(rows).n_unique(), "concept")
    sentences = ", each in " + _counted(pl.col("logprobs").list.len(), "sentence")
    return pl.concat_str(concepts, sentences, ignore_nulls=True)


_SCORED = _concepts(pl.col("emergent").is_not_null())
_NAMED = _concepts(~pl.col("sampled"))
_TRIALS = _counted(pl.col("trials"), "trial") + " for each score"
_ITEMS = _counted(pl.col("items").filter(pl.col("step") == "readout"), "item") + " a link"
_ASKED = pl.col("pairs").filter(pl.col("step").is_in(["attribute", "quality", "comparison"]))

# Each figure has the table that is counted, and the words that follow "n =".
_SIZES = {
    "graph": ("nodes", _SCORED),
    "curve": ("nodes", _SCORED),
    "shares": ("slots", _counted(pl.col("sentences").list.len(), "sentence")),
    "conditions": ("nodes", _NAMED),
    "models": ("nodes", _NAMED),
    "steps": (
        "steps",
        pl.concat_str(
            _ITEMS + " in the first three steps",
            _counted(_ASKED, "trial") + " in each later step",
            separator=", and ",
            ignore_nulls=True,
        ),
    ),
    "layers": ("steps", _ITEMS),
    "links": ("links", _TRIALS),
    "scores": ("links", _TRIALS),
    "failures": ("kinds", _counted(pl.col("count").sum(), "failed probe")),
    "accuracy": ("strata", _counted(pl.col("trials"), "trial") + " in each third of a link"),
    "differences": ("differences", least_to_most(pl.col("n")) + " a row"),
    "link-differences": ("link_differences", least_to_most(pl.col("n")) + " a link"),
    "training-agreement": ("training_agreement", _counted(pl.col("events"), "event")),
    "training-diagnosis": ("checkpoints", _counted(pl.col("items"), "item") + " a link"),
}
_HAVE_JOINT_INTERVALS = ("steps", "links", "scores", "link-differences")


def figure_notes(
    tables: Mapping[str, pl.DataFrame], note_on_intervals: str, note_on_bar: str
) -> pl.DataFrame:
    """Gives each drawing's `n` and `terms`. Its `key` has the values of the figure's `by`, joined by tabs."""
    tables = {**tables, "checkpoints": tables["checkpoints"].join(tables["diagnosis"], on="model")}
    parts = []
    for figure in figures():
        table, size = _SIZES[figure.name]
        opening = f"{note_on_bar} " * (figure.name == "links")
        opening += f"{note_on_intervals} " * (figure.name in _HAVE_JOINT_INTERVALS) + "n = "
        drawings = tables[table].lazy().group_by(key=pl.concat_str(figure.by, separator="\t"))
        notes = drawings.agg(n=(pl.lit(opening) + size + ".").fill_null(""), terms=terms_in(figure.terms))
        parts.append(notes.sort("key").with_columns(figure=pl.lit(figure.name)))
    return pl.concat(parts).collect()
