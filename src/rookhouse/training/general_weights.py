"""Makes the general network, by self-play under the presets and many drawn rule sets.

python -m rookhouse.training.general_weights weights.npz
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np
from rich.progress import track

from rookhouse.kernel.network.files import load_network, save_network
from rookhouse.kernel.network.forward import has_learned
from rookhouse.kernel.network.kinds import BIDS, KINDS
from rookhouse.rules import preset
from rookhouse.training.optimiser import Learner
from rookhouse.training.rule_sets import PRESETS, draw_rules
from rookhouse.training.self_play import SelfPlay, compiled

ROUNDS = 14_000
#: How many rule sets are drawn, how many of them share a step, and the share that are presets.
_DRAWN, _IN_A_STEP, _FROM_PRESETS = 1500, 32, 0.25
#: A row that was drawn at random is kept only if so many steps moved it.
_LEAST_UPDATES = 20


def tune(file: Path, rounds: int = ROUNDS, seed: int = 0, start: Path | None = None) -> None:
    """Learn weights, from nothing or from those in `start`, and store them."""
    rng, learner, noise = Random(seed), Learner(), np.random.default_rng(seed)
    rows = learner.network.rows
    if start:
        rows[:] = load_network(start).rows
    given = rows.any(axis=1)
    for kind in range(KINDS):
        if kind != BIDS and not has_learned(learner.network, kind):
            learner.initialise(kind, noise)
    presets = [compiled(preset(name)) for name in PRESETS]
    drawn = [compiled(draw_rules(rng)) for _ in range(min(rounds, _DRAWN))]
    self_play = SelfPlay(learner, seed)
    for done in track(range(rounds), "Self-play"):
        some = [
            rng.choice(presets if rng.random() < _FROM_PRESETS else drawn)
            for _ in range(_IN_A_STEP)
        ]
        left = 1 - done / rounds
        self_play.cards(some, left)
        (self_play.inference if done % 2 else self_play.limits)(some, left)
    kept = given | (learner.updates >= min(_LEAST_UPDATES, rounds // 2))
    save_network(learner.network, np.flatnonzero(kept & rows.any(axis=1)), file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Learn the general network by self-play.")
    parser.add_argument("file", type=Path, help="where to write its weights")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, metavar="FILE", help="weights to go on from")
    options = parser.parse_args()
    tune(options.file, options.rounds, options.seed, options.start)
