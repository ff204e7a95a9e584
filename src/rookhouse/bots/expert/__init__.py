"""The expert: a bot that searches, and the figures behind its choices.

Importing this loads Numba, and the first search of all compiles the kernel.
"""

from rookhouse.bots.expert.player import BUDGET, ExpertBot, assess
from rookhouse.bots.expert.prospects import Prospect, Stake, Valuation, chance_in_deal, value_hand
from rookhouse.bots.expert.successive_halving import Estimate, Option

__all__ = [
    "BUDGET",
    "Estimate",
    "ExpertBot",
    "Option",
    "Prospect",
    "Stake",
    "Valuation",
    "assess",
    "chance_in_deal",
    "value_hand",
]
