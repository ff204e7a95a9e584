"""House rules: the options, their checks, the presets, rule files and the rule sheet."""

from rookhouse.rules.export import rules_to_toml
from rookhouse.rules.files import (
    load_rules,
    preset,
    preset_names,
    rules_from_bytes,
    rules_from_table,
    rules_from_text,
    rules_to_table,
)
from rookhouse.rules.questions import Difference, applies, differences, option_questions
from rookhouse.rules.ranking import TRUMP, Ranking
from rookhouse.rules.validated import Rules

__all__ = [
    "TRUMP",
    "Difference",
    "Ranking",
    "Rules",
    "applies",
    "differences",
    "load_rules",
    "option_questions",
    "preset",
    "preset_names",
    "rules_from_bytes",
    "rules_from_table",
    "rules_from_text",
    "rules_to_table",
    "rules_to_toml",
]
