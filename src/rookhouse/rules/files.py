"""Presets and rule files."""

import os
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from rookhouse.errors import RulesError, UnreadableError
from rookhouse.rules import loose_toml
from rookhouse.rules.inherit import extended
from rookhouse.rules.tidy import FORMAT, squashed, tidy_table
from rookhouse.rules.validated import Model, Rules, validated
from rookhouse.text import decode, listed, nearest, quoted, read_bytes, size_in_words

MOST_FILE_BYTES = 20_000
_UNUSED_TARGET = 500
#: The options that every reader of format 1 knows.
_FIRST = frozenset(
    """name about source players sides teams called_cards deck ranks ones counters standing_trumps
    hand_size nest_size face_up redeal first_call must_open lowest_bid highest_bid bid_step
    highest_bid_ends_auction pass_is_final hold all_pass steps bury_counters show_buried_trumps
    buried_go_to no_trump ace_in_low counters_in_low rook_led_in_no_trump call_own_card first_lead
    last_trick_bonus most_tricks_bonus most_tricks_tie trick_bonus double_for_all_points target
    losing_score made_bid_scores set_costs go_out_on_bid both_over tie moon moon_call moon_open_to
    moon_ends_auction moon_made moon_made_in_hole moon_points moon_failed moon_penalty
    failed_moon_defenders_score""".split()  # noqa: SIM905
)
_FOUNDING = ("alabama", "five-player")


@cache
def preset_names() -> tuple[str, ...]:
    """The presets, the founding games first."""
    found = (file.name for file in (files(__package__) / "presets").iterdir())
    names = {name.removesuffix(".toml") for name in found if name.endswith(".toml")}
    return (*_FOUNDING, *sorted(names - set(_FOUNDING)))


def preset(name: str) -> Rules:
    """A preset by name. Never reads a user's file, so it is safe for names from outside."""
    return _preset(preset_key(name))


def preset_key(name: str) -> str:
    """A preset's name as `preset_names` spells it."""
    keys = {squashed(key): key for key in preset_names()}
    if squashed(name) not in keys or re.search(r"[./\\]", name):
        near = nearest(squashed(name), keys)
        way_out = (
            f'did you mean "{keys[near]}"?' if near else f"choose {listed(keys.values(), 'or')}"
        )
        raise RulesError(f"There is no preset {quoted(name)}: {way_out}", "extends")
    return keys[squashed(name)]


@cache
def _preset(key: str) -> Rules:
    return rules_from_bytes((files(__package__) / "presets" / f"{key}.toml").read_bytes())


def load_rules(name: str | Path) -> Rules:
    """A preset by name, or the rules in a TOML file. A preset's name is never taken for a file."""
    if isinstance(name, str) and not re.search(r"[./\\]", name):
        try:
            return preset(name)
        except RulesError:
            if not os.path.exists(name):  # noqa: PTH110 (Path.exists raises on an overlong name)
                raise
    try:
        return rules_from_bytes(read_bytes(name, MOST_FILE_BYTES))
    except UnreadableError as error:
        raise RulesError(str(error)) from None


def rules_from_bytes(data: bytes) -> Rules:
    """The rules in the contents of a rule file, however it was saved."""
    try:
        return rules_from_text(decode(data, MOST_FILE_BYTES))
    except UnreadableError as error:
        raise RulesError(str(error)) from None


def rules_from_text(text: str) -> Rules:
    """The rules in the text of a rule file. An error names its line, where it has one."""
    if len(text) > MOST_FILE_BYTES:
        raise RulesError(f"The file is too large: the limit is {size_in_words(MOST_FILE_BYTES)}")
    text = re.sub("\r\n?", "\n", text.removeprefix("\ufeff"))
    table = loose_toml.parse(text)
    if not table:
        raise RulesError('The file has no rules in it: start with extends = "alabama"')
    try:
        return rules_from_table(table)
    except RulesError as error:
        if line := loose_toml.line_of(text, error):
            raise RulesError(f"Line {line}: {error}", error.option) from None
        raise


def rules_from_table(table: Mapping[str, Any]) -> Rules:
    """Rules from a table of options, as a rule file or a record holds them."""
    return read_table(Rules, table)


def read_table(model: type[Model], table: Mapping[str, Any]) -> Model:
    """A table as `Rules`, or as `Options` that may not yet work together."""
    if not isinstance(table, Mapping):
        raise RulesError("Rules must be a table of options")
    options = tidy_table(table)
    if "extends" in options:
        options = extended(preset(options.pop("extends")), options)
    if options.get("play_to_target") is False:
        options.setdefault("target", _UNUSED_TARGET)
    required = (name for name, field in Rules.model_fields.items() if field.is_required())
    if missing := [name for name in required if name not in options]:
        raise RulesError(
            f"The rules leave out {listed(missing)}: add what is missing, or start from a preset "
            'with extends = "alabama"',
            missing[0],
        )
    return validated(model, options)


def rules_to_table(rules: Rules) -> dict[str, Any]:
    """Every option in full, as JSON values, so that it outlives a changed preset."""
    return {"format": FORMAT, **rules.model_dump(mode="json")}


def portable_table(rules: Rules) -> dict[str, Any]:
    """The same without newer options that have their defaults, so that an older reader takes it."""
    fields = Rules.model_fields
    unused = {o for o in fields if o not in _FIRST and getattr(rules, o) == fields[o].default}
    return {
        option: value for option, value in rules_to_table(rules).items() if option not in unused
    }
