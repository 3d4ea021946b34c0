"""Hex and Y beside Benzene and OpenSpiel: solving and matches."""

import itertools
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from common import print_header, print_row
from comparison import PEER_SECONDS, Answer, Comparison, Contest, Setup, brief_winner, package, require

COLOURS = ["black", "white"]
LIMITS = ["--memory", "1GiB", "--time", "1h"]
# Near the swap line, so that neither colour starts far ahead.
OPENINGS = ["a2", "a3", "a4", "a6", "a8", "a9", "a10", "c2", "d2", "f3"]
MILLISECONDS = 50
MIDDLE_GAMES = 60
SIDES = [7, 8, 9, 10, 11]
# A middle game is taken this many moves before the winner's edges are linked.
MOVES_BACK = range(5, 9)
MOST_CRASHES = 20


class RefusedError(Exception):
    """Benzene gave an error, or crashed."""


class Benzene:
    """MoHex, which holds Benzene's solver too, over GTP."""

    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*command, "--use-logfile=0"], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True
        )

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        # A reply ends at an empty line, and some are followed by a second.
        reply = "".join(itertools.takewhile(str.strip, itertools.dropwhile(str.isspace, self.process.stdout)))
        if not reply.startswith("="):
            raise RefusedError(f"{command}: {reply}")
        return reply[1:].strip()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()

    def timed(self, command: str) -> tuple[str, float]:
        """The reply and its CPU time, which leaves out start-up and the clearing of tables."""
        before = self.cpu_seconds()
        return self.ask(command), self.cpu_seconds() - before

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def set_up(self, size: int, moves: list[str]) -> str:
        """Returns the colour to move."""
        self.ask(f"boardsize {size} {size}")
        self.ask("clear_board")
        for number, move in enumerate(moves):
            self.ask(f"play {COLOURS[number % 2]} {move}")
        return COLOURS[len(moves) % 2]

    def limit_playouts(self, count: int) -> None:
        """Its default tables are far larger than so short a search needs, and it clears them at every move."""
        tables = ["max_memory 5000000", "fillin_map_bits 10"]
        for setting in [f"max_games {count}", *tables, "perform_pre_search 0", "extend_unstable_search 0"]:
            self.ask(f"param_mohex {setting}")

    def solve(self, position: str) -> Answer | None:
        keys = dict(part.split(": ") for part in position.split("; "))
        self.ask(f"param_dfpn timelimit {PEER_SECONDS}")
        self.ask("dfpn-clear-tt")
        winner, seconds = self.timed(f"dfpn-solve-state {self.set_up(int(keys['size']), keys['moves'].split())}")
        return Answer(winner, seconds) if winner in COLOURS else None


def cell_name(cell: int, size: int) -> str:
    return f"{chr(ord('a') + cell % size)}{cell // size + 1}"


def self_play(mohex: Benzene, size: int, opening: list[str]) -> list[str]:
    """Plays until the mover can link its edges, as Benzene's virtual connections show."""
    moves = list(opening)
    mohex.set_up(size, moves)
    while moves[-1] != "resign":
        colour, edges = COLOURS[len(moves) % 2], ["north south", "east west"][len(moves) % 2]
        mohex.ask(f"vc-build {colour}")
        if any(mohex.ask(f"vc-between-cells-{link} {colour} {edges}") for link in ("semi", "full")):
            break
        moves.append(mohex.ask(f"genmove {colour}"))
    return moves


def middle_games(command: list[str], chance: random.Random) -> Iterator[str]:
    """Two random moves, then MoHex against itself, so that the games are not like those that ludus learnt from."""
    sides = itertools.cycle(SIDES)
    for _ in range(MOST_CRASHES):
        with closing(Benzene([*command, f"--seed={chance.randrange(1, 2**31)}"])) as mohex:
            mohex.limit_playouts(300)
            # MoHex can crash once a game is decided. That game is left out, and MoHex starts again.
            with suppress(RefusedError):
                for size in sides:
                    opening = [cell_name(cell, size) for cell in chance.sample(range(size * size), 2)]
                    if len(moves := self_play(mohex, size, opening)[: -chance.choice(MOVES_BACK)]) >= len(opening):
                        yield f"size: {size}; moves: {' '.join(moves)}"
    sys.exit(f"MoHex failed {MOST_CRASHES} times")


def ratios(setup: Setup) -> Iterator[Comparison]:
    """`--brief` asks just what Benzene is asked. A full report would also search for a line of play and a carrier."""
    command, work = setup.peer("Benzene"), "Hex, middle games on 7x7 to 11x11"
    positions = setup.sample(middle_games(command, setup.chance(work)), MIDDLE_GAMES)
    with closing(Benzene(command)) as benzene:
        yield Contest("hex", "Benzene", benzene.solve, ["solve", "--brief"], brief_winner).hold(setup, work, positions)


def y_openings(setup: Setup) -> None:
    print_header("all openings of Y", "s", "MB")
    for size in ["7", "8", "9"]:
        ours = setup.run("analyze", "y", "--size", size, "--json", *LIMITS)
        require(all(move["status"] == "proved" for move in ours.objects()[0]["moves"]), "ludus", f"Y {size}")
        print_row(f"size {size}", ours.cpu_seconds, ours.peak_megabytes)


@dataclass
class Player:
    """Chooses a move on 11x11 after the moves so far, and says what CPU time that took."""

    choose: Callable[[list[str]], tuple[str, float]]
    seconds: float = 0.0
    moves: int = 0

    def move(self, moves: list[str]) -> str:
        move, seconds = self.choose(moves)
        self.seconds += seconds
        self.moves += 1
        return move

    def seconds_a_move(self) -> float:
        return self.seconds / max(self.moves, 1)


def ludus_player(setup: Setup) -> Player:
    def choose(moves: list[str]) -> tuple[str, float]:
        limit = f"--time={MILLISECONDS}ms"
        result = setup.run("solve", "hex", "--moves", " ".join(moves), "--brief", limit, allowed=(0, 3))
        return result.output.split("\t")[2], result.cpu_seconds

    return Player(choose)


def spiel_state(moves: list[str]) -> Any:
    state = package("pyspiel").load_game("hex(board_size=11)").new_initial_state()
    for move in moves:
        state.apply_action(ord(move[0]) - ord("a") + 11 * (int(move[1:]) - 1))
    return state


def spiel_player() -> Player:
    spiel, simulations = package("pyspiel"), 1000

    def choose(moves: list[str]) -> tuple[str, float]:
        # The bot counts simulations, so their number follows the time that the last move took.
        nonlocal simulations
        state, seed = spiel_state(moves), len(moves)
        evaluator = spiel.RandomRolloutEvaluator(1, seed)
        bot = spiel.MCTSBot(state.get_game(), evaluator, 1.0, simulations, 1000, True, seed, False)
        start = time.process_time()
        action = bot.step(state)
        seconds = time.process_time() - start
        simulations = round(simulations * min(2, MILLISECONDS / 1000 / max(seconds, 1e-4)))
        simulations = min(max(simulations, 200), 200 * MILLISECONDS)
        return cell_name(action, 11), seconds

    return Player(choose)


def start_mohex(setup: Setup) -> Benzene:
    mohex = Benzene(setup.peer("Benzene"))
    # It overruns a short time limit by a second, so it gets the playouts that fit, at about 12,000 a second.
    mohex.limit_playouts(12 * MILLISECONDS)
    return mohex


def mohex_player(setup: Setup) -> Player:
    mohex = start_mohex(setup)

    def choose(moves: list[str]) -> tuple[str, float]:
        nonlocal mohex
        colour = mohex.set_up(11, moves)
        try:
            return mohex.timed(f"genmove {colour}")
        except RefusedError:
            # It can fail once the game is decided. That counts as resigning only if it is proved lost.
            verdict = setup.run("solve", "hex", "--moves", " ".join(moves), "--brief", "--time", "5s")
            _, winner, move, _ = verdict.output.split("\t")
            mohex.close()
            mohex = start_mohex(setup)
            return move if winner == colour else "resign", 0.0

    return Player(choose)


def match(setup: Setup, name: str, rival: Player, openings: int) -> None:
    """Each opening is played with both colours. OpenSpiel keeps the rules."""
    ludus, wins, games = ludus_player(setup), 0, 2 * setup.scaled(openings)
    for game in range(games):
        moves, ours = [OPENINGS[game // 2 % len(OPENINGS)]], game % 2
        while moves[-1] != "resign" and not spiel_state(moves).is_terminal():
            moves.append((ludus if len(moves) % 2 == ours else rival).move(moves))
        moved_last = len(moves) % 2 != ours
        wins += moved_last != (moves[-1] == "resign")
    print_header("11x11 against", "ludus wins", "CPU a move: ludus, s", "the rival, s")
    print_row(name, f"{wins} of {games}", ludus.seconds_a_move(), rival.seconds_a_move())


def against_open_spiel(setup: Setup) -> None:
    match(setup, "OpenSpiel's MCTS", spiel_player(), openings=20)


def against_mohex(setup: Setup) -> None:
    package("pyspiel")
    match(setup, "MoHex", mohex_player(setup), openings=20)
