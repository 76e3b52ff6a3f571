"""Matrix products, by what the processor has. Torch's private oneDNN operators are used here only."""

import torch
from torch import Tensor
from torch.nn import functional

from ontoprobe.scoring.options import Arithmetic

_USUAL_ROWS = 512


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
    """oneDNN with weights packed once. Torch's own float32 kernel is several times slower on AMD."""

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
    packs = weight.is_cpu and torch.cpu.get_capabilities().get("avx2")
    kind = PackedProduct if packs else Product
    return kind(weight.detach().to(dtype), None if bias is None else bias.detach().to(dtype))
