"""The game itself: no I/O, no clock and no hidden random state."""

from rookhouse.engine.action import HOLD, MOON, PASS, Action, action_of
from rookhouse.engine.auction import Auction, Call
from rookhouse.engine.deal import Deal, shuffle
from rookhouse.engine.game import Game
from rookhouse.engine.hand import Hand, Phase
from rookhouse.engine.scoring import Result
from rookhouse.engine.scoring_words import explain_result
from rookhouse.engine.takings import Takings
from rookhouse.engine.tricks import Trick
from rookhouse.engine.view import View

__all__ = [
    "HOLD",
    "MOON",
    "PASS",
    "Action",
    "Auction",
    "Call",
    "Deal",
    "Game",
    "Hand",
    "Phase",
    "Result",
    "Takings",
    "Trick",
    "View",
    "action_of",
    "explain_result",
    "shuffle",
]
