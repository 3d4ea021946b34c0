"""Gomoku's evaluation and policy, `src/games/lines/gomoku/eval/`. `weights.rs` there has the layout of the file."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .model import Model
from .samples import Array, Sample, as_shorts, joined, lengths, log_softmax_within

KIND_ROWS, OFFSET_ROWS, FEATURES, HIDDEN = 240, 22, 12, 16
FEATURE_CAP = 2.0
WEIGHT_STEPS = 1024
# A feature is summed over many cells, so it takes small steps, and a logit large ones.
FEATURE_SCALE, LOGIT_SCALE = 0.15, 2.0

# A rough rank of each shape, from dead to five. With no liking for lines at all, the first games would teach nothing.
RANKS = [0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 4, 4, 3, 6, 6]


class Gomoku(Model):
    ARRAYS = 5

    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Parameter(0.03 * torch.rand(KIND_ROWS, FEATURES))
        # For each row and each aim: the logit to the mover and to the opponent, in bits.
        self.logits = nn.Parameter(torch.zeros(KIND_ROWS + OFFSET_ROWS, 2, 2))
        self.hidden, self.output = nn.Linear(2 * FEATURES, HIDDEN), nn.Linear(HIDDEN, 1, bias=False)
        with torch.no_grad():
            ranks = torch.tensor([first + second for top, first in enumerate(RANKS) for second in RANKS[: top + 1]])
            self.logits[: len(ranks)] = 0.25 * ranks[:, None, None]
            # The first feature adds up the ranks, and the first two units give the mover's lead in it.
            self.features[: len(ranks), 0] = 0.02 * ranks**2
            for part in [self.hidden.weight[:2], self.hidden.bias[:2], self.output.weight]:
                part.zero_()
            self.hidden.weight[:2, [0, FEATURES]] = torch.tensor([[1.0, -1.0], [-1.0, 1.0]])
            self.output.weight[0, :2] = torch.tensor([1.0, -1.0])

    def losses(self, samples: Sequence[Sample]) -> dict[str, Tensor]:
        own, other, to_play, to_win, scalars = zip(*samples, strict=True)
        target, weight, *best = joined(scalars).view(-1, 4).unbind(1)
        sums = torch.cat([row_counts(kinds) @ (FEATURE_SCALE * self.features) for kinds in (own, other)], 1)
        capped = sums.clamp(0, FEATURE_CAP)
        odds = self.output(self.hidden(capped).relu()).flatten()
        return {
            "value": functional.binary_cross_entropy_with_logits(odds, target, weight),
            # A feature out of range has no slope, and is nudged back lest it stay there.
            "excess": 5e-5 * (sums - capped.detach()).square().sum(1).mean(),
            "play": self.policy_loss(0, to_play, best[0]),
            "win": self.policy_loss(1, to_win, best[1]),
        }

    def policy_loss(self, aim: int, moves: Sequence[Array], best: Tensor) -> Tensor:
        """A move is four rows for the mover and four for the opponent. A position with no moves teaches nothing."""
        counts, places = lengths(moves, 8), 2 * joined(moves, int).view(-1, 2, 4) + torch.arange(2)[:, None]
        bits = self.logits[:, aim].flatten().index_select(0, places.flatten()).view(-1, 8).sum(1)
        policy = log_softmax_within(LOGIT_SCALE * math.log(2) * bits, counts)
        return -policy[(counts.cumsum(0) - counts + best.long())[counts > 0]].sum() / len(moves)

    def to_file(self) -> bytes:
        logits = LOGIT_SCALE * self.logits.flatten(1)
        kinds = torch.cat([FEATURE_SCALE * self.features, logits[:KIND_ROWS]], 1)
        offsets = functional.pad(logits[KIND_ROWS:], (0, FEATURES))
        rows = [kinds, offsets, self.hidden.weight.T, self.hidden.bias[None], self.output.weight]
        return as_shorts(torch.cat(rows) * WEIGHT_STEPS)


def row_counts(kinds: Sequence[Array]) -> Tensor:
    """For each position, how many cells have each row. A kind is three rows and a count."""
    table, owners = joined(kinds, int).view(-1, 4), torch.repeat_interleave(lengths(kinds, 4))
    places, counts = owners[:, None] * KIND_ROWS + table[:, :3], table[:, 3:].expand(-1, 3).float()
    return torch.bincount(places.flatten(), counts.flatten(), len(kinds) * KIND_ROWS).view(-1, KIND_ROWS)
