"""A model's files: what they hold, which version they are, and their weights."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, replace
from logging import CRITICAL
from os.path import expanduser
from pathlib import Path
from typing import Any, Literal

import torch
import transformers
from huggingface_hub.errors import GatedRepoError, RevisionNotFoundError
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForMaskedLM, AutoTokenizer
from transformers.models.auto.modeling_auto import (
    MODEL_FOR_CAUSAL_LM_MAPPING_NAMES,
    MODEL_FOR_MASKED_LM_MAPPING_NAMES,
)
from transformers.utils import logging
from transformers.utils.hub import cached_file

from ontoprobe import defaults
from ontoprobe.errors import InputError
from ontoprobe.scoring.devices import free_bytes
from ontoprobe.scoring.revisions import changed_while_in_use, folder_digest, locate, revision_of
from ontoprobe.scoring.tokens import ANCHOR, Encoder

_USE_ANOTHER = f"Use a masked or causal language model, such as {defaults.MODEL}."
_OTHER_HEADS = ("Classification", "QuestionAnswering", "MultipleChoice")
_SIZES = ("vocab_size", "hidden_size", "num_hidden_layers")
_COUNT_FROM_PADDING = {
    *("camembert", "data2vec-text", "ibert", "longformer", "luke", "mpnet", "roberta"),
    *("roberta-prelayernorm", "xlm-roberta", "xlm-roberta-xl", "xmod"),
}


@dataclass(frozen=True)
class Checkpoint:
    """One version of a model, on the hub or in a folder, of which only the config has been read."""

    name: str  # as it was given, with any @REVISION
    location: str  # the folder, or the name on the hub
    revision: str
    config: Any
    is_causal: bool
    untrained_seed: int | None = None  # if set, the weights are drawn and not read

    @classmethod
    def open(cls, name: str) -> "Checkpoint":
        if isinstance(name, list | tuple):
            raise InputError("This takes one model, and got a list.", "Call it once for each model.")
        name = expanduser(name)  # noqa: PTH111
        location, wanted = locate(name)
        with _reading(name, "config", f"Give a folder, or a name on the hub such as {defaults.MODEL}."):
            revision = revision_of(location, wanted, cached_file)
            config = AutoConfig.from_pretrained(location, revision=revision, trust_remote_code=False)
        # Its own class may compute something else from the same weights than the class of its type would.
        if getattr(config, "auto_map", None) and not all(
            hasattr(transformers, architecture) for architecture in config.architectures or ()
        ):
            raise _needs_own_code(name)
        return cls(name, location, revision, config, _is_causal(name, config))

    @property
    def text_config(self) -> Any:
        """The language model's own part of the config, where the model takes images too."""
        return self.config.get_text_config()

    def untrained(self, seed: int) -> "Checkpoint":
        """Returns the same architecture and tokenizer, with weights as they are before any training."""
        return replace(self, untrained_seed=seed)

    @property
    def first_position(self) -> int:
        return int(self.config.pad_token_id) + 1 if self.config.model_type in _COUNT_FROM_PADDING else 0

    def load_encoder(self) -> Encoder:
        remedy = "Save the model's own tokenizer beside it, as tokenizer.json."
        with _reading(self.name, "tokenizer", remedy):
            tokenizer: Any = AutoTokenizer.from_pretrained(
                self.location, revision=self.revision, trust_remote_code=False
            )
        backend = getattr(tokenizer, "backend_tokenizer", None)
        # Without its files, transformers builds a tokenizer that holds only the special tokens.
        if backend is None or len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
            raise InputError(f"{self.name} has no tokenizer that gives character offsets.", remedy)
        # No text gives a special token, so Gemma 3's last one, for images, needs no embedding.
        special = {number for number, token in backend.get_added_tokens_decoder().items() if token.special}
        if not special.issuperset(range(size := self.text_config.vocab_size, len(tokenizer))):
            sizes = f"{len(tokenizer)} tokens, and its model has {size}"
            raise InputError(f"The tokenizer of {self.name} has {sizes}.", remedy)
        backend.no_padding()
        sample = backend.encode(ANCHOR)
        text = [i for i, sequence in enumerate(sample.sequence_ids) if sequence is not None]
        opening, closing = tuple(sample.ids[: text[0]]), tuple(sample.ids[text[-1] + 1 :])
        if self.is_causal:
            start = tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
            opening, closing = opening or (start,), ()
        mask_id = None if self.is_causal else tokenizer.mask_token_id
        if any(token is None or token >= size for token in (opening if self.is_causal else [mask_id])):
            needed = "start" if self.is_causal else "mask"
            raise InputError(f"The tokenizer of {self.name} has no {needed} token.", remedy)
        if any(sample.type_ids):
            raise InputError(f"{self.name} needs token types within one sentence.", _USE_ANOTHER)
        positions = getattr(self.text_config, "max_position_embeddings", None) or tokenizer.model_max_length
        rope = getattr(self.text_config, "rope_parameters", None) or {}
        if rope.get("rope_type") == "longrope":
            # One longer input would change the positions' frequencies for all that run with it.
            positions = rope["original_max_position_embeddings"]
        return Encoder(
            backend,
            opening=opening,
            closing=closing,
            mask_id=mask_id,
            unknown_id=tokenizer.unk_token_id,
            limit=min(tokenizer.model_max_length, positions - self.first_position),
        )

    def load_model(
        self, device: torch.device, dtype: torch.dtype = torch.float32, *, is_mixed: bool = False
    ) -> Any:
        """With `is_mixed`, the head, norms and biases stay as saved, since rounding them costs most."""
        auto: Any = AutoModelForCausalLM if self.is_causal else AutoModelForMaskedLM
        with torch.device("meta"):
            n_parameters = self._build(auto, dtype).num_parameters()
        # This is known before the download. Quantized weights take less than their number says.
        needed, free = n_parameters * dtype.itemsize, free_bytes(device)
        if needed > free and getattr(self.config, "quantization_config", None) is None:
            raise self._does_not_fit(device, dtype, needed, f", and {free / 1e9:.1f} GB are free")
        if self.untrained_seed is not None:
            model = self._draw_weights(auto, dtype, self.untrained_seed)
        elif is_mixed:
            model = self._read_weights(auto, "auto")
            head = model.get_output_embeddings().weight
            for weights in model.parameters():
                wanted = dtype if weights.dim() > 1 and weights is not head else weights.dtype
                # Whatever was not copied would keep the whole file in memory beside the rounded weights.
                weights.data = weights.data.to(wanted, copy=weights.dtype != dtype)
        else:
            model = self._read_weights(auto, dtype)
        try:
            return model.eval().requires_grad_(False).to(device)
        except torch.OutOfMemoryError as error:
            raise self._does_not_fit(device, dtype, needed, "") from error

    def _does_not_fit(self, device: torch.device, dtype: torch.dtype, needed: int, room: str) -> InputError:
        remedies = ["--precision fast, which halves that"] * (self.is_causal and dtype == torch.float32)
        remedies += ["--device cpu"] * (device.type == "cuda")
        return InputError(
            f"{self.name} does not fit on {device}: its weights take {needed / 1e9:.1f} GB{room}.",
            f"Use {', or '.join([*remedies, 'a smaller model, or a machine with more memory'])}.",
        )

    def _build(self, auto: Any, dtype: torch.dtype) -> Any:
        with _reading(self.name, "config", _USE_ANOTHER):
            return auto.from_config(deepcopy(self.config), dtype=dtype, trust_remote_code=False)

    def _draw_weights(self, auto: Any, dtype: torch.dtype, seed: int) -> Any:
        # On the processor, so that every device gets the same weights; the caller's generator is put back.
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(seed)
            return self._build(auto, dtype)

    def _read_weights(self, auto: Any, dtype: torch.dtype | Literal["auto"]) -> Any:
        with _reading(self.name, "weights", "Check that the weights are there and complete."):
            model, report = auto.from_pretrained(
                self.location,
                revision=self.revision,
                dtype=dtype,
                trust_remote_code=False,
                output_loading_info=True,
            )
        # Weights load long after the folder was opened, and their scores are stored under that revision.
        if Path(self.location).is_dir() and folder_digest(Path(self.location)) != self.revision:
            raise changed_while_in_use(self.name)
        if missing := sorted(report["missing_keys"]):
            in_body = all(key.startswith(f"{model.base_model_prefix}.") for key in missing)
            lack = "lacks weights" if in_body else "was saved without its language-model head"
            raise InputError(
                f"{self.name} {lack} ({missing[0]}), so its scores would be random.", _USE_ANOTHER
            )
        return model


def _needs_own_code(name: str) -> InputError:
    return InputError(
        f"{name} needs Python code of its own, and ontoprobe runs no code that comes with a model.",
        "Use a version of it that transformers supports by itself; such names often end in -hf.",
    )


def _is_causal(name: str, config: Any) -> bool:
    for architecture in config.architectures or ():
        if architecture.endswith(_OTHER_HEADS):
            raise InputError(f"{name} is a {architecture}, without a language-model head.", _USE_ANOTHER)
    if not config.is_encoder_decoder and all(hasattr(config.get_text_config(), size) for size in _SIZES):
        decodes = getattr(config, "is_decoder", False) or getattr(config, "causal", False)
        if config.model_type in MODEL_FOR_MASKED_LM_MAPPING_NAMES and not decodes:
            return False
        if config.model_type in MODEL_FOR_CAUSAL_LM_MAPPING_NAMES:
            return True
    raise InputError(f"{name} is a {config.model_type} model, which cannot be scored.", _USE_ANOTHER)


@contextmanager
def quiet_transformers() -> Iterator[None]:
    verbosity = logging.get_verbosity()
    logging.set_verbosity(CRITICAL)
    hook = logging.set_tqdm_hook(lambda bar, args, options: bar(*args, **{**options, "disable": True}))
    try:
        yield
    finally:
        logging.set_tqdm_hook(hook)
        logging.set_verbosity(verbosity)


@contextmanager
def _reading(name: str, part: str, remedy: str) -> Iterator[None]:
    """Turns whatever transformers raises about the files into one message."""
    try:
        with quiet_transformers():
            yield
    except Exception as error:  # tokenizers and safetensors raise plain Exception
        if isinstance(error.__cause__, GatedRepoError):
            raise InputError(
                f"{name} is gated: its publisher decides who may download it.",
                "Accept its terms on its page on the hub, and then run `hf auth login` or set HF_TOKEN.",
            ) from error
        if isinstance(error.__cause__, RevisionNotFoundError):
            location, _, revision = name.partition("@")
            cause = f"{location} has no branch, tag or commit {revision!r}."
            raise InputError(cause, "Its page on the hub lists them, under Files and versions.") from error
        if "trust_remote_code" in str(error):
            raise _needs_own_code(name) from error
        reason = (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")
        raise InputError(f"Cannot read the {part} of the model {name!r}: {reason}.", remedy) from error
