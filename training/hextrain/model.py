"""The network in floating point. `hex-engine` runs the same layers in integers."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

CHANNELS = 32
VALUE_UNITS = 64
# The engine keeps an activation in 7 bits, with this many steps to 1.0.
STEPS = 32
CEILING = 127 / STEPS
# The places in a 3x3 kernel of a cell and its six neighbours.
TAPS = 7


def activate(values: Tensor) -> Tensor:
    return functional.hardtanh(values, 0.0, CEILING)


def pool(planes: Tensor) -> Tensor:
    """Each channel's mean over the board, then its maximum."""
    board = list(planes.shape[2:])
    pooled = [functional.avg_pool2d(planes, board), functional.max_pool2d(planes, board)]
    return torch.cat([part.flatten(1) for part in pooled], dim=1).float()


class Convolution(nn.Module):
    def __init__(self, gain: float) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(CHANNELS, TAPS, CHANNELS) * gain / (TAPS * CHANNELS) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(CHANNELS))

    def forward(self, planes: Tensor) -> Tensor:
        # The two corners of the square kernel that are no neighbours come first and last.
        square = functional.pad(self.weight.to(planes.dtype), (0, 0, 1, 1))
        kernel = square.view(CHANNELS, 3, 3, CHANNELS).permute(0, 3, 1, 2)
        return functional.conv2d(planes, kernel, self.bias.to(planes.dtype), padding=1)


class Block(nn.Module):
    def __init__(self, has_overview: bool) -> None:
        super().__init__()
        self.overview = nn.Linear(2 * CHANNELS, CHANNELS) if has_overview else None
        self.first = Convolution(gain=1.4)
        # A new block changes nothing, so one can be added to a trained network.
        self.second = Convolution(gain=0.0)

    def forward(self, residual: Tensor) -> Tensor:
        trunk = activate(residual)
        branch = self.first.forward(trunk)
        if self.overview is not None:
            branch = branch + self.overview.forward(pool(trunk)).to(branch.dtype)[:, :, None, None]
        return residual + self.second.forward(activate(branch))


@dataclass
class Outputs:
    cells: Tensor
    """By board and cell, the logits of the policy, the reply and each side's winning path."""
    value: Tensor
    """The logit of the mover's chance to win."""


class Model(nn.Module):
    def __init__(self, blocks: int) -> None:
        super().__init__()
        self.stem = Convolution(gain=1.0)
        self.blocks = nn.ModuleList(Block(has_overview=index % 3 == 1) for index in range(blocks))
        self.cells = nn.Linear(CHANNELS, 4)
        self.value_hidden = nn.Linear(2 * CHANNELS, VALUE_UNITS)
        self.value = nn.Linear(VALUE_UNITS, 1)

    def forward(self, inputs: Tensor, precision: torch.dtype = torch.float32) -> Outputs:
        """`inputs` are bytes, by board, row, column and channel."""
        residual = self.stem.forward((inputs.to(precision) / STEPS).permute(0, 3, 1, 2))
        for block in self.blocks:
            residual = block(residual)
        trunk = activate(residual)
        cells = self.cells.forward(trunk.permute(0, 2, 3, 1).flatten(1, 2).float())
        value = self.value.forward(activate(self.value_hidden.forward(pool(trunk))))
        return Outputs(cells, value.squeeze(1))
