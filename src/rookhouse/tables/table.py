"""A table in memory. Whoever changes it holds its lock, stores the change, and then tells."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, TypeVar

from rookhouse.engine import Game
from rookhouse.protocol.errors import RefusedError, no_table
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.rules import rules_model
from rookhouse.protocol.server_messages import Chat, Message, Notice, Token, Welcome
from rookhouse.protocol.state import Status
from rookhouse.protocol.tokens import key_of
from rookhouse.store import chat, credit, rematches
from rookhouse.store import games as storage
from rookhouse.store.games import Saved
from rookhouse.store.seating import Seating
from rookhouse.tables import frames, presence
from rookhouse.tables.requests import Request
from rookhouse.tables.services import Services

T = TypeVar("T")


class Table:
    """One game, with the people at it."""

    def __init__(self, services: Services, saved: Saved, conversation: chat.Conversation) -> None:
        self.services = services
        self.code, self.version, self.seating, self.game = saved
        self.lock = asyncio.Lock()
        self.guests = presence.Presence(self.seating, services.clock)
        self.host = self.seating.owner
        #: The open ones, oldest first.
        self.requests: list[Request] = []
        self.conversation = conversation
        #: Hashes of the latest moves that were obeyed, to know one that is sent again.
        self.obeyed: dict[int, None] = {}
        self.closed = False
        self.used_at = services.clock.now()
        #: Called each time that the guests have been told.
        self.after_telling: Callable[[], None] = lambda: None
        self._tasks: set[asyncio.Task[Any]] = set()

    @property
    def status(self) -> Status:
        """How the game stands."""
        return self.seating.status(bool(self.game.winners))

    def join(self, guest: Guest) -> None:
        """Welcome a guest, and tell everyone."""
        if self.closed:
            raise no_table()
        first = not self.guests
        guest.key = self.seating.key_for(guest.member_id, guest.key)
        self.guests.add(guest, self.seating)
        guest.tell(
            Welcome(
                rules=rules_model(self.game.rules),
                chat=list(self.conversation.messages),
                said=self.conversation.said,
                # Hashed, since a code lets anyone watch.
                conversation=key_of(self.seating.first_game or self.code)[:16],
            )
        )
        self.tell()
        if first:
            self.spawn(self._recount())

    def leave(self, guest: Guest) -> None:
        """See a guest out. Their request goes with them."""
        self.guests.remove(guest, self.seating)
        self.used_at = self.services.clock.now()
        if self.closed:
            return
        self.withdraw(lambda request: request.asker is guest)
        self.tell()
        if self.seating.seat_of(guest.key) is not None:
            self.spawn(self._recount())

    async def store(
        self, seating: Seating | None = None, game: Game | None = None, new: Saved | None = None
    ) -> None:
        """Put a change on the disk, with a rematch if one comes of it, and only then adopt it."""
        if self.closed:
            raise no_table()
        before = Saved(self.code, self.version, self.seating, self.game)
        version = self.version + (game is not None)
        played = game or self.game
        seated = credit.with_spells(self.seating, seating or self.seating, self.game, played)
        after = Saved(self.code, version, seated, played)

        def job(connection: Connection) -> None:
            storage.update(connection, before, after)
            if new:
                storage.insert(connection, new)
                rematches.add(connection, new.code, new.seating)
                chat.carry_over(connection, self.code, new.code)

        await self.services.database.write(job)
        _, self.version, self.seating, self.game = after
        self.used_at = self.services.clock.now()
        if seating:
            # The host is a person, who may have moved to another seat.
            moved = seating.seat_of(before.seating.seats[self.host].key)
            self.host = seating.owner if moved is None else moved
        self.withdraw(lambda request: not request.outlives(before, after))

    async def change(
        self, seating: Seating | None = None, game: Game | None = None, notice: str | None = None
    ) -> None:
        """Store a change, then tell it."""
        await self.store(seating, game)
        self.tell(notice)

    async def say(self, message: Chat) -> None:
        """Store a message, then tell it."""
        if self.closed:
            raise no_table()
        after = self.conversation.after(message)
        await self.services.database.write(lambda db: chat.add(db, self.code, after))
        self.conversation = after
        self.announce(message)

    def forget_rematch(self, code: str) -> None:
        """Stop leading to a game that has been deleted."""
        if self.seating.rematch == code:
            self.seating = self.seating.but(rematch=None)
            self.tell()

    def tell(self, notice: str | None = None) -> None:
        """Send every guest their own state, and then a notice."""
        for guest in self.guests:  # A member may have sat down on another device.
            guest.key = self.seating.key_for(guest.member_id, guest.key)
        seat_of = self.seating.seat_of
        self.withdraw(lambda each: each.kind == "seat" and seat_of(each.asker.key) is not None)
        new_host = self._pass_host()
        saved = Saved(self.code, self.version, self.seating, self.game)
        info = frames.table_info(saved, self.guests, self.host)
        states: dict[tuple[object, ...], str] = {}
        for guest in self.guests:
            seat = seat_of(guest.key)
            since = guest.last_view[1] if guest.last_view and guest.last_view[0] == seat else None
            request = frames.open_request(self.requests, guest, self.seating, self.guests)
            asked = request and (request.id, request.yours)
            if (kind := (seat, since, guest.wants_events, asked)) not in states:
                unasked = None if guest.wants_events else {"events", "fresh"}
                own = info.model_copy(update={"request": request}) if request else info
                state = frames.state(saved, own, seat, since)
                states[kind] = state.model_dump_json(exclude=unasked)
            if self.seating.stage != "lobby":
                guest.last_view = seat, self.game
            if seat is not None and self.seating.stage != "lobby":
                guest.looked_at = seat
            guest.send(states[kind])
        for text in (notice, new_host):
            if text:
                self.announce(Notice(text=text))
        self.after_telling()

    def announce(self, message: Message) -> None:
        """Send every guest the same message."""
        frame = message.model_dump_json()
        for guest in self.guests:
            guest.send(frame)

    async def settle(self, request: Request) -> None:
        """Grant a request, refuse it, or leave it open, by the answers so far."""
        verdict = request.verdict(self.seating, self.guests.connected(self.seating))
        if verdict is None:
            if request not in self.requests:
                for other in self.requests:
                    if obstacle := request.obstacle(other, self.seating):
                        raise RefusedError("forbidden", obstacle)
                self.requests.append(request)
            self.tell()
            return
        notice = await self._grant(request) if verdict else request.refusal(self.seating)
        self.withdraw(lambda other: other is request)
        self.tell(notice)

    async def settle_again(self) -> None:
        """Look at the open requests once more, since they may be waiting for fewer people."""
        for request in list(self.requests):
            lately = self.guests.lately(self.seating)
            if request in self.requests and request.verdict(self.seating, lately) is not None:
                with suppress(RefusedError):  # It could not be stored, so it stays open.
                    await self.settle(request)

    def withdraw(self, which: Callable[[Request], bool]) -> None:
        """Close some requests without an answer."""
        self.requests = [request for request in self.requests if not which(request)]

    def give(self, guest: Guest, token: str) -> None:
        """Hand a guest the token of a seat that has been stored."""
        guest.key = key_of(token)
        if not guest.member:  # It would put this in place of its device's, which opens more.
            guest.tell(Token(token=token))

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Start a task that ends, at the latest, when the table closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def close(self) -> None:
        """Stop all that the table does by itself."""
        self.closed = True
        for task in self._tasks:
            task.cancel()

    async def _grant(self, request: Request) -> str:
        grant = request.grant(self.seating, self.game)
        await self.store(grant.seating, grant.game)
        if grant.token:
            self.give(request.asker, grant.token)
        return grant.notice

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

    async def _recount(self) -> None:
        """Once someone's grace is over, stop waiting for them."""
        await self.services.clock.sleep(presence.GRACE + 0.05)
        async with self.lock:
            await self.settle_again()
            if self.guests and self.host not in self.guests.lately(self.seating):
                self.tell()
