"""Writes files so that a reader sees the old one or the whole new one, never a part."""

import os
import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from filelock import FileLock

from ontoprobe.errors import InputError, Source

_DRAFT = re.compile(r"\.writing-[0-9a-f]{12}(\.lock)?")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a path to write to, which takes the place of `path` if the block succeeds."""
    with drafting(path.parent, path) as folder:
        draft = folder / path.name
        yield draft
        for written in (*draft.rglob("*"), draft):
            sync(written)
        draft.replace(path)
        sync(path.parent)


@contextmanager
def drafting(parent: Path, target: Path) -> Iterator[Path]:
    """Yields a hidden folder in `parent`, and removes it afterwards. Errors name `target`."""
    folder = parent / f".writing-{uuid.uuid4().hex[:12]}"
    try:
        parent.mkdir(parents=True, exist_ok=True)
        sweep_drafts(parent)
        with _holding(folder, timeout=-1):
            folder.mkdir()
            yield folder
    except Exception as error:
        # Polars raises an error of its own for a full disk, and only its text tells the cause.
        if not isinstance(error, OSError) and "(os error" not in str(error):
            raise
        reason = getattr(error, "strerror", None) or str(error).rpartition(": ")[2].partition(" (os error")[0]
        raise InputError(
            f"The file cannot be written: {reason}.",
            "Make room, or name a file in a folder that you may write to.",
            Source(str(Path(*(part for part in target.parts if not _DRAFT.fullmatch(part))))),
        ) from error


def is_draft(path: Path) -> bool:
    return bool(_DRAFT.fullmatch(path.name))


def sweep_drafts(parent: Path) -> None:
    """Removes what killed writers left. A living writer holds its draft's lock."""
    for folder in {entry.with_suffix("") for entry in parent.glob(".writing-*") if is_draft(entry)}:
        with suppress(OSError), _holding(folder, timeout=0):
            pass


@contextmanager
def _holding(folder: Path, timeout: float) -> Iterator[None]:
    lock = folder.with_suffix(".lock")
    with FileLock(lock, timeout=timeout):
        try:
            yield
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            with suppress(OSError):
                lock.unlink()


def sync(path: Path) -> None:
    """Waits until a file's bytes, or a folder's names, would survive a loss of power."""
    is_folder = path.is_dir()
    with suppress(OSError) if is_folder else nullcontext():  # Windows and some mounts cannot sync a folder
        descriptor = os.open(path, os.O_RDONLY if is_folder else os.O_RDWR)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
