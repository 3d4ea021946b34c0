"""How near the estimates are to the truth: Brier scores, calibration, and the openings of 8x8 Hex.

The positions come from games with seeded mistakes in them, and are those that take from 0.25 to 3 s to prove.
"""

import json
import random
import statistics
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from common import ONE_THREAD, Json, parser, print_header, print_row, read_cases, run

BOARDS = {
    "hex": ["size: 9", "size: 11", "size: 11", "size: 13"],
    "y": ["size: 11", "size: 13"],
    "dots-and-boxes": ["size: 5", "size: 5", "size: 6"],
    "atari-go": ["size: 7", "size: 9"],
    "paper-soccer": ["size: 8x10"],
    "gomoku": ["size: 15"],
    "dris-et-tessa": ["variant: dris", "variant: nine"],
}
EASY_SECONDS, HARD_SECONDS = 0.25, 3.0
BINS = [0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.01]


def ask(ludus: str, command: str, position: str, *options: str) -> Json:
    return run([ludus, command, "-p", position, "--json", "--goal=winner", *options], allowed=(0, 3)).objects()[0]


def game_positions(ludus: str, board: str, chance: random.Random) -> Iterator[str]:
    """A move is the best of a glance, or now and then any of the better half. The game ends at a quick proof."""
    moves, carelessness = list[str](), chance.uniform(0.1, 0.6)
    while True:
        position = f"{board}; moves: {' '.join(moves)}"
        found = ask(ludus, "analyze", position, "--time=10ms", *ONE_THREAD)
        if found["status"] == "proved":
            return
        yield position
        better = found["moves"][: (len(found["moves"]) + 1) // 2]
        moves.append(chance.choice(better if len(moves) < 2 or chance.random() < carelessness else better[:1])["move"])


def hard_positions(ludus: str, game: str, chance: random.Random) -> Iterator[Json]:
    """Works back from the end of each game, and takes the first two that are hard enough."""
    while True:
        positions = list(game_positions(ludus, f"game: {game}; {chance.choice(BOARDS[game])}", chance))
        yield from islice(proved(ludus, positions[::-1]), 2)


def proved(ludus: str, positions: list[str]) -> Iterator[Json]:
    seconds = 0.0
    for position in positions:
        # A position that is far harder than the one after it is seldom proved at all, so it is soon given up.
        limit = min(HARD_SECONDS, 3 * EASY_SECONDS + 20 * seconds)
        command = ["timeout", "--signal=KILL", str(limit), ludus, "solve", "-p", position, "--json"]
        result = run([*command, "--goal=winner", *ONE_THREAD], allowed=(0, 3, -9, 137))
        if not result.output or (found := result.objects()[0])["status"] != "proved":
            return
        if (seconds := result.cpu_seconds) >= EASY_SECONDS:
            yield {"position": position, "result": points(found)}


def stored_positions(ludus: str, game: str, path: Path, seed: int, count: int) -> list[Json]:
    """They take minutes to find, so the file keeps each as it comes."""
    known = read_cases(path) if path.exists() else []
    found = hard_positions(ludus, game, random.Random(f"{seed} {game} {len(known)}"))
    with path.open("a") as file:
        for case in islice(found, max(0, count - len(known))):
            print(json.dumps(case), file=file, flush=True)
    return read_cases(path)[:count]


def points(found: Json, mover: str | None = None) -> float:
    if found["status"] != "proved":
        return float(found["estimate"])
    return {mover or found["to_move"]: 1.0, "draw": 0.5}.get(found["winner"], 0.0)


def print_scores(ludus: str, cases: dict[str, list[Json]], time: str) -> None:
    print_header("game", "positions", "won by the mover", "drawn", f"Brier score at {time}")
    everything: list[tuple[float, float]] = []
    for game, known in cases.items():
        results = [case["result"] for case in known]
        estimates = [points(ask(ludus, "solve", case["position"], f"--time={time}", *ONE_THREAD)) for case in known]
        everything += (pairs := list(zip(estimates, results, strict=True)))
        score = statistics.fmean((estimate - result) ** 2 for estimate, result in pairs)
        print_row(game, len(known), results.count(1.0), results.count(0.5), score)
    print()
    print_header("estimates from", "positions", "their mean", "their mean result")
    for low, high in zip(BINS, BINS[1:], strict=False):
        if pairs := [pair for pair in everything if low <= pair[0] < high]:
            print_row(low, len(pairs), *map(statistics.fmean, zip(*pairs, strict=True)))


def print_openings(ludus: str) -> None:
    """The book has the truth."""
    truth, estimates = (
        {move["move"]: points(move, "black") for move in ask(ludus, "analyze", "game: hex; size: 8", *options)["moves"]}
        for options in ([], ["--time=6s", *ONE_THREAD])
    )
    wrong = sorted(move for move in truth if (truth[move] > 0.5) != (estimates[move] > 0.5))
    print(f"\nOpenings of 8x8 Hex on the wrong side of 50% after 6 s: {len(wrong)} of 64", *wrong)


def main() -> None:
    options = parser(__doc__)
    options.add_argument("games", nargs="*", metavar="GAME", help=f"only these, of: {' '.join(BOARDS)}")
    options.add_argument("--folder", type=Path, default=Path("target/estimates"), help="keeps the positions for reuse")
    options.add_argument("--count", type=int, default=60, help="of positions in each game")
    options.add_argument("--time", default="30ms", help="for each estimate")
    options.add_argument("--seed", type=int, default=1)
    arguments = options.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    cases = {}
    for game in arguments.games or BOARDS:
        path = arguments.folder / f"{game}-{arguments.seed}.jsonl"
        cases[game] = stored_positions(arguments.ludus, game, path, arguments.seed, arguments.count)
    print_scores(arguments.ludus, cases, arguments.time)
    if "hex" in cases:
        print_openings(arguments.ludus)


if __name__ == "__main__":
    main()
