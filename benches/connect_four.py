"""Connect Four beside other solvers on random positions, and `analyze` on Pascal Pons's six test sets.

A peer times its search alone, and keeps its table through a set. ludus starts each position with an empty table. Its
search is timed as the CPU of `solve` less that of `moves`, which only reads and prints.
"""

import math
import random
from collections.abc import Callable, Iterator

from common import Run, print_header, print_row, run
from comparison import Comparison, Setup, require

WIDTH, HEIGHT = 7, 6
# The number of discs played, how many such positions are solved, and the peers. Pons's solver is faster only near the
# end of the game.
STAGES = [(8, 50, ["c4"]), (16, 1000, ["c4", "Pons"]), (28, 2000, ["c4", "Pons"])]
PONS_SETS = ["end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium", "begin-hard"]
# A set that takes ludus less is repeated within each run.
LEAST_SECONDS = 0.3
# Short runs are noisy, so each program's time is the least of several, if they fit in so many seconds.
MOST_RUNS, ENOUGH_SECONDS = 7, 2.0
ANALYSED = 100


def has_four(discs: int) -> bool:
    """Each column takes HEIGHT + 1 bits, so that no line runs from one column's top into the next."""
    pairs = ((discs & discs >> step, step) for step in (1, HEIGHT, HEIGHT + 1, HEIGHT + 2))
    return any(pair & pair >> 2 * step for pair, step in pairs)


def drops(filled: int) -> dict[int, int]:
    """The cell that a disc would take in each column that has room."""
    bottoms = ((column, 1 << column * (HEIGHT + 1)) for column in range(WIDTH))
    return {column: (filled + bottom) & ~filled for column, bottom in bottoms if not filled & bottom << HEIGHT - 1}


def random_games(chance: random.Random, discs: int) -> Iterator[str]:
    """Games in which nobody allows a win in one move, since such a position needs no search."""
    while True:
        mover, other, moves = 0, 0, ""
        while len(moves) < discs:
            safe = [
                (column, cell)
                for column, cell in drops(mover | other).items()
                if not any(has_four(other | reply) for reply in drops(mover | other | cell).values())
            ]
            if not safe:
                break
            column, cell = chance.choice(safe)
            mover, other, moves = other, mover | cell, moves + str(column + 1)
        else:
            yield moves


def least(timing: Callable[[], float]) -> float:
    times: list[float] = []
    while sum(times) < ENOUGH_SECONDS and len(times) < MOST_RUNS:
        times.append(timing())
    return min(times)


def measure_ludus(setup: Setup, lines: str) -> tuple[list[str], float, float]:
    """The scores, the seconds of search, and megabytes."""

    def answer(command: str, copies: int) -> Run:
        return setup.run(command, "connect-four", "-", "--brief", text=lines * copies)

    once = answer("solve", 1)
    copies = math.ceil(LEAST_SECONDS / once.cpu_seconds)
    solving = least(lambda: answer("solve", copies).cpu_seconds)
    reading = least(lambda: answer("moves", copies).cpu_seconds)
    scores = [line.split("\t")[3] for line in once.output.splitlines()]
    return scores, (solving - reading) / copies, once.peak_megabytes


def measure_peer(name: str, command: list[str], lines: str, expected: list[str]) -> float:
    """Each run is a new process, and so has an empty table."""

    def search() -> float:
        *scores, seconds = run(command, lines).output.split()
        require(scores == expected, f"ludus or {name}", "Connect Four")
        return float(seconds)

    return least(search)


def ratios(setup: Setup) -> Iterator[Comparison]:
    """Each stage of the game is held against the peer that is fastest on it."""
    for discs, count, names in STAGES:
        peers = setup.any_peers(names)
        work = f"Connect Four, {discs} discs played"
        games = setup.sample(random_games(setup.chance(work), discs), count)
        lines = "".join(f"{game}\n" for game in games)
        scores, ours, megabytes = measure_ludus(setup, lines)
        theirs, fastest = min((measure_peer(name, command, lines, scores), name) for name, command in peers.items())
        yield Comparison(work, str(len(games)), ours, megabytes, fastest, theirs)


def analyses(setup: Setup) -> None:
    """As a user runs `analyze`: a position at a time, with every thread, the book and the default time limit."""
    print_header("set", f"of the first {ANALYSED}, finished", "slowest, s")
    for name in PONS_SETS:
        cases = setup.cases(f"connect-four-pons-{name}")[:ANALYSED]
        runs = [run([setup.ludus, "analyze", "connect-four", "-p", case["position"], "--json"]) for case in cases]
        reports = [(each.objects()[0], case) for each, case in zip(runs, cases, strict=True)]
        finished = [(report, case) for report, case in reports if all(move["exact"] for move in report["moves"])]
        require(all(report["score"] == case["score"] for report, case in finished), "ludus", "Connect Four")
        print_row(name, len(finished), max(each.wall_seconds for each in runs))
