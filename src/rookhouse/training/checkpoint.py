"""Training so far, in a file beside the model that it is making."""

import json
from dataclasses import dataclass
from pathlib import Path

from rookhouse.bots.expert.model import changed_options, lend_limits, untrained
from rookhouse.errors import RookError
from rookhouse.kernel.network.files import FLOAT, FLOAT_ROW, Arrays, network_of, opened, packed
from rookhouse.rules import Rules, rules_from_table, rules_to_table
from rookhouse.training.optimiser import Learner


@dataclass
class Checkpoint:
    """`spent` is the seconds of learning since the last trial. The counts go on through trials."""

    rules: Rules
    state: Arrays
    spent: float = 0
    rounds: int = 0
    hands: int = 0

    def to_bytes(self) -> bytes:
        """As a file has it."""
        about = {"spent": self.spent, "stints": self.rounds, "hands": self.hands}
        text = json.dumps(about | {"rules": rules_to_table(self.rules)})
        return packed(False, about=text, **self.state)


def new_checkpoint(rules: Rules) -> Checkpoint:
    """The general network, with nothing learned yet of these rules."""
    learner = Learner()
    learner.network.rows[:] = untrained().network.rows
    return Checkpoint(rules, learner.state())


def load_checkpoint(file: Path, rules: Rules) -> Checkpoint:
    """What an earlier run for these rules left."""
    refusal = f"Training cannot go on from {file} (move it away to start afresh)"
    with opened(file, refusal) as stored:
        about = json.loads(stored.text("about"))
        if changed := changed_options(rules_from_table(about["rules"]), rules):
            raise RookError(f"its rules differ in {', '.join(changed)}")
        counts = float(about["spent"]), int(about["stints"]), int(about["hands"])
        state = stored.rows(rows=FLOAT_ROW, drift=FLOAT_ROW, spread=FLOAT_ROW, seen=FLOAT)
        network_of(state["used"], state["rows"])
        if not all(low >= 0 for low in (*counts, state["spread"].min(), state["seen"].min())):
            raise ValueError("some of its counts are out of range")
        learner = Learner([state])
        lend_limits(learner.network)
        return Checkpoint(rules, learner.state(), *counts)
