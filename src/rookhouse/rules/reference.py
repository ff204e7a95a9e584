"""Writes the page of options: `python -m rookhouse.rules.reference docs/play/options.md`."""

import sys
from itertools import groupby
from pathlib import Path
from typing import Any

from rookhouse.rules.export import toml_value
from rookhouse.rules.questions import option_questions
from rookhouse.text import listed

_HEAD = """# Options

Every option of a [rule file](house-rules.md). A file that `extends` a preset takes the preset's
value for each option that it leaves out. Any other file takes the default.

This page is generated: run `python -m rookhouse.rules.reference docs/play/options.md`.
"""
_SHAPES = {
    "yes-no": "`true` or `false`.",
    "order": "A list of these, in order:",
    "clauses": 'A list of up to 8 like `{ when = "all-points", who = "bidders", effect = "add", '
    "amount = 20 }`. Without `who`, it is for any side.",
    "any-of": "A list of any of these:",
    "ranks": 'A list of ranks or runs, such as `["1", "5-14"]` or `["A", "2-K"]`.',
    "counters": "A table of ranks or cards, each worth 0 to 200: `{ 14 = 10, 5 = 5, R5 = 25 }`.",
    "standing-trumps": 'A list of up to 6 like `{ card = "ROOK", rank = "top", worth = 20 }`. '
    '`rank` is `"top"`, `"bottom"` or a half such as `10.5`. Add `any_time = true` for a card '
    "that need not follow suit. Of two with the same rank, the first is higher.",
}


def options_page() -> str:
    """The reference of options, in Markdown."""
    parts = [_HEAD.rstrip()]
    for group, questions in groupby(option_questions(), lambda question: question["group"]):
        parts.append(f"## {group}")
        for question in questions:
            parts += [
                f"### `{question['option']}`",
                f"**{question['question']}** {question['help']}",
            ]
            parts.append(" ".join(filter(None, (_when(question), _values(question)))))
            if choices := question["choices"]:
                parts.append("\n".join(f'- `"{c["value"]}"`: {c["words"]}' for c in choices))
            for key, choices in question.get("parts", {}).items():
                parts.append(
                    "\n".join(f'- `{key} = "{c["value"]}"`: {c["words"]}' for c in choices)
                )
    return "\n\n".join(parts) + "\n"


def _values(question: dict[str, Any]) -> str:
    kind, default = question["kind"], question["default"]
    start = "No default." if default is None else f"Default: `{toml_value(default)}`."
    if kind == "number":
        end = ", or:" if question["choices"] else "."
        return f"{start} A whole number from {question['least']} to {question['most']}{end}"
    if kind == "text":
        return f"{start} Text of up to {question['longest']} characters."
    return f"{start} {_SHAPES.get(kind, 'One of:')}"


def _when(question: dict[str, Any]) -> str:
    conditions = [*map(condition_words, question["when"])]
    return f"Applies when {listed(conditions)}." if conditions else ""


def condition_words(condition: dict[str, Any]) -> str:
    """One of an option's conditions, in Markdown."""
    test = next(test for test in ("is", "is_not", "has") if test in condition)
    values = listed((f"`{toml_value(value)}`" for value in condition[test]), "or")
    words = f"`{condition['option']}` {test.replace('_', ' ')} {values}"
    return f"either {words} or {condition_words(condition['or'])}" if "or" in condition else words


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(options_page(), "utf-8", newline="\n")
