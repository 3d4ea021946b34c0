"""Tuning a few weights for the least work that proofs take. That has no gradient, so the method is CMA-ES."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from cmaes import CMA

from .runs import Run, cpu_seconds, replace
from .samples import Array, read


@dataclass(frozen=True)
class Tuning:
    # Where each weight starts, and how far it is first moved, in the units of the file.
    start: Sequence[float]
    steps: Sequence[float]
    # For each stage: its generations, the sampler's arguments, and how many positions judge a candidate.
    stages: Sequence[tuple[int, Sequence[str], int]]
    # A search's work counts by its logarithm after this is added, so that trivial positions have no say.
    least_work: float
    least_weight: float = -32767
    parent: None = None

    def run(self, name: str, program: Path, work: Path, seed: int) -> Run:
        return TuningRun(self, name, program, work, seed)


class TuningRun(Run):
    def __init__(self, tuning: Tuning, name: str, program: Path, work: Path, seed: int) -> None:
        super().__init__(name, program, work, seed)
        self.tuning, self.optimizer = tuning, CMA(np.zeros(len(tuning.start)), 1.0)
        if self.checkpoint.exists():
            self.done, self.seconds, self.optimizer = pickle.loads(self.checkpoint.read_bytes())

    def train(self) -> None:
        generations = [(arguments, count) for length, arguments, count in self.tuning.stages for _ in range(length)]
        for arguments, count in generations[self.done :]:
            start = cpu_seconds()
            self.optimizer.reseed_rng(self.seed_of(self.done))
            candidates = [self.optimizer.ask() for _ in range(self.optimizer.population_size)]
            costs = [self.cost(candidate, arguments, count) for candidate in candidates]
            self.optimizer.tell(list(zip(candidates, costs, strict=True)))
            self.end_round(start, len(generations), {"log work": float(np.mean(costs))})
            replace(self.checkpoint, pickle.dumps((self.done, self.seconds, self.optimizer)))

    def finish(self) -> bytes:
        return self.to_file(self.optimizer.mean)

    def cost(self, candidate: Array, arguments: Sequence[str], count: int) -> float:
        """The candidates of a generation meet the same positions, and each generation has new ones."""
        self.publish(self.to_file(candidate))
        work = np.concatenate(
            [sample[0] for sample in read(self.sampler.run(arguments, self.seed_of(self.done), count), 1)]
        )
        return float(np.log(work + self.tuning.least_work).mean())

    def to_file(self, candidate: Array) -> bytes:
        weights = np.array(self.tuning.start) + candidate * self.tuning.steps
        return bytes(weights.round().clip(self.tuning.least_weight, 32767).astype("<i2").tobytes())
