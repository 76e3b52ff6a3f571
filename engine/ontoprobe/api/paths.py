"""Files as callers name them."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path

from ontoprobe.errors import InputError, Source
from ontoprobe.frames import Frames, load_frames, load_library

File = str | PathLike[str]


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
    path = Path(out).expanduser()
    if any(given and given.resolve() == path.resolve() for given in map(as_path, inputs)):
        raise InputError("This is also an input.", "Choose another file with --out.", Source(str(path)))
    return path
