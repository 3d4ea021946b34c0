"""What `--checkpoint` adds to batches of easy positions, as a ratio of times."""

import itertools
import random
import tempfile
from pathlib import Path

from common import Run, parser, print_header, print_row, repeated, run

SOLVED = "162857493534129678789643521475312986913586742628794135356478219241935867897261354"


def sudokus(count: int) -> str:
    generator = random.Random(1)
    puzzles = ["".join("." if generator.random() < 0.45 else digit for digit in SOLVED) + "\n" for _ in range(1000)]
    return "".join(itertools.islice(itertools.cycle(puzzles), count))


def batches(ludus: str, scale: float) -> dict[str, tuple[list[str], str]]:
    """Each with its command and its input."""

    def later(position: str, depth: int, count: int) -> str:
        jobs = run([ludus, "split", "-p", position, "--depth", str(depth)]).output.splitlines()
        return repeated(jobs, int(count * scale))

    heaps = [f"game: nim; heaps: {first} {second} 7" for first in range(1, 30) for second in range(1, 30)]
    ending = "game: connect-four; moves: 2252576253462244111563365343671351441"
    claim = "game: galo; moves: b2 b1 a1; expect: winner x"
    return {
        "Sudoku, brief": (["solve", "sudoku", "--brief"], sudokus(int(1_000_000 * scale))),
        "Sudoku, JSON": (["solve", "sudoku", "--json"], sudokus(int(100_000 * scale))),
        "Nim, brief": (["solve", "--brief"], repeated(heaps, int(100_000 * scale))),
        "tic-tac-toe, brief": (["solve", "--brief"], later("game: galo", 5, 30_000)),
        "tic-tac-toe, analysed": (["analyze", "--json"], later("game: galo", 4, 10_000)),
        "tic-tac-toe, checked": (["check"], repeated([claim], int(20_000 * scale))),
        "Connect Four endings": (["solve", "--brief"], repeated([ending], int(20_000 * scale))),
        "Hex on side 4": (["solve", "--json"], later("game: hex; size: 4", 3, 5_000)),
    }


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--threads", default="1", metavar="N")
    options.add_argument("--rounds", type=int, default=3, metavar="N", help="the least time of so many runs counts")
    options.add_argument("--scale", type=float, default=1, metavar="X", help="makes the batches longer or shorter")
    options.add_argument("--folder", default=".", help="where the checkpoints go, which should be a real disk")
    arguments = options.parse_args()
    print_header("batch", "CPU s without", "CPU ratio", "wall ratio", "carrying on, CPU ratio", "checkpoint, MB")
    for name, (words, text) in batches(arguments.ludus, arguments.scale).items():
        command = [arguments.ludus, *words, "--no-book", "--threads", arguments.threads]
        rounds: list[list[Run]] = []
        for _ in range(arguments.rounds):
            with tempfile.TemporaryDirectory(dir=arguments.folder) as folder:
                file = Path(folder) / "checkpoint"
                saving = [*command, "--checkpoint", str(file)]
                rounds.append([run(each, text) for each in (command, saving, saving)])
                megabytes = file.stat().st_size / 1e6
        plain, saved, resumed = (min(each[way].cpu_seconds for each in rounds) for way in range(3))
        plain_wall, saved_wall = (min(each[way].wall_seconds for each in rounds) for way in range(2))
        print_row(name, plain, saved / plain, saved_wall / plain_wall, resumed / plain, megabytes)


if __name__ == "__main__":
    main()
