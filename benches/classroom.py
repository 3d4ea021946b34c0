"""The cost of checking the cards, of many diagrams, and of a long worksheet."""

import tempfile

from common import POSITIONS, Run, print_header, print_row, repeated
from comparison import Setup

CARDS = POSITIONS / "cards"
DIAGRAMS = 1000
PAGES = 100
PROBLEMS_A_PAGE = 6


def pictures(setup: Setup) -> None:
    cards = setup.run("draw", CARDS, "--brief").output.splitlines()

    def draw(count: int, file: str) -> Run:
        with tempfile.TemporaryDirectory() as folder:
            return setup.run("draw", "-o", f"{folder}/{file}", text=repeated(cards, count))

    jobs = {
        "check every card": setup.run("check", CARDS),
        f"{DIAGRAMS} SVG diagrams of the cards": draw(DIAGRAMS, "a.svg"),
        f"a worksheet of at least {PAGES} pages": draw(PAGES * PROBLEMS_A_PAGE, "a.pdf"),
    }
    print_header("job", "s", "MB")
    for name, done in jobs.items():
        print_row(name, done.cpu_seconds, done.peak_megabytes)
