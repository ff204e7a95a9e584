"""Bots. Each sees one seat's view and nothing else."""

from random import Random
from typing import Protocol

from rookhouse.engine import Action, View
from rookhouse.errors import RookError
from rookhouse.text import listed, quoted


class Bot(Protocol):
    """Anything that can choose an action."""

    def choose(self, view: View, rng: Random) -> Action:
        """One of `view.legal`. The same view and random state give the same action."""


class RandomBot:
    """Any legal action, for tests and the arena."""

    def choose(self, view: View, rng: Random) -> Action:
        return rng.choice(view.legal)


#: The levels that a table offers, weakest first.
TABLE_LEVELS = ("random",)


def bot(level: str) -> Bot:
    """The bot of a level."""
    if level not in TABLE_LEVELS:
        raise RookError(f"There is no bot {quoted(level)}: choose {listed(TABLE_LEVELS, 'or')}")
    return RandomBot()
