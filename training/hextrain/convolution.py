"""An activation and a convolution over a cell and its six neighbours, run by the crate in `convolution/`."""

import ctypes
import functools
import sys
from pathlib import Path
from typing import Protocol, cast

import torch
from torch import Tensor

# The engine keeps an activation in 7 bits, with this many steps to 1.0.
STEPS = 32
CEILING = 127 / STEPS
TAPS = 7


class _Shape(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_size_t) for name in ("boards", "rows", "columns", "inputs", "outputs")),
        ("ceiling", ctypes.c_float),
        ("penalty", ctypes.c_float),
    )


class _Context(Protocol):
    saved_tensors: tuple[Tensor, ...]
    penalty: float

    def save_for_backward(self, *tensors: Tensor) -> None: ...


@functools.cache
def _library() -> ctypes.CDLL:
    suffix = "dylib" if sys.platform == "darwin" else "so"
    return ctypes.CDLL(Path(__file__).resolve().parents[2] / f"target/release/libhex_convolution.{suffix}")


def _call(
    name: str, penalty: float, planes: Tensor, weights: Tensor, output: Tensor, *gradients: Tensor
) -> None:
    boards, rows, columns, inputs = planes.shape
    outputs, tensors = weights.shape[2], (planes, weights, output, *gradients)
    if (
        outputs % 16
        or weights.shape != (TAPS, inputs, outputs)
        or output.shape != (boards, rows, columns, outputs)
        or not all(each.is_cpu and each.dtype == torch.float32 and each.is_contiguous() for each in tensors)
    ):
        raise ValueError(f"cannot convolve {planes.dtype} {planes.shape} with {weights.shape}")
    shape = _Shape(boards, rows, columns, inputs, outputs, CEILING, penalty)
    getattr(_library(), name)(ctypes.byref(shape), *(ctypes.c_void_p(each.data_ptr()) for each in tensors))


class _Convolve(torch.autograd.Function):
    @staticmethod
    def forward(ctx: _Context, planes: Tensor, weights: Tensor, output: Tensor, penalty: float) -> Tensor:
        ctx.save_for_backward(planes, weights)
        ctx.penalty = penalty
        output = output.clone(memory_format=torch.contiguous_format)
        _call("forward", penalty, planes, weights, output)
        return output

    @staticmethod
    def backward(ctx: _Context, gradient: Tensor) -> tuple[Tensor | None, ...]:
        planes, weights = ctx.saved_tensors
        gradients = torch.zeros_like(planes), torch.zeros_like(weights)
        _call("backward", ctx.penalty, planes, weights, gradient.contiguous(), *gradients)
        return *gradients, gradient, None


def activate(values: Tensor) -> Tensor:
    return torch.nn.functional.hardtanh(values, 0.0, CEILING)


def convolve(planes: Tensor, weight: Tensor, bias: Tensor, penalty: float) -> Tensor:
    """Activates planes that are by board, row, column and channel, and convolves them.

    `weight` is by output, tap and input. `bias` may differ from cell to cell. The gradient is as if
    the loss held `penalty` times the mean of ln(1 + 4x) over the activations."""
    start = bias.expand(*planes.shape[:3], len(weight))
    return cast(
        Tensor,
        _Convolve.apply(planes, weight.permute(1, 2, 0).contiguous(), start, penalty / planes.numel()),  # type: ignore[no-untyped-call]
    )
