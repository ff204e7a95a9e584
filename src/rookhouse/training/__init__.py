"""Teaches the expert one house's rules, by self-play."""

from rookhouse.training.course import Result, train

__all__ = ["Result", "train"]
