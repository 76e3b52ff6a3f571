"""Reading a text file, with errors that users can act on."""

from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import Path

from ontoprobe.errors import InputError, Source

Readable = Path | Traversable


def read_lines(file: Readable) -> Iterator[tuple[str, Source]]:
    """Each line without its line end, as it is read."""
    try:
        with file.open("r", encoding="utf-8-sig", errors="replace") as lines:
            for number, line in enumerate(lines, 1):
                source = Source(str(file), number)
                if "\N{REPLACEMENT CHARACTER}" in line or "\0" in line:
                    raise InputError("This is not UTF-8 text.", "Save it as UTF-8.", source)
                yield line.removesuffix("\n"), source
    except OSError as error:
        raise InputError(
            f"Cannot read it: {error.strerror}.", "Check the path.", Source(str(file))
        ) from error
