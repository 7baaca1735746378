"""A model, its optimiser and its running average."""

import copy
from collections.abc import Sequence
from concurrent.futures import Executor

import torch
from torch import Tensor
from torch.nn import functional

from .model import INPUTS, Model
from .soap import Soap
from .tool import Batch

EMPTY_PLANE = INPUTS - 2
LOSS_WEIGHTS = {"policy": 1.0, "value": 2.5, "reply": 0.15, "path": 2.0}
# The average that plays spans about this many steps.
AVERAGED_STEPS = 200
WARM_UP_STEPS = 50
WEIGHT_DECAY = 0.05


def losses(model: Model, batch: Batch, sparsity: float = 0.0) -> Tensor:
    """In the order of `LOSS_WEIGHTS`."""
    outputs = model.forward(batch.inputs, sparsity)
    is_taken = batch.inputs[..., EMPTY_PLANE].flatten(1) == 0

    def cross_entropy(plane: int) -> Tensor:
        logits = outputs.cells[..., plane].masked_fill(is_taken, -1e4)
        return -(batch.cells[..., plane] * logits.log_softmax(dim=1)).sum(dim=1).mean()

    value = functional.binary_cross_entropy_with_logits(outputs.value, (batch.value + 1) / 2)
    path = functional.binary_cross_entropy_with_logits(outputs.cells[..., 2:], batch.cells[..., 2:])
    return torch.stack([cross_entropy(0), value, cross_entropy(1), path])


class Learner:
    def __init__(self, model: Model) -> None:
        self.model = copy.deepcopy(model)
        self.average = copy.deepcopy(model)
        # A layer's bias is one more column of its matrix.
        shapes = [(len(layer.weight), layer.weight[0].numel() + 1) for layer in model.layers()]
        self.optimisers = [Soap.new(shape) for shape in shapes]

    def step(self, batches: Sequence[Batch], rate: float, sparsity: float, threads: Executor) -> Tensor:
        """One update from several batches, so that it is not all of one board size. Gives the losses.

        Each thread takes whole batches, so one that has lost its core holds the others up little."""
        parts, gradients = zip(
            *threads.map(lambda batch: self._gradients(batch, sparsity), batches), strict=True
        )
        steps = self.optimisers[0].steps + 1
        rate *= min(1.0, steps / WARM_UP_STEPS)
        share = 1 / min(AVERAGED_STEPS, 1 + steps / 4)
        layers = list(zip(self.model.layers(), self.average.layers(), self.optimisers, strict=True))

        @torch.no_grad()
        def update(number: int) -> None:
            layer, average, soap = layers[number]
            direction = soap.direction(torch.stack([each[number] for each in gradients]).mean(dim=0))
            layer.weight.mul_(1 - rate * WEIGHT_DECAY).sub_(
                direction[:, :-1].view_as(layer.weight), alpha=rate
            )
            layer.bias.sub_(direction[:, -1], alpha=rate)
            average.weight.lerp_(layer.weight, share)
            average.bias.lerp_(layer.bias, share)

        list(threads.map(update, range(len(layers))))
        return torch.stack(parts).mean(dim=0)

    def _gradients(self, batch: Batch, sparsity: float) -> tuple[Tensor, list[Tensor]]:
        parts = losses(self.model, batch, sparsity)
        parameters = [part for layer in self.model.layers() for part in (layer.weight, layer.bias)]
        gradients = torch.autograd.grad(parts @ torch.tensor(list(LOSS_WEIGHTS.values())), parameters)
        pairs = zip(gradients[::2], gradients[1::2], strict=True)
        return parts.detach(), [
            torch.cat([weight.flatten(1), bias[:, None]], dim=1) for weight, bias in pairs
        ]
