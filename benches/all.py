"""Runs the benchmarks, beside each peer that is given, and prints the tables of docs/internals/performance.md.

Peers and outside data are named in a TOML file. What needs a missing one is skipped.

    [data]
    cases = "/data/cases"
    [peers]
    tdoku = "/peers/tdoku {}"
"""

import argparse
import contextlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import battleship
import capture
import classroom
import connect_four
import gomoku
import hex
import playouts
import rivals
import sprouts
import sudoku
import threads
import values
from common import parser, print_header, print_row
from comparison import DATA, PEERS, Comparison, MissingError, Setup
from rivals_boxes import Qdab
from rivals_morris import Sanmill
from rivals_soccer import QtPaperSoccer


def openings(setup: Setup) -> None:
    subprocess.run([sys.executable, Path(__file__).with_name("openings.py"), "--ludus", setup.ludus], check=True)


RATIOS: dict[str, Callable[[Setup], Iterator[Comparison]]] = {
    "connect-four": connect_four.ratios,
    "sudoku": sudoku.ratios,
    "hex": hex.ratios,
    "sprouts": sprouts.ratios,
    "gomoku": gomoku.ratios,
    "heaps": values.ratios,
    "battleship": battleship.ratios,
}
DETAILS: dict[str, list[Callable[[Setup], None]]] = {
    "connect-four": [connect_four.analyses],
    "sudoku": [sudoku.other_ways, sudoku.larger_grids],
    "hex": [hex.y_openings],
    "sprouts": [sprouts.misere],
    "col": [values.col],
    "atari-go": [capture.atari_go],
    "dris": [capture.endgames],
    "openings": [openings],
    "pictures": [classroom.pictures],
}
RIVALS: dict[str, list[Callable[[Setup], None]]] = {
    "sudoku": [sudoku.published_lists, sudoku.against_xcov, sudoku.against_cp_sat, sudoku.against_qqwing],
    "hex": [hex.against_open_spiel, hex.against_mohex],
    "gomoku": [gomoku.against_rapfi],
    "dris": [capture.against_opponent, partial(rivals.against, Sanmill)],
    "boxes": [partial(rivals.against, Qdab)],
    "soccer": [partial(rivals.against, QtPaperSoccer)],
    "playouts": [playouts.against_open_spiel],
}
PARTS = {
    "ratios": "CPU time on one thread, beside each specialist, on positions made from --seed",
    "threads": "the gain from a second thread, in wall time, which needs an idle machine",
    "details": "other work of ludus alone",
    "rivals": "matches, and the other comparisons with peers",
}
SUBJECTS = list({**threads.ENGINES, **RATIOS, **DETAILS, **RIVALS})


@contextlib.contextmanager
def unless_missing(subject: str) -> Iterator[None]:
    try:
        yield
    except MissingError as error:
        print(f"{subject}: skipped what needs {error}", file=sys.stderr)


def duration(seconds: float) -> str:
    unit, scale = next(each for each in [("s", 1), ("ms", 1e-3), ("µs", 1e-6)] if seconds >= each[1] or each[0] == "µs")
    return f"{float(f'{seconds / scale:.3g}'):g} {unit}"


def print_ratios(setup: Setup, subjects: list[str]) -> None:
    print_header("work", "positions", "ludus", "MB", "peer", "its time", "times faster")
    for subject in subjects:
        with unless_missing(subject):
            for row in RATIOS[subject](setup):
                ours, theirs, ratio = duration(row.ours), duration(row.theirs), float(f"{row.theirs / row.ours:.2g}")
                print_row(row.work, row.positions, ours, round(row.megabytes), row.peer, theirs, ratio)
    print()


def print_tables(setup: Setup, tables: dict[str, list[Callable[[Setup], None]]], subjects: list[str]) -> None:
    for subject in subjects:
        for table in tables.get(subject, []):
            with unless_missing(subject):
                table(setup)
                print()


def read_options() -> argparse.Namespace:
    options = parser(__doc__)
    options.formatter_class = argparse.RawDescriptionHelpFormatter
    options.epilog = "\n\n".join(
        f"{title}:\n" + "\n".join(f"  {name:14}{meaning}" for name, meaning in names.items())
        for title, names in {"parts": PARTS, "data": DATA, "peers": PEERS}.items()
    )
    options.add_argument("subjects", nargs="*", metavar="SUBJECT", help=f"only these, of: {' '.join(SUBJECTS)}")
    options.add_argument("--setup", type=Path, metavar="FILE", help="the peers and data")
    options.add_argument("--part", action="append", choices=PARTS, help="only this part; repeatable")
    options.add_argument("--seed", type=int, default=1, metavar="N", help="another gives new positions for the ratios")
    options.add_argument("--scale", type=float, default=1, metavar="X", help="of the numbers of positions and games")
    options.add_argument("--rounds", type=int, default=3, metavar="N", help="for each gain from a second thread")
    arguments = options.parse_args()
    if unknown := set(arguments.subjects) - set(SUBJECTS):
        options.error(f"no such subject: {', '.join(sorted(unknown))}")
    if arguments.rounds < 1 or not arguments.scale > 0:
        options.error("--rounds and --scale must be above 0")
    if not shutil.which(arguments.ludus):
        options.error(f"cannot run {arguments.ludus}: build it with `cargo build --release`, or give --ludus")
    return arguments


def main() -> None:
    options = read_options()
    setup = Setup.read(options.ludus, options.setup, options.seed, options.scale)
    parts, subjects = options.part or PARTS, options.subjects or SUBJECTS
    if "ratios" in parts and (compared := [subject for subject in RATIOS if subject in subjects]):
        print_ratios(setup, compared)
    if "threads" in parts and (engines := [subject for subject in threads.ENGINES if subject in subjects]):
        threads.print_gains(setup.ludus, engines, options.rounds)
    if "details" in parts:
        print_tables(setup, DETAILS, subjects)
    if "rivals" in parts:
        print_tables(setup, RIVALS, subjects)


if __name__ == "__main__":
    main()
