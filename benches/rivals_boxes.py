"""Qdab, a rival at Dots-and-Boxes on 5x5.

The peer is its JSON-RPC server, changed to search on one thread and to listen on 127.0.0.1 only. It takes its port
as its last argument, where 0 is any free one, and prints `ready 127.0.0.1:PORT` once it listens.

From the 25th turn it first solves the position, whatever its limit, so it takes more CPU time than ludus.
"""

import json
import socket
import sys

from common import Json
from rivals import MILLISECONDS, Rival

BOXES = 5


def upright(x: int, y: int) -> str:
    return f"{chr(ord('a') + x)}{y + 1}-{chr(ord('a') + x)}{y + 2}"


def level(x: int, y: int) -> str:
    return f"{chr(ord('a') + x)}{y + 1}-{chr(ord('b') + x)}{y + 1}"


SIDES = [{upright(x, y), upright(x + 1, y), level(x, y), level(x, y + 1)} for x in range(BOXES) for y in range(BOXES)]
# The lines in the order of Qdab's two bit sets.
BITS = {
    "H": [upright(x, y) for y in range(BOXES) for x in range(BOXES + 1)],
    "V": [level(x, y) for x in range(BOXES) for y in range(BOXES + 1)],
}


def boxes_taken(drawn: list[str], line: str) -> int:
    return sum(sides.difference(drawn) == {line} for sides in SIDES)


class Qdab(Rival):
    game, keys = "dots-and-boxes", f"size: {BOXES}"

    def __init__(self, command: list[str]) -> None:
        super().__init__([*command, "0"])
        self.port = int(self.wait_for(r"ready 127\.0\.0\.1:(\d+)"))
        # Its first search loads its networks, and it crashes if that leaves no time for a playout.
        self.ask({"H": 0, "V": 0, "S": [0, 0], "Now": 0, "Turn": 0}, milliseconds=250)

    def choose(self, moves: list[str], legal: list[str]) -> list[str]:
        score, turns = [0, 0], 0
        for number, move in enumerate(moves):
            taken = boxes_taken(moves[:number], move)
            score[turns % 2] += taken
            turns += not taken
        board = {key: sum(1 << bit for bit, line in enumerate(lines) if line in moves) for key, lines in BITS.items()}
        found = self.ask(board | {"S": score, "Now": turns % 2, "Turn": turns}, MILLISECONDS)
        left = [line for key, lines in BITS.items() for bit, line in enumerate(lines) if found[key] >> bit & 1]
        # Its lines come in no order, and one that takes no box would end the turn.
        chosen: list[str] = []
        while left:
            chosen.append(max(left, key=lambda line: boxes_taken(moves + chosen, line)))
            left.remove(chosen[-1])
        return chosen

    def ask(self, board: Json, milliseconds: int) -> Json:
        task = {"Algorithm": "quctann", "Board": board, "Timeout": milliseconds}
        with socket.create_connection(("127.0.0.1", self.port)) as link, link.makefile() as replies:
            link.sendall(json.dumps({"id": 0, "method": "Server.MakeMove", "params": [task]}).encode())
            if not (reply := replies.readline()):
                sys.exit(f"Qdab crashed on {board}")
        return dict(json.loads(reply)["result"])
