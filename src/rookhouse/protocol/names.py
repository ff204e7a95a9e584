"""Names, faces and chat, as people give them."""

import unicodedata

from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.text import listed, quoted

BIRDS = ("Wren", "Finch", "Robin", "Lark", "Jay", "Heron")
FACES = (
    "rose", "walt", "june", "otis", "maya", "theo", "ivy", "gus",
    "nina", "sam", "ada", "leo", "fox", "cat", "bear", "owl",
)  # fmt: skip
UNNAMED = "Player"
PHRASES = (
    "Hello!",
    "Good luck!",
    "Well played!",
    "Thanks, partner!",
    "Oops!",
    "One moment",
    "Your turn",
    "Good game!",
    "Another?",
)

# Emoji and some scripts need the joiners. Other format characters can turn a line around.
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(text: str, length: int = limits.NAME_LENGTH) -> str:
    """A name fit to show."""
    return _clean(text, length, "name")


def clean_chat(text: str) -> str:
    """A chat message fit to show."""
    return _clean(text, limits.CHAT_LENGTH, "message")


def clean_note(text: str) -> str:
    """A note on a score pad, fit to show."""
    return _clean(text, limits.NOTE_LENGTH, "note")


def check_face(face: str | None) -> str | None:
    """A face that can be chosen, or None for no choice."""
    if face is not None and face not in FACES:
        choices = listed(FACES, "or")
        raise RefusedError("bad_message", f"There is no face {quoted(face)}: choose {choices}")
    return face


def name_key(name: str) -> str:
    """What two spellings share when they differ only in case or Unicode form."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def _clean(text: str, length: int, what: str) -> str:
    kept = "".join(
        letter
        for letter in " ".join(text.split())
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    kept = unicodedata.normalize("NFC", " ".join(kept.split()))
    if all(
        letter in _BLANKS or unicodedata.category(letter)[0] in "MZ" or letter in _JOINERS
        for letter in kept
    ):
        raise RefusedError("bad_message", f"Type a {what} first")
    if len(kept) > length:
        raise RefusedError("limit", f"A {what} can be at most {length} characters long")
    return kept
