"""Opens a model that was opened before without importing torch or transformers, which takes seconds.

What transformers read from the model's files is kept in the user's cache. Its key covers those files and all
the code that read them, so an entry is never out of date.
"""

import runpy
import sys
from contextlib import suppress
from functools import cached_property
from importlib.metadata import version
from importlib.util import find_spec
from os.path import expanduser
from pathlib import Path
from typing import TYPE_CHECKING, cast

import msgspec
from tokenizers import Tokenizer

from ontoprobe.io.cache import cache_folder, checksum, read_cached, write_cached
from ontoprobe.scoring.options import ModelIdentity, ModelOptions
from ontoprobe.scoring.queries import Usage
from ontoprobe.scoring.revisions import changed_while_in_use, locate, revision_of
from ontoprobe.scoring.scorer import Scorer
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.vocabulary import Vocabulary

if TYPE_CHECKING:
    from ontoprobe.scoring.runner import Runner

_READING_CODE = ("checkpoint.py", "loading.py", "tokens.py", "reopening.py")


class _ModelOutline(msgspec.Struct):
    """All that a scorer knows of its model before the first pass."""

    tokenizer: str
    opening: tuple[int, ...]
    closing: tuple[int, ...]
    mask_id: int | None
    unknown_id: int | None
    limit: int
    vocabulary_size: int
    n_layers: int


def reopen(options: ModelOptions) -> Scorer:
    """Opens a model for work whose scores may all be stored. It scores as `options.open()` would."""
    # What `fast` means depends on the processor, which only torch can examine.
    if options.precision != "exact":
        return options.open()
    # Once transformers is imported there is nothing to save, and the last model may still be loaded.
    if "ontoprobe.scoring.checkpoint" not in sys.modules and (scorer := _from_outline(options)):
        return scorer
    scorer = options.open()
    _keep_outline(scorer)
    return scorer


class _LateRunner:
    """Stands for a runner, and opens the model in full when it is first asked for anything but its usage."""

    def __init__(self, options: ModelOptions, identity: ModelIdentity) -> None:
        self.usage = Usage()
        self._options, self._identity = options, identity

    def __getattr__(self, name: str) -> object:
        return getattr(self._runner, name)

    @cached_property
    def _runner(self) -> "Runner":
        scorer = self._options.open()
        if scorer.identity != self._identity:
            raise changed_while_in_use(self._identity.name)
        scorer._runner.usage = self.usage
        return scorer._runner


def _from_outline(options: ModelOptions) -> Scorer | None:
    from huggingface_hub import hf_hub_download  # It is slow to import.

    name = expanduser(options.name)  # noqa: PTH111
    try:
        revision = revision_of(*locate(name), hf_hub_download)
    except Exception:  # Opening the model in full will say what is wrong.
        return None
    if (kept := read_cached(_outline_file(revision))) is None:
        return None
    outline = msgspec.msgpack.decode(kept, type=_ModelOutline)
    encoder = Encoder(
        Tokenizer.from_str(outline.tokenizer),
        opening=outline.opening,
        closing=outline.closing,
        mask_id=outline.mask_id,
        unknown_id=outline.unknown_id,
        limit=outline.limit,
    )
    identity = ModelIdentity(name, revision, options.precision, _device_name(options.device))
    runner = cast("Runner", _LateRunner(options, identity))
    return Scorer(identity, encoder, Vocabulary(encoder, outline.vocabulary_size), runner, outline.n_layers)


def _keep_outline(scorer: Scorer) -> None:
    file, encoder = _outline_file(scorer.identity.revision), scorer._encoder
    if read_cached(file) is None:
        # A tokenizer with a step in Python, as RoFormer's has, cannot be saved, and raises plain Exception.
        with suppress(Exception):
            outline = _ModelOutline(
                encoder.backend.to_str(),
                encoder.opening,
                encoder.closing,
                encoder.mask_id,
                encoder.unknown_id,
                min(encoder.limit, sys.maxsize),  # A tokenizer with no limit states 10**30.
                scorer._vocabulary.size,
                scorer.n_layers,
            )
            write_cached(file, msgspec.msgpack.encode(outline))


def _outline_file(revision: str) -> Path:
    code = (checksum(Path(__file__).with_name(name)) for name in _READING_CODE)
    key = " ".join([revision, version("transformers"), version("tokenizers"), *code])
    return cache_folder("models") / f"{checksum(key.encode())}.cached"


def _device_name(wanted: str | None) -> str:
    if wanted == "cpu" or (wanted is None and not _is_torch_built_for_gpus()):
        return "cpu"
    from ontoprobe.scoring.devices import choose_device

    return str(choose_device(wanted))


def _is_torch_built_for_gpus() -> bool:
    """Reads `torch.version` without the package around it."""
    spec = find_spec("torch")
    build = runpy.run_path(str(Path(str(spec and spec.origin)).with_name("version.py")))
    return bool(build["cuda"] or build["hip"])
