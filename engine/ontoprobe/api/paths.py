"""Files and names as callers give them."""

from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import overload

from ontoprobe.errors import InputError, Source
from ontoprobe.frames import Frames, load_frames, load_library

File = str | PathLike[str]


def listed(given: str | Iterable[str]) -> Iterable[str]:
    """One string, or several."""
    return [given] if isinstance(given, str) else given


def listed_files(given: File | Iterable[File]) -> Iterable[File]:
    """One file, or several."""
    return [given] if isinstance(given, str | PathLike) else given


@overload
def as_path(file: File) -> Path: ...
@overload
def as_path(file: None) -> None: ...
def as_path(file: File | None) -> Path | None:
    return None if file is None else Path(file).expanduser()


def choose_frames(
    file: File | None, library: bool, read: Callable[[Path | None], Frames] = load_frames
) -> Frames:
    if file and library:
        raise InputError(
            "A run takes its events from one place.", "Give --frames or --library.", Source(str(file))
        )
    return load_library() if library else read(as_path(file))


def output_path(out: File, *inputs: File | None) -> Path:
    """Refuses to write over an input."""
    path = as_path(out)
    if any(as_path(given).resolve() == path.resolve() for given in inputs if given is not None):
        raise InputError("This is also an input.", "Choose another file with --out.", Source(str(path)))
    return path
