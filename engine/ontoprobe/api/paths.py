"""Files as callers name them."""

from os import PathLike
from pathlib import Path

from ontoprobe.errors import InputError, Source

File = str | PathLike[str]


def as_path(file: File | None) -> Path | None:
    return None if file is None else Path(file).expanduser()


def output_path(out: File, *inputs: File | None) -> Path:
    """Refuses to write over an input."""
    path = Path(out).expanduser()
    if any(given and given.resolve() == path.resolve() for given in map(as_path, inputs)):
        raise InputError("This is also an input.", "Choose another file with --out.", Source(str(path)))
    return path
