"""The guide of the Atari Go solver, `src/games/capture/atari_go/eval.rs`: two logistic regressions."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .model import Model
from .samples import Sample, as_shorts, joined, lengths, log_softmax_within

COUNTS, HINTS = 19, 31
# The positions in a proof are lopsided, and their full odds would leave every proof number at its limit.
VALUE_SHARE = 0.15


class AtariGoGuide(Model):
    ARRAYS = 3

    def __init__(self) -> None:
        super().__init__()
        self.value, self.policy = nn.Parameter(torch.zeros(COUNTS)), nn.Parameter(torch.zeros(HINTS))

    def losses(self, samples: Sequence[Sample]) -> dict[str, Tensor]:
        counts, hints, scalars = zip(*samples, strict=True)
        moves, (won, best) = lengths(hints, HINTS), joined(scalars).view(-1, 2).unbind(1)
        odds = joined(counts).view(-1, COUNTS) @ self.value
        policy = log_softmax_within(joined(hints).view(-1, HINTS) @ self.policy, moves)
        return {
            "value": functional.binary_cross_entropy_with_logits(odds, won),
            # A proof needs the winner's move, and all of the loser's.
            "policy": -(won * policy[moves.cumsum(0) - moves + best.long()]).mean(),
        }

    def to_file(self) -> bytes:
        return as_shorts(100 * VALUE_SHARE * self.value) + as_shorts(10 * self.policy)
