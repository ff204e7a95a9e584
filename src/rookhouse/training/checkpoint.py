"""Training so far, in a file beside the model that it is making."""

import io
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rookhouse.bots.expert.model import arrays_in, changed_options, untrained
from rookhouse.errors import RookError
from rookhouse.kernel.network.layout import BIDS, KINDS
from rookhouse.rules import Rules, rules_from_table, rules_to_table
from rookhouse.training.optimiser import Arrays, Learner

FORMAT = 1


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
        text, stream = json.dumps(about | {"rules": rules_to_table(self.rules)}), io.BytesIO()
        np.savez(stream, allow_pickle=False, format=FORMAT, about=text, **self.state)
        return stream.getvalue()


def new_checkpoint(rules: Rules, seed: int) -> Checkpoint:
    """The untrained expert's network, with no idea yet how to bid or to infer."""
    learner = Learner()
    learner.network.rows[:] = untrained().network.rows
    noise = np.random.default_rng(seed)
    for kind in range(BIDS, KINDS):
        learner.initialise(kind, noise)
    return Checkpoint(rules, learner.state())


def load_checkpoint(file: Path, rules: Rules) -> Checkpoint:
    """What an earlier run for these rules left."""
    try:
        with file.open("rb") as stream, arrays_in(stream, FORMAT) as stored:
            about = json.loads(str(stored["about"]))
            if changed := changed_options(rules_from_table(about["rules"]), rules):
                raise RookError(f"its rules differ in {', '.join(changed)}")
            counts = float(about["spent"]), int(about["stints"]), int(about["hands"])
            return Checkpoint(rules, Learner([dict(stored)]).state(), *counts)
    except Exception as error:  # the readers of zip files and arrays raise many kinds
        raise RookError(
            f"Training cannot go on from {file}: {error}. Move that file away to start afresh"
        ) from None
