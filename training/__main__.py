"""Makes files of `weights/` from nothing. Run it again to take up a training that was stopped."""

import argparse
import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import torch

from .recipes import RECIPES
from .runs import replace

ROOT = Path(__file__).resolve().parent.parent


def lineage(name: str) -> list[str]:
    """The recipes that `name` starts from, and then itself."""
    parent = RECIPES[name].parent
    return [*(lineage(parent) if parent else []), name]


def train(names: list[str], wanted: list[str], options: argparse.Namespace) -> None:
    # On one thread a run repeats exactly, and tensors this small gain little from more.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for name in names:
        run = RECIPES[name].run(name, options.sampler, options.work.resolve(), options.seed)
        run.train()
        if name in wanted:
            replace(options.output / f"{name}.bin", run.finish())
            print(f"{name}: written to {options.output}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument(
        "names", nargs="+", choices=[*RECIPES, "all"], metavar="NAME", help=", ".join([*RECIPES, "all"])
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2, help="how many files to train at once, each on one core")
    parser.add_argument("--work", type=Path, help="where a run keeps its state (default: target/training/SEED)")
    parser.add_argument("--output", type=Path, default=ROOT / "weights", help="where the finished files go")
    parser.add_argument("--sampler", type=Path, help="a `ludus-samples` that is already built")
    options = parser.parse_args()
    options.work = options.work or ROOT / "target" / "training" / str(options.seed)
    if not options.sampler:
        build = ["cargo", "build", "--release", "--features=training", "--bin=ludus-samples", "--target-dir=target"]
        subprocess.run(build, cwd=ROOT, check=True)
        options.sampler = ROOT / "target" / "release" / "ludus-samples"
    wanted = list(RECIPES) if "all" in options.names else options.names
    families: dict[str, dict[str, None]] = {}
    for names in map(lineage, wanted):
        families.setdefault(names[0], {}).update(dict.fromkeys(names))
    with ProcessPoolExecutor(options.jobs) as pool:
        list(pool.map(partial(train, wanted=wanted, options=options), map(list, families.values())))


if __name__ == "__main__":
    main()
