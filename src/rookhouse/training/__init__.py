"""All learning. `train` teaches the expert one house's rules, by self-play."""

from rookhouse.training.schedule import Result, train

__all__ = ["Result", "train"]
