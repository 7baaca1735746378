"""The model, its optimisers and its running average: all that a checkpoint holds."""

import copy
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from .model import CHANNELS, Model
from .tool import Batch

EMPTY_PLANE = CHANNELS - 2
LOSS_WEIGHTS = {"policy": 1.0, "value": 2.5, "reply": 0.15, "path": 2.0}
# The average that plays spans about this many steps.
AVERAGED_STEPS = 150
MOMENTUM = 0.9
WEIGHT_DECAY = 0.03


def losses(model: Model, batch: Batch, precision: torch.dtype) -> dict[str, Tensor]:
    outputs = model.forward(batch.inputs, precision)
    is_taken = batch.inputs[..., EMPTY_PLANE].flatten(1) == 0

    def cross_entropy(plane: int) -> Tensor:
        logits = outputs.cells[..., plane].masked_fill(is_taken, -1e4)
        return -(batch.cells[..., plane] * logits.log_softmax(dim=1)).sum(dim=1).mean()

    return {
        "policy": cross_entropy(0),
        "value": functional.binary_cross_entropy_with_logits(outputs.value, (batch.value + 1) / 2),
        "reply": cross_entropy(1),
        "path": functional.binary_cross_entropy_with_logits(outputs.cells[..., 2:], batch.cells[..., 2:]),
    }


def orthogonalised(matrices: Tensor) -> Tensor:
    """Muon's Newton-Schulz iteration. Unlike PyTorch's Muon it takes all the layers in one call."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = matrices @ matrices.mT
        matrices = 3.4445 * matrices + (2.0315 * gram @ gram - 4.775 * gram) @ matrices
    return matrices


class Learner:
    """Muon trains the convolutions, and Adam the rest."""

    def __init__(self, blocks: int, checkpoint: Path | None) -> None:
        saved = torch.load(checkpoint) if checkpoint else None
        self.model = Model(max(blocks, saved["blocks"] if saved else 0))
        self.average = copy.deepcopy(self.model)
        parameters = dict(self.model.named_parameters())
        self.filters = {name: weight for name, weight in parameters.items() if weight.dim() == 3}
        self.others = {name: weight for name, weight in parameters.items() if weight.dim() != 3}
        self.momentum = {name: torch.zeros_like(weight) for name, weight in self.filters.items()}
        self.adam = torch.optim.AdamW(self.others.values(), betas=(0.9, 0.99), weight_decay=0.01, fused=True)
        self.rounds = self.steps = self.games = 0
        self.core_seconds = 0.0
        has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
        self.precision = torch.bfloat16 if has_bfloat16 else torch.float32
        if saved:
            # Blocks that the checkpoint lacks stay as new.
            self.model.load_state_dict(saved["model"], strict=False)
            self.average.load_state_dict(saved["average"], strict=False)
            self.momentum.update(saved["momentum"])
            self.adam.state.update({self.others[name]: state for name, state in saved["adam"].items()})
            self.rounds, self.steps, self.games, self.core_seconds = saved["progress"]

    def save(self, path: Path) -> None:
        state = {
            "blocks": len(self.model.blocks),
            "model": self.model.state_dict(),
            "average": self.average.state_dict(),
            "momentum": self.momentum,
            "adam": {name: self.adam.state[weight] for name, weight in self.others.items()},
            "progress": (self.rounds, self.steps, self.games, self.core_seconds),
        }
        unfinished = path.with_suffix(".part")
        torch.save(state, unfinished)
        unfinished.replace(path)

    def step(self, batches: Sequence[Batch], rate: float) -> dict[str, float]:
        """One update from a few batches, so that it is not all of one board size."""
        means = dict.fromkeys(LOSS_WEIGHTS, 0.0)
        self.model.zero_grad()
        for batch in batches:
            parts = losses(self.model, batch, self.precision)
            total = torch.stack([LOSS_WEIGHTS[name] * part for name, part in parts.items()]).sum()
            torch.autograd.backward(total / len(batches))
            for name, part in parts.items():
                means[name] += part.item() / len(batches)
        self.steps += 1
        self._update(rate * min(1.0, self.steps / 30))
        return means

    @torch.no_grad()
    def _update(self, rate: float) -> None:
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 4.0)
        directions = []
        for name, weight in self.filters.items():
            assert weight.grad is not None
            self.momentum[name].lerp_(weight.grad, 1 - MOMENTUM)
            directions.append(weight.grad.lerp(self.momentum[name], MOMENTUM).flatten(1))
        for weight, update in zip(
            self.filters.values(), orthogonalised(torch.stack(directions)), strict=True
        ):
            weight.mul_(1 - rate * WEIGHT_DECAY).sub_(update.view_as(weight), alpha=rate)
        self.adam.param_groups[0]["lr"] = rate / 4
        self.adam.step()
        share = 1 / min(AVERAGED_STEPS, 1 + self.steps / 8)
        for average, weight in zip(self.average.parameters(), self.model.parameters(), strict=True):
            average.lerp_(weight, share)
