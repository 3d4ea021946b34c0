"""Matches between two builds of ludus at equal time, on boards that are beyond proof."""

import random
from collections import Counter
from dataclasses import dataclass

from common import ONE_THREAD, Json, parser, print_header, print_row, run

BOARDS = {
    "hex": "size: 11",
    "y": "size: 11",
    "dots-and-boxes": "size: 5",
    "atari-go": "size: 9",
    "paper-soccer": "size: 8x10",
    "dris-et-tessa": "variant: dris",
    "gomoku": "opening: free",
}
RANDOM_MOVES = 2


@dataclass
class Build:
    program: str
    seconds: float = 0.0
    turns: int = 0

    def ask(self, command: str, position: str, moves: list[str], *options: str) -> tuple[Json, float]:
        arguments = [command, "-p", f"{position}; moves: {' '.join(moves)}", "--json", *ONE_THREAD, *options]
        result = run([self.program, *arguments], allowed=(0, 3))
        return result.objects()[0], result.cpu_seconds

    def turn(self, position: str, moves: list[str], time: str) -> list[str]:
        """A line that holds at least the mover's whole turn."""
        found, seconds = self.ask("solve", position, moves, f"--time={time}", "--goal=winner", "--memory=1GiB")
        self.seconds, self.turns = self.seconds + seconds, self.turns + 1
        return list(found["line"])


def opening(referee: Build, position: str, chance: random.Random) -> list[str]:
    moves: list[str] = []
    for _ in range(RANDOM_MOVES):
        moves.append(chance.choice(referee.ask("moves", position, moves)[0]["moves"])["move"])
    return moves


def play(new: Build, old: Build, position: str, moves: list[str], new_starts: bool, time: str) -> str:
    """The result for the new build."""
    state = new.ask("moves", position, moves)[0]
    starter = state["to_move"]
    while not state["over"]:
        mover = state["to_move"]
        for move in (new if (mover == starter) == new_starts else old).turn(position, moves, time):
            moves = [*moves, move]
            if (state := new.ask("moves", position, moves)[0])["to_move"] != mover:
                break
    return "drawn" if state["winner"] == "draw" else "won" if (state["winner"] == starter) == new_starts else "lost"


def main() -> None:
    options = parser(__doc__)
    options.add_argument("old", help="the other binary")
    options.add_argument("games", nargs="*", metavar="GAME", help=f"only these, of: {' '.join(BOARDS)}")
    options.add_argument("--openings", type=int, default=20, help="each is played with both colours")
    options.add_argument("--time", default="40ms", help="for each turn")
    options.add_argument("--seed", type=int, default=1)
    arguments = options.parse_args()
    print_header("board", "won", "drawn", "lost", "CPU ms a turn", "the other build")
    for game in arguments.games or BOARDS:
        new, old, position = Build(arguments.ludus), Build(arguments.old), f"game: {game}; {BOARDS[game]}"
        chance = random.Random(f"{arguments.seed} {game}")
        openings = [opening(new, position, chance) for _ in range(arguments.openings)]
        games = [(moves, new_starts) for moves in openings for new_starts in (True, False)]
        results = Counter(play(new, old, position, *each, arguments.time) for each in games)
        times = (1000 * build.seconds / build.turns for build in (new, old))
        print_row(f"{game}, {BOARDS[game]}", results["won"], results["drawn"], results["lost"], *times)


if __name__ == "__main__":
    main()
