"""QtPaperSoccer, a rival at paper soccer.

The peer is a driver for its engine, on one thread. It prints `ready` once it has loaded its network. Then it reads
lines with a limit in milliseconds and the kicks so far (`40 0 3 6`), and for each prints the kicks of its whole turn,
run together (`17`).
"""

from rivals import MILLISECONDS, Rival


class QtPaperSoccer(Rival):
    game, keys = "paper-soccer", "size: 8x10"

    def __init__(self, command: list[str]) -> None:
        super().__init__(command)
        self.wait_for("^(ready)$")

    def choose(self, moves: list[str], legal: list[str]) -> list[str]:
        self.send(" ".join([str(MILLISECONDS), *moves]))
        return list(self.wait_for("^([0-7]+)$"))
