"""Atari Go proofs, morris endgames, and a match at nine men's morris against another program.

The opponent is a command. It is started with the seconds allowed for a move as its last argument. For each line
that it reads, the moves of a game so far, it writes a line with its move (or `draw`, if its own rules have ended the
game) and the CPU seconds that it spent.
"""

import random
import subprocess
from collections import Counter

from common import Json, Run, print_header, print_row
from comparison import Setup

SQUARES = ("a1 d1 g1 g4 g7 d7 a7 a4", "b2 d2 f2 f4 f6 d6 b6 b4", "c3 d3 e3 e4 e5 d5 c5 c4")
POINTS = [point for square in SQUARES for point in square.split()]
ATARI_GO = [
    ("4x4", "size: 4", "exact"),
    ("5x5", "size: 5", "winner"),
    ("5x5", "size: 5", "exact"),
    ("6x6 crosscut", "size: 6; moves: c3 c4 d4 d3", "winner"),
    ("6x6 crosscut", "size: 6; moves: c3 c4 d4 d3", "exact"),
    ("6x5", "size: 6x5", "winner"),
]
# Two random moves make the games of a match differ.
RANDOM_MOVES = 2
GAMES = 40
MILLISECONDS = 30
ENDGAMES = 4


def solve(setup: Setup, game: str, position: str, *options: str) -> tuple[Json, Run]:
    result = setup.run("solve", game, "-p", position, "--json", "--memory", "1GiB", *options, allowed=(0, 3))
    return result.objects()[0], result


def atari_go(setup: Setup) -> None:
    print_header("Atari Go", "goal", "winner", "length", "nodes", "CPU s", "MiB")
    for name, position, goal in ATARI_GO:
        found, cost = solve(setup, "atari-go", position, "--goal", goal, "--time", "1m")
        winner, length = found.get("winner") or "unproved", found.get("length") or ""
        print_row(name, goal, winner, length, found["stats"]["nodes"], cost.cpu_seconds, cost.peak_megabytes)


def endgames(setup: Setup) -> None:
    """Every position is a process of its own, so its tables are built from nothing."""
    chance = random.Random(1)
    print_header("endgame", "variant", "exact", "worst CPU s", "worst MiB")
    for white, black in [(3, 3), (4, 3), (4, 4)]:
        for variant in ("dris", "nine"):
            results = []
            for sample in range(ENDGAMES):
                points = chance.sample(POINTS, white + black)
                position = (
                    f"variant: {variant}; white: {' '.join(points[:white])}; black: {' '.join(points[white:])}; "
                    f"to-move: {('white', 'black')[sample % 2]}"
                )
                results.append(solve(setup, "dris-et-tessa", position, "--goal", "exact"))
            print_row(
                f"{white} against {black}",
                variant,
                f"{sum(found['exact'] for found, _ in results)} of {ENDGAMES}",
                max(cost.cpu_seconds for _, cost in results),
                max(cost.peak_megabytes for _, cost in results),
            )


class Match:
    """Games at equal time, with ludus as the referee."""

    def __init__(self, setup: Setup, opponent: "subprocess.Popen[str]") -> None:
        self.setup = setup
        self.opponent = opponent
        self.spent: dict[str, list[float]] = {"ludus": [], "opponent": []}

    def play(self, colour: str, opening: list[str]) -> str:
        """The result for ludus, playing `colour`."""
        moves = list(opening)
        while True:
            position = f"variant: nine; moves: {' '.join(moves)}"
            state = self.setup.run("moves", "dris-et-tessa", "-p", position, "--json").objects()[0]
            if state["over"]:
                return {colour: "won", "draw": "drawn"}.get(state["winner"], "lost")
            moves.append(self.own_move(position) if state["to_move"] == colour else self.opponents_move(moves))
            if moves[-1] == "draw":
                return "drawn"

    def own_move(self, position: str) -> str:
        found, cost = solve(self.setup, "dris-et-tessa", position, "--time", f"{MILLISECONDS}ms")
        self.spent["ludus"].append(cost.cpu_seconds)
        return str(found["best_move"])

    def opponents_move(self, moves: list[str]) -> str:
        assert self.opponent.stdin and self.opponent.stdout
        print(*moves, file=self.opponent.stdin, flush=True)
        move, seconds = self.opponent.stdout.readline().split()
        self.spent["opponent"].append(float(seconds))
        return move


def against_opponent(setup: Setup) -> None:
    command, chance = [*setup.peer("morris"), str(MILLISECONDS / 1000)], random.Random(1)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        table = Match(setup, process)
        openings = [chance.sample(POINTS, RANDOM_MOVES) for _ in range(setup.scaled(GAMES // 2))]
        results = Counter(table.play(colour, opening) for opening in openings for colour in ("white", "black"))
    print_header("ms a move", "won", "drawn", "lost", "CPU ms a move: ludus", "opponent")
    means = (1000 * sum(spent) / len(spent) for spent in table.spent.values())
    print_row(MILLISECONDS, results["won"], results["drawn"], results["lost"], *means)
