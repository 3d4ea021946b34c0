"""What the benchmarks are given, and timing ludus beside a peer."""

import importlib
import math
import random
import shlex
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from common import ONE_THREAD, Json, Run, as_batch, read_cases, run

DATA = {
    "cases": "a folder with connect-four-pons-SET.jsonl and sudoku.jsonl",
    "sudoku-lists": "a folder with kaggle, 17-clue, top1465, forum-hardest-11plus and forum-hardest-1106, each .txt",
}
CONNECT_FOUR = "reads lines of moves (4453); prints their scores, then the CPU seconds of its search"
SUDOKU = "prints a line that ends with the solution for each puzzle in the file {}, having proved it unique"
PEERS = {
    "c4": CONNECT_FOUR,
    "Pons": CONNECT_FOUR,
    "tdoku": SUDOKU,
    "Schoku": SUDOKU,
    "fsss2": SUDOKU,
    "sudoku-crate": SUDOKU,
    "xcov": SUDOKU,
    "qqwing": "its binary",
    "Benzene": "its mohex binary",
    "SPOTS": "takes dfs or dfpn; reads a position such as 0*5.1a1a; prints its nimber, then its CPU seconds",
    "Rapfi": "speaks the Gomocup protocol",
    "ogsolve": "its binary",
    "CP-SAT": "reads a Battleship position; prints its number of solutions, up to 2, then its CPU seconds",
    "morris": "plays nine men's morris; see capture.py",
    "Sanmill": "speaks UCI",
    "Qdab": "its server; see rivals_boxes.py",
    "QtPaperSoccer": "a driver for its engine; see rivals_soccer.py",
}
# A position that a peer has not answered in this wall time is left out, which favours the peer.
PEER_SECONDS = 10
# ludus gets longer. A position that it leaves unproved is reported, and its time still counts.
LUDUS_SECONDS = 3 * PEER_SECONDS
# The exit statuses of `timeout`, and of ludus, when the limit comes first.
TIMED_OUT, UNPROVED = 124, 3


class MissingError(Exception):
    """A benchmark needs data or a peer that was not given."""


@dataclass(frozen=True)
class Comparison:
    """A row of the table. Times are CPU seconds for all its positions."""

    work: str
    positions: str
    ours: float
    megabytes: float
    peer: str
    theirs: float


@dataclass(frozen=True)
class Answer:
    """What a peer says of one position, and its CPU time without its start-up."""

    result: str
    seconds: float


@dataclass(frozen=True)
class Setup:
    ludus: str
    data: dict[str, Path]
    peers: dict[str, list[str]]
    seed: int
    scale: float

    @staticmethod
    def read(ludus: str, path: Path | None, seed: int, scale: float) -> "Setup":
        try:
            tables = tomllib.loads(path.read_text()) if path else {}
        except (OSError, tomllib.TOMLDecodeError) as error:
            sys.exit(f"{path}: {error}")
        data, peers = tables.pop("data", {}), tables.pop("peers", {})
        if unknown := [*tables, *data.keys() - DATA.keys(), *peers.keys() - PEERS.keys()]:
            sys.exit(f"{path}: unknown names: {', '.join(unknown)}")
        folders = {name: Path(folder) for name, folder in data.items()}
        return Setup(ludus, folders, {name: shlex.split(command) for name, command in peers.items()}, seed, scale)

    def file(self, folder: str, name: str) -> Path:
        if folder not in self.data or not (self.data[folder] / name).is_file():
            raise MissingError(f"{name} in the folder `{folder}`")
        return self.data[folder] / name

    def cases(self, name: str) -> list[Json]:
        return read_cases(self.file("cases", f"{name}.jsonl"))

    def peer(self, name: str) -> list[str]:
        if name not in self.peers:
            raise MissingError(f"the peer `{name}`")
        return self.peers[name]

    def any_peers(self, names: list[str]) -> dict[str, list[str]]:
        """The commands of those that were given, of which there must be one."""
        if given := {name: self.peers[name] for name in names if name in self.peers}:
            return given
        raise MissingError("the peer " + " or ".join(f"`{name}`" for name in names))

    def chance(self, work: str) -> random.Random:
        """Each work has its own random numbers, so that its positions do not depend on what else is run."""
        return random.Random(f"{self.seed} {work}")

    def scaled(self, count: int) -> int:
        return math.ceil(self.scale * count)

    def sample(self, positions: Iterator[str], count: int) -> list[str]:
        return list(islice(positions, self.scaled(count)))

    def run(self, *arguments: str | Path, text: str = "", allowed: Iterable[int] = (0,)) -> Run:
        """Runs ludus on one thread, with no book.

        Linux starts a child's peak memory at its parent's, so GNU time, which is small, stands between if it is there.
        """
        command = [self.ludus, *arguments, *ONE_THREAD]
        if not shutil.which("time"):
            return run(command, text, allowed)
        with tempfile.NamedTemporaryFile("r") as peak:
            result = run(["time", "--quiet", "--format=%M", f"--output={peak.name}", *command], text, allowed)
            return replace(result, peak_megabytes=int(peak.read()) / 1024)


@dataclass(frozen=True)
class Contest:
    """A question that ludus and a peer answer about each of some positions."""

    game: str
    peer: str
    # Gives None if the peer runs out of time.
    ask_peer: Callable[[str], Answer | None]
    # The command of ludus, and how to read a line of its output as the peer would put it, or as None if unproved.
    arguments: list[str]
    read: Callable[[str], str | None]

    def hold(self, setup: Setup, work: str, positions: list[str]) -> Comparison:
        answers = {position: answer for position in positions if (answer := self.ask_peer(position))}
        if not answers:
            raise MissingError(f"a position that {self.peer} answers in {PEER_SECONDS} s")
        batch = as_batch(f"game: {self.game}; {position}" for position in answers)
        limits = [f"--time={LUDUS_SECONDS}s", "--memory=1GiB"]
        ours = setup.run(*self.arguments, *limits, text=batch, allowed=(0, UNPROVED))
        results = [self.read(line) for line in ours.output.splitlines()]
        for result, (position, answer) in zip(results, answers.items(), strict=True):
            require(result in (answer.result, None), f"ludus or {self.peer}", position)
        counted = f"{len(answers)} of {len(positions)}"
        if None in results:
            counted += f", {results.count(None)} unproved by ludus"
        theirs = sum(answer.seconds for answer in answers.values())
        return Comparison(work, counted, ours.cpu_seconds, ours.peak_megabytes, self.peer, theirs)


def ask_program(command: list[str], position: str) -> Answer | None:
    """Asks a peer that reads a position, and prints its answer and its time."""
    words = run(["timeout", str(PEER_SECONDS), *command], f"{position}\n", allowed=(0, TIMED_OUT)).output.split()
    return Answer(words[0], float(words[1])) if words else None


def brief_winner(line: str) -> str | None:
    """The winner in a line of `--brief`, if it is proved."""
    winner = line.split("\t")[1]
    return None if winner == "-" else winner


def package(module: str) -> Any:
    """A peer that is a Python package."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingError(f"the Python module `{module}`") from error


def filled(command: list[str], value: str) -> list[str]:
    """The command with `value` for its `{}`."""
    return [word.replace("{}", value) for word in command]


def require(is_right: bool, who: str, work: str) -> None:
    """A time counts only if the answer is right."""
    if not is_right:
        sys.exit(f"{who} gave a wrong answer on {work}")
