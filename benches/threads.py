"""The gain from a second thread in each engine: wall time on one thread over that on two.

A batch is one small position many times over, which is fair since each starts with an empty table.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from statistics import median

from common import POSITIONS, Run, as_batch, print_header, print_row, run
from comparison import require

ESCARGOT = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
# The time for one win varies too much, so these are solved one after another. They are the six of sixty
# on which Rapfi is slowest: to choose by ludus's time on one thread would flatter the second.
GOMOKU_WINS = [
    "j6 g7 i11 k7 h12 g11 g6 j9 h10 g9 h9 h8 j10 k9 g10 k10 f10 i10 k8 f6 e5 l9 m9 i8 h11 h13 l11 f8 e8 f9 i12 j8",
    "k4 i4 g6 g8 h5 h7 i5 h6",
    "i2 i5 j7 g7 k6 g6 j4 g8 g5 i8 j5",
    "k12 h12 e11 h10 f10 g9 i11 g12 f12 h11 h9",
    "f8 g7 h9 f12 e13 g9 d8 f10 h8 g8 g10 f11 f13 h7 i6",
    "b9 f4 h5 e4 b7 e9 c7 g9 d9 c8 g4 e7 f8 h8 b8 b10 i7 d8 f6",
]


@dataclass(frozen=True)
class Engine:
    title: str
    batch: str
    hard_title: str
    # Each is solved by a process of its own.
    hard: list[str]
    arguments: tuple[str, ...] = ()


def copies(position: str, count: int) -> str:
    return as_batch([position] * count)


def positions_in(file: str) -> list[str]:
    return (POSITIONS / file).read_text().split("\n---\n")


ENGINES = {
    "alpha-beta": Engine(
        "alpha-beta",
        copies("game: traffic-lights; size: 3", 1000),
        "Traffic Lights 4x3",
        ["game: traffic-lights; size: 4x3"],
    ),
    "df-pn": Engine(
        "df-pn",
        copies("game: sierpinski", 20),
        "four openings in turn",
        ["game: elections", "game: traffic-lights; size: 4x3", "game: sim; size: 7", "game: slimetrail; size: 6"],
        ("--engine", "dfpn"),
    ),
    "connect-four": Engine(
        "Connect Four", copies("game: connect-four; moves: 444443", 8), "the empty board", ["game: connect-four"]
    ),
    "hex": Engine(
        "Hex", copies("game: hex; size: 7; moves: c4", 100), "8x8 after e4", ["game: hex; size: 8; moves: e4"]
    ),
    "gomoku": Engine(
        "Gomoku",
        copies(f"game: gomoku; opening: free; moves: {GOMOKU_WINS[3]}", 40),
        "six wins in turn",
        [f"game: gomoku; opening: free; moves: {moves}" for moves in GOMOKU_WINS],
    ),
    "gomoku-opening": Engine(
        "Gomoku, best first", copies("game: gomoku; moves: h8 h7 i7 i6", 8), "h8 j10", ["game: gomoku; moves: h8 j10"]
    ),
    "atari-go": Engine("Atari Go", copies("game: atari-go; size: 5", 10), "6x5", ["game: atari-go; size: 6x5"]),
    # In normal play the copies would share their nimbers.
    "sprouts": Engine(
        "Sprouts", copies("game: sprouts; spots: 10; misere: on", 20), "14 spots", ["game: sprouts; spots: 14"]
    ),
    "col": Engine("Col", copies("game: col; map: grid 5x5", 140), "7x5 grid", ["game: col; map: grid 7x5"]),
    "dots-and-boxes": Engine(
        "Dots-and-Boxes", copies("game: dots-and-boxes; size: 5x2", 30), "6x2", ["game: dots-and-boxes; size: 6x2"]
    ),
    "pencil-mancala": Engine(
        "Pencil Mancala", copies("game: pencil-mancala; size: 6", 10), "7 sectors", ["game: pencil-mancala; size: 7"]
    ),
    "heaps": Engine(
        "heap games",
        copies("game: nim; rule: 0.6; heaps: 30000", 30),
        "0.007, to 150,000",
        ["game: nim; rule: 0.007; heaps: 150000"],
    ),
    "sudoku": Engine(
        "Sudoku",
        f"{ESCARGOT}\n" * 300_000,
        "three minimal 25x25 in turn",
        positions_in("sudoku/minimal-25x25.txt"),
        ("sudoku",),
    ),
    "battleship": Engine(
        "Battleship",
        copies("game: battleship; rows: 4 0 2 1 2 1 4 1 ? ?; columns: 3 1 3 1 2 2 1 3 ? ?", 30_000),
        "a crowded 15x15",
        positions_in("battleship/hard.txt"),
    ),
}


def solve(ludus: str, engine: Engine, text: str, threads: int) -> Run:
    """A run that leaves a position unproved ends with a status that stops the benchmark."""
    return run([ludus, "solve", *engine.arguments, "-", "--brief", "--no-book", f"--threads={threads}"], text)


def winners(runs: list[Run]) -> list[list[str]]:
    return [line.split("\t")[1:2] for each in runs for line in each.output.splitlines()]


def gain(ludus: str, engine: Engine, inputs: list[str], rounds: int) -> tuple[float, float, float]:
    """Medians: the seconds on one thread, the gain, and the CPU time of two threads over that of one."""
    figures = []
    for _ in range(rounds):
        one, two = ([solve(ludus, engine, text, threads) for text in inputs] for threads in (1, 2))
        require(winners(one) == winners(two), "a second thread", engine.title)
        walls = [sum(each.wall_seconds for each in runs) for runs in (one, two)]
        cpus = [sum(each.cpu_seconds for each in runs) for runs in (one, two)]
        figures.append((walls[0], walls[0] / walls[1], cpus[1] / cpus[0]))
    seconds, speed_up, cost = map(median, zip(*figures, strict=True))
    return seconds, speed_up, cost


def gain_of_machine(ludus: str, rounds: int) -> float:
    """Two cores that share their units or their memory give less than 2, even to processes that share nothing."""
    engine, gains = ENGINES["connect-four"], []
    with ThreadPoolExecutor(2) as pool:
        for _ in range(rounds):
            alone = solve(ludus, engine, engine.batch, 1)
            both = pool.map(lambda _: solve(ludus, engine, engine.batch, 1), range(2))
            gains.append(sum(alone.wall_seconds / each.wall_seconds for each in both))
    return median(gains)


def print_gains(ludus: str, names: list[str], rounds: int) -> None:
    print_header("engine", "gain on a batch", "hard position", "one thread, s", "gain", "CPU, two threads over one")
    for engine in (ENGINES[name] for name in names):
        _, on_batch, _ = gain(ludus, engine, [engine.batch], rounds)
        seconds, on_one, cost = gain(ludus, engine, engine.hard, rounds)
        print_row(engine.title, f"{on_batch:.2f}", engine.hard_title, f"{seconds:.1f}", f"{on_one:.2f}", f"{cost:.2f}")
    print_row("two separate processes", f"{gain_of_machine(ludus, rounds):.2f}", "", "", "", "")
    print()
