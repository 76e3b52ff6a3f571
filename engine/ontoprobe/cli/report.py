"""`report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import note, print_json, progress_bar


def report(
    runs: Annotated[list[Path], Argument(help="Folders of finished runs, or of studies.", metavar="RUN...")],
    out: Annotated[
        Path | None,
        Option(
            help="The page.  [default: the run's report.html; for several, comparison.html]", metavar="FILE"
        ),
    ] = None,
    export: Annotated[
        Path | None,
        Option(help="Write figures, tables, graphs and μ here, in place of the page.", metavar="DIR"),
    ] = None,
    formats: Annotated[
        list[str] | None,
        Option("--format", help="svg, pdf, png, csv, tex, graphml, dot or ttl; repeat it.  [default: all]"),
    ] = None,
    match: Annotated[str, Option(help="Export only the files whose paths hold this text.")] = "",
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Redraw finished runs, side by side, or export their figures and tables."""
    if export is None and (formats or match):
        raise ontoprobe.InputError("--format and --match choose what to export.", "Add --export DIR.")
    pages = [ontoprobe.make_report(runs, out, force=force, notify=note)] if out or export is None else []
    files = []
    if export is not None:
        with progress_bar() as progress:
            files = ontoprobe.export_run(
                runs, export, formats=formats, match=match, force=force, progress=progress, notify=note
            )
    if json:
        print_json({"file": str(path)} for path in (*pages, *files))
    else:
        written = [*pages, f"{len(files):,} files to {export}"] if files[1:] else [*pages, *files]
        print(f"Wrote {' and '.join(map(str, written))}.")
