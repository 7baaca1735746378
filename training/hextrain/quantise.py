"""Writes a model as the integers that `hex-engine`'s `network/file.rs` reads."""

import struct
import zlib
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .convolution import STEPS, TAPS, activate, convolve
from .model import INPUTS, VALUE_UNITS, Convolution, Model

MAGIC = b"HEXNET02"
RESIDUAL_ONE = 1 << 8
# The value of an integer weight of 1, in a channel whose scale is 1.
SMALLEST_WEIGHT = STEPS / RESIDUAL_ONE / (1 << 16)
# The engine's 16-bit sums have room for this many times the largest that the sample gives.
HEADROOM = 2.0
DENSE_WEIGHT_ONE = 1 << 10
POOLED_ONE = STEPS * 16


def _integers(values: Tensor, kind: torch.dtype) -> bytes:
    rounded = values.detach().double().round()
    if not rounded.abs().max() <= torch.iinfo(kind).max:
        raise ValueError(f"a weight does not fit in {kind}: training has diverged")
    return rounded.to(kind).contiguous().numpy().tobytes()


def _windows(planes: Tensor) -> Tensor:
    """What a convolution reads for some of the cells, by cell, then tap and channel."""
    rows, columns = planes.shape[1:3]
    padded = functional.pad(activate(planes), (0, 0, 1, 1, 1, 1))
    corners = (divmod(tap + 1, 3) for tap in range(TAPS))
    taps = [padded[:, row : row + rows, column : column + columns].flatten(0, 2) for row, column in corners]
    return torch.cat([tap[::23] for tap in taps], dim=1)


def _rounded(weights: Tensor, windows: Tensor) -> Tensor:
    """GPTQ (Frantar and others, 2022): the weights that are not yet rounded make up for those that are."""
    covariance = windows.T.cov(correction=0).double()
    covariance += torch.eye(len(covariance)) * (0.01 * covariance.diag().mean() + 1e-8)
    factor = torch.linalg.cholesky(covariance.inverse(), upper=True).float()
    weights = weights.clone()
    for column, row in enumerate(factor):
        error = weights[:, column] - weights[:, column].round().clamp(-127, 127)
        weights[:, column:].addr_(error / row[column], row[column:], alpha=-1)
    return weights.round()


def largest_sums(layer: Convolution, inputs: Sequence[Tensor]) -> Tensor:
    """By board and output channel."""
    sums = (convolve(planes, layer.weight, torch.zeros(1), penalty=0) for planes in inputs)
    return torch.cat([each.abs().amax(dim=(1, 2)) for each in sums])


def least_step(layer: Convolution, inputs: Sequence[Tensor]) -> Tensor:
    """By output channel, the finest step of a weight that fits weights in 8 bits and sums in 16."""
    for_sums = HEADROOM * largest_sums(layer, inputs).amax(dim=0) * STEPS / (1 << 15)
    return torch.maximum(layer.weight.abs().amax(dim=(1, 2)) / 127, for_sums)


def _convolution(layer: Convolution, inputs: Sequence[Tensor], is_residual: bool = False) -> bytes:
    weights, windows = layer.weight.flatten(1), torch.cat(list(map(_windows, inputs)))
    # A whole-number scale is chosen first, so that it adds no error of its own.
    scale = (least_step(layer, inputs) / SMALLEST_WEIGHT).ceil().clamp(min=1)
    step = scale[:, None] * SMALLEST_WEIGHT
    rounded = _rounded(weights / step, windows)
    bias = layer.bias + (weights - rounded * step) @ windows.mean(dim=0)
    # The engine rounds down, both in scaling and in activating. Half a step, added once, makes up for each.
    bias = bias * RESIDUAL_ONE + (0.5 if is_residual else (RESIDUAL_ONE / STEPS) / 2)
    return _integers(rounded, torch.int8) + _integers(scale, torch.int16) + _integers(bias, torch.int16)


def _dense(layer: nn.Linear) -> bytes:
    weights = _integers(layer.weight * DENSE_WEIGHT_ONE, torch.int16)
    return weights + _integers(layer.bias * DENSE_WEIGHT_ONE * POOLED_ONE, torch.int32)


@torch.no_grad()
def quantise(model: Model, sample: Sequence[Tensor]) -> bytes:
    """`sample` holds batches of inputs, from boards of all sizes."""
    shape = struct.pack("<4H", INPUTS, model.width, model.depth, VALUE_UNITS)
    outputs = list(map(model.forward, sample))
    trunk = _convolution(model.stem, [inputs / STEPS for inputs in sample])
    for number, block in enumerate(model.block_list):
        trunk += b"\0" if block.global_pooling is None else b"\1" + _dense(block.global_pooling)
        trunk += _convolution(block.first, [each.trunks[number] for each in outputs])
        trunk += _convolution(block.second, [each.branches[number] for each in outputs], is_residual=True)
    policy = _integers(model.cells.weight[0] * DENSE_WEIGHT_ONE, torch.int16)
    body = shape + trunk + policy + _dense(model.value_hidden) + _dense(model.value)
    return MAGIC + struct.pack("<I", zlib.crc32(body)) + body
