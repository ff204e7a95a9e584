"""Bots. Each sees one seat's view and nothing else."""

from random import Random
from typing import Protocol

from rookhouse.bots.conventions import BOLDNESS, bidding_style
from rookhouse.bots.easy import EasyBot
from rookhouse.bots.medium import MediumBot
from rookhouse.engine import Action, View
from rookhouse.errors import RookError
from rookhouse.text import listed, quoted

__all__ = ["BIDDING", "LEVELS", "TABLE_LEVELS", "Bot", "bot"]


class Bot(Protocol):
    """Anything that can choose an action."""

    def choose(self, view: View, rng: Random) -> Action:
        """One of `view.legal`. The same view and random state give the same action."""


class RandomBot:
    """Any legal action, for tests and the arena."""

    def choose(self, view: View, rng: Random) -> Action:
        return rng.choice(view.legal)


#: The levels that a table offers, weakest first.
TABLE_LEVELS = ("easy", "medium", "expert")
LEVELS = ("random", *TABLE_LEVELS, "untrained-expert")
#: The styles of bidding, from the lowest limits to the highest.
BIDDING = tuple(BOLDNESS)


def bot(level: str, budget: int | None = None, *, bidding: str = "steady") -> Bot:
    """The bot of a level. `budget` is the work that a bot which searches may spend on a decision.

    `bidding` is one of `BIDDING`, and means nothing to `random`.

    >>> from random import Random
    >>> from rookhouse import Game, load_rules, shuffle
    >>> game = Game(load_rules("alabama"))
    >>> game.deal(shuffle(game.rules))
    >>> game.act(bot("medium").choose(game.view(game.turn), Random()))
    """
    style = bidding_style(bidding)
    match level.strip().lower():
        case "random":
            return RandomBot()
        case "easy":
            return EasyBot(style)
        case "medium":
            return MediumBot(style)
        case "expert":
            from rookhouse.bots.expert import ExpertBot

            return ExpertBot(budget, bidding=style)
        case "untrained-expert":
            from rookhouse.bots.expert import ExpertBot
            from rookhouse.bots.expert.model import untrained

            return ExpertBot(budget, model=untrained(), bidding=style)
    raise RookError(f"There is no bot {quoted(level)}: choose {listed(LEVELS, 'or')}")
