"""Bot matches: the same deals from every seating, with intervals."""

from rookhouse.arena.entrants import Entrant
from rookhouse.arena.figures import Estimate, Figures, Standing
from rookhouse.arena.match import BotError, Match
from rookhouse.arena.running import run_match

__all__ = ["BotError", "Entrant", "Estimate", "Figures", "Match", "Standing", "run_match"]
