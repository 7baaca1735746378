"""SOAP (Vyas and others, 2024): Adam, in the eigenbasis of Shampoo's preconditioner."""

from dataclasses import dataclass

import torch
from torch import Tensor

MOMENTUM = 0.9
SMOOTHING = 0.99
STEPS_FOR_A_BASIS = 20


@dataclass
class Soap:
    """The optimiser of one matrix. Each list has an entry for its rows and one for its columns."""

    steps: int
    momentum: Tensor
    variance: Tensor
    covariances: list[Tensor]
    bases: list[Tensor]

    @staticmethod
    def new(shape: tuple[int, int]) -> "Soap":
        covariances = [torch.zeros(side, side) for side in shape]
        return Soap(0, torch.zeros(shape), torch.zeros(shape), covariances, list(map(torch.eye, shape)))

    def direction(self, gradient: Tensor) -> Tensor:
        """The step for a rate of 1."""
        self.steps += 1
        rows, columns = self.bases
        self.momentum.lerp_(gradient, 1 - MOMENTUM)
        self.variance.lerp_((rows.T @ gradient @ columns).square(), 1 - SMOOTHING)
        momentum = rows.T @ self.momentum @ columns / (1 - MOMENTUM**self.steps)
        deviation = (self.variance / (1 - SMOOTHING**self.steps)).sqrt()
        direction = rows @ (momentum / (deviation + 1e-9)).clamp(-2, 2) @ columns.T
        for covariance, matrix in zip(self.covariances, [gradient, gradient.T], strict=True):
            covariance.addmm_(matrix, matrix.T, beta=SMOOTHING, alpha=1 - SMOOTHING)
        if self.steps % STEPS_FOR_A_BASIS == 0 or self.steps in (1, 2, 4, 8):
            self._renew_bases()
        return direction

    def _renew_bases(self) -> None:
        """One step of power iteration, with the strongest directions first."""
        for side, (covariance, basis) in enumerate(zip(self.covariances, self.bases, strict=True)):
            # The small term keeps the basis whole while the covariance is singular.
            stretched = covariance @ basis + (1e-7 * covariance.trace() + 1e-20) * basis
            order = (basis * stretched).sum(dim=0).argsort(descending=True)
            renewed = torch.linalg.qr(stretched[:, order]).Q
            overlap = (basis.T @ renewed).square()
            self.variance = overlap.T @ self.variance if side == 0 else self.variance @ overlap
            self.bases[side] = renewed
