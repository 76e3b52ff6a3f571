"""Products of 8-bit integers, which an x86 processor works out at least twice as fast as those of floats."""

import math

import torch
from torch import Tensor

from ontoprobe.scoring.kernels import Product

_SMOOTHING = 0.4  # how much of the differences between the inputs' spreads is moved into the weights
_LEAST_SPREAD = 0.3  # as a share of the mean, for inputs that happen to be quiet in the sample
_BLOCK = 32  # inputs that are rotated together
_LARGEST, _ZERO = 127, 128
_TINY = torch.finfo(torch.float32).tiny ** 0.5


class Int8Product(Product):
    """Rounds inputs and weights to 8 bits. It fits itself to the first input that it gets.

    A few of a transformer's inputs are far larger than the rest, and would leave the rest no digits. So they
    are centred, evened out and mixed by a rotation, and the weights undo all three. Each token has its own
    range, so that the other rows of a batch have no say in a score.
    """

    _is_fitted = False

    def __call__(self, x: Tensor) -> Tensor:
        if not self._is_fitted:
            self._fit(x)
        x = self._rotated(torch.addcmul(self._shift, x, self._shrink))
        steps = torch.maximum(x.amax(1, keepdim=True), -x.amin(1, keepdim=True)).clamp_(_TINY) / _LARGEST
        rounded = torch.addcmul(torch.tensor(_ZERO + 0.5), x, 1 / steps, out=x).int().byte()
        y = torch.ops.onednn.qlinear_pointwise(
            *(rounded, 1.0, 0, self.weight, self._steps, self._zeros, self._offsets),
            *(1.0, 0, torch.float32, "none", [], ""),
        )
        return torch.addcmul(self._bias, y, steps, out=y)

    def _fit(self, x: Tensor) -> None:
        centre, spreads = x.mean(0), x.std(0, correction=0).clamp_(_TINY)
        spreads += _LEAST_SPREAD * spreads.mean()
        reach = self.weight.square().mean(0).sqrt_().clamp_(_TINY)
        self._shrink = reach ** (1 - _SMOOTHING) / spreads**_SMOOTHING
        self._shift, self._bias = -centre * self._shrink, super().__call__(centre)
        self._rotation = _hadamard(math.gcd(len(centre), _BLOCK))
        weight = self._rotated(self.weight / self._shrink)
        # Without VNNI, a processor adds two neighbouring products in 16 bits, and would cut off a larger sum.
        largest = torch.maximum(weight.abs().amax(1), weight.unfold(1, 2, 2).sum(2).abs_().amax(1))
        self._steps = largest.clamp_(_TINY) / _LARGEST
        weight.div_(self._steps[:, None]).round_()
        self._offsets = -_ZERO * weight.sum(1) * self._steps
        self._zeros = torch.zeros(len(weight), dtype=torch.int64)
        self.weight, self._is_fitted = torch.ops.onednn.qlinear_prepack(weight.to(torch.int8), None), True

    def _rotated(self, x: Tensor) -> Tensor:
        return (x.view(-1, len(self._rotation)) @ self._rotation).view(x.shape)


def _hadamard(size: int) -> Tensor:
    rotation = torch.ones(1, 1)
    while len(rotation) < size:
        rotation = torch.kron(rotation, torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / 2**0.5)
    return rotation
