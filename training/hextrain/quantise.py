"""Writes a model as the integers that `hex-engine`'s `network/file.rs` reads."""

import struct
import zlib

import torch
from torch import Tensor, nn

from .convolution import STEPS
from .model import INPUTS, VALUE_UNITS, Block, Convolution, Model

MAGIC = b"HEXNET02"
RESIDUAL_ONE = 1 << 16
DENSE_WEIGHT_ONE = 1 << 10
POOLED_ONE = STEPS * 16


def _integers(values: Tensor, kind: torch.dtype) -> bytes:
    rounded = values.detach().double().round()
    if not rounded.abs().max() <= torch.iinfo(kind).max:
        raise ValueError(f"a weight does not fit in {kind}: training has diverged")
    return rounded.to(kind).contiguous().numpy().tobytes()


def _convolution(layer: Convolution, rounds: bool = True) -> bytes:
    # A whole-number scale is chosen first, so that it adds no error of its own.
    scale = (layer.weight.abs().amax(dim=(1, 2)) * RESIDUAL_ONE / 127).ceil().clamp(min=1)
    weights = layer.weight * RESIDUAL_ONE / scale[:, None, None]
    # The engine rounds down. Half a step, added once to each sum, makes that round to nearest.
    bias = (layer.bias * STEPS + (0.5 if rounds else 0.0)) * RESIDUAL_ONE
    return _integers(weights, torch.int8) + _integers(scale, torch.int32) + _integers(bias, torch.int32)


def _dense(layer: nn.Linear) -> bytes:
    weights = _integers(layer.weight * DENSE_WEIGHT_ONE, torch.int16)
    return weights + _integers(layer.bias * DENSE_WEIGHT_ONE * POOLED_ONE, torch.int32)


def _block(block: Block) -> bytes:
    pooling = b"\0" if block.global_pooling is None else b"\1" + _dense(block.global_pooling)
    return pooling + _convolution(block.first) + _convolution(block.second, rounds=False)


def quantise(model: Model) -> bytes:
    shape = struct.pack("<4H", INPUTS, model.width, model.depth, VALUE_UNITS)
    trunk = _convolution(model.stem) + b"".join(map(_block, model.block_list))
    policy = _integers(model.cells.weight[0] * DENSE_WEIGHT_ONE, torch.int16)
    body = shape + trunk + policy + _dense(model.value_hidden) + _dense(model.value)
    return MAGIC + struct.pack("<I", zlib.crc32(body)) + body
