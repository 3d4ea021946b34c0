"""What the benchmarks share: running a program for its cost, and printing a table."""

import argparse
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
POSITIONS = ROOT / "positions"

# Stored results would make a comparison meaningless.
ONE_THREAD = ["--threads", "1", "--no-book"]


@dataclass(frozen=True)
class Run:
    """What a finished program printed and cost."""

    output: str
    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float

    def objects(self) -> list[Json]:
        """The output of `--json`."""
        return [json.loads(line) for line in self.output.splitlines()]


def parser(description: str | None) -> argparse.ArgumentParser:
    """A parser that already takes the binary to measure."""
    result = argparse.ArgumentParser(description=description)
    result.add_argument("--ludus", default="target/release/ludus", help="the binary")
    return result


def run(command: Sequence[str | Path], text: str = "", allowed: Iterable[int] = (0,)) -> Run:
    """Runs a command with `text` as its input, and stops the benchmark on an exit status not allowed."""
    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as sink:
        source.write(text.encode())
        source.seek(0)
        start = time.monotonic()
        process = subprocess.Popen(command, stdin=source, stdout=sink)
        _, status, usage = os.wait4(process.pid, 0)
        wall_seconds = time.monotonic() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in allowed:
            sys.exit(f"{' '.join(map(str, command))} ended with status {process.returncode}")
        sink.seek(0)
        return Run(sink.read().decode(), usage.ru_utime + usage.ru_stime, wall_seconds, usage.ru_maxrss / 1024)


def read_cases(path: Path) -> list[Json]:
    """A file with a JSON object a line."""
    return [json.loads(line) for line in path.read_text().splitlines() if line.strip()]


def as_batch(positions: Iterable[str]) -> str:
    """The positions as one position file."""
    return "\n---\n".join(positions) + "\n"


def repeated(positions: Sequence[str], count: int) -> str:
    """A position file that goes round the positions until it has `count`."""
    return as_batch(itertools.islice(itertools.cycle(positions), count))


def print_row(*cells: object) -> None:
    """A row of a Markdown table, with numbers to three figures."""
    shown = (f"{float(f'{cell:.3g}'):g}" if isinstance(cell, float) else str(cell) for cell in cells)
    print("|", " | ".join(shown), "|", flush=True)


def print_header(*titles: str) -> None:
    print_row(*titles)
    print("|" + "---|" * len(titles))
