"""The events' tables, shaped for the page and its figures."""

import polars as pl

from ontoprobe.frames import Tier, slot_name
from ontoprobe.fuzzy import IS_WEAK, SHARES, SLOT, scored_forms, slot_fingerprints
from ontoprobe.report.causes import KINDS, arrows_of, describe
from ontoprobe.report.joining import Joined
from ontoprobe.runs import SENTENCE_SEPARATOR, side_name

MAX_PROBABILITIES = 1_000_000  # Beyond these, sampled words keep their μ but not each sentence's figure.
_KEY = ("model", "slot")
_COMPARISON = ("model", *SLOT, "cause", "kind", "concept", "outranked")
_TIER = pl.col("tier").cast(pl.Enum([tier.value for tier in Tier]))


def slot_tables(joined: Joined) -> dict[str, pl.DataFrame]:
    """`topic` is a slot's role under any condition. Models that met the very same slot share `twins`."""
    slots, findings = _slots(joined), joined["violations"]

    def named(table: pl.DataFrame, *more: str) -> pl.DataFrame:
        names = slots.select("model", *SLOT, "slot", *more)
        return table.join(names, on=["model", *SLOT], maintain_order="left").drop(SLOT)

    statements = pl.Series([describe(row) for row in findings.iter_rows(named=True)], dtype=pl.String)
    findings = findings.with_columns(statement=statements).drop("sentences", "other_sense")
    membership = joined["membership"]
    for more in (scored_forms(joined["items"]), _logprobs(joined)):
        membership = membership.join(more, on=["model", *SLOT, "concept"], how="left", maintain_order="left")
    arrows = _most_telling(named(arrows_of(findings, membership)))
    return {
        "slots": slots.drop(SHARES),
        "nodes": _nodes(_drawn(named(membership, "topic", "condition", "is_base", "twins"), arrows)),
        "findings": named(findings).with_columns(is_weak=IS_WEAK).sort("is_weak", maintain_order=True),
        "comparisons": named(by_comparison(joined["evidence"], joined["membership"])),
        "arrows": arrows,
        "shares": _shares(slots),
        "predictions": named(joined["predictions"]),
    }


def _slots(joined: Joined) -> pl.DataFrame:
    slots = joined["slots"].join(slot_fingerprints(joined.tables), on=["model", *SLOT], maintain_order="left")
    keys = slots.select(SLOT).rows()
    return slots.with_columns(
        slot=pl.Series([slot_name(*key) for key in keys], dtype=pl.String),
        topic=pl.Series([slot_name(event, role, "") for event, role, _ in keys], dtype=pl.String),
        condition=pl.col("given").replace("", "no condition"),
        is_base=pl.col("given") == "",
        twins=pl.col("model").first().over(*SLOT, "fingerprint"),
        sentences=_sentences(joined, slots),
    ).drop("fingerprint", "wording")


def _sentences(joined: Joined, slots: pl.DataFrame) -> pl.Series:
    """Lists each slot's sentences, from its items if any, since a sentence may hold the separator."""
    listed = (
        joined["items"]
        .filter(family="role")
        .group_by("model", *SLOT)
        .agg(pl.col("text").unique(maintain_order=True))
    )
    return (
        slots.join(listed, on=["model", *SLOT], how="left", maintain_order="left")
        .select(pl.coalesce("text", pl.col("sentences").str.split(SENTENCE_SEPARATOR)))
        .to_series()
    )


def by_comparison(evidence: pl.DataFrame, membership: pl.DataFrame) -> pl.DataFrame:
    """Gives a row to each two sides that a finding compares, with a list for each column of their sentences.

    Two rules may compare the same sides, and only the first is kept.
    """
    figures = pl.col("concept_logprob", "outranked_logprob", "gap").round(3)
    words = dict(membership.select("concept", "word").drop_nulls().unique(maintain_order=True).rows())
    names = {
        f"{side}_name": pl.col(side).replace(
            {name: side_name(name, words.get(name)) for name in evidence[side].unique()}
        )
        for side in ("concept", "outranked")
    }
    return (
        evidence.group_by(_COMPARISON, maintain_order=True)
        .agg("text", "concept_word", "outranked_word", figures)
        .unique([column for column in _COMPARISON if column != "kind"], keep="first", maintain_order=True)
        .with_columns(**names)
    )


def _logprobs(joined: Joined) -> pl.DataFrame:
    items = joined["items"].select("model", *SLOT, "concept", "logprob").drop_nulls()
    if len(items) > MAX_PROBABILITIES:
        items = items.join(
            joined["membership"].filter("sampled"),
            on=["model", *SLOT, "concept"],
            how="anti",
            maintain_order="left",
        )
    return items.group_by("model", *SLOT, "concept").agg(logprobs=pl.col("logprob").round(4))


def _drawn(membership: pl.DataFrame, arrows: pl.DataFrame) -> pl.DataFrame:
    """Contrast words are drawn where the frame has no order of its own, or where an arrow touches them."""
    is_contrast = pl.col("tier") == Tier.CONTRAST
    n_tiers = pl.col("tier").filter(~is_contrast, pl.col("tier") != Tier.UNSPECIFIED).n_unique().over(_KEY)
    ends = pl.concat([arrows.select(*_KEY, concept=end) for end in ("concept", "outranked")]).unique()
    return (
        membership.join(ends.with_columns(is_end=True), on=ends.columns, how="left", maintain_order="left")
        .filter(~is_contrast | (n_tiers < 2) | pl.col("is_end").is_not_null())
        .drop("is_end")
    )


def _nodes(membership: pl.DataFrame) -> pl.DataFrame:
    """Orders a slot's concepts as in its role's plain case, so each keeps its place under a condition."""
    same = ("model", "topic", "concept")
    # A run of method 1 has no `logprob`, but its fit changes by just as much.
    membership = membership.with_columns(
        probability=pl.col("logprob").exp().round_sig_figs(3), logprob=pl.coalesce("logprob", "fit")
    )
    base = membership.filter("is_base").select(*same, base_logprob="logprob")
    nodes = (
        membership.sort("is_base", _TIER, "emergent", descending=[True, False, True], nulls_last=True)
        .with_row_index("place")
        .join(base, on=same, how="left", maintain_order="left")
        .with_columns(
            place=pl.col("place").min().over(same).rank("ordinal").over(_KEY),
            label=pl.when("sampled").then("word").otherwise("concept"),
            change=pl.when(~pl.col("is_base")).then(pl.col("logprob") - pl.col("base_logprob")),
        )
    )
    slots = membership.select(_KEY).unique(maintain_order=True)
    return (
        slots.join(nodes.sort("place"), on=_KEY, maintain_order="left_right")
        .drop("is_base", "base_logprob", "logprob", "reverse", "fit", "member_of", "place", "tier")
        .with_columns(pl.col("change").round(2), factor=_factor(pl.col("change")))
    )


def _factor(change: pl.Expr) -> pl.Expr:
    """Words a difference of logs as "↑ 3.2×" or "↓ 140×"."""
    times = change.abs().exp().round_sig_figs(2).cast(pl.String).str.strip_suffix(".0")
    return pl.when(change < 0).then(pl.lit("↓ ")).otherwise(pl.lit("↑ ")) + times + "×"


def _most_telling(arrows: pl.DataFrame) -> pl.DataFrame:
    """Keeps the most telling arrow between each two concepts."""
    return (
        arrows.sort("is_weak", pl.col("kind").cast(pl.Enum(KINDS)), maintain_order=True)
        .unique([*_KEY, "concept", "outranked"], keep="first", maintain_order=True)
        .select(*_KEY, "concept", "outranked", "kind", "is_weak", "statement")
    )


def _shares(slots: pl.DataFrame) -> pl.DataFrame:
    order = pl.col("facet").cast(pl.Enum(SHARES))
    shares = slots.unpivot(
        SHARES, index=[*_KEY, "topic", "is_base"], variable_name="facet", value_name="share"
    )
    base = shares.filter("is_base").select("model", "topic", "facet", base="share")
    return (
        shares.join(base, on=["model", "topic", "facet"], how="left", maintain_order="left")
        .sort(*_KEY, order, maintain_order=True)
        .select(*_KEY, "facet", "share", base=pl.when(~pl.col("is_base")).then("base"))
    )
