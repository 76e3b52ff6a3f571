"""Reading a text file, with errors that users can act on."""

import io
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import IO, Any
from unicodedata import normalize

from ontoprobe.errors import InputError, Source, unreadable

MAX_LINE = 10_000_000  # characters; a line of a published data set may hold all the evidence for a fact

Readable = Path | Traversable


def plain(text: str) -> str:
    """A no-break space or a detached accent looks like the usual one, but is other tokens to a model."""
    return normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")


def decode_lines(raw: IO[bytes], file: str, max_line: int = MAX_LINE) -> Iterator[str]:
    """The one place where a user's bytes become text. Any line end is given as a line feed."""
    number, remedy = 1, 'Save it as UTF-8, which Excel calls "CSV UTF-8".'
    with io.TextIOWrapper(raw, "utf-8-sig") as stream:
        try:
            for line in iter(partial(stream.readline, max_line + 1), ""):
                if "\0" in line:
                    raise InputError("This is not UTF-8 text.", remedy, Source(file, number))
                if len(line) > max_line and not line.endswith("\n"):
                    cause = f"The line has over {max_line:,} characters."
                    raise InputError(cause, "Check that this is the right file.", Source(file, number))
                yield line
                number += 1
        except UnicodeDecodeError as error:  # it is raised for a whole block, some lines ahead
            number += len(error.object[: error.start + 1].splitlines()) - 1
            raise InputError("This is not UTF-8 text.", remedy, Source(file, number)) from error


def read_lines(
    file: Readable,
    *,
    max_line: int = MAX_LINE,
    opener: Callable[[Any], AbstractContextManager[IO[bytes]]] = lambda file: file.open("rb"),
) -> Iterator[tuple[str, Source]]:
    """Each line as it is read, in `plain` spelling, without its line end and the spaces before that."""
    name = str(file)
    try:
        with opener(file) as raw:
            for number, line in enumerate(decode_lines(raw, name, max_line), 1):
                yield plain(line.removesuffix("\n")).rstrip(" "), Source(name, number)
    except OSError as error:
        raise unreadable(name, error) from error


def read_text(file: Readable, *, max_length: int) -> str:
    """The lines of `read_lines`, each with a line feed."""
    lines, length = [], 0
    for line, _ in read_lines(file, max_line=max_length):
        length += len(line) + 1
        if length > max_length:
            cause = f"The file has over {max_length:,} characters."
            raise InputError(cause, "Keep only the part that you need.", Source(str(file)))
        lines.append(f"{line}\n")
    return "".join(lines)
