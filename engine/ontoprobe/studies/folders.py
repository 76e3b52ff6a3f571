"""Tells what the files of a folder hold, before a reader is chosen for each."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from ontoprobe.documents import read_lines
from ontoprobe.facts import unpacked
from ontoprobe.tables import header_words

_LINES_SEARCHED = 50


def visible_files(folder: Path, *patterns: str) -> list[Path]:
    return sorted(
        file
        for pattern in patterns
        for file in folder.glob(pattern)
        if file.is_file() and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def possible_headers(file: Path) -> list[set[str]]:
    """The cells of each line near the top, whatever the separator, as `column_names`."""
    lines = islice(read_lines(file, opener=unpacked), _LINES_SEARCHED)
    return [column_names(re.split(r"[,;\t|]", line)) for line, _ in lines]


def column_names(cells: Iterable[str]) -> set[str]:
    return {"".join(header_words(cell)) for cell in cells}
