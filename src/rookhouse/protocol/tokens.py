"""The secrets: a table's code, which lets you watch; tokens; and those in a room's links."""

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
    """A seat's secret, or a device's. Only its key is ever stored."""
    return secrets.token_urlsafe(24)


def new_secret() -> str:
    """For a link. It has no punctuation, which a messaging app would leave off its end."""
    return secrets.token_hex(16)


def key_of(token: str) -> str:
    """A token's hash. 128 random bits or more need no salt or slow hash."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
