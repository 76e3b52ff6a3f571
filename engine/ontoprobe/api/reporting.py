"""Finished runs as pages, figures and files, with no model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

import polars as pl

from ontoprobe.api.paths import File, as_path, listed
from ontoprobe.callbacks import Notify, Progress, no_notes, no_progress
from ontoprobe.charts import Chart
from ontoprobe.errors import InputError, Source, did_you_mean
from ontoprobe.extras import require
from ontoprobe.io.cache import checksum
from ontoprobe.io.output import Output
from ontoprobe.report import (
    charts_of,
    differences,
    join_runs,
    note_on_methods,
    render_report,
    render_studies,
    shareable,
    study_heading,
    study_tables,
)
from ontoprobe.report.export import (
    FORMATS,
    RDF_FILE,
    TABLE_FORMATS,
    TableCaption,
    export_files,
    table_captions,
    verdict_table,
)
from ontoprobe.runs import (
    ANNOTATED,
    AUDIT,
    REPORT,
    RUN_AGAIN,
    STUDY,
    Results,
    RunFolder,
    StudyResults,
    is_run,
)

Run = File | Results | StudyResults
Runs = Run | Sequence[Run]
_CaptionedTables = tuple[dict[str, pl.DataFrame], dict[str, TableCaption]]


class Figures(dict[str, Chart]):
    """Figures by name. The start of a name is enough, where only one figure has it."""

    def __missing__(self, start: str) -> Chart:
        matches = [name for name in self if name.startswith(start)]
        if len(matches) != 1:
            cause = "Several figures start" if matches else "No figure starts"
            raise KeyError(f"{cause} with {start!r}. Choose one of {', '.join(matches or self)}.")
        return self[matches[0]]

    def __repr__(self) -> str:
        return "\n".join(self) or "No figures"


def open_run(folder: File) -> Results | StudyResults:
    """Reads the tables of a finished run or study."""
    run = _read(folder)
    return replace(run, page=_page(*_opened(run)))


def _read(folder: File) -> Results | StudyResults:
    path = as_path(folder)
    if (path / STUDY / "run.json").is_file() and (path / "config.json").is_file():
        path /= STUDY  # finetune keeps its run inside the model's folder
    if not (path / "run.json").is_file() or (manifest := RunFolder(path).stored) is None:
        raise InputError("There is no run here.", "Give the folder that --out named.", Source(str(path)))
    if not manifest.finished:
        raise InputError("This run did not finish.", RUN_AGAIN, Source(str(path)))
    return StudyResults.read(path, manifest) if manifest.study else Results.read(path, manifest)


def make_report(
    runs: Runs, out: File | None = None, *, force: bool = False, notify: Notify = no_notes
) -> Path:
    """Writes one page for the runs: by default a single run's report.html, or else comparison.html."""
    main, studies = _opened(runs)
    first, *others = main or studies
    path = as_path(out) or (Path("comparison.html") if others else first.folder / REPORT)
    if path.suffix.lower() not in (".html", ".htm"):
        remedy = "End its name in .html. For figures and tables, use --export."
        raise InputError("A report is an HTML file.", remedy, Source(str(path)))
    page = _page(main, studies).encode()
    _note_methods([*main, *studies], notify)
    holder = RunFolder(path.parent, notify) if path.name == REPORT and is_run(path.parent) else None
    if holder and holder.stored and not force:
        if out is None and not holder.stored.repeats(first.manifest):
            cause = "Another run has taken this one's folder."
            raise InputError(cause, "Name a file for the page.", Source(str(path.parent)))
        holder.spare(REPORT, checksum(page), first.manifest)
    with Output(path, "report", force or holder is not None).writing() as draft:
        draft.write_bytes(page)
    return path


def figures(runs: Runs) -> Figures:
    """Returns every figure of the runs' report, by name. Each shows itself in a notebook, and has `save`."""
    return Figures({chart.name: chart for chart in _charts(*_shared(runs))})


def compare(runs: Runs, *, notify: Notify = no_notes) -> pl.DataFrame:
    """Returns the paired differences between the runs' models, on the probes that both of a pair scored."""
    main, _ = _opened(runs)
    if not main:
        raise InputError("Studies have no paired differences.", "Put them side by side with `report`.")
    _note_methods(main, notify)
    return differences(main)


def export_run(
    runs: Runs,
    out: File,
    *,
    formats: str | Sequence[str] | None = None,
    match: str = "",
    force: bool = False,
    progress: Progress = no_progress,
    notify: Notify = no_notes,
) -> list[Path]:
    """Writes figures, tables, graphs and μ as files in `out`. `match` keeps the paths that hold its text."""
    chosen = {form.lower().lstrip(".") for form in listed(formats or FORMATS)}
    for form in chosen.difference(FORMATS):
        remedy = f"{did_you_mean(form, FORMATS)}The formats are {', '.join(FORMATS)}."
        raise InputError(f"There is no format {form!r}.", remedy)
    main, studies = _shared(runs)
    _note_methods([*main, *studies], notify)
    tables, captions = _run_tables(main, chosen) if main else _study_tables(studies)
    files = export_files(_charts(main, studies), tables, captions, chosen)
    files |= _annotations(studies) if "ttl" in chosen else {}
    wanted = [name for name in files if match.lower() in name]
    if not wanted:
        examples = f"Names are like {', '.join(list(files)[:: len(files) // 3 + 1])}."
        raise InputError("No file of these formats matches.", examples if files else "Choose other formats.")
    if RDF_FILE in wanted:
        try:
            require("rdf", RDF_FILE)
        except InputError as error:
            if formats:
                raise
            notify(f"Left out: {error}")
            wanted.remove(RDF_FILE)
    outputs = {name: Output(as_path(out) / name, "export", force) for name in wanted}
    # Files that may be edited come first. Each is either the same again or refused, before any other changes.
    for done, name in enumerate(sorted(wanted, key=lambda name: outputs[name].is_replaceable()), 1):
        with outputs[name].writing() as draft:
            files[name](draft)
        progress("Writing files", done, len(wanted))
    return [output.path for output in outputs.values()]


def _run_tables(runs: Sequence[Results], formats: set[str]) -> _CaptionedTables:
    joined = join_runs(runs)
    tables = dict(joined.tables)
    if not formats.isdisjoint(TABLE_FORMATS):
        tables["differences"] = joined.differences()
        tables["verdicts"] = verdict_table(join_runs(runs, brief=True)["links"])
    source = f"From {', '.join(entrant.label for entrant in joined.entrants)}."
    return tables, table_captions(tables, "run", source, joined.note_on_intervals, joined.note_on_bar)


def _study_tables(studies: Sequence[StudyResults]) -> _CaptionedTables:
    tables = study_tables(studies)
    return tables, table_captions(tables, "study", f"{'; '.join(map(study_heading, studies))}.")


def _annotations(studies: Sequence[StudyResults]) -> dict[str, Callable[[Path], None]]:
    """Each audit's annotated.ttl is copied from its folder."""

    def copy(audit: StudyResults, draft: Path) -> None:
        draft.write_bytes(audit.manifest.verified(audit.folder, ANNOTATED).read_bytes())

    return {
        ANNOTATED.replace(".", f"-{n}.") if studies[1:] else ANNOTATED: partial(copy, study)
        for n, study in enumerate(studies, 1)
        if study.manifest.study == AUDIT
    }


def _note_methods(runs: Sequence[Results | StudyResults], notify: Notify) -> None:
    if caution := note_on_methods(runs):
        notify(caution)


def _shared(runs: Runs) -> tuple[list[Results], list[StudyResults]]:
    """Reads the runs, and takes this machine's paths out of them."""
    main, studies = _opened(runs)
    return shareable(main), shareable(studies)


def _page(main: list[Results], studies: list[StudyResults]) -> str:
    return render_report(main) if main else render_studies(studies)


def _charts(main: list[Results], studies: list[StudyResults]) -> Iterator[Chart]:
    if main:
        yield from charts_of(main)
    for n, study in enumerate(studies, 1):
        for chart in (chart.captioned(study_heading(study)) for chart in study.charts):
            yield replace(chart, name=f"{chart.name}-{n}") if studies[1:] else chart


def _opened(runs: Runs) -> tuple[list[Results], list[StudyResults]]:
    """Reads the runs, and returns those of frames and links, and the studies. One list must be empty."""
    requested = runs if isinstance(runs, Sequence) and not isinstance(runs, str) else [runs]
    opened = [_read(run) if isinstance(run, str | PathLike) else run for run in requested]
    main = [run for run in opened if isinstance(run, Results)]
    studies = [run for run in opened if isinstance(run, StudyResults)]
    if not opened:
        raise InputError("There is no run to report.", "Give at least one run's folder.")
    if main and studies:
        cause = f"This is a study, and {main[0].folder} is a run of frames and links."
        raise InputError(cause, "Report them apart.", Source(str(studies[0].folder)))
    return main, studies
