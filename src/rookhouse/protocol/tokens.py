"""The two secrets: a table's code, which lets you watch, and a seat's token."""

import hashlib
import secrets

# No 0, 1, i, l or o, which are misread.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_LENGTH = 10


def new_code() -> str:
    """One of about 8 x 10^14 table codes."""
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def is_code(text: str) -> bool:
    """Whether this has the shape of a code."""
    return len(text) == _LENGTH and set(text).issubset(_LETTERS)


def new_token() -> str:
    """A seat's secret. Only its key is ever stored."""
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """A token's hash. 192 random bits need no salt or slow hash."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
