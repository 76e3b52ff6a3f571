"""Files that only save work. One that is lost, damaged or cannot be written is made again."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder(name: str) -> Path:
    """Where things are kept for all runs. It may not exist, and may not be writable."""
    return Path(os.environ.get("ONTOPROBE_CACHE") or user_cache_path("ontoprobe")) / name


def checksum(content: bytes | Path) -> str:
    """The SHA-256 of some bytes, or of a file's."""
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()
    with content.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_cached(path: Path, data: bytes) -> None:
    """Writes with no draft and no wait for the disk, since the first line's checksum shows any damage."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(f"{checksum(data)}\n".encode() + data)


def read_cached(path: Path) -> bytes | None:
    """What `write_cached` wrote, if all of it is still there."""
    try:
        expected, _, data = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return data if expected == checksum(data).encode() else None
