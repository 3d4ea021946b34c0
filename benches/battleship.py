"""Battleship beside CP-SAT: counting up to two solutions of new puzzles."""

import itertools
import json
import random
from collections.abc import Callable, Iterator
from functools import partial

from comparison import Comparison, Contest, Setup, ask_program

SIDES = [15, 20, 25]
# Nearly a third of a 15x15 board.
CROWDED_FLEET = [7, 7, 6, 6, 6, 5, 5, 5, 4, 4, 4, 3, 3, 2, 1]
TRIES_A_SHIP = 500
Cell = tuple[int, int]


def usual_fleet(side: int) -> list[int]:
    """One ship of a third of the side, two that are a cell shorter, and so on."""
    longest = round(side / 3)
    return [length for length in range(longest, 0, -1) for _ in range(longest + 1 - length)]


def random_layout(chance: random.Random, side: int, fleet: list[int]) -> dict[Cell, str] | None:
    """The ships' cells with their symbols, or None if some ship finds no room."""
    pieces: dict[Cell, str] = {}
    for length in fleet:
        for _ in range(TRIES_A_SHIP):
            line, start, ends = chance.randrange(side), chance.randrange(side + 1 - length), chance.choice(["<>", "^v"])
            cells = [(line, at) if ends == "<>" else (at, line) for at in range(start, start + length)]
            around = itertools.product(cells, (-1, 0, 1), (-1, 0, 1))
            if not any((row + down, column + across) in pieces for (row, column), down, across in around):
                break
        else:
            return None
        pieces.update(zip(cells, "o" if length == 1 else ends[0] + "=" * (length - 2) + ends[1], strict=True))
    return pieces


def random_puzzle(chance: random.Random, side: int, fleet: list[int], shown: float) -> str:
    """Every tally, and the share `shown` of the cells as hints. Most such puzzles have several solutions."""
    pieces, lines = None, range(side)
    while not pieces:
        pieces = random_layout(chance, side, fleet)
    rows, columns = (" ".join(str(sum(cell[axis] == at for cell in pieces)) for at in lines) for axis in (0, 1))
    board = "/".join(
        "".join(pieces.get((row, column), "~") if chance.random() < shown else "." for column in lines) for row in lines
    )
    return f"rows: {rows}; columns: {columns}; fleet: {' '.join(map(str, fleet))}; board: {board}"


def hinted_puzzles(chance: random.Random) -> Iterator[str]:
    return (random_puzzle(chance, side, usual_fleet(side), shown=0.15) for side in itertools.cycle(SIDES))


def crowded_puzzles(chance: random.Random) -> Iterator[str]:
    while True:
        yield random_puzzle(chance, 15, CROWDED_FLEET, shown=0)


def generated_puzzles(setup: Setup, chance: random.Random) -> Iterator[str]:
    """Each has one solution, and only the hints that a person needs."""
    for side in itertools.cycle(SIDES):
        seed = chance.randrange(2**32)
        made = setup.run("generate", "battleship", f"--size={side}", "--level=expert", f"--seed={seed}", "--brief")
        yield made.output.strip().removeprefix("game: battleship; ")


def solutions(line: str) -> str | None:
    report = json.loads(line)
    return str(report["solutions"]) if report["status"] == "proved" else None


def ratios(setup: Setup) -> Iterator[Comparison]:
    contest = Contest(
        "battleship", "CP-SAT", partial(ask_program, setup.peer("CP-SAT")), ["solve", "--json"], solutions
    )
    kinds: list[tuple[str, Callable[[random.Random], Iterator[str]], int]] = [
        ("15x15 to 25x25, level `expert`", partial(generated_puzzles, setup), 12),
        ("15x15 to 25x25, random hints", hinted_puzzles, 24),
        ("crowded 15x15, no hints", crowded_puzzles, 12),
    ]
    for work, puzzles, count in kinds:
        yield contest.hold(setup, f"Battleship, {work}", setup.sample(puzzles(setup.chance(work)), count))
