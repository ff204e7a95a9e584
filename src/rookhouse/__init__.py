"""Rookhouse: the card game Rook, by any house's rules."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rookhouse.bots import Bot, bot
    from rookhouse.bots.expert import assess, chance_in_deal, value_hand
    from rookhouse.cards import Card
    from rookhouse.engine import Action, Deal, Game, Result, View, shuffle
    from rookhouse.errors import (
        IllegalActionError,
        RecordError,
        RookError,
        RulesError,
        UnreadableError,
    )
    from rookhouse.kernel.belief.resampling import sample_deals
    from rookhouse.kernel.solver import solve
    from rookhouse.record import from_record, to_record
    from rookhouse.rules import Rules, load_rules, preset_names

__all__ = [
    "Action",
    "Bot",
    "Card",
    "Deal",
    "Game",
    "IllegalActionError",
    "RecordError",
    "Result",
    "RookError",
    "Rules",
    "RulesError",
    "UnreadableError",
    "View",
    "assess",
    "bot",
    "chance_in_deal",
    "from_record",
    "load_rules",
    "preset_names",
    "sample_deals",
    "shuffle",
    "solve",
    "to_record",
    "value_hand",
]

#: The last three load Numba, and only a name that the others lack reaches them.
_HOMES = (
    "errors",
    "cards",
    "rules",
    "engine",
    "record",
    "bots",
    "kernel.solver",
    "kernel.belief.resampling",
    "bots.expert",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that a command imports only what it needs.
        if name in __all__:
            for home in _HOMES:
                if hasattr(module := import_module(f"rookhouse.{home}"), name):
                    globals()[name] = getattr(module, name)
                    return globals()[name]
        raise AttributeError(f"module 'rookhouse' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
