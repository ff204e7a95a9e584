"""Makes the playouts' weights from nothing, by self-play under the presets and changes to them.

python -m rookhouse.training.general_weights weights.npz
"""

import argparse
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from rich.progress import track

from rookhouse.errors import RulesError
from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.network.files import save_network
from rookhouse.kernel.network.kinds import BIDS
from rookhouse.rules import Rules, preset, preset_names
from rookhouse.training.buffers import new_buffers
from rookhouse.training.card_play import card_play_gradient
from rookhouse.training.optimiser import Learner

ROUNDS = 14_000
#: A round is some hands under each of several rule sets, then one change to the weights.
HANDS, RULE_SETS = 24, 8
FAVOURED = ("alabama", "five-player", "rook13") * 5
CHANGES: dict[str, tuple[Any, ...]] = {
    "sides": ("teams", "called", "alone"),
    "teams": (3,),
    "called_cards": (2,),
    "call_own_card": (True, False),
    "no_trump": (["high", "low"], []),
    "ace_in_low": ("best",),
    "counters_in_low": ("mirror",),
    "buried_go_to": ("bidders", "defenders"),
    "bury_counters": ("never", "freely", "face-up"),
    "first_lead": ("bidder", "bidders-left", "bidders-choice"),
    "last_trick_bonus": (0, 20),
    "most_tricks_bonus": (0, 20),
    "trick_bonus": (5,),
    "ones": ("high", "low"),
    "steps": (["nest", "trump", "call", "bury"], ["trump", "call", "nest", "bury"]),
}


def changed_preset(rng: Random) -> Rules:
    """A preset with a few house rules, and often another deal."""
    while True:
        rules = preset(rng.choice(preset_names()))
        changes = {option: rng.choice(CHANGES[option]) for option in rng.sample([*CHANGES], 5)}
        if rng.random() < 0.6:
            players = rng.randint(3, 6)
            hand = len(rules.cards) // players - rng.randint(0, 2)
            changes |= {"players": players, "hand_size": hand, "face_up": 0}
            changes["nest_size"] = len(rules.cards) - players * hand
        with suppress(RulesError):
            return rules.change(**changes, lowest_bid=5)


def tune(file: Path, rounds: int = ROUNDS, seed: int = 0) -> None:
    """Learn weights, and store them."""
    rng, learner, buffers = Random(seed), Learner(), new_buffers(seed)
    presets = [spec_for(preset(name)) for name in (*preset_names(), *FAVOURED)]
    changed = [spec_for(changed_preset(rng)) for _ in range(300)]
    noise = np.random.default_rng(seed)
    for kind in range(BIDS):
        learner.initialise(kind, noise)
    for done in track(range(rounds), "Self-play"):
        left = 1 - done / rounds
        for _ in range(RULE_SETS):
            spec = rng.choice(presets if rng.random() < 0.75 else changed)
            card_play_gradient(
                spec, learner.network, buffers, HANDS, 0.003 + 0.012 * left**2, learner.gradient
            )
        learner.step(0.008 * (left + 0.01))
    save_network(learner.network, np.flatnonzero(learner.updates >= 20), file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Learn the playouts' weights by self-play.")
    parser.add_argument("file", type=Path, help="where to write them")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    options = parser.parse_args()
    tune(options.file, options.rounds)
