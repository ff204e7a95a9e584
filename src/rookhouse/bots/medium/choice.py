"""A decision with its reason."""

from typing import NamedTuple

from rookhouse.engine import Action


class Choice(NamedTuple):
    """An action, and the rule of play behind it in the players' words."""

    action: Action
    reason: str
