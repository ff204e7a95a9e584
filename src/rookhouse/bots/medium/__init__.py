"""The medium bot: a sound player who goes by the book."""

from rookhouse.bots.medium.player import MediumBot, decide

__all__ = ["MediumBot", "decide"]
