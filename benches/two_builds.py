"""Compares two builds of ludus on each workload, and fails if their answers differ or the new one is slower.

The builds take turns, and the least time of each counts, since a busy machine only ever adds time. A workload that
looks slower gets more rounds before it is reported.
"""

import argparse
import contextlib
import json
import math
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from common import Json, print_header, print_row, run
from workloads import Workload, workloads

# A new build may take this much of the old one's time.
TOLERANCE = 1.05
# The rest of a report, such as the choice among equally good moves, may differ between two right answers.
ANSWER_FIELDS = ["status", "winner", "score", "value", "grundy", "solutions", "verdict", "count", "playouts"]


def answer(report: Json) -> object:
    moves = {entry["move"]: answer(entry) for entry in report.get("moves") or []}
    return [report.get(field) for field in ANSWER_FIELDS], moves


def answers(output: str) -> list[object]:
    """A line of `--brief` with four cells has its move in the third."""
    rows = (line.split("\t") for line in output.splitlines())
    return [
        answer(json.loads(cells[0]))
        if cells[0].startswith("{")
        else cells[:2] + cells[3:]
        if len(cells) == 4
        else cells
        for cells in rows
    ]


@dataclass
class Build:
    """One build's best time so far on a workload, and what it printed."""

    ludus: str
    seconds: float = math.inf
    output: str = ""

    def time(self, workload: Workload, threads: int) -> None:
        command = [self.ludus, *workload.command.split(), f"--threads={threads}", "--memory=1GiB", "--quiet"]
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            Path("file.txt").write_text(workload.file)
            runs = [run(command, workload.text) for _ in range(workload.processes)]
        self.seconds = min(self.seconds, sum(each.cpu_seconds if threads == 1 else each.wall_seconds for each in runs))
        self.output = runs[0].output


def binary(path: str) -> str:
    if found := shutil.which(path):
        return str(Path(found).resolve())
    raise argparse.ArgumentTypeError(f"cannot run {path}")


def read_options() -> argparse.Namespace:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("old", type=binary)
    options.add_argument("new", type=binary)
    options.add_argument("words", nargs="*", metavar="WORD", help="only the workloads whose names have one of these")
    options.add_argument("--rounds", type=int, default=4, metavar="N")
    options.add_argument("--most-rounds", type=int, default=12, metavar="N", help="for a workload that looks slower")
    options.add_argument("--threads", type=int, default=1, metavar="N", help="above 1, wall time counts, not CPU time")
    arguments = options.parse_intermixed_args()
    if min(arguments.rounds, arguments.threads) < 1:
        options.error("--rounds and --threads must be above 0")
    return arguments


def compare(workload: Workload, options: argparse.Namespace) -> tuple[Build, Build]:
    old, new = Build(options.old), Build(options.new)
    rounds = 0
    while rounds < options.rounds or (rounds < options.most_rounds and new.seconds > TOLERANCE * old.seconds):
        for build in (new, old) if rounds % 2 else (old, new):
            build.time(workload, options.threads)
        rounds += 1
    return old, new


def main() -> None:
    options = read_options()
    every = workloads(options.old)
    names = [name for name in every if any(word in name for word in options.words or [""])]
    if not names:
        sys.exit(f"no such workload among: {'; '.join(every)}")
    print_header("workload", "old, s", "new, s", "new over old", "fault")
    faulty = 0
    for name in names:
        old, new = compare(every[name], options)
        ratio = new.seconds / old.seconds
        faults = {"slower": ratio > TOLERANCE, "answers differ": answers(old.output) != answers(new.output)}
        print_row(name, old.seconds, new.seconds, f"{ratio:.2f}", ", ".join(fault for fault in faults if faults[fault]))
        faulty += any(faults.values())
    if faulty:
        sys.exit(f"{faulty} of {len(names)} workloads have a fault")


if __name__ == "__main__":
    main()
