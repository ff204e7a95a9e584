"""Limits on size and rate, each well above real use. docs/host/server.md lists them."""

import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from rookhouse.protocol.errors import RefusedError


class Rate(NamedTuple):
    """`burst` at once, and `per_second` after that."""

    burst: int
    per_second: float
    refusal: str


NAME_LENGTH = 24
ROOM_NAME_LENGTH = 40
CHAT_LENGTH = 300
#: The latest messages of a table.
CHAT_KEPT = 200
NOTE_LENGTH = 100
PAD_ROWS = 300
PAD_UNDOS = 300
MESSAGE_BYTES = 8 * 1024
BODY_BYTES = 1024 * 1024
#: The characters that a link carries, and the bytes that they stand for.
LINK_LENGTH = 8_000
LINKED_BYTES = 64 * 1024
#: In a record that a table is opened from: in all, and in one hand.
RECORD_ACTIONS = 30_000
RECORD_ACTIONS_A_HAND = 1_000
UNSENT_FRAMES = 500
#: Open connections of any kind. On Windows, `select` can watch only 512.
CONNECTIONS = 500 if sys.platform == "win32" else None
SOCKETS = CONNECTIONS - 100 if CONNECTIONS else 10_000
SOCKETS_AN_ADDRESS = 300
SOCKETS_A_SEAT = 10
WATCHERS = 100
TABLES_IN_MEMORY = 5_000
#: In one room.
SAVED_RULES = 500
MEMBERS = 200
KNOCKS_WAITING = 20
#: For one member.
DEVICES = 30
#: How long a personal link lasts.
LINK_DAYS = 7
#: Of advice, and of reviews.
COACH_QUEUE = 20
COACH_QUEUE_AN_ADDRESS = 6

MESSAGES = Rate(1000, 50, "Too many messages: slow down")
CHATS = Rate(30, 1, "Too many chat messages: wait a moment")
REQUESTS = Rate(2000, 50, "Too many requests from your address: wait a moment")
OPENINGS = Rate(200, 0.1, "Too many new tables from your address: wait a few minutes")
ENTRIES = Rate(40, 0.1, "Too many tries to enter a room from your address: wait a minute")
QR_CODES = Rate(100, 1, "Too many QR codes from your address: wait a moment")
WRONG_CODES = Rate(100, 1, "Too many wrong table links from your address: wait a minute")
WRONG_PASSPHRASES = Rate(20, 0.1, "Too many wrong passphrases from your address: wait a minute")


class Allowance:
    """What is left of a rate."""

    __slots__ = ("_at", "_left", "_now", "_rate")

    def __init__(self, rate: Rate, now: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._left, self._at, self._now = rate, float(rate.burst), now(), now

    def left(self) -> float:
        """How many may be spent now."""
        now = self._now()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        return self._left

    def check(self) -> None:
        """Refuse if none is left."""
        if self.left() < 1:
            raise RefusedError("limit", self._rate.refusal)

    def spend(self) -> None:
        """Use one, or refuse."""
        self.check()
        self._left -= 1


class Allowances:
    """An allowance for each address. The address None, the server's own machine, has no limit."""

    def __init__(self, rate: Rate, now: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._now = rate, now
        self._by_address: dict[str, Allowance] = {}
        self._tidy_at = 1000

    def check(self, address: str | None) -> None:
        """Refuse if the address has none left."""
        if address is not None and address in self._by_address:
            self._by_address[address].check()

    def spend(self, address: str | None) -> None:
        """Use one, or refuse."""
        if address is None:
            return
        if len(self._by_address) >= self._tidy_at:
            full = self._rate.burst
            self._by_address = {
                a: kept for a, kept in self._by_address.items() if kept.left() < full
            }
            self._tidy_at = 1000 + 2 * len(self._by_address)
        self._by_address.setdefault(address, Allowance(self._rate, self._now)).spend()
