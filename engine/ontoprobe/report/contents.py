"""All that the page and its figures show, as tables."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import get_args

import polars as pl

from ontoprobe.fuzzy import IS_TEST, TEST, TOPIC, TOPIC_NAME, complete_strata, trends_of
from ontoprobe.report.causes import ResultRow, cause_table
from ontoprobe.report.checkpoints import checkpoints_of
from ontoprobe.report.figures.notes import figure_notes
from ontoprobe.report.joining import Entrant, Joined, join_runs
from ontoprobe.report.property_tables import property_tables
from ontoprobe.report.sharing import shareable
from ontoprobe.report.slot_tables import slot_tables
from ontoprobe.report.summary import Summary, describe_difference, summaries_of
from ontoprobe.report.trial_tables import trial_tables
from ontoprobe.runs import Manifest, ModelRecord, Results
from ontoprobe.stats import Verdict

N_EXAMPLES = 3  # Each test gives so many examples to each kind of failure.
N_LEFT_OUT = 5  # So many items are named for each subject and reason.


@dataclass(frozen=True)
class Contents:
    models: list[ResultRow]  # Each has its summary, and says how its run was made.
    tables: dict[str, pl.DataFrame]


def contents_of(runs: Sequence[Results]) -> Contents:
    joined = join_runs(shareable(runs), brief=True)
    summaries = summaries_of(joined)
    tables = {
        **slot_tables(joined),
        **property_tables(joined),
        **_link_tables(joined),
        **trial_tables(joined),
        **_diagnosis_tables(joined),
        **_training_tables(joined),
        **_differences(joined.differences()),
        "agreement": joined["agreement"],
        "causes": cause_table(cause for summary in summaries for cause in summary.causes),
        "unscored": _unscored(joined),
    }
    tables["notes"] = figure_notes(tables, joined.note_on_intervals, joined.note_on_bar)
    return Contents(list(map(_model, joined.entrants, summaries)), tables)


def _model(entrant: Entrant, summary: Summary) -> ResultRow:
    return {
        **how_made(entrant.record, entrant.run.manifest),
        "label": entrant.label,
        "says": {"untested": summary.untested, "inheritance": summary.properties.inheritance},
        "tally": {verdict: summary.tally[verdict] for verdict in get_args(Verdict)},
    }


def how_made(record: ModelRecord, manifest: Manifest) -> ResultRow:
    return {
        **asdict(record),
        "method_version": manifest.method_version,
        "n_probes": manifest.n_probes,
        "settings": {name: str(value) for name, value in manifest.settings.items() if value is not None},
        "inputs": {
            kind: f"{record.file}, SHA-256 {record.sha256[:16]}…" for kind, record in manifest.inputs.items()
        },
        "libraries": manifest.libraries,
    }


def _link_tables(joined: Joined) -> dict[str, pl.DataFrame]:
    failures = joined["failures"]
    counts = failures.group_by("model", *TEST, "kind", maintain_order=True).len("count")
    kinds = counts.group_by("model", "kind").agg(pl.col("count").sum())
    chance = pl.col("chance").fill_null(0)
    gain = (pl.col("score") - chance) / (1 - chance)
    return {
        "links": joined["links"].filter(pl.col("probes") > 0).with_columns(is_test=IS_TEST, gain=gain),
        "controls": joined["controls"],
        "strata": complete_strata(joined["strata"]),
        "trends": trends_of(joined["strata"], joined["links"], joined["trials"]),
        "kinds": kinds.sort(pl.col("kind") == "artefact", -pl.col("count").cast(pl.Int64), "kind", "model"),
        "failure_counts": counts,
        "failures": _examples(failures, "model", *TEST, "kind"),
    }


def _diagnosis_tables(joined: Joined) -> dict[str, pl.DataFrame]:
    diagnosis, key = joined["diagnosis"].with_columns(topic=TOPIC_NAME), ["model", *TOPIC]
    labels = diagnosis.select(*key, "topic", "diagnosis", "name_form")
    parts = {name: joined[name].join(labels, on=key, maintain_order="left") for name in ("steps", "layers")}
    return {"diagnosis": diagnosis, **parts}


def _training_tables(joined: Joined) -> dict[str, pl.DataFrame]:
    checkpoints = checkpoints_of(joined.entrants)
    tables = {
        "training_agreement": joined["agreement"].filter(measure="model"),
        "training_diagnosis": joined["diagnosis"].select(
            "model", "diagnosis", "comparison", topic=TOPIC_NAME
        ),
    }
    ordered = {
        name: checkpoints.join(rows, on="model", maintain_order="left_right") for name, rows in tables.items()
    }
    return {"checkpoints": checkpoints, **ordered}


def _examples(probes: pl.DataFrame, *group: str) -> pl.DataFrame:
    """Keeps a few probes of each group. Ids are hashes, so the lowest are a fair and repeatable sample."""
    return probes.filter(pl.col("probe").rank("ordinal").over(group) <= N_EXAMPLES).drop("probe")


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
