"""The guide of the Hex solver, `src/games/connection/hex_and_y/eval/network.rs`."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .model import Model
from .samples import Sample, as_shorts, joined, lengths, log_softmax_within

MOVE_FEATURES, SHAPES, POSITION_FEATURES, WIDTH = 64, 92, 8, 32
WEIGHT_STEPS = 2048


class HexGuide(Model):
    ARRAYS = 4

    def __init__(self) -> None:
        super().__init__()
        self.move, self.shape = nn.Linear(MOVE_FEATURES, WIDTH, bias=False), nn.Embedding(SHAPES, WIDTH)
        self.position = nn.Linear(WIDTH + POSITION_FEATURES, WIDTH, bias=False)
        self.policy, self.outlook = nn.Linear(WIDTH, 1, bias=False), nn.Linear(WIDTH, 3, bias=False)
        for layer in [self.shape, self.policy, self.outlook]:
            nn.init.zeros_(layer.weight)

    def optimizers(self) -> list[torch.optim.Optimizer]:
        return [torch.optim.AdamW(self.parameters(), betas=(0.9, 0.995), weight_decay=0.01)]

    def losses(self, samples: Sequence[Sample]) -> dict[str, Tensor]:
        features, shapes, positions, scalars = zip(*samples, strict=True)
        counts, (won, best, nodes) = lengths(shapes), joined(scalars).view(-1, 3).unbind(1)
        moves = (self.move(joined(features).view(-1, MOVE_FEATURES)) + self.shape(joined(shapes, int))).relu()
        policy = log_softmax_within(self.policy(moves).flatten(), counts)
        weighted = moves * policy.detach().exp()[:, None]
        pooled = torch.zeros(len(samples), WIDTH).index_add(0, torch.repeat_interleave(counts), weighted)
        hidden = self.position(torch.cat([pooled, joined(positions).view(-1, POSITION_FEATURES)], 1)).relu()
        odds, to_win, to_lose = self.outlook(hidden).unbind(1)
        # A mistake costs more in a position with a large proof. The best defence is less sure than the winning move.
        weights = nodes.clamp(max=400).sqrt() / 4
        trust = weights * (0.3 + 0.7 * won) * (best >= 0)
        return {
            "winner": functional.binary_cross_entropy_with_logits(odds, won, weights),
            "work": 0.1 * (weights * (torch.where(won > 0, to_win, to_lose) - nodes.log()).square()).mean(),
            "policy": -(trust * policy[counts.cumsum(0) - counts + best.clamp(min=0).long()]).mean(),
        }

    def to_file(self) -> bytes:
        rows = [self.move.weight.T, self.shape.weight, self.policy.weight, self.position.weight.T, self.outlook.weight]
        return as_shorts(torch.cat(rows) * WEIGHT_STEPS)
