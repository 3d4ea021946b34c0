"""How each file of `weights/` is made."""

from functools import partial

from .atari_go_guide import AtariGoGuide
from .gomoku import Gomoku
from .graph_network import GraphNetwork
from .hex_guide import HexGuide
from .learning import Learning, Stage
from .tuning import Tuning


def boards(game: str, sizes: dict[object, int], key: str = "size") -> list[str]:
    """Each size as often as its weight says."""
    return [f"game: {game}; {key}: {size}" for size, weight in sizes.items() for _ in range(weight)]


def self_play(positions: list[str], work: int, simulations: int = 24, **more: float) -> list[str]:
    """`ludus-samples --help` explains the options."""
    options = {"work": work, "simulations": simulations, **more}
    return ["self-play", *(f"--{name}={value}" for name, value in options.items()), *positions]


def network(inputs: int, blocks: int, provable: list[str]) -> partial[GraphNetwork]:
    return partial(GraphNetwork, inputs, blocks, ["--work=2000000", *provable])


def effort(positions: list[str], moves: int, work: int) -> list[str]:
    return ["effort", f"--moves={moves}", f"--work={work}", *positions]


hexes, ys, goes = partial(boards, "hex"), partial(boards, "y"), partial(boards, "atari-go")
boxes, pitches = partial(boards, "dots-and-boxes"), partial(boards, "paper-soccer")
morris = boards("dris-et-tessa", {"dris": 3, "nine": 2, "morabaraba": 1}, "variant")
fours, sprouts = boards("connect-four", {"7x6": 1}), partial(boards, "sprouts", key="spots")
# In a long game of small steps, play must be greedy, or chance decides it and nothing is learnt.
GREEDY = {"greed": 16, "noise": 0.3}
STEADY = {"greed": 7, "noise": 0.4}

RECIPES: dict[str, Learning | Tuning] = {
    "hex": Learning(
        network(78, 6, hexes({8: 1, 9: 1, 11: 2})),
        [
            Stage(8, self_play(hexes({7: 2, 8: 2, 9: 1}), 40_000), (0.01, 0.01), 3),
            Stage(20, self_play(hexes({8: 1, 9: 2, 10: 1, 11: 1}), 100_000), (0.008, 0.006), 8),
            Stage(27, self_play(hexes({8: 1, 9: 2, 10: 1, 11: 8, 13: 1}), 150_000), (0.006, 0.004), 16),
            Stage(30, self_play(hexes({9: 2, 11: 10, 13: 1}), 150_000, 24, **STEADY), (0.004, 0.002), 16),
            Stage(
                12, self_play(hexes({9: 4, 11: 16, 13: 5, 15: 2, 19: 1}), 150_000, 24, **STEADY), (0.002, 0.0002), 20
            ),
        ],
    ),
    "y": Learning(
        network(78, 6, ys({11: 2, 13: 1})),
        [
            Stage(3, self_play(ys({9: 1, 11: 2}), 100_000, 24, **STEADY), (0.003, 0.003), 3),
            Stage(10, self_play(ys({9: 4, 11: 20, 13: 6, 15: 2, 19: 1}), 150_000, 24, **STEADY), (0.003, 0.0002), 10),
        ],
        parent="hex",
    ),
    "atari-go": Learning(
        network(40, 6, goes({7: 2, 9: 1})),
        [
            Stage(6, self_play(goes({5: 1, 6: 2, 7: 2}), 50_000), (0.01, 0.01), 3),
            Stage(24, self_play(goes({6: 1, 7: 4, 8: 1, 9: 2}), 200_000, 48), (0.008, 0.005), 8),
            Stage(14, self_play(goes({7: 1, 9: 1}), 200_000, 48, **STEADY), (0.004, 0.0003), 12),
        ],
    ),
    "dots-and-boxes": Learning(
        network(30, 6, boxes({5: 3, 6: 1})),
        [
            Stage(6, self_play(boxes({3: 1, 4: 3, 5: 1}), 100_000, 24, moves=16), (0.01, 0.01), 3),
            Stage(20, self_play(boxes({4: 1, 5: 6}), 300_000, 48, moves=26), (0.008, 0.005), 8),
            Stage(12, self_play(boxes({5: 5, 6: 1}), 600_000, 24, moves=28, **STEADY), (0.004, 0.0002), 16),
        ],
    ),
    "paper-soccer": Learning(
        network(40, 5, pitches({"8x10": 1})),
        [
            Stage(8, self_play(pitches({"4x6": 1, "6x6": 1, "6x8": 2}), 50_000, 36, **GREEDY), (0.01, 0.01), 3),
            Stage(24, self_play(pitches({"6x8": 1, "8x10": 3}), 100_000, 72, **GREEDY), (0.008, 0.005), 8),
            Stage(30, self_play(pitches({"8x10": 1}), 100_000, 72, **GREEDY), (0.005, 0.0003), 16),
        ],
    ),
    "dris-et-tessa": Learning(
        network(26, 4, morris),
        [
            Stage(6, self_play(morris, 0, 48, **STEADY), (0.01, 0.01), 3),
            Stage(34, self_play(morris, 0, 96, **STEADY), (0.008, 0.0003), 10),
        ],
        samples_per_round=8000,
        batch=256,
    ),
    "gomoku": Learning(
        Gomoku,
        [
            Stage(6, ["gomoku", "--work=4000"], (0.01, 0.01), 2),
            Stage(14, ["gomoku", "--work=16000"], (0.008, 0.003), 8),
            Stage(22, ["gomoku", "--work=20000"], (0.006, 0.0003), 20),
            Stage(20, ["gomoku", "--work=60000"], (0.002, 0.0001), 20),
        ],
        samples_per_round=12_000,
        reuse=6,
        batch=256,
    ),
    "hex-guide": Learning(
        HexGuide,
        [
            Stage(3, ["hex-guide", "--work=400000"], (0.008, 0.008), 2),
            Stage(16, ["hex-guide", "--work=4000000"], (0.006, 0.0005), 10),
        ],
        samples_per_round=20_000,
        reuse=5,
        batch=256,
    ),
    "atari-go-guide": Learning(
        AtariGoGuide,
        [
            Stage(3, ["atari-go-guide", "--work=200000"], (0.03, 0.03), 1),
            Stage(10, ["atari-go-guide", "--work=1500000"], (0.02, 0.002), 7),
        ],
        samples_per_round=2500,
        reuse=40,
        batch=256,
    ),
    "connect-four-guide": Tuning(
        [0] * 30,
        [30, 30, 30, 30, 30, 30, 30, 10, 5, 5, 5, 5, 5, 5, 5] * 2,
        [(40, effort(fours, 14, 400_000), 50), (60, effort(fours, 12, 1_000_000), 60)],
        least_work=20_000,
    ),
    # What matters most shows only on positions too large to tune on for long, so this starts from rough values.
    "sprouts-guide": Tuning(
        [200, 30, 30, 30, 50, 200, 50, 1000, 750, 500, 1500, 250, 1000, 1500],
        [15, 5, 5, 5, 8, 15, 8, 60, 60, 100, 60, 50, 120, 150],
        [(12, effort(sprouts({14: 1, 15: 1, 16: 1}), 5, 5_000_000), 14)],
        least_work=20_000,
        least_weight=0,
    ),
}
