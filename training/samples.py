"""Running `ludus-samples`, and reading what it writes."""

import os
import struct
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Sample = tuple[Array, ...]


@dataclass(frozen=True)
class Sampler:
    program: Path
    # The program reads the weights that are in this folder, in place of those that it was built with.
    weights: Path

    def run(self, arguments: Sequence[str], seed: int, count: int) -> bytes:
        command = [str(self.program), *arguments, f"--seed={seed}", f"--count={count}"]
        environment = {**os.environ, "LUDUS_WEIGHTS": str(self.weights)}
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout


def read(data: bytes, arrays_per_sample: int) -> list[Sample]:
    """Each array is NumPy's letter for its type, a 32-bit length, and the numbers."""
    arrays, offset = [], 0
    while offset < len(data):
        letter, length = struct.unpack_from("<cI", data, offset)
        arrays.append(np.frombuffer(data, f"<{letter.decode()}", length, offset + 5))
        offset += 5 + arrays[-1].nbytes
    return [tuple(arrays[start : start + arrays_per_sample]) for start in range(0, len(arrays), arrays_per_sample)]


def joined(arrays: Sequence[Array], dtype: type = np.float32) -> torch.Tensor:
    return torch.from_numpy(np.concatenate(arrays, dtype=dtype))


def lengths(arrays: Sequence[Array], numbers_per_item: int = 1) -> torch.Tensor:
    return torch.tensor([len(array) // numbers_per_item for array in arrays])


def log_softmax_within(logits: torch.Tensor, counts: torch.Tensor) -> torch.Tensor:
    """The log of the softmax of each run of `counts` logits."""
    is_used = torch.arange(int(counts.max())) < counts[:, None]
    padded = torch.full(is_used.shape, -1e4).masked_scatter(is_used, logits)
    return padded.log_softmax(1).masked_select(is_used)


def as_shorts(numbers: torch.Tensor) -> bytes:
    """Rounded to 16 bits, which is how every file of weights is stored."""
    return bytes(numbers.detach().flatten().round().clamp(-32767, 32767).numpy().astype("<i2").tobytes())
