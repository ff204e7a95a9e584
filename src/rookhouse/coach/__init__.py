"""The coach: advice on a dealt hand, hints at the table, and reviews of finished hands."""

from rookhouse.coach.hints import Hint, hint, quick_hint
from rookhouse.coach.tracker import Tracker, tracker
from rookhouse.coach.typed_cards import read_card, read_cards

__all__ = ["Hint", "Tracker", "hint", "quick_hint", "read_card", "read_cards", "tracker"]
