"""Tells what the files of a folder hold, before a reader is chosen for each."""

from collections.abc import Iterable
from pathlib import Path

from ontoprobe.io.archives import inner_suffix
from ontoprobe.io.tables import column_letters, top_rows
from ontoprobe.runs import is_run

_HIDDEN = (".", "~$")  # Excel marks an open workbook with a file of the second kind


def visible_files(folder: Path, *patterns: str) -> list[Path]:
    """Lists the files that match, except hidden ones and those in run folders.

    A repeated command would otherwise take its own tables for input.
    """
    runs = {manifest.parent for manifest in folder.glob("*/**/run.json") if is_run(manifest.parent)}
    return sorted(
        file
        for pattern in patterns
        for file in folder.glob(pattern)
        if file.is_file()
        and runs.isdisjoint(file.parents)
        and not any(part.startswith(_HIDDEN) for part in file.relative_to(folder).parts)
    )


def possible_headers(file: Path) -> list[set[str]]:
    """Gives the column names that each row near the file's top would make. A packed file has none."""
    return [] if inner_suffix(file) != file.suffix.lower() else list(map(column_names, top_rows(file)))


def column_names(cells: Iterable[str]) -> set[str]:
    return set(map(column_letters, cells))
