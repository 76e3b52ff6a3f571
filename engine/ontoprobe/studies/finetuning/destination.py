"""The folder that gets the trained model, with the study's run folder inside it."""

import json
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ontoprobe.errors import InputError, Source
from ontoprobe.runs import STUDY, TRAINING_RECORD
from ontoprobe.tables import drafting, is_draft, replacing, sync

_CONFIG = "config.json"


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
        return _CONFIG in names

    def fill(self, save: Callable[[Path], None]) -> None:
        """The config comes last: until it is there, nothing takes the folder for a model."""
        with drafting(self.path, self.path) as draft:
            save(draft)
            with replacing(self.path / TRAINING_RECORD) as file:
                file.write_text(json.dumps(self.record, indent=2) + "\n", encoding="utf-8")
            for file in sorted(draft.iterdir(), key=lambda file: file.name == _CONFIG):
                shutil.copymode(self.path / TRAINING_RECORD, file)  # safetensors writes a private file
                sync(file)
                file.replace(self.path / file.name)

    def _error(self, cause: str) -> InputError:
        return InputError(
            cause, "Choose a new folder with --out. No model is overwritten.", Source(str(self.path))
        )
