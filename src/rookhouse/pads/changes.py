"""What a pad's keeper may ask for."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from rookhouse.pad import Adjustment, Pad, Row
from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import clean_name, clean_note, name_key
from rookhouse.protocol.parsing import Incoming
from rookhouse.rules import Rules
from rookhouse.text import quoted


class Start(Incoming):
    """Who plays, clockwise, who dealt first, and the score that was on paper."""

    names: list[str] = Field(max_length=6)
    dealer: int | None = None
    scores: list[int] | None = Field(default=None, max_length=6)

    def pad(self, rules: Rules, rows: Sequence[Row] = ()) -> Pad:
        """A pad that starts so."""
        names = [clean_name(name) for name in self.names]
        keys = [name_key(name) for name in names]
        for name, key in zip(names, keys, strict=True):
            if keys.count(key) > 1:
                raise RefusedError(
                    "bad_message", f"Two players are called {quoted(name)}: add an initial to one"
                )
        return Pad(rules, names, rows, dealer=self.dealer, scores=self.scores)


class Change(Incoming):
    """One change to the sheet that its keeper saw at `version`. Sent twice, it is made once."""

    id: str = Field(min_length=1, max_length=64)
    version: int
    type: Literal["add", "correct", "remove", "start"]
    #: The row to correct or remove, from 0, or the one to add before.
    at: int | None = None
    row: Row | None = None
    start: Start | None = None

    def made_to(self, pad: Pad) -> Pad:
        """The pad after it."""
        if self.type == "start":
            if self.start is None:
                raise _missing("start")
            return self.start.pad(pad.rules, pad.rows)
        if self.type == "add":
            if len(pad.rows) >= limits.PAD_ROWS:
                raise RefusedError(
                    "limit", "This sheet is full. Start another from the score as it stands"
                )
            return pad.with_row(self._tidy_row(), self.at)
        if self.at is None:
            raise _missing("at")
        if self.type == "remove":
            return pad.without_row(self.at)
        return pad.with_row(self._tidy_row(), self.at, replacing=True)

    def _tidy_row(self) -> Row:
        if self.row is None:
            raise _missing("row")
        if isinstance(self.row, Adjustment):
            return self.row.model_copy(update={"note": clean_note(self.row.note)})
        return self.row


def _missing(field: str) -> RefusedError:
    return RefusedError("bad_message", f'"{field}" is missing')
