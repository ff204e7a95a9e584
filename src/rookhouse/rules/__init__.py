"""House rules: the options, their checks, and the presets."""

from rookhouse.rules.files import load_rules, preset, preset_names, rules_from_table, rules_to_table
from rookhouse.rules.ranking import TRUMP, Ranking
from rookhouse.rules.schema import Rules

__all__ = [
    "TRUMP",
    "Ranking",
    "Rules",
    "load_rules",
    "preset",
    "preset_names",
    "rules_from_table",
    "rules_to_table",
]
