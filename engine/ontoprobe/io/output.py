"""The guard on every file that a user names for a result, so that none of their own is destroyed."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from ontoprobe.errors import InputError, Source
from ontoprobe.io.cache import cache_folder, checksum
from ontoprobe.io.drafts import replacing

_ATTRIBUTE = "user.ontoprobe"
_BEGAN = "began"  # a file as old as the record
_REMEDY = "Choose another name, or add --force (force=True) to replace it."


@dataclass(frozen=True)
class Output:
    """A file is replaced only if it is an unedited output of the same kind, or would not change.

    An output is known by a digest of its kind and content. That names an empty file in the cache and, where
    the disk allows, an extended attribute of the output holds it too, which outlives the cache.
    """

    path: Path
    kind: str  # what it holds, like "fact table"
    force: bool = False

    def check(self, start: bytes = b"") -> None:
        """Refuses before long work what `writing` would refuse after it. Any such output has this `start`.

        A file that is older than the record may be an output whose record was lost. Only the result can tell.
        """
        if not self.is_replaceable() and (_would_be_recorded(self.path) or not _starts(self.path, start)):
            raise self._refusal(_REMEDY)

    @contextmanager
    def writing(self, *, costly: bool = False) -> Iterator[Path]:
        """Yields a path to write to. A `costly` result that may not replace the file is put beside it."""
        with replacing(self.path) as draft:
            yield draft
            written = checksum(draft)
            if not self.is_replaceable(written):
                if not costly:
                    raise self._refusal(_REMEDY)
                beside = draft.rename(free_name(self.path, "new"))
                raise self._refusal(f"The result is in {beside.name}, beside it.")
            if sys.platform == "linux":
                with suppress(OSError):
                    os.setxattr(draft, _ATTRIBUTE, self._record(written).name.encode())
            with suppress(OSError):
                _records().mkdir(parents=True, exist_ok=True)
                self._record(written).touch()
                (_records() / _BEGAN).touch(exist_ok=False)

    def is_replaceable(self, by: str = "") -> bool:
        """Whether the file may be overwritten. `by` is the new content's checksum, where that is known."""
        if not os.path.lexists(self.path):
            return True
        if self.path.exists() and not self.path.is_file():
            raise InputError("This is a folder or a device.", "Name a file.", Source(str(self.path)))
        with suppress(OSError):
            # An empty file, such as `mktemp` makes, has nothing to lose.
            existing = checksum(self.path if self.path.exists() and not self.force else b"")
            return existing in (by, checksum(b"")) or self._is_recorded(existing)
        return False

    def _is_recorded(self, content: str) -> bool:
        record = self._record(content)
        if sys.platform == "linux":
            with suppress(OSError):
                if os.getxattr(self.path, _ATTRIBUTE) == record.name.encode():
                    return True
        return record.exists()

    def _record(self, content: str) -> Path:
        return _records() / checksum(f"{self.kind}\n{content}".encode())

    def _refusal(self, remedy: str) -> InputError:
        return InputError("This file exists, and may hold your edits.", remedy, Source(str(self.path)))


def free_name(path: Path, mark: str) -> Path:
    """An unused name beside `path`, such as `facts.new.csv`, or `facts.new-2.csv` if that is taken."""
    names = (path.with_stem(f"{path.stem}.{mark}{f'-{n}' if n > 1 else ''}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _records() -> Path:
    return cache_folder("written")


def _would_be_recorded(path: Path) -> bool:
    """Whether the record was already kept when the file was last written."""
    try:
        began = (_records() / _BEGAN).stat().st_mtime_ns
        return os.access(_records(), os.W_OK) and began < path.stat().st_mtime_ns
    except OSError:
        return False


def _starts(path: Path, start: bytes) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(start)) == start
    return False
