"""Writes and checks certificates: the cost of the large ones, or which rows of the atlas have one."""

import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from atlas import QUICK, SLOW, Entry, entries
from common import ONE_THREAD, Run, parser, print_header, print_row, run

TARGETS = {
    "gomoku": "game: gomoku",
    "gomoku-freestyle": "game: gomoku; variant: freestyle",
    "hex-8": "game: hex; size: 8",
    "y-11": "game: y",
    "sprouts-20": "game: sprouts; spots: 20",
    "elections": "game: elections",
    "sierpinski": "game: sierpinski",
    "slimetrail": "game: slimetrail",
    "pencil-halma": "game: pencil-halma",
    "traffic-lights": "game: traffic-lights",
    "sim": "game: sim",
}
LIMIT_CAME_FIRST = 3


@dataclass(frozen=True)
class Verified:
    claim: str
    lines: int
    kilobytes: float
    proving: Run
    checking: Run


@dataclass(frozen=True)
class Tools:
    ludus: Path
    file: Path
    limits: list[str]

    def verified(self, position: str, goal: str = "winner") -> Verified | None:
        """None if a limit came first. A certificate that is rejected stops the benchmark."""
        command: list[str | Path] = [self.ludus, "prove", "-p", position, "--goal", goal, "-o", self.file, "--json"]
        proving = run([*command, *self.limits], allowed=(0, LIMIT_CAME_FIRST))
        report = proving.objects()[0]
        if report["claim"] is None:
            return None
        checking = run([self.ludus.with_name("ludus-verify"), self.file])
        return Verified(report["claim"], report["lines"], self.file.stat().st_size / 1000, proving, checking)

    def wins_after(self, position: str, move: str, mover: str) -> bool | None:
        found = self.verified(f"{position}; moves: {move}")
        return None if found is None else found.claim == f"winner {mover}"


def measure(tools: Tools, names: list[str]) -> None:
    print_header("position", "claim", "lines", "kB", "prove (s)", "MB", "verify (s)", "MB")
    for name in names or TARGETS:
        found = tools.verified(TARGETS[name])
        if found is None:
            sys.exit(f"{name}: a limit came first")
        costs = (cost for done in (found.proving, found.checking) for cost in (done.cpu_seconds, done.peak_megabytes))
        print_row(name, found.claim, f"{found.lines:,}", found.kilobytes, *costs)


def has_verified_moves(tools: Tools, board: str, claim: str) -> bool:
    """Whether certificates bear out a claim of `winning-move`, or of `winning-moves` and so of every other move."""
    kind, *winning = claim.split()
    listed = run([tools.ludus, "moves", "-p", board, "--json"]).objects()[0]
    for move in winning if kind == "winning-move" else (move["move"] for move in listed["moves"]):
        wins = tools.wins_after(board, move, listed["to_move"])
        if wins is None:
            return False
        if wins != (move in winning):
            sys.exit(f"{board}: the atlas is wrong about {move}")
    return True


def what_is_verified(tools: Tools, entry: Entry) -> str:
    """The row's cell in the atlas."""
    board, claims = entry.board(), [claim.strip() for claim in re.findall(r"expect: ([^;\n]+)", entry.text)]
    has_score = any(claim.startswith("score") for claim in claims)
    found = tools.verified(board, "exact" if has_score else "winner")
    if found is None:
        return "no"
    if any(claim.split()[0] == found.claim.split()[0] and claim != found.claim for claim in claims):
        sys.exit(f"{board}: the atlas is wrong, since {found.claim} is verified")
    of_moves = [claim for claim in claims if claim.startswith("winning-move") and claim != "winning-moves none"]
    return "yes" if all(has_verified_moves(tools, board, claim) for claim in of_moves) else "result"


def survey(tools: Tools, games: list[str]) -> None:
    print_header("position", "verified")
    for path in sorted([*QUICK.glob("*.txt"), *SLOW.glob("*.txt")], key=lambda path: path.stem):
        for entry in entries(path) if path.stem in games or not games else ():
            print_row(entry.board(), what_is_verified(tools, entry))


def main() -> None:
    options = parser(__doc__)
    options.add_argument("names", nargs="*", help=f"default: all of {', '.join(TARGETS)}; with --atlas, games")
    options.add_argument("--atlas", action="store_true", help="find the atlas's column `verified`")
    options.add_argument("--time", help="for each certificate (default: 2h, and 10s with --atlas)")
    options.add_argument("--memory", default="8GiB")
    arguments = options.parse_args()
    time = arguments.time or ("10s" if arguments.atlas else "2h")
    with tempfile.TemporaryDirectory() as folder:
        limits = [*ONE_THREAD, "--quiet", "--time", time, "--memory", arguments.memory]
        tools = Tools(Path(arguments.ludus), Path(folder) / "proof.gz", limits)
        (survey if arguments.atlas else measure)(tools, arguments.names)


if __name__ == "__main__":
    main()
