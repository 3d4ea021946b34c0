"""The Muon optimiser (Jordan and others, 2024): momentum, with each matrix's step made nearly orthogonal.

PyTorch's own takes the matrices one by one in `bfloat16`, which on a processor costs as much as the rest of a step.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.9
WEIGHT_DECAY = 0.03


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Sequence[Tensor]) -> None:
        shapes = dict.fromkeys(matrix.shape for matrix in matrices)
        groups = [{"params": [matrix for matrix in matrices if matrix.shape == shape]} for shape in shapes]
        super().__init__(groups, {"lr": 0.0})

    def step(self, closure: Any = None) -> None:
        for group in self.param_groups:
            matrices, rate = group["params"], group["lr"]
            gradients = torch.stack([matrix.grad for matrix in matrices])
            velocity = self.state[matrices[0]].setdefault("velocity", torch.zeros_like(gradients))
            velocity.lerp_(gradients, 1 - MOMENTUM)
            # Scaled to the size of one of Adam's steps, so that one learning rate serves both.
            steps = orthogonal(gradients.lerp(velocity, MOMENTUM)) * 0.2 * max(matrices[0].shape) ** 0.5
            for matrix, step in zip(matrices, steps, strict=True):
                matrix.detach().mul_(1 - rate * WEIGHT_DECAY).sub_(step, alpha=rate)


def orthogonal(matrices: Tensor) -> Tensor:
    """Five Newton-Schulz steps, which bring every singular value near 1."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = matrices @ matrices.mT
        matrices = 3.4445 * matrices + (-4.775 * gram + 2.0315 * gram @ gram) @ matrices
    return matrices
