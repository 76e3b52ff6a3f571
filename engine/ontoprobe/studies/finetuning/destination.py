"""The folder that gets the trained model, with the study's run folder inside it."""

import json
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from ontoprobe.errors import InputError, Source
from ontoprobe.io.cache import checksum
from ontoprobe.io.drafts import drafting, is_draft, replacing, sync
from ontoprobe.runs import STUDY, TRAINING_RECORD

_DEFAULT = "runs/finetune"
_CONFIG = "config.json"
_CHECKSUMS = "sha256"


@dataclass(frozen=True)
class Destination:
    path: Path
    record: Mapping[str, object]  # all that decides the weights, as plain JSON values

    def is_trained(self) -> bool:
        """Refuses a folder that holds anything but this very training, whole or in part."""
        if self.path.exists() and not self.path.is_dir():
            raise self._error("This is a file, not a folder.")
        names = {entry.name for entry in self.path.glob("*") if not is_draft(entry)} - {STUDY}
        if not names:
            return False
        try:
            stored = dict(json.loads((self.path / TRAINING_RECORD).read_bytes()))
        except (OSError, ValueError, TypeError) as error:
            raise self._error("This folder is not empty, and finetune did not write it.") from error
        if changed := [key for key, value in self.record.items() if stored.get(key) != value]:
            raise self._error(
                f"This folder holds a model from another training (other {', '.join(changed)})."
            )
        checksums = stored.get(_CHECKSUMS, {})
        if _CONFIG not in names:
            return False
        for name in sorted(names.intersection(checksums)):
            # Damage looks like a user's own change, such as further training, which must not be lost.
            if checksum(self.path / name) != checksums[name]:
                remedy = (
                    "Delete this file to have the model trained again, or choose a new folder with --out."
                )
                raise InputError("This is not as finetune wrote it.", remedy, Source(str(self.path / name)))
        return names.issuperset(checksums)

    def fill(self, save: Callable[[Path], None]) -> None:
        """Has `save` write the model. The config comes last, so that half a model is never loaded."""
        with drafting(self.path, self.path) as draft:
            save(draft)
            checksums = {file.name: checksum(file) for file in sorted(draft.iterdir())}
            (self.path / _CONFIG).unlink(missing_ok=True)
            with replacing(self.path / TRAINING_RECORD) as file:
                file.write_text(
                    json.dumps({**self.record, _CHECKSUMS: checksums}, indent=2) + "\n", encoding="utf-8"
                )
            for file in sorted(draft.iterdir(), key=lambda file: file.name == _CONFIG):
                shutil.copymode(self.path / TRAINING_RECORD, file)  # safetensors writes a private file
                sync(file)
                file.replace(self.path / file.name)

    def _error(self, cause: str) -> InputError:
        return InputError(
            cause, "Choose a new folder with --out. No model is overwritten.", Source(str(self.path))
        )


def default_destination(record: Mapping[str, object]) -> Destination:
    """Finds the first default folder that is free, or that holds this very training unchanged."""
    numbers = count(2)
    destination = Destination(Path(_DEFAULT), record)
    while True:
        with suppress(InputError):
            destination.is_trained()
            return destination
        destination = Destination(Path(f"{_DEFAULT}-{next(numbers)}"), record)
