"""Gomoku beside a Gomocup engine such as Rapfi: proving wins that it announces, and a match at equal time."""

import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from common import ONE_THREAD, print_header, print_row
from comparison import PEER_SECONDS, Answer, Comparison, Contest, Setup, brief_winner

SIZE = 15
LONGEST_GAME = 150
GAMES = 40
TURN_MS = 100
WINS = 40
# The peer's nodes for each move of the games that the wins come from. More would give longer wins.
NODES_A_MOVE = 200_000
ANNOUNCED_WIN = r"MESSAGE.*Eval \+M"
MOVE = r"\d+,\d+"
Point = tuple[int, int]


class Engine:
    """A program that speaks the Gomocup protocol, set to exactly five."""

    def __init__(self, command: Sequence[str], turn_ms: int) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.send("INFO rule 1", f"INFO timeout_turn {turn_ms}", "INFO timeout_match 0", f"START {SIZE}")
        self.wait_for("OK")

    def send(self, *lines: str) -> None:
        assert self.process.stdin
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def wait_for(self, pattern: str) -> str:
        assert self.process.stdout
        for line in self.process.stdout:
            if re.match(pattern, line):
                return str(line)
            if line.startswith("ERROR"):
                sys.exit(f"{self.process.args!r}: {line}")
        sys.exit(f"{self.process.args!r} did not answer with {pattern}")

    def show(self, moves: Sequence[Point]) -> None:
        stones = (f"{x},{y},{1 + (len(moves) - ply) % 2}" for ply, (x, y) in enumerate(moves))
        self.send("BOARD", *stones, "DONE")

    def move(self, moves: Sequence[Point]) -> Point:
        self.show(moves)
        return self.finish_move(self.wait_for(MOVE))

    def move_unless_won(self, moves: Sequence[Point]) -> Point | None:
        """None as soon as it announces a win for the player to move."""
        self.send("INFO show_detail 2")
        self.show(moves)
        line = self.wait_for(f"{ANNOUNCED_WIN}|{MOVE}")
        return self.finish_move(line) if re.match(MOVE, line) else None

    def finish_move(self, line: str) -> Point:
        x, y = line.split(",")
        # Rapfi drops the commands that reach it between printing a move and going back to sleep.
        while any(") R " in (task / "stat").read_text() for task in self.tasks()):
            time.sleep(0.001)
        return int(x), int(y)

    def tasks(self) -> Iterator[Path]:
        return Path(f"/proc/{self.process.pid}/task").iterdir()

    def cpu_seconds(self) -> float:
        return sum(int((task / "schedstat").read_text().split()[0]) for task in self.tasks()) / 1e9

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


def announce(peer: Sequence[str], position: str) -> Answer | None:
    """The CPU time until the peer first reports a win, from a fresh start and without its start-up."""
    moves = [(ord(file) - ord("a"), int(rank) - 1) for file, rank in re.findall(r"([a-o])(\d+)", position)]
    with closing(Engine(peer, 30)) as engine:
        # The first search sets up the peer's tables.
        engine.move([(0, 0), (14, 14)])
        engine.send(f"INFO timeout_turn {1000 * PEER_SECONDS}")
        start = engine.cpu_seconds()
        if engine.move_unless_won(moves):
            return None
        return Answer(("black", "white")[len(moves) % 2], engine.cpu_seconds() - start)


def wins(peer: Sequence[str], chance: random.Random) -> Iterator[str]:
    """The peer plays itself from four random stones, up to the first position in which it sees a win."""
    middle = [(x, y) for x in range(4, SIZE - 4) for y in range(4, SIZE - 4)]
    while True:
        moves = chance.sample(middle, 4)
        with closing(Engine(peer, 60_000)) as engine:
            engine.send(f"INFO max_node {NODES_A_MOVE}")
            while len(moves) < LONGEST_GAME // 3:
                if (point := engine.move_unless_won(moves)) is None:
                    yield "opening: free; moves: " + " ".join(f"{chr(ord('a') + x)}{y + 1}" for x, y in moves)
                    break
                moves.append(point)


def ratios(setup: Setup) -> Iterator[Comparison]:
    command, work = setup.peer("Rapfi"), "Gomoku, wins on 15x15"
    contest = Contest("gomoku", "Rapfi", partial(announce, command), ["solve", "--brief"], brief_winner)
    yield contest.hold(setup, work, setup.sample(wins(command, setup.chance(work)), WINS))


def makes_five(moves: Sequence[Point]) -> bool:
    """Whether the last move makes exactly five."""
    own, (x, y) = set(moves[::-2]), moves[-1]

    def run_length(dx: int, dy: int) -> int:
        return next(step for step in range(SIZE) if (x + (step + 1) * dx, y + (step + 1) * dy) not in own)

    return any(run_length(dx, dy) + run_length(-dx, -dy) == 4 for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)])


def openings() -> Iterator[list[Point]]:
    """Black near an edge and White near the centre, which offsets much of the first move's advantage."""
    chance = random.Random(0)
    points = [(x, y) for x in range(SIZE) for y in range(SIZE)]
    edge = [point for point in points if min(*point, SIZE - 1 - max(point)) in (1, 2)]
    while True:
        first, second = chance.sample(edge, 2)
        near = [point for point in points if 0 < max(abs(point[0] - first[0]), abs(point[1] - first[1])) <= 3]
        yield [first, chance.choice([point for point in near if point != second]), second]


def play(engines: Sequence[Engine], opening: Sequence[Point]) -> int | None:
    """The winner, by place among `engines`, of which the first is Black."""
    moves = list(opening)
    while len(moves) < LONGEST_GAME:
        mover = len(moves) % 2
        point = engines[mover].move(moves)
        if point in moves:
            sys.exit(f"{engines[mover].process.args!r} played on a stone")
        moves.append(point)
        if makes_five(moves):
            return mover
    return None


def against_rapfi(setup: Setup) -> None:
    """A match, in which each opening is played with both colours."""
    commands = [[setup.ludus, "engine", "gomoku", "--memory", "1GiB", *ONE_THREAD], setup.peer("Rapfi")]
    won, seconds, pairs = [0, 0], [0.0, 0.0], setup.scaled(GAMES // 2)
    for _, opening in zip(range(pairs), openings(), strict=False):
        for seats in [(0, 1), (1, 0)]:
            engines = [Engine(commands[player], TURN_MS) for player in seats]
            starts = [engine.cpu_seconds() for engine in engines]
            if (winner := play(engines, opening)) is not None:
                won[seats[winner]] += 1
            for player, engine, start in zip(seats, engines, starts, strict=True):
                seconds[player] += engine.cpu_seconds() - start
                engine.close()
    print_header("ms a move", "ludus wins", "draws", "peer wins", "ludus, CPU s", "peer, CPU s")
    print_row(TURN_MS, won[0], 2 * pairs - sum(won), won[1], *seconds)
