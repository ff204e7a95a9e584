"""A table in memory. Whoever changes it holds its lock, stores the change, and then tells."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from contextlib import suppress
from sqlite3 import Connection
from typing import TYPE_CHECKING

from rookhouse.engine import Game
from rookhouse.protocol.errors import RefusedError, no_table
from rookhouse.protocol.guest import Guest, encode
from rookhouse.protocol.rules import rules_to_json
from rookhouse.store import games as storage
from rookhouse.store.games import Saved
from rookhouse.store.seating import Seating
from rookhouse.tables import frames, presence
from rookhouse.tables.bot_turns import BotTurns
from rookhouse.tables.requests import Request

if TYPE_CHECKING:
    from rookhouse.tables.registry import Registry

_CHAT_KEPT = 50


class Table:
    """One game, with the people at it."""

    def __init__(self, registry: Registry, saved: Saved) -> None:
        self.registry = registry
        self.code, self.version, self.seating, self.game = saved
        self.lock = asyncio.Lock()
        self.guests = presence.Presence(self.seating)
        self.host = self.seating.owner
        self.request: Request | None = None
        self.chat: deque[dict[str, object]] = deque(maxlen=_CHAT_KEPT)
        #: Hashes of the latest moves that were obeyed, to know one that is sent again.
        self.obeyed: dict[int, None] = {}
        self.closed = False
        self.used_at = time.monotonic()
        self._bots = BotTurns(self)
        self._recounts: set[asyncio.Task[None]] = set()

    @property
    def status(self) -> str:
        """One of "lobby", "playing", "finished" and "abandoned"."""
        return self.seating.status(bool(self.game.winners))

    def join(self, guest: Guest) -> None:
        """Welcome a guest, and tell everyone."""
        if self.closed:
            raise no_table()
        first = not self.guests
        self.guests.add(guest, self.seating)
        guest.tell("welcome", rules=rules_to_json(self.game.rules), chat=list(self.chat))
        self.tell()
        if first:
            self._recount_soon()

    def leave(self, guest: Guest) -> None:
        """See a guest out. Their request goes with them."""
        self.guests.remove(guest, self.seating)
        self.used_at = time.monotonic()
        if self.closed:
            return
        if self.request and self.request.asker is guest:
            self.request = None
        self.tell()
        if self.seating.seat_of(guest.key) is not None:
            self._recount_soon()

    async def store(
        self, seating: Seating | None = None, game: Game | None = None, new: Saved | None = None
    ) -> None:
        """Put a change on the disk, with a new game if one comes of it, and only then adopt it."""
        if self.closed:
            raise no_table()
        before = Saved(self.code, self.version, self.seating, self.game)
        version = self.version + (game is not None)
        after = Saved(self.code, version, seating or self.seating, game or self.game)

        def job(connection: Connection) -> None:
            storage.update(connection, before, after)
            if new:
                storage.insert(connection, new)

        await self.registry.database.write(job)
        _, self.version, self.seating, self.game = after
        self.used_at = time.monotonic()
        if seating:
            # The host is a person, who may have moved to another seat.
            moved = seating.seat_of(before.seating.seats[self.host].key)
            self.host = seating.owner if moved is None else moved
        if game and self.request and not self.request.outlives(before.game, game):
            self.request = None

    async def change(
        self, seating: Seating | None = None, game: Game | None = None, notice: str | None = None
    ) -> None:
        """Store a change, then tell it."""
        await self.store(seating, game)
        self.tell(notice)

    def tell(self, notice: str | None = None) -> None:
        """Send every guest their own state, and then a notice."""
        new_host = self._pass_host()
        common = frames.table_to_json(self)
        states: dict[tuple[int | None, Game | None], str] = {}
        for guest in self.guests:
            seat = self.seating.seat_of(guest.key)
            since = guest.last_view[1] if guest.last_view and guest.last_view[0] == seat else None
            if (seat, since) not in states:
                states[seat, since] = frames.state_frame(self, common, seat, since)
            if self.seating.stage != "lobby":
                guest.last_view = seat, self.game
            if seat is not None and self.seating.stage != "lobby":
                guest.looked_at = seat
            guest.send(states[seat, since])
        for text in (notice, new_host):
            if text:
                self.announce("notice", text=text)
        self._bots.wake()

    def announce(self, kind: str, **fields: object) -> None:
        """Send every guest the same message."""
        frame = encode({"type": kind, **fields})
        for guest in self.guests:
            guest.send(frame)

    async def settle(self, request: Request) -> None:
        """Grant a request, refuse it, or leave it open, by the answers so far."""
        verdict = request.verdict(self)
        if verdict is None:
            if self.request not in (None, request):
                raise RefusedError(
                    "forbidden", "The table is answering another request: wait a moment"
                )
            self.request = request
            self.tell()
            return
        notice = await request.grant(self) if verdict else request.refusal(self)
        if self.request is request:
            self.request = None
        self.tell(notice)

    async def settle_again(self) -> None:
        """Look at the open request once more, since it may be waiting for fewer people."""
        if self.request and self.request.verdict(self) is not None:
            with suppress(RefusedError):  # It could not be stored, so it stays open.
                await self.settle(self.request)

    def close(self) -> None:
        """Stop all that the table does by itself."""
        self.closed = True
        self._bots.stop()
        for task in self._recounts:
            task.cancel()

    def _pass_host(self) -> str | None:
        """Give the role to someone who is here: its owner, if they are. Returns the notice."""
        seating = self.seating
        connected = self.guests.connected(seating)
        host = self.host
        if seating.owner in connected:
            host = seating.owner
        elif connected and host not in self.guests.lately(seating):
            host = connected[0]
        if host == self.host:
            return None
        self.host = host
        over = self.status in ("finished", "abandoned")
        return None if over else f"{seating.names[host]} is now the host."

    def _recount_soon(self) -> None:
        task = asyncio.create_task(self._recount())
        self._recounts.add(task)
        task.add_done_callback(self._recounts.discard)

    async def _recount(self) -> None:
        """Once someone's grace is over, stop waiting for them."""
        await asyncio.sleep(presence.GRACE + 0.05)
        async with self.lock:
            await self.settle_again()
            if self.guests and self.host not in self.guests.lately(self.seating):
                self.tell()
