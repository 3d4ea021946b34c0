"""What every training shares: a folder, seeds, and a count of its rounds and its cost."""

import os
import zlib
from pathlib import Path

from .samples import Sampler


class Run:
    """The training of one file. It saves after each round, so it can be stopped and taken up again."""

    def __init__(self, name: str, program: Path, work: Path, seed: int) -> None:
        self.name, self.seed, self.folder = name, seed, work / name
        self.sampler, self.checkpoint = Sampler(program, self.folder), self.folder / "checkpoint.pt"
        self.done, self.seconds = 0, 0.0
        self.folder.mkdir(parents=True, exist_ok=True)

    def train(self) -> None:
        """Does the rounds that are left."""
        raise NotImplementedError

    def finish(self) -> bytes:
        """The file of weights."""
        raise NotImplementedError

    def seed_of(self, purpose: object) -> int:
        return zlib.crc32(f"{self.seed} {self.name} {purpose}".encode())

    def publish(self, weights: bytes) -> None:
        """Gives the sampler new weights."""
        (self.folder / f"{self.name}.bin").write_bytes(weights)

    def end_round(self, started: float, rounds: int, figures: dict[str, float]) -> None:
        self.done, self.seconds = self.done + 1, self.seconds + cpu_seconds() - started
        shown = ", ".join(f"{name} {figure:.3f}" for name, figure in figures.items())
        print(f"{self.name}: round {self.done} of {rounds}, {self.seconds:.0f} CPU s; {shown}", flush=True)


def cpu_seconds() -> float:
    """Of this process and the samplers that it has run."""
    return sum(os.times()[:4])


def replace(path: Path, contents: bytes) -> None:
    """A stop at any moment leaves the old file or the new one."""
    (unfinished := path.with_suffix(".partial")).write_bytes(contents)
    unfinished.replace(path)
