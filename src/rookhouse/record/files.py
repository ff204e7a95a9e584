"""Finds the records in a file: one, laid out in any way, or one a line."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from rookhouse.errors import RecordError
from rookhouse.text import quoted, size_in_words

MOST_FILE_BYTES = 50 * 10**6
MOST_RECORD_CHARACTERS = 4 * 10**6
MOST_LINES = 500_000

# How the later lines of a record start, when it is laid out over several.
_GOES_ON = re.compile(r'[\s"}\],]|$|\{\s*"(?:deal|nest|actions)"')


def split_records(text: str) -> Iterator[tuple[int, str]]:
    """The text of each record, broken or not, after the number of the line that it starts on."""
    if not text or text.isspace():
        raise RecordError("The file is empty: it should hold a record, or one a line")
    if text.count("\n") > MOST_LINES:
        raise RecordError(f"The file has too many lines: the limit is {MOST_LINES:,}")
    if _is_json(text):
        yield 1, text
        return
    lines = text.split("\n")
    one_a_line = any(map(_is_whole_record, lines))
    start = searched = 0
    while start < len(lines):
        line, end = lines[start], start + 1
        # Each line is searched once, or a file of stray braces would take for ever.
        if start >= searched and (line if one_a_line else line.lstrip()).startswith("{"):
            while end < len(lines) and _GOES_ON.match(lines[end]):
                end += 1
            searched = end
            # Where others have a line each, a broken record must not swallow its neighbours.
            if any(lines[start + 1 : end]) and (
                _is_json(line) or (one_a_line and not _is_json("\n".join(lines[start:end])))
            ):
                end = start + 1
        if line.strip():
            yield start + 1, "\n".join(lines[start:end])
        start = end


def parse_record(text: str, line: int = 1) -> object:
    """The JSON values of one record, which starts on this line of its file."""
    if len(text) > MOST_RECORD_CHARACTERS:
        limit = size_in_words(MOST_RECORD_CHARACTERS)
        raise RecordError(f"The record on line {line} is too large: the limit is {limit}")
    try:
        return json.loads(text.rstrip(), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise RecordError(
            f"Line {line + error.lineno - 1}, column {error.colno} is not valid JSON: "
            + _json_fault(error)
        ) from None
    except RecursionError:
        raise RecordError(f"The record on line {line} is nested too deeply") from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError(f"The record on line {line} has a number that is too long") from None


def _json_fault(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :]
    if not rest or error.msg.startswith("Unterminated"):
        return "the record stops short"
    if rest[0] in "'\u2018\u2019\u201c\u201d":
        return 'use straight double quotes (")'
    if rest.startswith(("//", "/*", "#")):
        return "take out the comment, which JSON does not allow"
    if error.msg == "Extra data":
        return f"{quoted(rest)} follows the record's end"
    if rest[0] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        return "take out the comma before the bracket"
    return f"{error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at {quoted(rest)}"


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise RecordError(f"The key {quoted(key)} is given twice: take one out")
    return table


def _is_whole_record(line: str) -> bool:
    line = line.strip()
    return line.startswith("{") and line.endswith("}") and '"hands"' in line.lower()


def _is_json(text: str) -> bool:
    if len(text) > MOST_RECORD_CHARACTERS:
        return False
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
