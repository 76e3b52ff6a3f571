"""Which model to score with, and how. Torch is imported only when a model is opened."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ontoprobe import defaults

if TYPE_CHECKING:
    from ontoprobe.scoring.scorer import Scorer

Precision = Literal["exact", "fast"]
# The third keeps the weights in bfloat16 and multiplies in float32. The fourth is int8 in as many layers as
# the model bears, and float32 in the rest.
Arithmetic = Literal["float32", "bfloat16", "bfloat16-weights", "mixed-int8"]


@dataclass(frozen=True)
class ModelOptions:
    """A model as the user asked for it. The scorer's `identity` says what that turned out to be."""

    name: str = defaults.MODEL  # a folder, or a name on the hub with or without @REVISION
    device: str | None = None  # None takes the GPU where there is one
    precision: Precision = defaults.PRECISION

    def open(self) -> Scorer:
        """Reads the model's config and tokenizer. Its weights load at the first pass."""
        from ontoprobe.scoring.loading import open_scorer

        return open_scorer(self.name, self.device, self.precision)

    def open_untrained(self, seed: int) -> Scorer:
        """Opens a control: the same architecture and tokenizer, with seeded random weights."""
        from ontoprobe.scoring.loading import open_scorer

        return open_scorer(self.name, self.device, self.precision, seed)


@dataclass(frozen=True)
class ModelIdentity:
    """Everything that a score depends on, apart from its input."""

    name: str
    revision: str  # the hub's commit, or a digest of a folder's weights, config and tokenizer
    precision: Precision
    device: str
    arithmetic: Arithmetic = "float32"  # what `precision` means on this processor


def model_files(folder: Path) -> list[Path]:
    """Lists the files that a folder's revision rests on: weights, config and tokenizer, but no optimizer."""
    suffixes = (".json", ".txt", ".model", ".safetensors", ".bin")
    return sorted(path for path in folder.glob("*") if path.suffix in suffixes and path.is_file())


def load_scorer(
    model: str = defaults.MODEL, *, device: str | None = None, precision: Precision = defaults.PRECISION
) -> Scorer:
    """Returns a scorer for a name on the hub or a folder. The weights load at the first pass."""
    return ModelOptions(model, device, precision).open()
