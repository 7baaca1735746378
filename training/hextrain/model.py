"""The network in floating point. `hex-engine` runs the same layers in integers."""

from collections.abc import Mapping
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from .convolution import STEPS, TAPS, activate, convolve

INPUTS = 32
VALUE_UNITS = 64


def pool(planes: Tensor) -> Tensor:
    """Each channel's mean over the board, then its maximum."""
    # This is much faster than `amax`, above all backwards.
    maxima = functional.max_pool2d(planes.permute(0, 3, 1, 2), list(planes.shape[1:3])).flatten(1)
    return torch.cat([planes.flatten(1, 2).mean(dim=1), maxima], dim=1)


class Convolution(nn.Module):
    def __init__(self, inputs: int, outputs: int, gain: float) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(outputs, TAPS, inputs) * gain / (TAPS * inputs) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, planes: Tensor, penalty: float, added: Tensor | None = None) -> Tensor:
        """The activation comes first."""
        return convolve(planes, self.weight, self.bias if added is None else self.bias + added, penalty)


class Block(nn.Module):
    def __init__(self, width: int, has_global_pooling: bool) -> None:
        super().__init__()
        self.global_pooling = nn.Linear(2 * width, width) if has_global_pooling else None
        self.first = Convolution(width, width, gain=0.7)
        # A new block changes nothing, so one can be added to a trained network.
        self.second = Convolution(width, width, gain=0.0)

    def branch(self, trunk: Tensor, penalty: float) -> Tensor:
        if self.global_pooling is None:
            return self.first.forward(trunk, penalty)
        return self.first.forward(
            trunk, penalty, self.global_pooling.forward(pool(activate(trunk)))[:, None, None]
        )


@dataclass
class Outputs:
    cells: Tensor
    """By board and cell, the logits of the policy, the reply and each side's winning path."""
    value: Tensor
    """The logit of the mover's chance to win."""
    trunks: list[Tensor]
    """The planes before each block and after the last, not yet activated."""
    branches: list[Tensor]
    """The same inside each block."""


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

    def forward(self, inputs: Tensor, sparsity: float = 0.0) -> Outputs:
        """`inputs` are bytes, by board, row, column and channel. `sparsity` penalises activations."""
        penalty = sparsity / (2 * self.depth)
        trunks, branches = [self.stem.forward(inputs / STEPS, penalty=0.0)], []
        for block in self.block_list:
            branches.append(block.branch(trunks[-1], penalty))
            trunks.append(block.second.forward(branches[-1], penalty, added=trunks[-1]))
        last = activate(trunks[-1])
        cells = self.cells.forward(last.flatten(1, 2))
        value = self.value.forward(activate(self.value_hidden.forward(pool(last))))
        return Outputs(cells, value.squeeze(1), trunks, branches)
