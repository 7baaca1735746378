"""The network in floating point. `hex-engine` runs the same layers in integers."""

from collections.abc import Mapping
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

INPUTS = 32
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
    # These forms keep the gradients channels-last, as the convolutions want them.
    means = planes.permute(0, 2, 3, 1).flatten(1, 2).mean(dim=1)
    maxima = functional.max_pool2d(planes, list(planes.shape[2:])).flatten(1)
    return torch.cat([means, maxima], dim=1).float()


class Convolution(nn.Module):
    def __init__(self, inputs: int, outputs: int, gain: float) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(outputs, TAPS, inputs) * gain / (TAPS * inputs) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, planes: Tensor) -> Tensor:
        # The two corners of the square kernel that are no neighbours come first and last.
        square = functional.pad(self.weight.to(planes.dtype), (0, 0, 1, 1))
        kernel = square.view(len(square), 3, 3, -1).permute(0, 3, 1, 2)
        return functional.conv2d(planes, kernel, self.bias.to(planes.dtype), padding=1)


class Block(nn.Module):
    def __init__(self, width: int, has_global_pooling: bool) -> None:
        super().__init__()
        self.global_pooling = nn.Linear(2 * width, width) if has_global_pooling else None
        self.first = Convolution(width, width, gain=0.7)
        # A new block changes nothing, so one can be added to a trained network.
        self.second = Convolution(width, width, gain=0.0)

    def branch(self, trunk: Tensor) -> Tensor:
        branch = self.first.forward(trunk)
        if self.global_pooling is not None:
            branch = branch + self.global_pooling.forward(pool(trunk)).to(branch.dtype)[:, :, None, None]
        return activate(branch)


@dataclass
class Outputs:
    cells: Tensor
    """By board and cell, the logits of the policy, the reply and each side's winning path."""
    value: Tensor
    """The logit of the mover's chance to win."""
    trunks: list[Tensor]
    """The activations before each block, and after the last."""
    branches: list[Tensor]
    """The activations inside each block."""


class Model(nn.Module):
    def __init__(self, depth: int, width: int) -> None:
        super().__init__()
        self.depth, self.width = depth, width
        self.stem = Convolution(INPUTS, width, gain=1.0)
        self.block_list = [Block(width, has_global_pooling=index % 3 == 1) for index in range(depth)]
        self.blocks = nn.ModuleList(self.block_list)
        self.cells = nn.Linear(width, 4)
        self.value_hidden = nn.Linear(2 * width, VALUE_UNITS)
        self.value = nn.Linear(VALUE_UNITS, 1)

    @staticmethod
    def of(weights: Mapping[str, Tensor]) -> "Model":
        depth = sum(name.endswith(".first.bias") for name in weights)
        model = Model(depth, width=len(weights["stem.bias"]))
        model.load_state_dict(weights)
        return model

    def layers(self) -> list[Convolution | nn.Linear]:
        return [module for module in self.modules() if isinstance(module, Convolution | nn.Linear)]

    def forward(self, inputs: Tensor, precision: torch.dtype = torch.float32) -> Outputs:
        """`inputs` are bytes, by board, row, column and channel."""
        residual = self.stem.forward((inputs.to(precision) / STEPS).permute(0, 3, 1, 2))
        trunks, branches = [activate(residual)], []
        for block in self.block_list:
            branches.append(block.branch(trunks[-1]))
            residual = residual + block.second.forward(branches[-1])
            trunks.append(activate(residual))
        cells = self.cells.forward(trunks[-1].permute(0, 2, 3, 1).flatten(1, 2).float())
        value = self.value.forward(activate(self.value_hidden.forward(pool(trunks[-1]))))
        return Outputs(cells, value.squeeze(1), trunks, branches)
