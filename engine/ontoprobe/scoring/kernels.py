"""Matrix products, by what the processor has. Only this and `int8` use torch's private oneDNN operators."""

import torch
from torch import Tensor
from torch.nn import functional

from ontoprobe.scoring.options import Arithmetic

_USUAL_ROWS = 512
_MOST_WIDENED = 1 << 22  # weights at a time
_N_REFINED, _RUN = 16, 64  # logits


class Product:
    """`x @ weight.T + bias` by torch's own kernel, in the weight's type."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        self.weight, self.bias, self.dtype = weight, bias, weight.dtype

    def __call__(self, x: Tensor) -> Tensor:
        return functional.linear(x.to(self.dtype), self.weight, self.bias)

    def gelu(self, x: Tensor) -> Tensor:
        return functional.gelu(self(x))

    def plus(self, x: Tensor, residual: Tensor) -> Tensor:
        return residual + self(x)


class PackedProduct(Product):
    """oneDNN with weights packed once. Torch's own kernel leaves the AVX-512 of AMD's processors unused."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__(torch.ops.mkldnn._reorder_linear_weight(weight.contiguous(), _USUAL_ROWS), bias)

    def __call__(self, x: Tensor) -> Tensor:
        return self._fused(x, "none", "")

    def gelu(self, x: Tensor) -> Tensor:
        return self._fused(x, "gelu", "none")  # not the tanh approximation

    def plus(self, x: Tensor, residual: Tensor) -> Tensor:
        if self.dtype != residual.dtype:
            return super().plus(x, residual)
        y: Tensor = torch.ops.mkldnn._linear_pointwise.binary(x, residual, self.weight, self.bias, "add")
        return y

    def _fused(self, x: Tensor, operation: str, variant: str) -> Tensor:
        y: Tensor = torch.ops.mkldnn._linear_pointwise(
            x.to(self.dtype), self.weight, self.bias, operation, [], variant
        )
        return y


def make_product(weight: Tensor, bias: Tensor | None, arithmetic: Arithmetic) -> Product:
    dtype = torch.bfloat16 if arithmetic == "bfloat16" else torch.float32
    kind = PackedProduct if _prefers_onednn(weight) else Product
    return kind(weight.detach().to(dtype), None if bias is None else bias.detach().to(dtype))


class WidenedProduct(Product):
    """Multiplies in float32 by weights that stay in their own type, and are widened a part at a time."""

    def __call__(self, x: Tensor) -> Tensor:
        parts = [_times(x, part.float()) for part in _in_parts(self.weight)]
        y = parts[0] if len(parts) == 1 else torch.cat(parts, 1)
        return y if self.bias is None else y.add_(self.bias)


def lean_product(weight: Tensor, bias: Tensor | None, arithmetic: Arithmetic) -> Product:
    """Like `make_product`, but weights that are in bfloat16 already get no packed copy beside them."""
    if arithmetic == "float32":
        return make_product(weight, bias, arithmetic)
    if arithmetic == "bfloat16" and weight.dtype == torch.bfloat16:
        return Product(weight, None if bias is None else bias.to(weight.dtype))
    return WidenedProduct(weight, bias)


class Head(Product):
    """A causal model's last product, which gives logits in float32 whatever the arithmetic.

    All of a row's logits can share a large part, about 1,000 in Pythia, that would use up their digits.
    It comes from the state's component along the mean of the weights, so that component is multiplied apart.
    """

    def __init__(self, weight: Tensor, bias: Tensor | None, arithmetic: Arithmetic) -> None:
        super().__init__(weight, bias)
        self._product = lean_product(weight, None, arithmetic)
        total = torch.stack([part.float().sum(0) for part in _in_parts(weight)]).sum(0)
        self._common = functional.normalize(total, dim=0)
        self._along = torch.cat([part.float() @ self._common for part in _in_parts(weight)])

    def __call__(self, x: Tensor) -> Tensor:
        x = x.float()
        shares = x @ self._common
        x = x.addr(shares, self._common, alpha=-1)
        logits = self._product(x)
        if logits.dtype != torch.float32:
            logits = self._refine(logits.float(), x)
        logits.addr_(shares, self._along)
        return logits if self.bias is None else logits.add_(self.bias)

    def _refine(self, logits: Tensor, x: Tensor) -> Tensor:
        """Works out each row's highest logits again, since bfloat16 cannot tell 16.0 and 16.06 apart."""
        # They lie in the runs with the highest maxima, which are found far sooner than by a search of all.
        runs = logits.unfold(1, width := min(_RUN, logits.shape[1]), width)
        starts = runs.amax(2).topk(n := min(_N_REFINED, runs.shape[1])).indices * width
        near = (starts[:, :, None] + torch.arange(width, device=x.device)).flatten(1)
        best = near.gather(1, logits.gather(1, near).topk(n).indices)
        return logits.scatter_(1, best, (self.weight[best].float() @ x[:, :, None])[:, :, 0])


def _in_parts(weight: Tensor) -> tuple[Tensor, ...]:
    return torch.split(weight, max(1, _MOST_WIDENED // weight.shape[1]))


def _times(x: Tensor, weight: Tensor) -> Tensor:
    if not _prefers_onednn(weight):
        return functional.linear(x, weight)
    y: Tensor = torch.ops.mkldnn._linear_pointwise(x, weight, None, "none", [], "")
    return y


def _prefers_onednn(weight: Tensor) -> bool:
    """With AVX2 alone, torch's own kernel is the faster, and oneDNN's fused GELU is very slow."""
    return weight.is_cpu and bool(torch.cpu.get_capabilities().get("avx512_f"))
