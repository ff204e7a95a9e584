"""The refusal that a table gives."""

from typing import Literal

from rookhouse.errors import RookError

Code = Literal[
    "bad_message",
    "bad_record",
    "bad_rules",
    "closed",
    "damaged",
    "forbidden",
    "illegal",
    "internal",
    "limit",
    "no_table",
    "not_found",
    "passphrase",
    "stale",
    "storage",
]


class RefusedError(RookError):
    """A refusal that changed nothing. `code` is for programs, and the message for players."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code: Code = code


def no_table() -> RefusedError:
    """The refusal for a code that names no game."""
    return RefusedError(
        "no_table", "There is no such table. Check the link: it may have been deleted"
    )
