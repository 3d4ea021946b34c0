"""Heap games beside ogsolve, and Col from empty tables."""

import re
from collections.abc import Iterator

from common import print_header, print_row, run
from comparison import Comparison, Setup, require

# Octal games with no known period, other than those on which ludus was tuned and their equivalents.
RULES = ["0.14", "0.36", "0.64", "0.74", "0.76"]
LARGEST_HEAP = 100_000
METHODS = ["rc", "rcs", "rc2s"]

# What is asked, the command, and the position.
COL = [
    ("every opening move on Portugal", "analyze", "map: portugal"),
    ("5x5 grid", "solve", "map: grid 5x5"),
    ("9x3 grid", "solve", "map: grid 9x3"),
    ("7x5 grid", "solve", "map: grid 7x5"),
]


def ogsolve_seconds(command: list[str], rule: str, heap: int, method: str, expected: int) -> float:
    result = run([*command, rule, "-n", str(heap), "-m", method])
    last = re.search(rf"imber of {heap}: (\d+)", result.output)
    require(last is not None and int(last[1]) == expected, "ludus or ogsolve", f"heap {heap} of {rule}")
    return result.cpu_seconds


def ratios(setup: Setup) -> Iterator[Comparison]:
    """Both compute every value up to the heap, and must agree on the last. ogsolve's best method for a rule counts."""
    command, heap = setup.peer("ogsolve"), setup.scaled(LARGEST_HEAP)
    ours = {rule: setup.run("grundy", rule, str(heap), "--json") for rule in RULES}
    theirs = sum(
        min(ogsolve_seconds(command, rule, heap, method, result.objects()[0]["grundy"]) for method in METHODS)
        for rule, result in ours.items()
    )
    seconds = sum(result.cpu_seconds for result in ours.values())
    megabytes = max(result.peak_megabytes for result in ours.values())
    yield Comparison(
        f"heap games, every value to {heap:,}", f"{len(RULES)} rules", seconds, megabytes, "ogsolve", theirs
    )


def col(setup: Setup) -> None:
    print_header("Col", "value", "nodes", "s", "MB")
    for name, command, position in COL:
        ours = setup.run(command, "col", "-p", position, "--json", "--memory", "2GiB")
        [report] = ours.objects()
        require(all(entry["exact"] for entry in [report, *report.get("moves", [])]), "ludus", name)
        print_row(name, report["value"], f"{report['stats']['nodes']:,}", ours.cpu_seconds, ours.peak_megabytes)
