"""Changes to a model's weights that leave its outputs as they were."""

import copy
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .model import Convolution, Model

# A unit that is active on less than this share of the cells is dead.
DEAD = 1e-4


def _activity(planes: Sequence[Tensor]) -> Tensor:
    """For some cells, by channel, 1 where the engine's activation is not zero."""
    return torch.cat([(plane > 1 / 64).flatten(0, 2)[::3] for plane in planes]).float()


def _by_input(layer: Convolution | nn.Linear, width: int) -> Tensor:
    """A layer's weights by output, tap or pooled statistic, and input channel."""
    return layer.weight.view(len(layer.weight), -1, width)


@torch.no_grad()
def grown(model: Model, depth: int, width: int, sample: Sequence[Tensor]) -> Model:
    """A model that is at least as large. Its new units, and those that are dead on `sample`, start from
    random weights, and nothing reads them yet."""
    larger = Model(depth, width)
    names = {module: name for name, module in model.named_modules()}
    for old in model.layers():
        new = larger.get_submodule(names[old])
        assert isinstance(new, Convolution | nn.Linear)
        outputs = len(old.bias)
        new.weight[:outputs] = 0
        new.bias[:outputs] = old.bias
        if old is model.stem or old is model.value:
            new.weight[:outputs] = old.weight
        else:
            _by_input(new, width)[:outputs, :, : model.width] = _by_input(old, model.width)
    fresh = Model(depth, width).block_list
    branches = zip(*(model.forward(inputs).branches for inputs in sample), strict=True)
    for block, donor, branch in zip(larger.block_list, fresh, branches, strict=False):
        dead = (_activity(branch).mean(dim=0) < DEAD).nonzero().flatten()
        for (name, weight), start in zip(block.named_parameters(), donor.parameters(), strict=True):
            if not name.startswith("second"):
                weight[dead] = start[dead]
        block.second.weight[:, :, dead] = 0
    return larger


def _paired(activity: Tensor) -> Tensor:
    """An order of the channels in which neighbours are often zero together."""
    idle = 1 - activity
    order = torch.arange(idle.shape[1])[:, None]
    # Channels are matched into pairs, and then pairs into quads. The cost of a match is how often only
    # one side is zero.
    for _ in range(2):
        cost = idle.T @ (1 - idle)
        cost = (cost + cost.T).fill_diagonal_(torch.inf)
        matches = []
        for _ in range(len(cost) // 2):
            match = list(divmod(int(cost.argmin()), len(cost)))
            cost[match, :] = cost[:, match] = torch.inf
            matches.append(match)
        order, idle = order[torch.tensor(matches)].flatten(1), idle[:, torch.tensor(matches)].prod(dim=2)
    return order.flatten()


@torch.no_grad()
def reordered(model: Model, sample: Sequence[Tensor]) -> Model:
    """Puts channels that are zero together side by side, since the kernels skip pairs and quads of zeros."""
    outputs, model = list(map(model.forward, sample)), copy.deepcopy(model)

    def reorder(order: Tensor, writers: list[nn.Module | None], readers: list[nn.Module | None]) -> None:
        for layer in model.layers():
            if layer in writers:
                layer.weight.copy_(layer.weight[order])
                layer.bias.copy_(layer.bias[order])
            if layer in readers:
                _by_input(layer, model.width).copy_(_by_input(layer, model.width)[:, :, order])

    writers: list[nn.Module | None] = [model.stem]
    readers: list[nn.Module | None] = [model.cells, model.value_hidden]
    for number, block in enumerate(model.block_list):
        branch = [each.branches[number] for each in outputs]
        reorder(_paired(_activity(branch)), [block.first, block.global_pooling], [block.second])
        writers.append(block.second)
        readers += [block.first, block.global_pooling]
    reorder(_paired(_activity([trunk for each in outputs for trunk in each.trunks[:-1]])), writers, readers)
    return model
