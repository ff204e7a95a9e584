"""A decision with its reason."""

from typing import NamedTuple

from rookhouse.engine import Action


class Choice(NamedTuple):
    """An action, and for a call the rule behind it. The coach gives the reasons for the rest."""

    action: Action
    reason: str | None = None
