"""Where the model runs, in which arithmetic, and how much at a time."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

import numpy as np
import psutil
import torch
from numpy.typing import ArrayLike, NDArray
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from ontoprobe.errors import InputError
from ontoprobe.scoring.options import Arithmetic, Precision

_BERT_BASE_SIZE = 12 * 768**2
_CPU_TOKENS = 1024
_MOST_CAUSAL_TOKENS = 8192  # Causal models are often large, and this many keep a GPU busy.
_MOST_TREE_PASSES = 1 << 14  # A tree gives its logits in parts, so they do not bound its batches.
_MOST_REPEATED = 0.125  # as a share of a batch's tokens


def choose_device(name: str | None) -> torch.device:
    present = ["cpu"]
    if torch.backends.mps.is_available():
        present.append("mps")
    if torch.cuda.is_available():
        present += ["cuda", *(f"cuda:{index}" for index in range(torch.cuda.device_count()))]
    if name is None:
        return torch.device("cuda" if "cuda" in present else "cpu")
    if name not in present:
        raise InputError(f"There is no device {name!r} here.", f"Use one of: {', '.join(present)}.")
    return torch.device(name)


def choose_arithmetic(
    precision: Precision, device: torch.device, *, is_tree: bool = False, is_tuned: bool = False
) -> Arithmetic:
    if precision not in get_args(Precision):
        raise InputError(f"There is no precision {precision!r}.", "Use exact or fast.")
    if precision == "exact":
        return "float32"
    if device.type == "cuda" and torch.cuda.get_device_capability(device) >= (8, 0):
        return "bfloat16"
    processor = torch.cpu.get_capabilities() if device.type == "cpu" else {}
    if processor.get("avx512_bf16"):
        return "bfloat16"
    if is_tuned and processor.get("avx2"):
        return "mixed-int8"
    return "bfloat16-weights" if is_tree else "float32"


def free_bytes(device: torch.device) -> int:
    """Says how much memory a model's weights could take on the device."""
    if device.type != "cuda":
        free = int(psutil.virtual_memory().available + psutil.swap_memory().free)
        with suppress(OSError, ValueError):  # A container has a limit of its own, or the word "max".
            free = min(free, int(Path("/sys/fs/cgroup/memory.max").read_text()))
        return free
    unused = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
    return torch.cuda.mem_get_info(device)[0] + unused


def logits_at_once(device: torch.device, vocabulary_size: int) -> int:
    """Says for how many passes the logits may be held together."""
    return max(1, (1 << 28 if device.type == "cuda" else 1 << 24) // vocabulary_size)


def upload(values: ArrayLike, device: torch.device) -> Tensor:
    """Copies values to the device. Going through pinned memory, it does not wait for a GPU's work."""
    tensor = torch.from_numpy(np.asarray(values))
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor.to(device)


def start_download(tensor: Tensor) -> Callable[[], NDArray[Any]]:
    """Returns at once, with a function that waits for the values and not for any later work."""
    if not tensor.is_cuda:
        return tensor.cpu().numpy
    copy = tensor.to("cpu", non_blocking=True)
    copied = torch.cuda.current_stream(tensor.device).record_event()

    def wait() -> NDArray[Any]:
        copied.synchronize()
        return copy.numpy()

    return wait


def unplanned_attention() -> AbstractContextManager[object]:
    """Leaves out cuDNN's attention, which builds a plan for every new shape of batch."""
    return sdpa_kernel([SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH])


@contextmanager
def full_precision(device: torch.device) -> Iterator[None]:
    """Sets up inference so that a caller's TF32 or autocast settings do not reach it."""
    backends = (torch.backends.cuda.matmul, torch.backends.cudnn.conv, torch.backends.mkldnn.matmul)  # type: ignore[attr-defined]
    settings = [backend.fp32_precision for backend in backends]
    for backend in backends:
        backend.fp32_precision = "ieee"
    try:
        with torch.inference_mode(), torch.autocast(device.type, enabled=False), unplanned_attention():
            yield
    finally:
        for backend, setting in zip(backends, settings, strict=True):
            backend.fp32_precision = setting


@dataclass(frozen=True)
class Budget:
    batch_tokens: int
    batch_passes: int  # bounds the logits held at once
    window_tokens: int  # read ahead and sorted together; a few seconds of work
    shares_prefixes: bool = False  # whether a pass that extends another by a token costs that token alone

    @classmethod
    def for_model(cls, device: torch.device, config: Any, *, is_causal: bool, is_tree: bool) -> "Budget":
        # Large batches need CUDA, which alone raises OutOfMemoryError when one is too large.
        tokens, window = (1 << 16, 1 << 18) if device.type == "cuda" else (_CPU_TOKENS, 8192)
        if is_causal:
            tokens = min(tokens, _MOST_CAUSAL_TOKENS)
        passes = _MOST_TREE_PASSES if is_tree else logits_at_once(device, config.vocab_size)
        scale = min(4.0, _BERT_BASE_SIZE / max(1, config.num_hidden_layers * config.hidden_size**2))
        return cls(tokens, passes, max(tokens, int(window * scale)), is_causal)

    def inspected_tokens(self, n_layers: int) -> int:
        """Says how many tokens to look into at once. Their values all come back to the host."""
        return max(_CPU_TOKENS, self.batch_tokens // n_layers)

    def next_batch(self, costs: NDArray[np.int64], shared: NDArray[np.int64]) -> int:
        """Says how many waiting passes to run now. Batches are even, since a small last one runs badly.

        The next batch must compute again what its first pass shares with this one, so that is kept small.
        """
        total = int(costs.sum())
        n_batches = max(-(-total // self.batch_tokens), -(-len(costs) // self.batch_passes), 1)
        ends = np.cumsum(costs[: self.batch_passes])
        is_cheap = shared[1 : len(ends)] <= ends[:-1] * _MOST_REPEATED
        return int(np.append((ends[:-1] >= total / n_batches) & is_cheap, True).argmax()) + 1

    def below(self, n_passes: int, n_tokens: int) -> "Budget":
        """Returns the budget to use after a batch of this size ran out of memory."""
        if n_passes == 1:
            raise InputError(
                f"The device has too little memory for one input of {n_tokens} tokens.",
                "Free some, or use the device cpu.",
            )
        return replace(self, batch_tokens=max(1, n_tokens // 2), batch_passes=n_passes // 2)
