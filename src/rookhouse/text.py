"""Small helpers for text: the words in messages, and files as people save them."""

import json
import math
import os
import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from charset_normalizer import from_bytes

from rookhouse.errors import UnreadableError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_TURNS_TEXT = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join as a sentence does: "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def quoted(value: object) -> str:
    """Someone's input, cut short and without control characters, to repeat in a message."""
    text = str(value)
    text = "".join(c if c.isprintable() else "?" for c in text[:40]) + "..." * (len(text) > 40)
    return f'"{text}"'


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` most likely misspells."""
    return next(iter(get_close_matches(word[:80].lower(), list(choices), 1, cutoff)), None)


def capitalised(sentence: str) -> str:
    """Raise the first letter and, unlike `str.capitalize`, leave the rest."""
    return sentence[:1].upper() + sentence[1:]


def plain(text: str) -> str:
    """A name on one line, with nothing in it that could drive a terminal or turn text around."""
    kept = (
        c
        for c in unicodedata.normalize("NFC", " ".join(text.split()))
        if unicodedata.category(c) not in ("Cc", "Cs") and c not in _TURNS_TEXT
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def size_in_words(size: int) -> str:
    """A size limit: "50 KB", "4 MB"."""
    return f"{size // 10**6} MB" if size >= 10**6 else f"{size // 1000} KB"


def read_bytes(path: str | Path, limit: int) -> bytes:
    """A file's contents, stopping one byte past `limit` so that `decode` can refuse it."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        reason = "there is no such file"
    except (OSError, ValueError) as error:
        reason = "it is a folder" if os.path.isdir(path) else getattr(error, "strerror", str(error))  # noqa: PTH112
    raise UnreadableError(f'Cannot read "{plain(str(path))[-200:]}": {reason}')


def decode(data: bytes, limit: int) -> str:
    """The text of a file as any editor may have saved it, with plain line ends."""
    if len(data) > limit:
        raise UnreadableError(f"The file is too large: the limit is {size_in_words(limit)}")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")):
        raise UnreadableError("The file is a formatted document: save it as plain text")
    # The library ranks by likeness to prose, which our files are not. They are mostly ASCII.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    text = max(map(str, matches), key=_ascii_share, default="\0")
    if "\0" in text or (text and not _ascii_share(text)):
        raise UnreadableError("The file is not text, or is cut short")
    # Joining files leaves byte-order marks in the middle, and DOS ends one with Ctrl-Z.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Text copied from a chat or a web page comes in a Markdown fence. Its lines keep their numbers.
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text) if "```" in text else text


def _ascii_share(text: str) -> float:
    return (len(text.encode("ascii", "ignore")) - text.count("\0")) / (len(text) or 1)


def described(value: object) -> str:
    """A value of the wrong kind, as a message should name it."""
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, int | float):
        return str(value) if abs(value) < 10**15 or value != value else "so large a number"
    if isinstance(value, str):
        return quoted(value)
    return "a table" if isinstance(value, dict) else "a list"
