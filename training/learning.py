"""Learning by gradient descent, in rounds: sample with the weights so far, learn from the latest samples, and save."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .model import Model
from .runs import Run, cpu_seconds, replace
from .samples import Sample, read


@dataclass(frozen=True)
class Stage:
    rounds: int
    # For `ludus-samples`.
    arguments: Sequence[str]
    # The learning rate goes from the first to the second over the stage.
    rates: tuple[float, float]
    # A round learns from the samples of so many rounds, its own included.
    window: int


@dataclass(frozen=True)
class Learning:
    model: Callable[[], Model]
    stages: Sequence[Stage]
    samples_per_round: int = 4000
    # How often a sample is learnt from, on average.
    reuse: int = 4
    batch: int = 128
    # The recipe whose finished model this one starts from.
    parent: str | None = None

    def rounds(self) -> Iterator[tuple[Stage, float]]:
        """Each round's stage and learning rate."""
        for stage in self.stages:
            yield from ((stage, float(rate)) for rate in np.linspace(*stage.rates, stage.rounds))

    def run(self, name: str, program: Path, work: Path, seed: int) -> Run:
        return LearningRun(self, name, program, work, seed)


class LearningRun(Run):
    def __init__(self, recipe: Learning, name: str, program: Path, work: Path, seed: int) -> None:
        super().__init__(name, program, work, seed)
        self.recipe = recipe
        torch.manual_seed(self.seed_of("start"))
        self.model = recipe.model()
        if recipe.parent:
            self.model.load_state_dict(torch.load(work / recipe.parent / "model.pt"))
        # The mean of the latest steps plays better than the last one, so that is what the solver gets.
        self.average = AveragedModel(self.model, multi_avg_fn=get_ema_multi_avg_fn(0.98))
        self.optimizers = self.model.optimizers()
        self.window: dict[int, list[Sample]] = {}
        if self.checkpoint.exists():
            self.done, self.seconds, states = torch.load(self.checkpoint)
            for part, state in zip(self.saved_parts(), states, strict=True):
                part.load_state_dict(state)

    def saved_parts(self) -> list[torch.nn.Module | torch.optim.Optimizer]:
        return [self.model, self.average, *self.optimizers]

    def train(self) -> None:
        rounds = list(self.recipe.rounds())
        for stage, rate in rounds[self.done :]:
            start = cpu_seconds()
            self.publish(self.average.module.to_file())
            self.sample(stage)
            self.end_round(start, len(rounds), self.learn(rate))
            save(self.checkpoint, (self.done, self.seconds, [part.state_dict() for part in self.saved_parts()]))
        save(self.folder / "model.pt", self.average.module.state_dict())

    def finish(self) -> bytes:
        self.publish(self.average.module.to_file())
        self.average.module.finish(self.sampler, self.seed_of("finish"))
        return bytes(self.average.module.to_file())

    def sample(self, stage: Stage) -> None:
        data = self.sampler.run(stage.arguments, self.seed_of(self.done), self.recipe.samples_per_round)
        (self.folder / f"{self.done}.samples").write_bytes(data)
        for path in self.folder.glob("*.samples"):
            number = int(path.stem)
            if number <= self.done - stage.window:
                self.window.pop(number, None)
                path.unlink()
            elif number not in self.window:
                self.window[number] = read(path.read_bytes(), self.model.ARRAYS)
        self.average.module.check(self.window[self.done][: self.recipe.batch])

    def learn(self, rate: float) -> dict[str, float]:
        """Returns the mean losses."""
        samples = [sample for number in sorted(self.window) for sample in self.window[number]]
        steps = self.recipe.reuse * self.recipe.samples_per_round // self.recipe.batch
        random, means = np.random.default_rng(self.seed_of(self.done)), defaultdict[str, float](float)
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = rate
        for batch in random.integers(len(samples), size=(steps, self.recipe.batch)):
            self.model.zero_grad()
            losses = self.model.losses([samples[index] for index in batch])
            torch.stack(list(losses.values())).sum().backward()
            for optimizer in self.optimizers:
                optimizer.step()
            self.average.update_parameters(self.model)
            for name, loss in losses.items():
                means[name] += loss.item() / steps
        return means


def save(path: Path, state: object) -> None:
    torch.save(state, buffer := io.BytesIO())
    replace(path, buffer.getvalue())
