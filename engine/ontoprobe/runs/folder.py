"""The run folder: whose it is, how its files are replaced, and how an earlier run is kept."""

import json
import os
import re
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from ontoprobe.callbacks import Notify, no_notes
from ontoprobe.errors import InputError, Source
from ontoprobe.io.cache import checksum
from ontoprobe.io.drafts import drafting, is_draft, replacing, sweep_drafts, sync
from ontoprobe.io.output import Output, free_name
from ontoprobe.runs.manifest import FORMAT_VERSION, PRODUCT, Manifest, last_name, shown_name

REPORT = "report.html"
_MANIFEST = "run.json"
_SCORES = "scores"
_LOCK = ".lock"
_MAX_NAME_BYTES = 100


class RunFolder:
    def __init__(self, path: Path, notify: Notify = no_notes, *, is_default: bool = False) -> None:
        """Refuses a folder that holds anything but a run, and writes nothing yet."""
        self.path, self._notify, self._is_default = path, notify, is_default
        self.manifest, self.probes = path / _MANIFEST, path / "probes.jsonl"
        self.scores = path / _SCORES
        self.stored = self._inspect()

    @classmethod
    def chosen(cls, out: Path | None, *, default: str, notify: Notify) -> "RunFolder":
        """The folder `out`, or else the default. Nobody asked to replace a run there, so that run is kept."""
        return cls(out or Path(default), notify, is_default=out is None)

    @contextmanager
    def writing(self, study: str | None = None) -> Iterator[None]:
        """Locks the folder for a study, or for a run of frames and links if `study` is None."""
        self._claim(study)  # It is checked before the lock too, whose file would litter another's folder.
        lock = FileLock(self.path / _LOCK, timeout=0)
        try:
            lock.acquire()
        except Timeout as error:
            raise self._error(
                "Another run is writing here.", "Wait for it, or choose another folder."
            ) from error
        except OSError as error:
            raise self._error(
                f"The folder cannot be written: {error.strerror}.", "Choose another."
            ) from error
        try:
            self._claim(study)
            for folder in (self.path, *self.path.glob("[!.]*/"), *self.scores.glob("*/")):
                sweep_drafts(folder)
            yield
        finally:
            lock.release()

    def begin(self, manifest: Manifest) -> None:
        """Marks the folder as a run's. A finished run in it stays whole until `publishing`."""
        if not (self.stored and self.stored.finished):
            self.write_manifest(manifest)
        elif self._is_default and not manifest.repeats(self.stored):
            kept = _keep_beside(self.path, self.stored)
            self._notify(f"The earlier run had other inputs, settings or models. It is kept in {kept}.")

    @contextmanager
    def publishing(self, manifest: Manifest) -> Iterator[Path]:
        """Yields a folder to write the results to. If the block succeeds, its files replace the run's."""
        with drafting(self.path, self.path) as draft:
            yield draft
            files = [file for file in draft.rglob("*") if file.is_file()]
            written = {file.relative_to(draft).as_posix(): checksum(file) for file in sorted(files)}
            for name, new_checksum in written.items():
                self.spare(name, new_checksum, manifest)
            manifest = replace(manifest, checksums=self._still_there(written) | written)
            _write(manifest, draft / self.manifest.name)
            # From here to the last rename the files are of two runs, and the manifest says so.
            self.write_manifest(replace(manifest, finished=False))
            targets = [self.path / file.relative_to(draft) for file in files]
            for file, target in zip(files, targets, strict=True):
                target.parent.mkdir(parents=True, exist_ok=True)
                file.replace(target)
            for folder in {target.parent for target in targets}:
                sync(folder)
            (draft / self.manifest.name).replace(self.manifest)
            sync(self.path)

    def spare(self, name: str, new_checksum: str, manifest: Manifest) -> None:
        """Renames a file that other content is about to replace, if the file is the user's.

        A file is the user's if it is an input, if no run wrote it, or if it was edited and is not a table.
        """
        path = self.path / name
        if not path.is_file() or (old_checksum := checksum(path)) == new_checksum:
            return
        recorded = self.stored.checksums if self.stored and self.stored.finished else {}
        is_table = name in recorded and path.suffix in (".csv", ".parquet")
        is_redrawn = name == REPORT and Output(path, "report").is_replaceable()
        is_edited = recorded and old_checksum != recorded.get(name) and not (is_table or is_redrawn)
        if is_edited or old_checksum in (record.sha256 for record in manifest.inputs.values()):
            self._notify(
                f"{path} may hold your work, and is kept as {path.rename(free_name(path, 'kept')).name}."
            )

    def _still_there(self, written: Mapping[str, str]) -> dict[str, str]:
        """The earlier checksums of the files that are not written again, such as a probe set that was run."""
        earlier = self.stored.checksums if self.stored else {}
        return {name: earlier[name] for name in earlier.keys() - written if (self.path / name).is_file()}

    def write_manifest(self, manifest: Manifest) -> None:
        _write(manifest, self.manifest)

    def _claim(self, study: str | None) -> None:
        self.stored = self._inspect()
        if self.stored and self.stored.study != study:
            held = f"the study {self.stored.study}" if self.stored.study else "a run of frames and links"
            raise self._error(f"This folder holds {held}.", "Choose another with --out.")

    def _inspect(self) -> Manifest | None:
        """The stored manifest, or None if the folder holds at most a killed run's lock and drafts."""
        try:
            is_new = all(entry.name == _LOCK or is_draft(entry) for entry in self.path.iterdir())
        except OSError:
            is_new = not os.path.lexists(self.path)
        return None if is_new else self._read_manifest()

    def _read_manifest(self) -> Manifest:
        try:
            stored = json.loads(self.manifest.read_bytes())
            version = int(stored["format_version"]) if stored["product"] == PRODUCT else None
        except (OSError, ValueError, LookupError, TypeError):
            version = None
        if version is None:
            raise self._error(
                "This is not a run folder, and it is not empty.", "Choose a new folder with --out."
            )
        if version > FORMAT_VERSION:
            cause = f"This run has format version {version}, and this ontoprobe reads up to {FORMAT_VERSION}."
            raise self._error(cause, "Upgrade ontoprobe, or choose another folder.")
        try:
            return msgspec.convert({"method_version": 1, **stored}, Manifest)
        except msgspec.ValidationError as error:
            raise self._error(f"Its run.json is damaged: {error}.", "Choose another folder.") from error

    def _error(self, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, Source(str(self.path)))


def is_run(folder: Path) -> bool:
    try:
        return RunFolder(folder).stored is not None
    except InputError:
        return False


def _write(manifest: Manifest, path: Path) -> None:
    with replacing(path) as draft:
        draft.write_text(json.dumps(asdict(manifest), indent=2, default=str) + "\n", encoding="utf-8")


def _keep_beside(folder: Path, manifest: Manifest) -> Path:
    """Copies a finished run to a folder beside it, whole or not at all, unless a killed run already did."""
    record = folder / _MANIFEST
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
    """The name tells a run's end, models and first inputs: `2025-03-14-0930-bert-base-uncased-cooking`."""
    parts = [
        time.strftime("%Y-%m-%d-%H%M", time.localtime(finished_at)),
        manifest.study or "",
        *(last_name(shown_name(model)) for model in manifest.models),
        *[Path(last_name(record.file)).stem for record in manifest.inputs.values()][:2],
    ]
    return "-".join(re.findall(r"\w+", " ".join(parts))).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")


def _transient(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name == _LOCK or is_draft(Path(name))]


def _copy(source: str, target: str) -> None:
    """A shard is never written again, so both runs can share its bytes."""
    if Path(source).parent.parent.name == _SCORES:
        with suppress(OSError):  # Not every disk has hard links.
            os.link(source, target)
            return
    shutil.copy2(source, target)
