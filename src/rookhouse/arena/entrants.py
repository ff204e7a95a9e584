"""The bots of a match: a level, a Python class, or another program."""

from __future__ import annotations

import base64
import json
import os
import pickle
import shlex
import sys
import time
from dataclasses import dataclass
from random import Random

from rookhouse.arena.program import FaultError, Program
from rookhouse.bots import BIDDING, Bot, bot
from rookhouse.engine import Action, View
from rookhouse.errors import RookError
from rookhouse.rules import Rules, rules_to_table
from rookhouse.text import quoted
from rookhouse.view_json import view_to_json

PROTOCOL = 1
#: Allowed on top of the time limit for a process's first answer.
START_SECONDS = 10


def _named_bot(name: str, budget: int | None) -> Bot:
    style, _, level = name.strip().lower().partition("-")
    return bot(level, budget, bidding=style) if style in BIDDING and level else bot(name, budget)


@dataclass(frozen=True)
class Entrant:
    """A level, "module:Class", "file.py:Class", "run:COMMAND", or a `Bot` to run in place.

    A style of bidding may stand before a level: "bold-medium".
    """

    bot: str | Bot
    budget: int | None = None

    def __post_init__(self) -> None:
        if self.budget is not None and self.budget < 1:
            raise RookError(f"A budget must be 1 or more, not {self.budget}")
        if self.is_outside:
            self.command()
        elif self.name.endswith(".py"):
            raise RookError(f"Name the bot's class too, as in {self.name}:Class")
        elif isinstance(self.bot, str):
            _named_bot(self.bot, self.budget)

    @property
    def name(self) -> str:
        """What it is called in the figures."""
        return self.bot if isinstance(self.bot, str) else type(self.bot).__name__

    @property
    def is_outside(self) -> bool:
        """Whether it runs in a process of its own."""
        return isinstance(self.bot, str) and ":" in self.bot

    def command(self) -> list[str] | str:
        """What starts its process."""
        if not self.name.startswith("run:"):
            return [sys.executable, "-m", "rookhouse.arena.host", self.name]
        line = self.name.removeprefix("run:").strip()
        if not line:
            raise RookError('After "run:" comes the command that starts the bot')
        try:
            return line if os.name == "nt" else shlex.split(line)
        except ValueError:
            raise RookError(f"The command {quoted(line)} has a quote left open") from None


class Player:
    """An entrant at work. Close it to end its process."""

    def __init__(self, entrant: Entrant, rules: Rules, time_limit: float) -> None:
        self.entrant, self.time_limit = entrant, time_limit
        self._table = rules_to_table(rules)
        self._program: Program | None = None
        self._bot: Bot | None = None

    def act(self, view: View, seed: int) -> tuple[Action, float]:
        """Its legal action, and the seconds that it thought. Raises `FaultError`."""
        # In place, the thread's own time is not stretched by other work on the machine.
        clock = time.perf_counter if self.entrant.is_outside else time.thread_time
        start = clock()
        answer = self._ask(view, seed) if self.entrant.is_outside else self._choose(view, seed)
        seconds = clock() - start
        try:
            action = Action(answer if isinstance(answer, str) else str(answer))
        except RookError:
            action = None
        if action is None or action not in view.legal:
            legal = ", ".join(view.legal[:12]) + ", ..." * (len(view.legal) > 12)
            raise FaultError("illegal", f"chose {quoted(answer)}, which is not legal ({legal})")
        return action, seconds

    def close(self) -> None:
        """End its process, if it has one."""
        if self._program:
            self._program.close()

    def _choose(self, view: View, seed: int) -> object:
        if self._bot is None:
            given, budget = self.entrant.bot, self.entrant.budget
            self._bot = _named_bot(given, budget) if isinstance(given, str) else given
        try:
            return self._bot.choose(view, Random(seed))
        except Exception as error:
            raise FaultError("crash", f"raised {type(error).__name__}: {error}") from error

    def _ask(self, view: View, seed: int) -> object:
        seconds = self.time_limit
        if self._program is None:
            self._program, seconds = Program(self.entrant.command()), seconds + START_SECONDS
        line = self._program.ask(self._question(view, seed), seconds)
        try:
            answer = json.loads(line)
            return answer if isinstance(answer, str) else answer["action"]
        except (ValueError, TypeError, KeyError, RecursionError):
            what = f'answered {quoted(line)}, and not a line such as {{"action": "pass"}}'
            raise FaultError("illegal", what) from None

    def _question(self, view: View, seed: int) -> str:
        budget = self.entrant.budget
        if not self.entrant.name.startswith("run:"):
            # The host keeps one `Rules`, with all that it has worked out, for every view.
            bare = view._replace(rules=None)  # type: ignore[arg-type]
            parcel = pickle.dumps((json.dumps(self._table), bare, seed, budget))
            return base64.b64encode(parcel).decode()
        ranking = view.ranking
        return json.dumps(
            {
                "format": PROTOCOL,
                "view": view_to_json(view),
                "rules": self._table,
                "suits": ranking.suits,
                "counters": {card: worth for card, worth in ranking.worth.items() if worth},
                "seed": seed,
                "budget": budget,
            }
        )
