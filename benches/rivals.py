"""Matches at equal time against other programs, with ludus as the referee. Each game starts the peer anew."""

import os
import random
import re
import subprocess
import sys
from abc import ABC, abstractmethod
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from common import Json, Run, print_header, print_row
from comparison import UNPROVED, Setup

GAMES = 20
MILLISECONDS = 40
RANDOM_MOVES = 2


class Rival(ABC):
    """A running peer. Its class has its name in the setup file."""

    game: str
    keys: str
    colours = ("first", "second")

    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True)

    def send(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def wait_for(self, pattern: str) -> str:
        """The pattern's group, from the first line that has it."""
        assert self.process.stdout
        for line in self.process.stdout:
            if found := re.search(pattern, line):
                return found[1]
        sys.exit(f"{self.process.args!r} did not answer with {pattern}")

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def close(self) -> None:
        self.process.kill()
        self.process.wait()

    @abstractmethod
    def choose(self, moves: list[str], legal: list[str]) -> list[str]:
        """The next moves of its turn, of which there is at least one."""


@dataclass
class Match:
    """Time is counted by the turn, since each side finds all the moves of a turn in one search."""

    setup: Setup
    kind: type[Rival]
    seconds: dict[str, float] = field(default_factory=lambda: {"ludus": 0.0, "rival": 0.0})
    turns: Counter[str] = field(default_factory=Counter)

    def ask(self, command: str, moves: list[str], *options: str) -> Run:
        position = f"{self.kind.keys}; moves: {' '.join(moves)}"
        return self.setup.run(command, self.kind.game, "-p", position, "--json", *options, allowed=(0, UNPROVED))

    def state(self, moves: list[str]) -> tuple[Json, list[str]]:
        """With the legal moves. An illegal one among `moves` stops the benchmark."""
        found = self.ask("moves", moves).objects()[0]
        return found, [each["move"] for each in found["moves"]]

    def opening(self, chance: random.Random) -> list[str]:
        moves: list[str] = []
        for _ in range(RANDOM_MOVES):
            moves.append(chance.choice(self.state(moves)[1]))
        return moves

    def own_moves(self, moves: list[str]) -> list[str]:
        result = self.ask("solve", moves, f"--time={MILLISECONDS}ms", "--memory=1GiB")
        self.seconds["ludus"] += result.cpu_seconds
        return list(result.objects()[0]["line"])

    def play(self, opening: list[str], colour: str) -> str:
        """The result for ludus, playing `colour`."""
        moves, (state, legal) = list(opening), self.state(opening)
        with closing(self.kind(self.setup.peer(self.kind.__name__))) as rival:
            start = rival.cpu_seconds()
            while not state["over"]:
                mover, plan = state["to_move"], list[str]()
                self.turns["ludus" if mover == colour else "rival"] += 1
                while state["to_move"] == mover:
                    plan = plan or (self.own_moves(moves) if mover == colour else rival.choose(moves, legal))
                    moves.append(plan.pop(0))
                    state, legal = self.state(moves)
            self.seconds["rival"] += rival.cpu_seconds() - start
        return {colour: "won", "draw": "drawn"}.get(state["winner"], "lost")


def against(kind: type[Rival], setup: Setup) -> None:
    """Each opening is played with both colours."""
    match, chance = Match(setup, kind), setup.chance(kind.game)
    openings = [match.opening(chance) for _ in range(setup.scaled(GAMES // 2))]
    results = Counter(match.play(opening, colour) for opening in openings for colour in kind.colours)
    means = (1000 * match.seconds[side] / match.turns[side] for side in ("ludus", "rival"))
    print_header("against", "ms a turn", "ludus won", "drawn", "lost", "CPU ms a turn: ludus", "the rival")
    print_row(kind.__name__, MILLISECONDS, results["won"], results["drawn"], results["lost"], *means)
