"""The run folder: whose it is, and what it holds."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from importlib.metadata import version
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from ontoprobe.errors import InputError, Source
from ontoprobe.runs.backend import Backend
from ontoprobe.scoring import Scorer
from ontoprobe.tables import drafting, is_draft, replacing, sweep_drafts, sync

FORMAT_VERSION = 1
_PRODUCT = "ontoprobe"
_LIBRARIES = (
    _PRODUCT,
    "torch",
    "transformers",
    "tokenizers",
    "numpy",
    "polars",
    "lemminflect",
    "inflect",
    "wordfreq",
)
_LOCK = ".lock"


@dataclass(frozen=True, kw_only=True)
class ModelRecord:
    name: str
    revision: str
    precision: str
    arithmetic: str
    device: str
    new_sentences: int = 0
    reused_sentences: int = 0
    passes: int = 0
    model_seconds: float = 0.0
    workers: int = 0  # how many of a cluster's workers scored; passes and seconds are their sums
    note: str = ""  # what a reader of its figures must know

    @classmethod
    def of(cls, scorer: Scorer | Backend) -> "ModelRecord":
        """The model, and its work so far."""
        usage = scorer.usage
        return cls(**asdict(scorer.identity), passes=usage.passes, model_seconds=round(usage.seconds, 2))


@dataclass(frozen=True)
class InputRecord:
    file: str
    sha256: str

    @classmethod
    def of(cls, path: Path) -> "InputRecord":
        with path.open("rb") as file:
            return cls(str(path), hashlib.file_digest(file, "sha256").hexdigest())


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """run.json"""

    product: str = _PRODUCT
    format_version: int = FORMAT_VERSION
    study: str | None = None  # None for the main job
    finished: bool = False  # until then, the folder's tables may be those of an earlier run
    models: tuple[ModelRecord, ...]
    seed: int | None  # None for a given probe set
    settings: dict[str, object]
    inputs: dict[str, InputRecord]
    n_probes: int
    seconds: float = 0.0
    libraries: dict[str, str] = field(default_factory=lambda: {name: version(name) for name in _LIBRARIES})


class RunFolder:
    def __init__(self, path: Path) -> None:
        """Refuses a folder that holds anything but a run, and writes nothing yet."""
        self.path = path
        self.manifest, self.probes = path / "run.json", path / "probes.jsonl"
        self.scores = path / "scores"
        self.stored = self._inspect()

    @contextmanager
    def writing(self, study: str | None = None) -> Iterator[None]:
        self._claim(study)  # before the lock too, whose file would litter somebody else's folder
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

    @contextmanager
    def publishing(self, manifest: Manifest) -> Iterator[Path]:
        """Yields a folder to write the results to. If the block succeeds, its files replace the run's."""
        with drafting(self.path, self.path) as draft:
            yield draft
            files = [file for file in draft.rglob("*") if file.is_file()]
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

    def write_manifest(self, manifest: Manifest) -> None:
        _write(manifest, self.manifest)

    def _claim(self, study: str | None) -> None:
        self.stored = self._inspect()
        if self.stored and self.stored.study != study:
            held = f"the study {self.stored.study}" if self.stored.study else "a run of frames and links"
            raise self._error(f"This folder holds {held}.", "Choose another with --out.")

    def _inspect(self) -> Manifest | None:
        """None if there is nothing but what a run leaves when it is killed before its first file."""
        try:
            is_new = all(entry.name == _LOCK or is_draft(entry) for entry in self.path.iterdir())
        except OSError:
            is_new = not os.path.lexists(self.path)
        return None if is_new else self._read_manifest()

    def _read_manifest(self) -> Manifest:
        try:
            stored = json.loads(self.manifest.read_bytes())
            found = int(stored["format_version"]) if stored["product"] == _PRODUCT else None
        except (OSError, ValueError, LookupError, TypeError):
            found = None
        if found is None:
            raise self._error(
                "This is not a run folder, and it is not empty.", "Choose a new folder with --out."
            )
        if found > FORMAT_VERSION:
            cause = f"This run has format version {found}, and this ontoprobe reads up to {FORMAT_VERSION}."
            raise self._error(cause, "Upgrade ontoprobe, or choose another folder.")
        try:
            return msgspec.convert(stored, Manifest)
        except msgspec.ValidationError as error:
            raise self._error(f"Its run.json is damaged: {error}.", "Choose another folder.") from error

    def _error(self, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, Source(str(self.path)))


def _write(manifest: Manifest, path: Path) -> None:
    with replacing(path) as draft:
        draft.write_text(json.dumps(asdict(manifest), indent=2, default=str) + "\n", encoding="utf-8")
