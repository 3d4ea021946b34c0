"""Sprouts: nimbers beside SPOTS, and the openings in misère play."""

import json
import random
from collections.abc import Iterator

from common import print_header, print_row
from comparison import Answer, Comparison, Contest, Setup, ask_program, require

# The search's weights were fitted on the openings of 8 to 17 spots, so these games start from more.
SPOTS = 18
MOVES = 15
COUNT = 24
METHODS = ["dfs", "dfpn"]
MISERE = range(7, 14)


def random_games(setup: Setup, chance: random.Random) -> Iterator[str]:
    """In this notation a move is the position that it leaves."""
    while True:
        regions = f"0*{SPOTS}"
        for _ in range(MOVES):
            [listed] = setup.run("moves", "sprouts", "-p", f"regions: {regions}", "--json").objects()
            regions = chance.choice(sorted(entry["move"] for entry in listed["moves"]))
        yield f"regions: {regions}"


def nimber(line: str) -> str | None:
    report = json.loads(line)
    return str(report["grundy"]) if report["exact"] else None


def ratios(setup: Setup) -> Iterator[Comparison]:
    command, work = setup.peer("SPOTS"), f"Sprouts, nimbers after {MOVES} moves from {SPOTS} spots"

    def ask(position: str) -> Answer | None:
        """The faster of its methods counts."""
        answers = (ask_program([*command, method], position.removeprefix("regions: ")) for method in METHODS)
        return min(filter(None, answers), key=lambda answer: answer.seconds, default=None)

    positions = setup.sample(random_games(setup, setup.chance(work)), COUNT)
    yield Contest("sprouts", "SPOTS", ask, ["grundy", "--json"], nimber).hold(setup, work, positions)


def misere(setup: Setup) -> None:
    print_header("spots, misère", "s", "MB")
    for spots in MISERE:
        position = f"spots: {spots}; misere: on"
        result = setup.run("solve", "sprouts", "-p", position, "--json", "--memory", "2GiB")
        # This is the pattern of every published result from 5 spots on.
        require((result.objects()[0]["winner"] == "first") == (spots % 6 in (0, 4, 5)), "ludus", position)
        print_row(spots, result.cpu_seconds, result.peak_megabytes)
