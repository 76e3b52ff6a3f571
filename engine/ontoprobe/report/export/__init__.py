"""Results as files for papers and other programs."""

from ontoprobe.report.export.files import FORMATS, RDF_FILE, TABLE_FORMATS, export_files
from ontoprobe.report.export.tables import verdict_table

__all__ = ["FORMATS", "RDF_FILE", "TABLE_FORMATS", "export_files", "verdict_table"]
