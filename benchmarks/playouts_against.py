"""The speed of playouts under released presets, over that of other copies of the source.

    python -m benchmarks.playouts_against SRC [SRC ...] [--rounds 15]

A SRC is another commit's `src` folder. Each copy runs in its own process, and they take turns.
"""

import argparse
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from benchmarks.playouts import ours_at_random, ours_by_network, rate

WORKS = [
    (kind, rules)
    for kind in (ours_by_network, ours_at_random)
    for rules in ("alabama", "five-player", "call-partner")
]


def answer() -> None:
    """Print the rate of each work whose number is read."""
    works = [kind(rules) for kind, rules in WORKS]
    for line in sys.stdin:
        print(json.dumps(rate(works[int(line)])), flush=True)


def start(source: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-c", f"from {__spec__.name} import answer; answer()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": str(source)},
    )


def ask(copy: subprocess.Popen[str], work: int) -> float:
    print(work, file=copy.stdin, flush=True)
    return json.loads(copy.stdout.readline())


def main() -> None:
    from rookhouse.arena.figures import mean

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", type=Path)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    for source in options.sources:
        if not (source / "rookhouse").is_dir():
            parser.error(f"{source} has no rookhouse folder")
    with ExitStack() as stack:
        sources = Path(__file__).parents[1] / "src", *options.sources
        copies = [stack.enter_context(start(source)) for source in sources]
        for work, (kind, rules) in enumerate(WORKS):
            # The first round compiles.
            _, *rounds = ([ask(copy, work) for copy in copies] for _ in range(options.rounds + 1))
            for place, source in enumerate(options.sources, 1):
                ratio = mean([rates[0] / rates[place] for rates in rounds], 1)
                print(f"{kind.__name__}, {rules}, over {source}: {ratio:.2f}", flush=True)


if __name__ == "__main__":
    main()
