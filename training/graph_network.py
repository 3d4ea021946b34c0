"""The graph network of `src/search/learned/network.rs`, in floating point."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .model import Model
from .muon import Muon
from .samples import Sample, Sampler, as_shorts, joined, lengths, log_softmax_within, read

WIDTH = 32
FEATURE_STEPS = 32
WEIGHT_STEPS = 2048
ROLES = 4
# A sum of neighbours is larger than one node, so its weights start smaller and move less.
BAG_SCALES = torch.tensor([1.0, 0.3, 0.3]).repeat_interleave(WIDTH)
VALUE_WEIGHT = 2.0
CALIBRATION_SAMPLES = 200


class Graphs:
    """A batch of graphs as one. Each node has three bags: itself, and its neighbours in each relation."""

    def __init__(self, samples: Sequence[Sample]) -> None:
        features, overall, sizes, members, parts, policy, scalars = zip(*samples, strict=True)
        self.nodes, self.moves = lengths(sizes, 3), lengths(policy)
        self.starts = self.nodes.cumsum(0) - self.nodes
        self.owners = torch.repeat_interleave(self.nodes)
        self.features = joined(features).view(len(self.owners), -1).div_(FEATURE_STEPS)
        self.overall = joined(overall).view(-1, WIDTH).div_(FEATURE_STEPS)
        bag_sizes = np.concatenate(sizes, dtype=np.int32)
        self.bag_starts = torch.from_numpy(bag_sizes.cumsum(dtype=np.int32) - bag_sizes)
        starts = self.starts.numpy().astype(np.int32)
        self.members = joined([bag + start for bag, start in zip(members, starts, strict=True)], np.int32)
        # Links have no direction, so the bags that hold a node are its own members' bags of the same relation.
        relations = np.tile(np.arange(3, dtype=np.int32), len(self.owners)).repeat(bag_sizes)
        self.holders = 3 * self.members + torch.from_numpy(relations)
        own_parts = joined(parts, np.int64).view(-1, 3)
        self.has_part = own_parts >= 0
        self.parts = own_parts.clamp(min=0) + ROLES * self.starts.repeat_interleave(self.moves)[:, None]
        self.policy = joined(policy)
        self.target, self.predicted = joined(scalars).view(-1, 2).unbind(1)


class SumBags(torch.autograd.Function):
    """PyTorch's own gradient of `embedding_bag` sorts the members, which takes longer than all the rest."""

    @staticmethod
    def forward(ctx: Any, nodes: Tensor, graphs: Graphs) -> Tensor:
        ctx.graphs = graphs
        return bag_sums(nodes, graphs.members, graphs.bag_starts).view(-1, 3 * WIDTH)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return bag_sums(gradients[0].reshape(-1, WIDTH), ctx.graphs.holders, ctx.graphs.bag_starts[::3]), None


class Mean(torch.autograd.Function):
    """The mean of each graph's nodes."""

    @staticmethod
    def forward(ctx: Any, nodes: Tensor, graphs: Graphs) -> Tensor:
        ctx.graphs = graphs
        return bag_sums(nodes, torch.arange(len(nodes)), graphs.starts) / graphs.nodes[:, None]

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return (gradients[0] / ctx.graphs.nodes[:, None]).index_select(0, ctx.graphs.owners), None


def bag_sums(rows: Tensor, members: Tensor, starts: Tensor) -> Tensor:
    return functional.embedding_bag(members, rows.detach(), starts.contiguous(), mode="sum")


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.gather, self.broadcast = nn.Linear(2 * WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        # The global state's bias serves the hidden layer, and the output needs none.
        self.hidden, self.output = nn.Linear(3 * WIDTH, WIDTH, bias=False), nn.Linear(WIDTH, WIDTH, bias=False)
        nn.init.zeros_(self.output.weight)

    def forward(self, nodes: Tensor, overall: Tensor, graphs: Graphs) -> tuple[Tensor, Tensor]:
        overall = overall + functional.relu6(self.gather(torch.cat([overall, Mean.apply(nodes, graphs)], 1)))
        bias = self.broadcast(overall).index_select(0, graphs.owners)
        hidden = functional.relu6(bias.addmm_(SumBags.apply(nodes, graphs), (self.hidden.weight * BAG_SCALES).T))
        return torch.addmm(nodes, hidden, self.output.weight.T), overall


class GraphNetwork(Model):
    ARRAYS = 7

    def __init__(self, inputs: int, blocks: int, calibration: Sequence[str]) -> None:
        """`calibration` holds the sampler's arguments for positions that can be proved."""
        super().__init__()
        self.calibration, self.sharpness = calibration, 1.0
        self.node_input, self.global_input = nn.Linear(inputs, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.blocks = nn.ModuleList(Block() for _ in range(blocks))
        self.policy, last = nn.Linear(WIDTH, ROLES), nn.Linear(WIDTH, 1)
        self.value = nn.Sequential(nn.Linear(3 * WIDTH, WIDTH), nn.ReLU6(), nn.Linear(WIDTH, WIDTH), nn.ReLU6(), last)
        for parameter in [*self.policy.parameters(), *last.parameters()]:
            nn.init.zeros_(parameter)

    def forward(self, graphs: Graphs) -> tuple[Tensor, Tensor]:
        """The log odds of each position for its mover, and the logit of each move."""
        nodes = functional.relu6(self.node_input(graphs.features))
        overall = functional.relu6(self.global_input(graphs.overall))
        for block in self.blocks:
            nodes, overall = block(nodes, overall, graphs)
        greatest = functional.embedding_bag(torch.arange(len(nodes)), nodes, graphs.starts, mode="max")
        value = self.value(torch.cat([overall, Mean.apply(nodes, graphs), greatest], 1))
        parts = self.policy(nodes).flatten().index_select(0, graphs.parts.flatten()).view(-1, 3)
        return value.flatten(), (parts * graphs.has_part).sum(1)

    def losses(self, samples: Sequence[Sample]) -> dict[str, Tensor]:
        graphs = Graphs(samples)
        value, logits = self(graphs)
        policy = functional.kl_div(log_softmax_within(logits, graphs.moves), graphs.policy, reduction="sum")
        value_loss = functional.binary_cross_entropy_with_logits(value, graphs.target)
        return {"value": VALUE_WEIGHT * value_loss, "policy": policy / len(samples)}

    def optimizers(self) -> list[torch.optim.Optimizer]:
        """Muon learns more from each sample than Adam, but serves only for the inner matrices."""
        inner = [weight for weight in self.parameters() if weight.dim() == 2 and len(weight) == WIDTH]
        rest = [weight for weight in self.parameters() if weight.dim() < 2 or len(weight) != WIDTH]
        return [Muon(inner), torch.optim.Adam(rest, betas=(0.9, 0.99))]

    def to_file(self) -> bytes:
        layers = [layer_bytes(self.node_input), layer_bytes(self.global_input)]
        for block in self.blocks:
            layers += [layer_bytes(block.gather), layer_bytes(block.broadcast)]
            layers += [layer_bytes(block.hidden, BAG_SCALES), layer_bytes(block.output)]
        layers += [layer_bytes(layer) for layer in [self.policy, *self.value[::2]]]
        header = torch.tensor([self.node_input.in_features, len(self.blocks), self.sharpness * WEIGHT_STEPS])
        return as_shorts(header) + b"".join(layers)

    def check(self, samples: Sequence[Sample]) -> None:
        graphs = Graphs(samples)
        error = float((self(graphs)[0].detach().sigmoid() - graphs.predicted).abs().mean())
        if error > 0.02:
            raise ValueError(f"the solver's values differ from the model's by {error:.3f}")

    def finish(self, sampler: Sampler, seed: int) -> None:
        """Fits the factor that turns the search's log odds into chances under best play."""
        samples = read(sampler.run(["calibration", *self.calibration], seed, CALIBRATION_SAMPLES), 1)
        estimates, results = joined([sample[0] for sample in samples]).view(-1, 2).unbind(1)
        factors = torch.linspace(0.5, 3.0, 51)
        chances = (factors[:, None] * estimates.logit(0.002)).sigmoid()
        self.sharpness = float(factors[(chances - results).square().mean(1).argmin()])


def layer_bytes(layer: nn.Linear, scales: Tensor | float = 1.0) -> bytes:
    """The weights by pairs of inputs, then the biases, with the outputs filled up to the full width."""
    missing = WIDTH - layer.out_features
    weights = functional.pad(layer.weight * scales, (0, 0, 0, missing)).view(WIDTH, -1, 2).transpose(0, 1)
    bias = torch.zeros(WIDTH) if layer.bias is None else functional.pad(layer.bias, (0, missing))
    return as_shorts(weights * WEIGHT_STEPS) + as_shorts(bias * WEIGHT_STEPS)
