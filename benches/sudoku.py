"""Sudoku beside its peers: whole processes on one thread, with the proof of uniqueness."""

import math
import tempfile
import time
from collections.abc import Callable, Iterator

from common import ONE_THREAD, POSITIONS, Run, print_header, print_row, run
from comparison import Comparison, Setup, filled, package, require

LISTS = ["kaggle", "17-clue", "top1465", "forum-hardest-11plus", "forum-hardest-1106"]
# The levels of new puzzles, and how many of each.
GENERATED = {"easy": 5000, "beyond": 3000}
SPECIALISTS = ["tdoku", "Schoku", "fsss2", "sudoku-crate"]
# A list is repeated until it lasts about this long.
SECONDS = 0.6
MINIMAL = POSITIONS / "sudoku" / "minimal-25x25.txt"
SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
# The level of ours that needs at least the techniques of each of qqwing's.
LEVELS = {"easy": "easy", "intermediate": "medium", "expert": "expert"}

# Given the name of a file with a puzzle a line, it solves them.
Solver = Callable[[str], Run]


def ludus(setup: Setup, *options: str) -> Solver:
    return lambda file: setup.run("solve", "sudoku", file, *options)


def peer(command: list[str]) -> Solver:
    return lambda file: run(filled(command, file))


class PuzzleList:
    def __init__(self, setup: Setup, name: str, puzzles: list[str]) -> None:
        self.name = name
        self.puzzles = puzzles
        self.solutions = setup.run("solve", "sudoku", "-", "--brief", text="\n".join(self.puzzles)).output.split()

    def measure(self, who: str, solver: Solver) -> tuple[float, float]:
        """Seconds a puzzle, and megabytes."""
        copies = 1
        while True:
            with tempfile.NamedTemporaryFile("w") as file:
                file.write("".join(f"{puzzle}\n" for puzzle in self.puzzles) * copies)
                file.flush()
                result = solver(file.name)
            lines, solutions = result.output.splitlines(), self.solutions * copies
            require(len(lines) == len(solutions) and all(map(str.__contains__, lines, solutions)), who, self.name)
            if result.cpu_seconds > SECONDS / 2:
                return result.cpu_seconds / len(solutions), result.peak_megabytes
            copies = math.ceil(copies * SECONDS / max(result.cpu_seconds, 0.001))

    def fastest(self, peers: dict[str, list[str]]) -> tuple[float, str]:
        """The least seconds a puzzle among the peers, and whose they are."""
        return min((self.measure(who, peer(command))[0], who) for who, command in peers.items())


def published(setup: Setup, most: int | None = None) -> list[PuzzleList]:
    files = {name: setup.file("sudoku-lists", f"{name}.txt") for name in LISTS}
    return [PuzzleList(setup, name, file.read_text().split()[:most]) for name, file in files.items()]


def ratios(setup: Setup) -> Iterator[Comparison]:
    """The levels are graded by the techniques that a person needs, and not by how long a solver takes."""
    peers = setup.any_peers(SPECIALISTS)
    for level, usual in GENERATED.items():
        work, count = f"Sudoku, level `{level}`", setup.scaled(usual)
        made = setup.run(
            "generate", "sudoku", f"--level={level}", f"--count={count}", f"--seed={setup.seed}", "--brief"
        )
        puzzles = PuzzleList(setup, work, [line.split()[-1] for line in made.output.splitlines()])
        ours, megabytes = puzzles.measure("ludus", ludus(setup, "--brief"))
        theirs, fastest = puzzles.fastest(peers)
        yield Comparison(work, str(count), ours * count, megabytes, fastest, theirs * count)


def published_lists(setup: Setup) -> None:
    peers, lists = setup.any_peers(SPECIALISTS), published(setup)
    print_header("list", "ludus, µs a puzzle", "fastest peer", "its µs", "times faster")
    for puzzles in lists:
        ours, _ = puzzles.measure("ludus", ludus(setup, "--brief"))
        theirs, fastest = puzzles.fastest(peers)
        print_row(puzzles.name, 1e6 * ours, fastest, 1e6 * theirs, theirs / ours)


def other_ways(setup: Setup) -> None:
    ways = {
        "`--brief --time 1s`": ludus(setup, "--brief", "--time", "1s"),
        "`--json`": ludus(setup, "--json"),
        "portable code": peer(
            ["env", "LUDUS_VECTORS=portable", setup.ludus, "solve", "sudoku", "{}", "--brief", *ONE_THREAD]
        ),
    }
    lists = published(setup)
    print_header("Sudoku, µs a puzzle", *LISTS)
    for way, solver in ways.items():
        print_row(way, *(1e6 * puzzles.measure("ludus", solver)[0] for puzzles in lists))


def against_xcov(setup: Setup) -> None:
    solvers = {"ludus": ludus(setup, "--brief", "--engine", "dlx"), "xcov": peer(setup.peer("xcov"))}
    lists = published(setup, most=375)
    print_header("dancing links, µs a puzzle", *LISTS)
    for who, solver in solvers.items():
        print_row(who, *(1e6 * puzzles.measure(who, solver)[0] for puzzles in lists))


def minimal_puzzles(setup: Setup) -> dict[str, str]:
    return {drawn["id"]: drawn["position"].split()[-1] for drawn in setup.run("draw", MINIMAL, "--json").objects()}


def larger_grids(setup: Setup) -> None:
    print_header("Sudoku", "s")
    for name, puzzle in minimal_puzzles(setup).items():
        print_row(f"25x25, {name}", setup.run("solve", "sudoku", "-p", puzzle, "--brief").cpu_seconds)
    puzzles = [case["position"] for case in setup.cases("sudoku") if len(case["position"]) == 16 * 16]
    together = setup.run("solve", "sudoku", "-", "--brief", text="\n".join(puzzles))
    print_row(f"{len(puzzles)} 16x16 puzzles together", together.cpu_seconds)


def cp_sat_seconds(puzzle: str, limit: float) -> float | None:
    """One worker's CPU time to find a solution and rule out a second, or None at the limit."""
    cp_model = package("ortools.sat.python.cp_model")
    start, model = time.process_time(), cp_model.CpModel()
    side = math.isqrt(len(puzzle))
    box = math.isqrt(side)
    takes = {(cell, digit): model.new_bool_var("") for cell in range(side * side) for digit in SYMBOLS[:side]}
    groups: dict[tuple[str, object, object], list[object]] = {}
    for (cell, digit), variable in takes.items():
        row, column = divmod(cell, side)
        units = [("row", row, digit), ("column", column, digit), ("box", (row // box, column // box), digit)]
        for group in (("cell", row, column), *units):
            groups.setdefault(group, []).append(variable)
        if puzzle[cell] == digit:
            model.add(variable == 1)
    for variables in groups.values():
        model.add_exactly_one(variables)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0
    solver.parameters.max_time_in_seconds = limit
    while (status := solver.solve(model)) == cp_model.OPTIMAL:
        model.add_bool_or([~variable for variable in takes.values() if solver.value(variable)])
    return time.process_time() - start if status == cp_model.INFEASIBLE else None


def against_cp_sat(setup: Setup) -> None:
    rows = [
        (name, cp_sat_seconds(puzzle, limit=300) or "no answer", setup.run("solve", "sudoku", "-p", puzzle, "--brief"))
        for name, puzzle in minimal_puzzles(setup).items()
    ]
    print_header("25x25", "ludus, s", "CP-SAT, s")
    for name, theirs, ours in rows:
        print_row(name, ours.cpu_seconds, theirs)


def against_qqwing(setup: Setup) -> None:
    qqwing, ours_count, peer_count = setup.peer("qqwing"), 1000, 200
    print_header("level", "ludus, puzzles/s", "qqwing's level", "qqwing", "times faster")
    for theirs, ours in LEVELS.items():
        made = setup.run("generate", "sudoku", f"--count={ours_count}", f"--level={ours}")
        rival = run([*qqwing, "--generate", str(peer_count), "--difficulty", theirs, "--one-line"])
        rate, peer_rate = ours_count / made.cpu_seconds, peer_count / rival.cpu_seconds
        print_row(ours, rate, theirs, peer_rate, rate / peer_rate)
