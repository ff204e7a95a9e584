"""Presets and rule files."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rookhouse.errors import RulesError
from rookhouse.rules.schema import Rules
from rookhouse.text import listed, nearest, quoted

FORMAT = 1
_FOUNDING = ("alabama", "five-player")


@cache
def preset_names() -> tuple[str, ...]:
    """The presets, the founding games first."""
    names = {file.name.removesuffix(".toml") for file in (files(__package__) / "presets").iterdir()}
    return (*_FOUNDING, *sorted(names - set(_FOUNDING)))


def preset(name: str) -> Rules:
    """A preset by name. Never reads a user's file, so it is safe for names from outside."""
    key = name.strip().lower()
    if key not in preset_names():
        near = nearest(key, preset_names())
        way_out = f'did you mean "{near}"?' if near else f"choose {listed(preset_names(), 'or')}"
        raise RulesError(f"There is no preset {quoted(name)}: {way_out}", "extends")
    return _preset(key)


@cache
def _preset(key: str) -> Rules:
    text = (files(__package__) / "presets" / f"{key}.toml").read_text("utf-8")
    return rules_from_table(tomllib.loads(text))


def load_rules(name: str | Path) -> Rules:
    """A preset by name, or the rules in a TOML file."""
    if isinstance(name, Path) or name.lower().endswith(".toml"):
        return rules_from_table(tomllib.loads(Path(name).read_text("utf-8")))
    return preset(name)


def rules_from_table(table: Mapping[str, Any]) -> Rules:
    """Rules from a table of options, as a rule file or a record holds them."""
    options = dict(table)
    options.pop("format", None)
    if "extends" in options:
        options = preset(str(options.pop("extends"))).model_dump(mode="json") | options
    try:
        return Rules.model_validate(options)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        if isinstance(cause, RulesError):
            raise cause from None
        raise RulesError(f"{first['loc']}: {first['msg']}") from None


def rules_to_table(rules: Rules) -> dict[str, Any]:
    """Every option in full, as JSON values, so that it outlives a changed preset."""
    return {"format": FORMAT, **rules.model_dump(mode="json")}
