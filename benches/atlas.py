"""Proves the claims of docs/games/atlas.md again, with the engines that each `note:` names, and prints their cost."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from common import ONE_THREAD, POSITIONS, ROOT, parser, print_header, print_row, run

QUICK = POSITIONS / "atlas"
SLOW = ROOT / "benches" / "atlas"
# A claim is false; a claim is undecided.
UNPROVED = (1, 3)


@dataclass(frozen=True)
class Entry:
    """A position with its claims."""

    text: str
    engines: list[str]

    def board(self) -> str:
        """Its keys, without the note and the claims."""
        keys = (key.strip() for key in re.split(r"[;\n]", self.text))
        return "; ".join(key for key in keys if not key.startswith(("note:", "expect:", "title:")))


def entries(path: Path) -> Iterator[Entry]:
    for record in path.read_text().split("\n---\n"):
        text = "\n".join(line for line in record.splitlines() if line and not line.startswith("#"))
        note = re.search(r"note: engines ([a-z -]+)", text)
        if note is None:
            sys.exit(f"{path}: no `note: engines` in {text}")
        yield Entry(text, note[1].split())


def main() -> None:
    options = parser(__doc__)
    options.add_argument("games", nargs="*", help="default: all")
    options.add_argument("--slow", action="store_true", help="also the claims that take over 10 s, some of them hours")
    options.add_argument("--time", default="2h", help="for each position and engine")
    options.add_argument("--memory", default="8GiB")
    arguments = options.parse_args()
    folders = [QUICK, SLOW] if arguments.slow else [QUICK]
    paths = [path for folder in folders for path in sorted(folder.glob("*.txt"))]
    if unknown := set(arguments.games) - {path.stem for path in paths}:
        sys.exit(f"no claims for {', '.join(sorted(unknown))}")

    print_header("position", "engine", "verdict", "CPU (s)", "MB")
    check = [arguments.ludus, "check", "-", "--json", "--time", arguments.time, "--memory", arguments.memory]
    unproved = 0
    for path in paths:
        for entry in entries(path) if path.stem in arguments.games or not arguments.games else ():
            for engine in entry.engines:
                forced = [] if engine == "default" else ["--engine", engine]
                result = run([*check, *ONE_THREAD, *forced], entry.text, allowed=(0, *UNPROVED))
                verdict = result.objects()[0]["verdict"]
                unproved += verdict != "pass"
                print_row(entry.board(), engine, verdict, result.cpu_seconds, result.peak_megabytes)
    if unproved:
        sys.exit(f"{unproved} not proved")


if __name__ == "__main__":
    main()
