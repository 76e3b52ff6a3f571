"""A run's tables, as words, figures and a page."""

from ontoprobe.report.charts import charts_of
from ontoprobe.report.joining import differences, join_runs, note_on_methods
from ontoprobe.report.page import environment, page_data, render_report
from ontoprobe.report.sharing import PathRemover, shareable
from ontoprobe.report.study_page import render_studies, study_heading, study_tables
from ontoprobe.report.summary import Summary, describe_difference, summarize

__all__ = [
    "PathRemover",
    "Summary",
    "charts_of",
    "describe_difference",
    "differences",
    "environment",
    "join_runs",
    "note_on_methods",
    "page_data",
    "render_report",
    "render_studies",
    "shareable",
    "study_heading",
    "study_tables",
    "summarize",
]
