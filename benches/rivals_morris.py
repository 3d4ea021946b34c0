"""Sanmill, a rival at nine men's morris, over UCI."""

from rivals import MILLISECONDS, Rival

# It starts its clock again at each depth, so a turn takes well over twice its limit.
LIMIT_MS = MILLISECONDS * 3 // 8


class Sanmill(Rival):
    game, keys, colours = "dris-et-tessa", "variant: nine", ("white", "black")

    def __init__(self, command: list[str]) -> None:
        super().__init__(command)
        # Its other rules are ours by default.
        options = ["NMoveRule value 50", "EndgameNMoveRule value 50", "ThreefoldRepetitionRule value false"]
        options += ["SkillLevel value 30", "DeveloperMode value false", f"MoveTimeMs value {LIMIT_MS}"]
        self.send("uci", *(f"setoption name {option}" for option in options), "isready")
        self.wait_for("(readyok)")

    def choose(self, moves: list[str], legal: list[str]) -> list[str]:
        move = self.search(moves)
        # To Sanmill a capture is a move of its own.
        return [move if move in legal else move + self.search([*moves, move])]

    def search(self, moves: list[str]) -> str:
        self.send(f"position startpos moves {' '.join(moves).replace('x', ' x')}", "go")
        return self.wait_for(r"bestmove (\S+)")
