"""Reads a file that may be packed, as a stream."""

import bz2
import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ontoprobe.errors import InputError, Source

_OPENERS: dict[str, Callable[[Path, str], Any]] = {".gz": gzip.open, ".bz2": bz2.open}
_BUFFER_BYTES = 2**18  # an entity's line is long, and small buffers make reading it slow


def is_packed(path: Path) -> bool:
    return path.suffix.lower() in _OPENERS


def inner_suffix(path: Path) -> str:
    return (path.with_suffix("") if is_packed(path) else path).suffix.lower()


@contextmanager
def unpacked(path: Path) -> Iterator[io.BufferedReader]:
    """The file's content, after any byte-order mark."""
    source = Source(str(path))
    try:
        with io.BufferedReader(_OPENERS.get(path.suffix.lower(), open)(path, "rb"), _BUFFER_BYTES) as stream:
            if stream.peek().startswith(codecs.BOM_UTF8):
                stream.read(len(codecs.BOM_UTF8))
            yield stream
    except (OSError, EOFError, zlib.error) as error:
        if reason := getattr(error, "strerror", None):
            raise InputError(f"The file cannot be read: {reason}.", "Check the path.", source) from error
        remedy = "Download it again, or unpack it and remove a last line that is cut short."
        raise InputError(f"The file cannot be unpacked: {error}.", remedy, source) from error
