"""The long proofs, each from nothing on one thread. All of them together take many hours."""

import os
import tempfile
from pathlib import Path

from common import ONE_THREAD, parser, print_header, print_row, run

RECORDS = {
    "gomoku": ["solve", "gomoku"],
    "gomoku-freestyle": ["solve", "gomoku", "--set=variant=freestyle"],
    "hex-8": ["analyze", "hex", "--size=8"],
    "hex-9": ["solve", "hex", "--size=9"],
    "y-10": ["analyze", "y", "--size=10"],
    "y-11": ["analyze", "y"],
    "sprouts-27": ["solve", "sprouts", "--set=spots=27"],
    "atari-go-6": ["solve", "atari-go", "--size=6"],
    "dots-and-boxes-4": ["solve", "dots-and-boxes", "--size=4"],
    "nine-mens-morris": ["solve", "morris", "--set=variant=nine"],
    "dris-et-tessa": ["solve", "morris"],
}


def main() -> None:
    options = parser(__doc__)
    options.add_argument("names", nargs="*", help=f"default: all of {', '.join(RECORDS)}")
    options.add_argument("--time", default="6h", help="for each")
    options.add_argument("--work", type=Path, help="a folder for checkpoints and tables, so that a run can be resumed")
    arguments = options.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = arguments.work or Path(scratch)
        work.mkdir(parents=True, exist_ok=True)
        os.environ["LUDUS_CACHE"] = str(work)
        print_header("record", "winner", "moves left open", "nodes", "CPU (s)", "of that, tables", "MB")
        for name in arguments.names or RECORDS:
            command, game, *keys = RECORDS[name]
            common = [game, *keys, *ONE_THREAD, "--memory=8GiB"]
            tables = run([arguments.ludus, "tables", *common, "--yes"]).cpu_seconds if game == "morris" else 0
            # That option would set the tables aside too, and morris has no book.
            common = [option for option in common if game != "morris" or option != "--no-book"]
            limits = [f"--time={arguments.time}", f"--checkpoint={work / name}.checkpoint"]
            result = run([arguments.ludus, command, *common, *limits, "--json"], allowed=(0, 3))
            report = result.objects()[0]
            left = sum(move["winner"] is None for move in report.get("moves", []))
            nodes, seconds = f"{report['stats']['nodes']:,}", result.cpu_seconds + tables
            print_row(name, report["winner"], left, nodes, seconds, tables, result.peak_megabytes)


if __name__ == "__main__":
    main()
