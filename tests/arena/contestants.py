"""Bots that misbehave, each in one way."""

import os
import time
from pathlib import Path

from rookhouse import bot


class Chatty:
    def choose(self, view, rng):
        print('{"action": "moon"}')
        return bot("easy").choose(view, rng)


class Budgeted:
    def __init__(self, budget):
        self.budget = budget

    def choose(self, view, rng):
        return f"bid {self.budget}"


class Crashes:
    def choose(self, view, rng):
        return 1 / 0


class Hangs:
    def choose(self, view, rng):
        # It answers once, so that the time allowed for starting is spent.
        if hasattr(self, "answered"):
            time.sleep(60)
        self.answered = True
        return view.legal[0]


class Reneges:
    def choose(self, view, rng):
        return "play R99"


class SignsIn:
    """Plays as easy does, and leaves a file named for the process in which it ran."""

    def __init__(self, folder):
        self.folder = folder

    def choose(self, view, rng):
        Path(self.folder, str(os.getpid())).touch()
        return bot("easy").choose(view, rng)
