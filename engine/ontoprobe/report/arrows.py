"""Findings as arrows between two concepts, for the page's graph and the exported ones."""

import polars as pl

from ontoprobe.report.joining import SLOT

# Such a finding is drawn dashed, and is in no summary.
IS_WEAK = (pl.col("status") == "weak") | (pl.col("kind") == "other-sense")
_KEY = ("model", *SLOT)


def arrows_of(findings: pl.DataFrame, membership: pl.DataFrame) -> pl.DataFrame:
    """The findings with `is_weak`. One that outranks several `sem` fillers has a row for each."""
    findings = findings.with_row_index("finding").with_columns(is_weak=IS_WEAK)
    concepts, pair = membership.select(*_KEY, outranked="concept"), [*_KEY, "outranked"]
    # The fillers are joined by plus signs, which a concept's name may hold too.
    is_listed = pl.format("+{}+", "fillers").str.contains(pl.format("+{}+", "outranked"), literal=True)
    several = (
        findings.join(concepts, on=pair, how="anti", maintain_order="left")
        .rename({"outranked": "fillers"})
        .join(concepts, on=_KEY, maintain_order="left_right")
        .filter(is_listed)
        .select(findings.columns)
    )
    single = findings.join(concepts, on=pair, how="semi", maintain_order="left")
    return pl.concat([single, several]).sort("finding", maintain_order=True).drop("finding")
