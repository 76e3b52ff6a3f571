"""Reads a file that may be packed, as a stream."""

import bz2
import codecs
import gzip
import io
import math
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ontoprobe.errors import InputError, Source, unreadable

MAX_BYTES = 100_000_000  # of any file that is read whole
MAX_RATIO = 200
_ALWAYS_UNPACKED = 5_000_000  # bytes
_OPENERS: dict[str, Callable[[Path, str], Any]] = {".gz": gzip.open, ".bz2": bz2.open}
_BUFFER_BYTES = 2**18  # an entity's line is long, and small buffers make reading it slow


class _Unpacking(io.RawIOBase):
    def __init__(self, path: Path) -> None:
        self._source = Source(str(path))
        self._room = max(MAX_RATIO * path.stat().st_size, _ALWAYS_UNPACKED) if path.is_file() else math.inf
        self._stream = _OPENERS[path.suffix.lower()](path, "rb")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        n_bytes: int = self._stream.readinto(buffer)
        self._room -= n_bytes
        if self._room < 0:
            cause = f"It unpacks to over {MAX_RATIO} times its size."
            raise InputError(cause, "If that is right, unpack it first.", self._source)
        return n_bytes

    def close(self) -> None:
        self._stream.close()
        super().close()


def is_packed(path: Path) -> bool:
    return path.suffix.lower() in _OPENERS


def inner_suffix(path: Path) -> str:
    """The ending that tells the file's format: `.ttl` for both `dump.ttl` and `dump.TTL.gz`."""
    return (path.with_suffix("") if is_packed(path) else path).suffix.lower()


@contextmanager
def unpacked(path: Path) -> Iterator[io.BufferedReader]:
    """Yields the file's unpacked content as a stream, which starts after any byte-order mark."""
    source = Source(str(path))
    try:
        raw: Any = _Unpacking(path) if is_packed(path) else io.FileIO(path)
        with io.BufferedReader(raw, _BUFFER_BYTES) as stream:
            if stream.peek().startswith(codecs.BOM_UTF8):
                stream.read(len(codecs.BOM_UTF8))
            yield stream
    except (OSError, EOFError, zlib.error) as error:
        if isinstance(error, OSError) and error.strerror:
            raise unreadable(path, error) from error
        remedy = "Download it again, or unpack it and remove a last line that is cut short."
        raise InputError(f"The file cannot be unpacked: {error}.", remedy, source) from error


def read_whole(path: Path, remedy: str) -> bytes:
    """The unpacked content of a file that cannot be streamed. `remedy` is for a file that is too large."""
    with unpacked(path) as stream:
        content = stream.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise InputError(f"It holds over {MAX_BYTES // 10**6} MB.", remedy, Source(str(path)))
    return content
