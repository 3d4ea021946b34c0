"""What the training loop needs of a model."""

from collections.abc import Sequence

import torch
from torch import nn

from .samples import Sample, Sampler


class Model(nn.Module):
    # How many arrays make one sample.
    ARRAYS: int

    def losses(self, samples: Sequence[Sample]) -> dict[str, torch.Tensor]:
        """The parts of the mean loss of a batch, by name."""
        raise NotImplementedError

    def to_file(self) -> bytes:
        raise NotImplementedError

    def optimizers(self) -> list[torch.optim.Optimizer]:
        return [torch.optim.Adam(self.parameters(), betas=(0.9, 0.99))]

    def check(self, samples: Sequence[Sample]) -> None:
        """Fails if the solver, which made `samples` with this model's file, computes something else than the model."""

    def finish(self, sampler: Sampler, seed: int) -> None:
        """Any last step, once the sampler has the trained weights."""
