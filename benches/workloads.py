"""A workload for each solver and each path through ludus. Each takes about half a second on one thread."""

import random
from dataclasses import dataclass
from itertools import islice

import checkpoints
import connect_four
import threads
from common import POSITIONS, as_batch, repeated, run

SOLVE = "solve - --json --no-book"
ANALYZE = "analyze - --json --no-book --time 1h"
MORRIS_ENDING = "game: dris-et-tessa; white: a1 d2 g4 f6; black: b6 c4 e5; to-move: white"
GOMOKU_WINS = [f"game: gomoku; opening: free; moves: {moves}" for moves in threads.GOMOKU_WINS]
HARD_BATTLESHIP = (POSITIONS / "battleship" / "hard.txt").read_text()
MINIMAL_SUDOKUS = (POSITIONS / "sudoku" / "minimal-25x25.txt").read_text()

# Positions for each game's own solver, or for the engine that the game chooses.
HARD = {
    "Traffic Lights": ["game: traffic-lights; size: 4x3"],
    "small games": [
        "game: elections",
        "game: sim; size: 7",
        "game: sierpinski",
        "game: pencil-halma; size: 5",
        "game: infection; size: 4x6",
        "game: paper-soccer; size: 4x8",
        "game: slimetrail; size: 6",
        "game: tic-tac-toe; size: 5; connect: 4",
    ],
    "three players": ["game: hex-for-three; size: 6", "game: triskelion; size: 3"],
    "Connect Four": ["game: connect-four; moves: 444443", "game: connect-four; size: 6x6"],
    "Connect Four on two words": [
        "game: connect-four; size: 10x6; moves: 8 8 5 5 9 9 1 3 4 8 3 3 3 3 8 7 1 3 7 1 5 4 1 9 9 4"
    ]
    * 30,
    "Gomoku": GOMOKU_WINS,
    "Hex": ["game: hex; size: 7; moves: b2"],
    "Y": ["game: y; size: 9; moves: a1", "game: y; size: 9; moves: b2"],
    "Atari Go": ["game: atari-go; size: 5", "game: atari-go; size: 6x4"],
    "Dris et-Tessa": [MORRIS_ENDING],
    "Sprouts": ["game: sprouts; spots: 12", "game: sprouts; spots: 13"],
    "Sprouts, misère": ["game: sprouts; spots: 11; misere: on"],
    "Col": ["game: col; map: grid 7x5"],
    "heap games": ["game: nim; rule: 0.6; heaps: 150000", "game: nim; rule: 0.007; heaps: 40000"],
    "heap games, misère": ["game: nim; heaps: 40; rule: kayles; misere: on"],
    "Dots-and-Boxes": ["game: dots-and-boxes; size: 4x3"],
    "Pencil Mancala": ["game: pencil-mancala; size: 6"],
    "Sudoku 25x25": [MINIMAL_SUDOKUS],
    "Battleship": [HARD_BATTLESHIP],
}
FORCED = {
    "alpha-beta": ["game: connect-four; size: 5x5", "game: atari-go; size: 4", "game: dots-and-boxes; size: 4x2"],
    "dfpn": ["game: sierpinski", "game: sim", "game: slimetrail; size: 6"] * 2,
    "mcts": ["game: tic-tac-toe", "game: hex; size: 3"] * 150,
    "plain": ["game: traffic-lights; size: 3", "game: col; map: grid 4x3"] * 6,
    "dlx": [f"game: sudoku; board: {threads.ESCARGOT}"] * 1000,
}
ANALYSED = {
    "Connect Four": ["game: connect-four; moves: 44444326", "game: connect-four; moves: 444443"],
    "Hex and Y": ["game: hex; size: 6", "game: y; size: 8", "game: bridg-it; size: 10"],
    "small games": [
        "game: elections",
        "game: sierpinski",
        "game: atari-go; size: 5x4",
        "game: dots-and-boxes; size: 3",
    ],
    "sums": ["game: sprouts; spots: 7", "game: col; map: grid 5x5", "game: nim; rule: 0.6; heaps: 20000 300"],
}
PLAYOUTS = {
    "hex --size 11": 2_000_000,
    "dots-and-boxes --size 5": 300_000,
    "connect-four": 200_000,
    "dris-et-tessa --set variant=nine": 40_000,
}


@dataclass(frozen=True)
class Workload:
    # The arguments of ludus. It runs in an empty folder, in which `file` is written as `file.txt`.
    command: str
    text: str = ""
    file: str = ""
    processes: int = 1


def searches() -> dict[str, Workload]:
    return {
        **{f"solve {name}": Workload(SOLVE, as_batch(positions)) for name, positions in HARD.items()},
        **{f"--engine {name}": Workload(f"{SOLVE} --engine {name}", as_batch(each)) for name, each in FORCED.items()},
        **{f"analyze {name}": Workload(ANALYZE, as_batch(positions)) for name, positions in ANALYSED.items()},
        "solve --goal exact": Workload(f"{SOLVE} --goal exact", "game: atari-go; size: 5"),
        # An estimator stops only at a time limit, except here, where each is given a fixed amount of work.
        "signature, with the estimators": Workload("bench --signature"),
    }


def stored_results(ludus: str) -> dict[str, Workload]:
    position = "game: connect-four; size: 5x4"
    jobs = run([ludus, "split", "-p", position, "--depth", "6"]).output
    known = run([ludus, *SOLVE.split()], jobs).output
    openings = [f"game: connect-four; moves: {first}{second}" for first in "1234" for second in "1234567"]
    return {
        "a book, one position": Workload("analyze connect-four --moves 44 --json", processes=8),
        "a book, many positions": Workload("analyze - --json", repeated([*openings, "game: hex; size: 8"], 1000)),
        "split": Workload("split - --depth 7", "game: connect-four"),
        "--known": Workload(f"{ANALYZE} --known file.txt", position, known, processes=5),
    }


def batches(ludus: str) -> dict[str, Workload]:
    easy = checkpoints.batches(ludus, scale=0.3)
    endings = "".join(f"{game}\n" for game in islice(connect_four.random_games(random.Random(1), 28), 250))
    small_battleship = (POSITIONS / "cards" / "battleship.txt").read_text()
    return {
        **{f"batch: {name}": Workload(f"{' '.join(words)} --no-book", text) for name, (words, text) in easy.items()},
        "batch: hard Sudoku, brief": Workload("solve sudoku --brief", f"{threads.ESCARGOT}\n" * 40_000),
        "batch: Connect Four, lines of moves": Workload("solve connect-four --brief", endings * 100),
        "batch: Battleship, JSON": Workload(SOLVE, repeated([small_battleship], 3000)),
        "batch with --checkpoint": Workload("solve --brief --checkpoint saved", easy["Nim, brief"][1]),
    }


def other_commands(ludus: str) -> dict[str, Workload]:
    cards = run([ludus, "draw", POSITIONS / "cards", "--brief"]).output.splitlines()
    return {
        "check the cards": Workload("check - --json", repeated(cards, 150 * len(cards))),
        "pictures: SVG": Workload("draw -o a.svg", repeated(cards, 600)),
        "pictures: PNG": Workload("draw -o a.png", repeated(cards, len(cards))),
        "pictures: PDF": Workload("draw -o a.pdf", repeated(cards, 600)),
        "generate Sudoku": Workload("generate sudoku --count 300 --seed 1 --brief"),
        "generate Connect Four": Workload("generate connect-four --size 5x4 --count 30 --seed 1 --brief"),
        "count moves": Workload("moves connect-four --depth 9 --json"),
        **{
            f"playouts: {game.split()[0]}": Workload(f"bench {game} --playouts {count} --seed 1 --json")
            for game, count in PLAYOUTS.items()
        },
        "start-up: Nim": Workload("solve nim --json", processes=50),
        "start-up: Connect Four": Workload("solve connect-four --moves 445566 --json", processes=50),
        "start-up: Hex": Workload("solve hex --size 4 --json", processes=30),
    }


def workloads(ludus: str) -> dict[str, Workload]:
    """`ludus` makes some of the inputs."""
    return {**searches(), **stored_results(ludus), **batches(ludus), **other_commands(ludus)}
