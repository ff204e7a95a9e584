"""The sheet as CSV for a spreadsheet."""

import csv
import io
import re
import unicodedata

from rookhouse.engine.scoring_words import shot_word
from rookhouse.pad.rows import Adjustment, ThrownIn
from rookhouse.pad.sheet import Line, Pad

_HEADS = ("Hand", "Dealer", "Bidder", "Partners", "Bid", "Points", "Outcome")
# Text that starts with a letter and still becomes something else: TRUE, or a date like "May 5".
_NOT_TEXT = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\W\d]*\d", re.IGNORECASE
)
# Where semicolons set lists apart, a spreadsheet starts a new cell after each, even in quotes.
_NEW_CELL = re.compile(r'(?<=[;\t\r\n])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def pad_to_csv(pad: Pad) -> bytes:
    """A line for each row, in UTF-8 with the mark that Excel needs to tell so."""
    columns = pad.rules.score_columns
    heads = [f"{pad.who(seats)}: {what}" for seats in columns for what in ("change", "total")]
    table: list[list[str | int | None]] = [[*_HEADS, *heads, "Why"]]
    if any(pad.first_scores):
        totals = [cell for seat, *_ in columns for cell in (None, pad.first_scores[seat])]
        table.append([*[None] * 6, "Starting score", *totals, None])
    for line in pad.lines:
        scores = [
            (line.scores[seat] - line.before[seat], line.scores[seat]) for seat, *_ in columns
        ]
        cells = [cell for pair in scores for cell in pair]
        table.append([*_hand(pad, line), _outcome(line), *cells, " ".join(line.why)])
    text = io.StringIO()
    csv.writer(text).writerows(
        [_as_text(cell) if cell and isinstance(cell, str) else cell for cell in row]
        for row in table
    )
    return text.getvalue().encode("utf-8-sig")


def _hand(pad: Pad, line: Line) -> list[str | int | None]:
    start: list[str | int | None] = [line.hand, pad.names[line.dealer] if line.hand else None]
    if (result := line.result) is None:
        return [*start, None, None, None, None]
    partners = pad.who(seat for seat in result.sides[0].seats if seat != result.bidder)
    return [*start, pad.names[result.bidder], partners, result.bid, result.points]


def _outcome(line: Line) -> str:
    if result := line.result:
        verdict = "made" if result.made else "given up" if result.conceded else "set"
        return (f"{shot_word(result)} " * result.shot + verdict).capitalize()
    if not line.counts:
        return "Not counted"
    if isinstance(line.row, Adjustment):
        return "Adjustment"
    return "Misdeal" if isinstance(line.row, ThrownIn) and line.row.misdeal else "Thrown in"


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    plain = cell[0].isalpha() and not _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", cell))
    return "'" * (not plain) + _NEW_CELL.sub("'", cell)
