"""Writes rule files."""

from typing import Any

from rookhouse.cards import Card
from rookhouse.rules.files import preset, preset_key, preset_names
from rookhouse.rules.inherit import ABOUT, inherited
from rookhouse.rules.tidy import FORMAT
from rookhouse.rules.validated import Rules


def rules_to_toml(rules: Rules, extends: str | None = None) -> str:
    """A short rule file: only what differs from the preset `extends`, or else from the defaults.

    >>> print(rules_to_toml(preset("alabama").change(name="Ours", about="", source="", target=300),
    ...                     extends="alabama"), end="")
    format = 1
    extends = "alabama"
    name = "Ours"
    target = 300
    """
    table = rules.model_dump(mode="json")
    head: dict[str, Any] = {"format": FORMAT}
    usual = {
        option: list(field.default) if isinstance(field.default, tuple) else field.default
        for option, field in Rules.model_fields.items()
    }
    if extends is not None:
        head["extends"] = preset_key(extends)
        base = preset(extends)
        usual |= inherited(base, {"deck": rules.deck})
        if set(usual["ranks"]) == set(rules.ranks):
            usual["ranks"] = table["ranks"]
        table["counters"] = _changed_counters(rules, inherited(base, table)["counters"])
        usual["counters"] = {}
    changed = {option: value for option, value in table.items() if value != usual[option]}
    return "".join(f"{key} = {toml_value(value)}\n" for key, value in (head | changed).items())


def nearest_preset(rules: Rules) -> str:
    """The preset from which these rules differ in the fewest options."""
    options = [option for option in Rules.model_fields if option not in ABOUT]

    def distance(name: str) -> int:
        base = preset(name)
        return sum(getattr(rules, option) != getattr(base, option) for option in options)

    return min(preset_names(), key=distance)


def toml_value(value: Any) -> str:
    """One option's value as a rule file has it."""
    # Slow to import, and only writing needs it.
    import tomlkit

    if isinstance(value, dict):
        pairs = (f"{k} = {toml_value(v)}" for k, v in value.items() if v is not False)
        return f"{{ {', '.join(pairs)} }}" if value else "{}"
    if isinstance(value, list | tuple):
        entries = [toml_value(entry) for entry in value]
        if len(value) > 1 and isinstance(value[0], dict):
            return "[\n" + "".join(f"    {entry},\n" for entry in entries) + "]"
        return f"[{', '.join(entries)}]"
    return str(tomlkit.item(value).as_string())


def _changed_counters(rules: Rules, before: dict[str, int]) -> dict[str, int]:
    def worth(key: str) -> int:
        return (
            rules.counters.get(key, 0) if key in rules.ranks else rules.ranking().worth[Card(key)]
        )

    return {
        key: worth(key) for key in {**rules.counters, **before} if worth(key) != before.get(key)
    }
