"""The report of one study, or of several side by side."""

import base64
from collections.abc import Sequence

import polars as pl

from ontoprobe.charts import Chart, draw
from ontoprobe.report.audit_page import audit_contents
from ontoprobe.report.joining import labels_of, note_on_methods
from ontoprobe.report.page import environment, render_page
from ontoprobe.report.sharing import shareable
from ontoprobe.runs import AUDIT, StudyResults

MAX_ROWS_SHOWN = 30


def study_labels(studies: Sequence[StudyResults]) -> list[str]:
    names = [", ".join(model.name for model in study.manifest.models) for study in studies]
    return labels_of(names, [study.folder for study in studies])


def study_heading(study: StudyResults) -> str:
    return f"{study.title}: {', '.join(model.name for model in study.manifest.models)}"


def study_tables(studies: Sequence[StudyResults]) -> dict[str, pl.DataFrame]:
    names = dict.fromkeys(name for study in studies for name in study.tables)
    return {name: _joined(studies, name) for name in names}


def _joined(studies: Sequence[StudyResults], name: str) -> pl.DataFrame:
    """Puts the tables of one name end to end, with `model` telling the studies apart."""
    parts = []
    for label, study in zip(study_labels(studies), studies, strict=True):
        if (table := study.tables.get(name)) is not None:
            model = pl.lit(label)
            if study.manifest.models[1:]:  # Its rows name their models, which another study may have too.
                model = pl.col("model") + (f" ({study.folder.name})" if studies[1:] else "")
            parts.append(table.select(model.alias("model"), pl.exclude("model")))
    return pl.concat(parts, how="diagonal_relaxed")


def render_studies(studies: Sequence[StudyResults]) -> str:
    studies = shareable(studies)
    if all(study.manifest.study == AUDIT for study in studies):
        contents = audit_contents(studies, study_labels(studies), study_tables(studies))
        return render_page(contents, note_on_methods(studies))
    measures = _joined(studies, "measures")
    # The same measure of several studies goes on neighbouring rows.
    beside = measures.with_row_index().sort(pl.col("index").min().over("set", "metric"), "index")
    return (
        environment()
        .get_template("study.html")
        .render(
            title="; ".join(dict.fromkeys(study.title for study in studies)),
            studies=list(zip(study_labels(studies), studies, strict=True)),
            measures=beside.to_dicts(),
            image=_image,
            heading=study_heading,
            caution=note_on_methods(studies),
            max_rows=MAX_ROWS_SHOWN,
        )
    )


def _image(chart: Chart) -> str:
    """As an image, a drawing runs nothing, and its ids cannot clash with another's."""
    return "data:image/svg+xml;base64," + base64.b64encode(draw(chart, "svg")).decode()
