"""The time and memory that openings take, on one thread and on several, and the cost of a trivial position."""

import statistics

from common import Run, parser, print_header, print_row, run

OPENINGS = [
    "game: sim",
    "game: traffic-lights; size: 3",
    "game: traffic-lights; size: 4x3",
    "game: elections",
    "game: sierpinski",
    "game: atari-go; size: 4",
    "game: dots-and-boxes; size: 3",
    "game: dots-and-boxes; size: 4x3",
    "game: dots-and-boxes; size: 4",
]
TRIVIAL = ["game: tic-tac-toe; moves: b2 a1", "game: nim", "game: connect-four; moves: 445566"]
TRIVIAL_RUNS = 50


def solve(ludus: str, position: str, *options: str) -> Run:
    return run([ludus, "solve", "-p", position, "--json", "--no-book", "--memory", "8GiB", *options])


def main() -> None:
    options = parser(__doc__)
    options.add_argument("positions", nargs="*", default=OPENINGS, help="each on one line")
    options.add_argument("--threads", default="2", help="for the second run")
    arguments = options.parse_args()
    wall = f"wall, {arguments.threads} threads (s)"
    print_header("position", "winner", "nodes", "CPU, one thread (s)", wall, "MB")
    for position in arguments.positions:
        alone, together = (solve(arguments.ludus, position, "--threads", count) for count in ("1", arguments.threads))
        report = alone.objects()[0]
        result = report["winner"] if report["score"] is None else f"{report['winner']} ({report['score']})"
        memory = max(alone.peak_megabytes, together.peak_megabytes)
        nodes = f"{report['stats']['nodes']:,}"
        print_row(position, result, nodes, alone.cpu_seconds, together.wall_seconds, memory)
    print()
    print_header("trivial position", "wall, whole process (ms)", "MB")
    for position in TRIVIAL:
        runs = [solve(arguments.ludus, position) for _ in range(TRIVIAL_RUNS)]
        print_row(position, 1000 * statistics.median(each.wall_seconds for each in runs), runs[0].peak_megabytes)


if __name__ == "__main__":
    main()
