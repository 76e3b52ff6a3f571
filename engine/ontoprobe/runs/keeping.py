"""Keeps a finished run beside its folder, before another takes its place."""

import os
import re
import shutil
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from ontoprobe.io.tables import is_draft, replacing
from ontoprobe.runs.manifest import Manifest, last_name, shown_name

_MAX_NAME = 100


def keep_beside(folder: Path, manifest: Manifest) -> Path:
    """The copy appears whole or not at all. One that a killed run already made is not made again."""
    record = folder / "run.json"
    name = _telling_name(manifest, record.stat().st_mtime)
    for n in count(1):
        kept = folder.with_name(name if n == 1 else f"{name}-{n}")
        if not os.path.lexists(kept):
            break
        if (kept / record.name).is_file() and (kept / record.name).read_bytes() == record.read_bytes():
            return kept
    with replacing(kept) as draft:
        shutil.copytree(folder, draft, symlinks=True, ignore=_transient, copy_function=_copy)
    return kept


def _telling_name(manifest: Manifest, finished_at: float) -> str:
    """Like `2025-03-14-0930-bert-base-uncased-cooking`: when it ended, its models and its first inputs."""
    parts = [
        time.strftime("%Y-%m-%d-%H%M", time.localtime(finished_at)),
        manifest.study or "",
        *(last_name(shown_name(model)) for model in manifest.models),
        *[Path(last_name(given.file)).stem for given in manifest.inputs.values()][:2],
    ]
    return "-".join(re.findall(r"\w+", " ".join(parts))).encode()[:_MAX_NAME].decode(errors="ignore")


def _transient(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name == ".lock" or is_draft(Path(name))]


def _copy(source: str, target: str) -> None:
    """A shard is never written again, so both runs can share its bytes."""
    if Path(source).parent.parent.name == "scores":
        with suppress(OSError):  # not every disk has hard links
            os.link(source, target)
            return
    shutil.copy2(source, target)
