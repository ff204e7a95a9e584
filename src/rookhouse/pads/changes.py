"""Makes the changes that a pad's keeper asks for."""

from collections.abc import Sequence

from rookhouse.pad import Adjustment, Pad, Row
from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import clean_name, clean_note, name_key
from rookhouse.protocol.pads import PadChange, PadStart
from rookhouse.rules import Rules
from rookhouse.text import quoted


def started(start: PadStart, rules: Rules, rows: Sequence[Row] = ()) -> Pad:
    """A pad that starts so."""
    names = [clean_name(name) for name in start.names]
    keys = [name_key(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise RefusedError(
                "bad_message", f"Two players are called {quoted(name)}: add an initial to one"
            )
    return Pad(rules, names, rows, dealer=start.dealer, scores=start.scores, played=start.played)


def changed(pad: Pad, change: PadChange) -> Pad:
    """A pad after a change."""
    if change.type == "start":
        if change.start is None:
            raise _missing("start")
        return started(change.start, pad.rules, pad.rows)
    if change.type == "add":
        if len(pad.rows) >= limits.PAD_ROWS:
            raise RefusedError(
                "limit", "This sheet is full. Start another from the score as it stands"
            )
        return pad.with_row(_tidy(change.row), change.at)
    if change.at is None:
        raise _missing("at")
    if change.type == "remove":
        return pad.without_row(change.at)
    return pad.with_row(_tidy(change.row), change.at, replacing=True)


def _tidy(row: Row | None) -> Row:
    if row is None:
        raise _missing("row")
    if isinstance(row, Adjustment):
        return row.model_copy(update={"note": clean_note(row.note)})
    return row


def _missing(field: str) -> RefusedError:
    return RefusedError("bad_message", f'"{field}" is missing')
