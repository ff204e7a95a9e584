"""Runs a user's Python bot in a process of its own, so that the arena can stop it if it hangs."""

import base64
import importlib
import json
import os
import pickle
import runpy
import sys
import traceback
from functools import cache
from pathlib import Path
from random import Random

from rookhouse.bots import Bot
from rookhouse.rules import Rules, rules_from_table


def load(spec: str, budget: int | None) -> Bot:
    """Make the bot of `module:Class` or `file.py:Class`."""
    home, _, name = spec.rpartition(":")
    is_file = home.endswith(".py")
    sys.path.insert(0, str(Path(home).resolve().parent if is_file else Path.cwd()))
    names = runpy.run_path(home) if is_file else vars(importlib.import_module(home))
    if name not in names:
        sys.exit(f"{home} has no class {name}")
    bot: Bot = names[name]() if budget is None else names[name](budget=budget)
    return bot


@cache
def _rules(table: str) -> Rules:
    return rules_from_table(json.loads(table))


def main() -> None:
    """Answer each line of standard input."""
    # What the bot prints must not be taken for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    bot = None
    for line in sys.stdin:
        table, view, seed, budget = pickle.loads(base64.b64decode(line))
        try:
            bot = load(sys.argv[1], budget) if bot is None else bot
            action = bot.choose(view._replace(rules=_rules(table)), Random(seed))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = f" ({Path(place.filename).name}, line {place.lineno})"
            sys.exit(f"{type(error).__name__}: {error}" + where * (bot is not None))
        print(json.dumps({"action": str(action)}), file=answers, flush=True)


if __name__ == "__main__":
    main()
