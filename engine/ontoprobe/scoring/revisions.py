"""Which version of a model a name or a folder stands for. Importing this needs no torch."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from ontoprobe.errors import InputError
from ontoprobe.io.cache import checksum
from ontoprobe.scoring.options import model_files


def revision_of(location: str, wanted: str | None, fetch: Callable[..., object]) -> str:
    """The digest of a folder's files, or the hub's commit for the `wanted` branch or tag.

    `fetch` gives the path of a file from the hub.
    """
    if Path(location).is_dir():
        return folder_digest(Path(location))
    # The hub's cache keeps each file in a folder that is named after the commit.
    return Path(str(fetch(location, "config.json", revision=wanted))).parent.name


def changed_while_in_use(name: str) -> InputError:
    return InputError(f"The files of {name} changed while it was in use.", "Start again.")


def locate(name: str) -> tuple[str, str | None]:
    """Splits NAME@REVISION. No name on the hub holds an @, but a folder's may."""
    if Path(name).is_dir():
        if not Path(name, "config.json").is_file():
            raise InputError(
                f"The folder {name!r} has no config.json.", "Give one that save_pretrained wrote."
            )
        return name, None
    location, has_revision, revision = name.partition("@")
    if has_revision and location and Path(location, "config.json").is_file():
        raise InputError(
            f"{location} is a folder, and only a model on the hub has revisions.",
            "Give the folder of the checkpoint that you mean.",
        )
    if name.startswith((".", "/", "~")):
        raise InputError(f"There is no folder {name!r}.", "Give a model's folder, or its name on the hub.")
    if has_revision and not revision:
        raise InputError(
            f"{name} has no revision after its @.", "Add a branch, tag or commit, or remove the @."
        )
    return location, revision or None


def folder_digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in model_files(folder):
        status = path.stat()
        version = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        digest.update(path.name.encode() + bytes.fromhex(_checksum_of(path.resolve(), version)))
    return digest.hexdigest()


@lru_cache(maxsize=1024)
def _checksum_of(path: Path, _version: tuple[int, ...]) -> str:
    """Weights are read once while they are unchanged. No program can set `st_ctime` back."""
    return checksum(path)
