"""Checks `--time`, `--memory`, `ulimit` and signals in every game and engine, and how long jobs scale. It needs Linux.

Each part prints the runs that broke their limit, then its worst run. The status is 1 if any broke one.
The whole takes an hour.
"""

import os
import signal
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from common import parser, print_header, print_row

SPARE_MEGABYTES = 64
INTERRUPT_SECONDS = 1.0
# A run that goes on this long past its limit is killed.
PATIENCE_SECONDS = 3.0
MANY_THREADS = "64"
# In KiB, as `ulimit` takes them.
ULIMITS = ["-v 2097152", "-v 286720", "-d 131072"]

GAME_ENGINES = ["", "alpha-beta", "dfpn", "mcts", "plain"]
PUZZLE_ENGINES = {"sudoku": ["", "dlx", "plain"], "battleship": ["", "dlx", "plain"], "pie": [""]}


def repeated(word: str, count: int) -> str:
    return " ".join([word] * count)


def chains(spots: int, count: int) -> str:
    """A game of Sprouts with chains of 1, 2, 3... lines, which leave many thousands of different moves."""
    starts = [length * (length + 1) // 2 + step for length in range(1, count + 1) for step in range(length)]
    return f"spots: {spots}; moves: " + " ".join(f"{a}({new}){a + 1}" for new, a in enumerate(starts, spots + 1))


def open_sea(side: int, tally: int, fleet: str) -> str:
    return f"rows: {repeated(str(tally), side)}; columns: {repeated(str(tally), side)}; fleet: {fleet}"


# The largest boards, where each node is slowest, and middling ones, where tables fill fastest.
POSITIONS = {
    "nim": [
        "rule: 0.007; heaps: 4000000000",
        "rule: 0.6; heaps: 20000 30000",
        "rule: grundy; heaps: 18446744073709551615",
        "rule: kayles; misere: on; heaps: 300 200",
        "rule: kayles; misere: on; heaps: 1000000",
        "heaps: " + " ".join(str(heap) for heap in range(1, 3000)),
        "heaps: " + repeated("29 30", 5000),
        "rule: kayles; heaps: 1048000 1040001 1030002",
    ],
    "sprouts": [
        chains(100, 6),
        chains(100, 6) + "; misere: on",
        chains(24, 4),
        "regions: 0*20.1a1a.1a2a.1abcdeedcba.12.1.2.AB.CD|AB|CD.1",
        # Millions of lines that come to a few hundred moves.
        f"regions: 1.{'.'.join(string.ascii_uppercase[:22])}|{'.'.join(string.ascii_uppercase[:22])}",
        "spots: 30",
        "spots: 16; misere: on",
    ],
    "col": ["map: grid 15x17", "map: grid 7x9", "map: grid 15x17; impartial: on", "map: cycle 255; black: 1"],
    "tic-tac-toe": ["size: 20; connect: 6", "size: 7; connect: 5"],
    "connect-four": ["size: 11x10", "size: 8x7"],
    "gomoku": ["size: 22; opening: free", "moves: h8 h9 a1 i9"],
    "traffic-lights": ["size: 8", "size: 5"],
    "sim": ["size: 9"],
    "atari-go": ["size: 19", "size: 7"],
    "dris-et-tessa": ["variant: morabaraba", "white: a1 d2 g7 c4; black: a7 d6 g1 e4 b2; to-move: white"],
    "hex": ["size: 19; moves: a1", "size: 10; moves: a2"],
    "y": ["size: 19; moves: a1", "size: 13; moves: a1"],
    "bridg-it": ["size: 10"],
    "hex-for-three": ["size: 9", "size: 4"],
    "triskelion": ["size: 8", "size: 4"],
    "dots-and-boxes": ["size: 7", "size: 5"],
    "paper-soccer": ["size: 12x16"],
    "slimetrail": ["size: 11"],
    "elections": [""],
    "sierpinski": [""],
    "pencil-mancala": ["size: 16"],
    "pencil-halma": ["size: 11", "size: 6"],
    "infection": ["size: 10x16", "size: 6x10"],
    "sudoku": ["board: " + "." * 625, "board: " + "." * 81],
    "battleship": [open_sea(60, 10, repeated("5 4 3 2 1", 40)), open_sea(20, 4, repeated("4 3 2 1", 8))],
    "pie": ["cuts: 1000"],
}


@dataclass(frozen=True)
class Case:
    game: str
    keys: str
    words: list[str]

    def __str__(self) -> str:
        return f"{' '.join(self.words)} {self.game} `{self.keys[:30]}{self.keys[30:][-12:]}`"


def cases(games: list[str], every: bool) -> Iterator[Case]:
    """Short of `every` run: each game's own engine, and the others on its last position."""
    for game in games:
        puzzle = game in PUZZLE_ENGINES
        for keys in POSITIONS[game]:
            for engine in PUZZLE_ENGINES.get(game, GAME_ENGINES):
                options = (["--engine", engine] if engine else []) + (["--limit", "0"] if puzzle else [])
                if every or not engine or keys == POSITIONS[game][-1]:
                    yield Case(game, keys, ["solve", *options])
                if every or not engine:
                    yield Case(game, keys, ["analyze", *options])
            if every:
                yield Case(game, keys, ["hint"])
            if not puzzle:
                yield Case(game, keys, ["split", "--depth", "8"])
            if every and not puzzle:
                yield Case(game, keys, ["solve", "--goal", "exact"])
                yield Case(game, keys, ["moves", "--depth", "30"])


@dataclass(frozen=True)
class Ending:
    """How a run ended. Its seconds count from the moment at which it should have stopped."""

    status: int
    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: float


def cpu_so_far(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def has_ended(pid: int, within: float) -> bool:
    deadline = time.monotonic() + within
    while not os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.002)
    return True


def watch(command: list[str], seconds: float, sent: int = 0, patience: float = PATIENCE_SECONDS) -> Ending:
    """Runs a command that should stop after `seconds`, by itself or on the signal that is `sent` then."""
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if not has_ended(process.pid, seconds) and sent:
        os.kill(process.pid, sent)
    due, cpu_when_due = time.monotonic(), cpu_so_far(process.pid)
    if not has_ended(process.pid, patience):
        os.kill(process.pid, signal.SIGKILL)
    late, cpu_late = time.monotonic() - due, cpu_so_far(process.pid) - cpu_when_due
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return Ending(process.returncode, late, cpu_late, usage.ru_maxrss * 1024 / 1e6)


def sweep(title: str, runs: Iterator[Case], allowed: float, measure: Callable[[Case], tuple[int, float]]) -> bool:
    print(f"\n{title}, at most {allowed:g}\n")
    print_header("run", "status", "measured")
    results, kept = [], True
    for case in runs:
        status, amount = measure(case)
        results.append((amount, status, str(case)))
        if amount > allowed or status not in (0, 1, 3, 130, 143):
            print_row(case, status, amount)
            kept = False
    amount, status, name = max(results)
    print_row(f"worst of {len(results)}: {name}", status, amount)
    return kept


SUDOKU = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..\n"
BATCHES = [
    (["solve", "sudoku", "--brief"], SUDOKU, 100_000),
    (["solve", "sudoku", "--json"], SUDOKU, 20_000),
    (["solve", "connect-four", "--brief"], "2252576253462244111563365343671351441\n", 20_000),
    (["check", "--json"], "game: nim; heaps: 9 7 5 3; expect: winner first\n---\n", 20_000),
    (["draw", "hex", "--brief"], "(;SZ[9];B[e5];W[d6])\n", 20_000),
    (["solve", "--json"], "game: hex; moves: z99\n---\n", 10_000),
]


def batches(ludus: list[str]) -> bool:
    """Ten times the positions may take 15 times the processor's time, and 16 MB more."""
    print("\nBatches, and ten times as many\n")
    print_header("command", "positions", "CPU s", "x10", "peak MB", "x10")
    kept = True
    for words, text, count in BATCHES:
        endings = []
        for positions in (count, 10 * count):
            with tempfile.NamedTemporaryFile("w") as file:
                file.writelines(text for _ in range(positions))
                file.flush()
                endings.append(watch([*ludus, *words, file.name], 0, patience=600))
        usual, long = endings
        print_row(" ".join(words), count, usual.cpu_seconds, long.cpu_seconds, *(e.peak_megabytes for e in endings))
        kept &= long.cpu_seconds <= 15 * max(usual.cpu_seconds, 0.05) and long.status == usual.status >= 0
        kept &= long.peak_megabytes <= usual.peak_megabytes + 16
    return kept


def reviews(ludus: list[str]) -> bool:
    """Ten times the moves may take 15 times the processor's time, and a signal ends a long review."""
    print("\nReviews\n")
    print_header("moves", "CPU s", "x10", "seconds after Ctrl-C")
    moves, endings = 5_000, []
    for count in (moves, 10 * moves):
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(f"heaps: {count}; moves: " + " ".join(f"1:{left}" for left in reversed(range(count))))
            file.flush()
            command = [*ludus, "review", "nim", "--brief", file.name]
            endings.append(watch(command, 0, patience=600))
            # The plain engine is slow, so the signal comes in mid-review.
            stopped = watch([*command, "--set", "misere=on", "--engine", "plain"], 0.5, signal.SIGINT)
    usual, long = endings
    print_row(moves, usual.cpu_seconds, long.cpu_seconds, stopped.wall_seconds)
    is_linear = long.cpu_seconds <= 15 * max(usual.cpu_seconds, 0.05) and long.status == usual.status == 0
    return is_linear and stopped.wall_seconds <= INTERRUPT_SECONDS


# Each fills most of a line's 4 MiB.
LONG_INPUTS = [
    ("hex", "moves: ", "a "),
    ("hex", "marks: ", "a "),
    ("hex", "size: ", "xx"),
    ("hex", "", "a:;"),
    ("connect-four", "", "11"),
    ("nim", "board: ", "1 "),
]


def reading(ludus: list[str]) -> bool:
    def peak(case: Case) -> tuple[int, float]:
        start, unit = case.keys.split("...")
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(start + unit * (4_000_000 // len(unit)))
            file.flush()
            ending = watch([*ludus, *case.words, case.game, file.name], 0)
        # Such input may well be refused.
        return 0 if ending.status == 2 else ending.status, ending.peak_megabytes

    runs = (Case(game, f"{start}...{unit}", ["draw"]) for game, start, unit in LONG_INPUTS)
    return sweep("Megabytes to read a long position", runs, SPARE_MEGABYTES, peak)


def main() -> None:
    options = parser(__doc__)
    every_part = "time,interrupt,terminate,memory,threads,ulimit,batches,reviews,reading"
    options.add_argument("--parts", default=every_part, help="some of the default")
    options.add_argument("--games", default=",".join(POSITIONS), help="with commas between")
    options.add_argument("--seconds", type=float, default=0.3, help="the time limit, and the wait before Ctrl-C")
    options.add_argument("--memory-seconds", type=float, default=2, help="how long a search has to fill its memory")
    options.add_argument("--megabytes", type=int, default=16, help="the memory limit")
    options.add_argument("--threads", default="1")
    options.add_argument("--cpu", action="store_true", help="on a busy machine: count lateness in CPU time")
    given = options.parse_args()
    ludus, games = [given.ludus, "--threads", given.threads, "--no-book"], given.games.split(",")

    def command(case: Case, *limits: str, threads: str = given.threads) -> list[str]:
        position = f"game: {case.game}; {case.keys}"
        return [given.ludus, "--threads", threads, "--no-book", *case.words, "-p", position, *limits]

    def lateness(ending: Ending) -> tuple[int, float]:
        return ending.status, ending.cpu_seconds if given.cpu else ending.wall_seconds

    def past_time(case: Case) -> tuple[int, float]:
        return lateness(watch(command(case, "--time", str(given.seconds)), given.seconds))

    def after(sent: signal.Signals) -> bool:
        def past_signal(case: Case) -> tuple[int, float]:
            return lateness(watch(command(case), given.seconds, sent))

        return sweep(f"Seconds after {sent.name}", cases(games, every=False), INTERRUPT_SECONDS, past_signal)

    def memory(threads: str, megabytes: int) -> bool:
        def past_memory(case: Case) -> tuple[int, float]:
            limits = ["--time", str(given.memory_seconds), "--memory", f"{megabytes}MB"]
            ending = watch(command(case, *limits, threads=threads), given.memory_seconds)
            return ending.status, ending.peak_megabytes - megabytes

        title = f"Megabytes above --memory {megabytes}MB with --threads {threads}"
        return sweep(title, cases(games, every=False), SPARE_MEGABYTES, past_memory)

    def under(limit: str) -> bool:
        def past_limit(case: Case) -> tuple[int, float]:
            greedy = command(case, "--time", str(given.seconds), "--memory", "64GiB", threads=MANY_THREADS)
            return lateness(watch(["sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *greedy], given.seconds))

        # What matters here is the status: no run may abort.
        return sweep(f"Seconds past --time under ulimit {limit}", cases(games, every=False), 1, past_limit)

    parts: dict[str, Callable[[], bool]] = {
        "time": lambda: sweep("Seconds past --time", cases(games, every=True), max(0.1, given.seconds / 10), past_time),
        "interrupt": lambda: after(signal.SIGINT),
        "terminate": lambda: after(signal.SIGTERM),
        "memory": lambda: memory(given.threads, given.megabytes),
        "threads": lambda: memory(MANY_THREADS, given.megabytes) & memory(MANY_THREADS, 16 * given.megabytes),
        "ulimit": lambda: sum(map(under, ULIMITS)) == len(ULIMITS),
        "batches": lambda: batches(ludus),
        "reviews": lambda: reviews(ludus),
        "reading": lambda: reading(ludus),
    }
    kept = [parts[name]() for name in given.parts.split(",")]
    sys.exit(0 if all(kept) else 1)


if __name__ == "__main__":
    main()
