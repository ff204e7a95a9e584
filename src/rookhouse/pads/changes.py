"""Makes the changes that a pad's keeper asks for, and keeps the way back from each."""

from collections.abc import Sequence

from rookhouse.pad import Adjustment, Line, Pad, Row, ThrownIn
from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import clean_name, clean_note, name_key
from rookhouse.protocol.pads import PadChange, PadStart
from rookhouse.rules import Rules
from rookhouse.store.pads import Edit, History, Start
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


def changed(pad: Pad, history: History, change: PadChange) -> tuple[Pad, History]:
    """A pad and its history after a change."""
    undo, redo = history.undo, history.redo
    if change.type in ("undo", "redo") and not (undo if change.type == "undo" else redo):
        raise RefusedError("bad_message", f"There is nothing to {change.type}")
    if change.type == "undo":
        pad, back = _edited(pad, undo[-1])
        return pad, History(undo=undo[:-1], redo=(*redo, back))
    if change.type == "redo":
        pad, back = _edited(pad, redo[-1])
        return pad, History(undo=(*undo, back), redo=redo[:-1])
    after = _written(pad, change)
    if (Start.of(after), after.rows) == (Start.of(pad), pad.rows):
        return pad, history
    return after, History(undo=(*undo, _way_back(pad, after, change))[-limits.PAD_UNDOS :])


def _edited(pad: Pad, edit: Edit) -> tuple[Pad, Edit]:
    """A pad after an edit, and the edit that reverses it."""
    rows, start, end = list(pad.rows), Start.of(pad), edit.at + edit.out
    taken, rows[edit.at : end] = pad.rows[edit.at : end], edit.rows
    back = Edit(
        what=edit.what, at=edit.at, out=len(edit.rows), rows=taken, start=edit.start and start
    )
    return (edit.start or start).with_rows(pad.rules, rows), back


def _way_back(before: Pad, after: Pad, change: PadChange) -> Edit:
    if change.type == "start":
        return Edit(what="changing the names or the start", start=Start.of(before))
    at = len(before.rows) if change.at is None else change.at
    if change.type == "add":
        return Edit(what=f"adding {_named(after.lines[at])}", at=at, out=1)
    line, erased = before.lines[at], change.type == "remove"
    what = f"{'erasing' if erased else 'correcting'} {_named(line)}"
    return Edit(what=what, at=at, out=0 if erased else 1, rows=(line.row,))


def _named(line: Line) -> str:
    if isinstance(line.row, Adjustment):
        return "an adjustment"
    if isinstance(line.row, ThrownIn) and line.row.misdeal:
        return "a misdeal"
    return f"hand {line.hand}" if line.hand else "a hand"


def _written(pad: Pad, change: PadChange) -> Pad:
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
