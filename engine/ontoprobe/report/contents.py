"""All that the page and its figures show, as tables."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import get_args

import polars as pl

from ontoprobe.frames import slot_name
from ontoprobe.report.causes import ResultRow
from ontoprobe.report.joining import Entrant, Joined, join_runs
from ontoprobe.report.link_tables import link_tables
from ontoprobe.report.outcomes import probe_outcomes
from ontoprobe.report.pairing import paired
from ontoprobe.report.sharing import shareable
from ontoprobe.report.slot_tables import slot_tables
from ontoprobe.report.summary import Summary, describe_difference, summaries_of
from ontoprobe.runs import Results
from ontoprobe.stats import Verdict

N_LEFT_OUT = 5  # items named for each subject and reason
_CAUSES = pl.Schema(
    {
        "model": pl.String,
        "slot": pl.String,
        "concept": pl.String,
        "winner": pl.String,
        "outranked": pl.String,
        "group": pl.String,
        "statement": pl.String,
        "size": pl.Float64,
        "ci_low": pl.Float64,
        "ci_high": pl.Float64,
        "agreeing": pl.Int64,
        "templates": pl.Int64,
        "more": pl.Int64,
    }
)


@dataclass(frozen=True)
class Contents:
    models: list[ResultRow]  # each with its summary, and how it was made
    tables: dict[str, pl.DataFrame]


def contents_of(runs: Sequence[Results]) -> Contents:
    joined = join_runs(shareable(runs), brief=True)
    probes, summaries = probe_outcomes(joined), summaries_of(joined)
    tables = {
        **slot_tables(joined),
        **link_tables(joined, probes),
        **_differences(paired(joined, probes)),
        "agreement": joined["agreement"],
        "causes": _causes(summaries),
        "unscored": _unscored(joined),
    }
    return Contents(list(map(_model, joined.entrants, summaries)), tables)


def _model(entrant: Entrant, summary: Summary) -> ResultRow:
    manifest = entrant.run.manifest
    return {
        **asdict(entrant.record),
        "label": entrant.label,
        "says": {part: getattr(summary, part) for part in ("agreement", "verdicts", "left_out")},
        "tally": {verdict: summary.tally[verdict] for verdict in get_args(Verdict)},
        "method_version": manifest.method_version,
        "n_probes": manifest.n_probes,
        "settings": {name: str(value) for name, value in manifest.settings.items() if value is not None},
        "inputs": {
            kind: f"{given.file}, SHA-256 {given.sha256[:16]}…" for kind, given in manifest.inputs.items()
        },
        "libraries": manifest.libraries,
    }


def _causes(summaries: Sequence[Summary]) -> pl.DataFrame:
    rows = [
        {**cause.lead, **vars(cause), "slot": slot_name(*cause.slot), "more": cause.n_more}
        | {"winner": cause.lead["concept"]}
        for summary in summaries
        for cause in summary.causes
    ]
    return pl.DataFrame([{name: row[name] for name in _CAUSES} for row in rows], _CAUSES)


def _differences(differences: pl.DataFrame) -> dict[str, pl.DataFrame]:
    rows = differences.with_columns(pair=pl.format("{} vs {}", "model_a", "model_b"))
    overall = rows.filter(pl.col("measure") != "link")
    statements = pl.Series([describe_difference(row) for row in overall.to_dicts()], dtype=pl.List(pl.String))
    overall = overall.with_columns(statement=statements, label=pl.col("family").fill_null("agreement"))
    return {
        "overall": overall,
        "differences": overall.filter(pl.col("n") > 0).drop("statement"),
        "link_differences": rows.filter(measure="link").with_columns(label="link"),
    }


def _unscored(joined: Joined) -> pl.DataFrame:
    return (
        joined["unscored"]
        .group_by("model", "subject", "reason", maintain_order=True)
        .agg(count=pl.len(), items=pl.col("item").filter(pl.col("item") != "").head(N_LEFT_OUT))
    )
