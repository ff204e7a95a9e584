"""The file from which a stopped match resumes: a line for the match, then one for each deal."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rookhouse.arena.match import Match, Outcome
from rookhouse.errors import RookError
from rookhouse.rules import rules_from_table, rules_to_table
from rookhouse.text import listed

FORMAT = 1


class Journal:
    """Opens the file, or starts it. One that holds anything else is refused and left as it is."""

    def __init__(self, path: Path, match: Match) -> None:
        self.path, self.match = path, match
        #: The deals that earlier runs finished.
        self.outcomes: list[Outcome] = []
        try:
            text = path.read_bytes() if path.exists() else b""
        except OSError as error:
            raise RookError(f"{path} cannot be read: {error.strerror}") from None
        if not text:
            self._append([json.dumps({"format": FORMAT, "match": self._terms()})])
            return
        first, *lines = text.split(b"\n")
        self._check(first)
        for number, line in enumerate(lines, 2):
            try:
                outcome = Outcome.model_validate_json(line)
            except ValidationError:
                continue  # Blank, or cut short by a stop: that deal is played again.
            if outcome.tallies.keys() != match.entrants.keys() or outcome.hands < 1:
                raise RookError(f"Line {number} of {path} is not a deal of this match")
            self.outcomes.append(outcome)
        if not text.endswith(b"\n"):
            self._append([""])

    def add(self, outcomes: Iterable[Outcome]) -> None:
        """Keep some finished deals."""
        self._append([outcome.model_dump_json() for outcome in outcomes])

    def _append(self, lines: list[str]) -> None:
        try:
            with self.path.open("ab") as file:
                file.write("".join(line + "\n" for line in lines).encode())
        except OSError as error:
            raise RookError(f"{self.path} cannot be written: {error.strerror}") from None

    def _terms(self) -> dict[str, Any]:
        """All that decides how a deal comes out. The number of deals may change between runs."""
        match = self.match
        return {
            "bots": {role: entrant.name for role, entrant in match.entrants.items()},
            "budgets": {role: entrant.budget for role, entrant in match.entrants.items()},
            "seed": match.seed,
            "games": match.games and {"most_hands": match.most_hands},
            "rules": rules_to_table(match.rules),
        }

    def _check(self, line: bytes) -> None:
        newer, terms = False, None
        try:
            header = json.loads(line)
            newer = "match" in header and header["format"] > FORMAT
            terms = dict(header["match"])
            # Read through the schema, which fills in any option added since.
            terms["rules"] = rules_to_table(rules_from_table(terms["rules"]))
        except (ValueError, TypeError, KeyError, RecursionError):
            terms = None
        if newer:
            raise RookError(f"{self.path} was written by a newer Rookhouse: upgrade to resume it")
        if terms is None:
            raise RookError(f"{self.path} is not an arena file: name a new file to resume from")
        if changed := [term for term, value in self._terms().items() if terms.get(term) != value]:
            raise RookError(
                f"{self.path} holds a match that differs in its {listed(changed)}: "
                "give the same options as before, or name a new file"
            )
