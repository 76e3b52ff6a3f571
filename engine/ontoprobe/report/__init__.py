"""A run's tables, as words and as a page."""

from ontoprobe.report.draft import draft_yaml
from ontoprobe.report.page import write_report
from ontoprobe.report.summary import Summary, summarize

__all__ = ["Summary", "draft_yaml", "summarize", "write_report"]
