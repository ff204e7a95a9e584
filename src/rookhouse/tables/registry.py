"""All the tables of a data folder: opening them, finding them, and letting idle ones go."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from sqlite3 import Connection
from typing import Any
from weakref import WeakValueDictionary

from rookhouse.engine import Game
from rookhouse.pads.service import PadService
from rookhouse.protocol import limits
from rookhouse.protocol.access import Access
from rookhouse.protocol.errors import RefusedError, no_table
from rookhouse.protocol.games import GameEntry
from rookhouse.protocol.tokens import is_code, key_of, new_code
from rookhouse.store import chat, members, rematches, rooms
from rookhouse.store import games as storage
from rookhouse.store.database import Database, Job
from rookhouse.store.games import Listed, Saved
from rookhouse.store.house_rules import HouseRules
from rookhouse.store.seating import Seating
from rookhouse.tables.bot_turns import BotTurns
from rookhouse.tables.listing import game_entry
from rookhouse.tables.opening import replayed
from rookhouse.tables.services import Clock, Runner, Services
from rookhouse.tables.table import Table

#: Seconds after which a table with nobody at it leaves memory.
IDLE = 120.0


class Registry:
    """The tables. An `address` is the caller's, for limits; None is the server's own machine."""

    def __init__(self, database: Database, clock: Clock, runner: Runner) -> None:
        self.database, self.clock, self.runner = database, clock, runner
        self.house_rules = HouseRules(database)
        self.openings = limits.Allowances(limits.OPENINGS, clock.now)
        self.tables: dict[str, Table] = {}
        self._services = Services(database, clock, runner, self.openings)
        self._thinking: set[object] = set()
        self.wrong_codes = limits.Allowances(limits.WRONG_CODES, clock.now)
        #: Called with a room's code when its list of games has changed.
        self.on_news: Callable[[str], None] = lambda room: None
        self.pads = PadService(database, self.wrong_codes, lambda room: self.on_news(room))
        self._damaged: set[str] = set()
        #: Held to bring a table into memory, and to change games that may not be there.
        self._shelf = asyncio.Lock()
        #: For each game, held while it is replayed.
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(self, seating: Seating, game: Game) -> str:
        """Store a new table, and return its code. It comes into memory when someone joins."""
        saved = Saved(new_code(), 1, seating, game)

        def job(connection: Connection) -> None:
            storage.insert(connection, saved)
            members.adopt_faces(connection, seating.seats)

        await self.database.write(job)
        self.on_news(seating.room)
        return saved.code

    async def find(self, code: str, address: str | None = None, key: str | None = None) -> Table:
        """A table by its code. An address that keeps guessing is refused, unless it has a seat."""
        try:
            table = await self._load(code.lower())
        except RefusedError as error:
            if error.code in ("no_table", "damaged"):
                self.wrong_codes.spend(address)
            raise
        if table.seating.seat_of(key) is None:
            self.wrong_codes.check(address)
        return table

    async def listed(self, codes: list[str] | None) -> list[Listed]:
        """Some stored games, or for None all, newest first."""
        return await self.database.read(lambda connection: storage.listed(connection, codes))

    async def my_games(
        self, access: Access, tokens: Mapping[str, str], with_rematches: bool = False
    ) -> list[GameEntry]:
        """The room's games in which the caller has a seat, or at the server's keyboard all."""
        keys = {code: key_of(token) for code, token in tokens.items() if is_code(code)}
        found = {}
        if with_rematches:
            found = await self.database.read(lambda db: rematches.opened_by(db, keys))
            keys |= {rematch: keys[code] for rematch, code in found.items()}

        def job(connection: Connection) -> list[Listed]:
            if access.caller.at_home:
                return storage.listed(connection, rooms.games_in(connection, access.room))
            codes = {code for code in keys if rooms.of_game(connection, code) == access.room}
            if access.member:
                codes.update(storage.codes_of(connection, access.member.id))
            return storage.listed(connection, codes)

        games = [
            game_entry(game, access, keys.get(game.code), game.code in self._damaged)
            for game in await self.database.read(job)
        ]
        for game in games:
            game.token_of = None if game.seat is None else found.get(game.code)
        return [game for game in games if game.seat is not None or access.caller.at_home]

    async def abandon(self, access: Access, table: Table) -> None:
        """End a game without a winner, for its host or a keeper. Its finished hands are kept."""
        async with table.lock:
            seat = _seat_of(access, table.seating)
            if not access.keeps and seat not in (table.host, table.seating.owner):
                raise RefusedError("forbidden", "Only the host can abandon this game")
            if table.status == "finished":
                raise RefusedError("illegal", "This game is already finished")
            if table.status != "abandoned":
                keeper = access.member.name if access.member else None
                name = keeper if seat is None else table.seating.names[seat]
                await table.store(table.seating.but(stage="abandoned", ended_by=name), table.game)
                table.tell(f"{name or 'Someone at the server'} ended the game.")

    async def delete(self, access: Access, code: str) -> None:
        """Remove a game for good, even a damaged one. A stand-in host may not."""
        code = code.lower()
        async with self._shelf, AsyncExitStack() as held:
            found = await self.listed([code])
            seating = found[0].seating if found else None
            opened_it = seating and _seat_of(access, seating) == seating.owner
            if not found or not (access.keeps or opened_it):
                self.wrong_codes.spend(access.guesser)
                refusal = RefusedError(
                    "forbidden", "Only the host who opened it can delete this game"
                )
                raise refusal if found else no_table()
            if table := self.tables.get(code):
                await held.enter_async_context(table.lock)
            await self.database.write(lambda connection: storage.delete(connection, code))
            if table:
                self._deleted(table)
            for other in self.tables.values():
                other.forget_rematch(code)
        self.on_news(access.room)

    @asynccontextmanager
    async def reseating(self, room: str) -> AsyncIterator[Callable[[Job[Any]], Awaitable[Any]]]:
        """Hold a room's tables still, and give a way to write what may reseat or delete its games.

        Those that are in play take up what was written, and tell it, when the block ends.
        """
        stored: dict[str, Seating | None] = {}
        async with self._shelf, AsyncExitStack() as held:
            tables = {c: table for c, table in self.tables.items() if table.seating.room == room}
            for table in tables.values():
                await held.enter_async_context(table.lock)
            followed = self.pads.followed()
            pads: set[str] = set()

            async def write(job: Job[Any]) -> Any:
                def whole(connection: Connection) -> tuple[Any, list[Listed]]:
                    pads.update(c for c in followed if rooms.of_game(connection, c) == room)
                    return job(connection), storage.listed(connection, tables)

                result, games = await self.database.write(whole)
                stored.update(dict.fromkeys(tables))
                stored.update({g.code: g.seating or tables[g.code].seating for g in games})
                return result

            try:
                yield write
            finally:
                for code, seating in stored.items():
                    table = tables[code]
                    if seating is None:
                        self._deleted(table)
                    elif seating.seats != table.seating.seats:
                        table.seating = table.seating.but(seats=seating.seats)
                        table.tell()
        await self.pads.retell(pads)

    def sweep(self, idle: float) -> None:
        """Let go of the tables that nobody has used for so many seconds."""
        since = self.clock.now() - idle
        for table in list(self.tables.values()):
            if not table.guests and not table.lock.locked() and table.used_at <= since:
                self._drop(table)

    async def keep_sweeping(self) -> None:
        """Sweep until cancelled."""
        while True:
            await self.clock.sleep(IDLE / 4)
            self.sweep(IDLE)

    async def close(self) -> None:
        """Stop the bots, and close the database."""
        for table in list(self.tables.values()):
            self._drop(table)
        self.runner.close()
        await self.database.close()

    async def _load(self, code: str) -> Table:
        if not is_code(code):
            raise no_table()
        if code not in self.tables:
            async with self._loading.setdefault(code, asyncio.Lock()):
                if code not in self.tables:
                    await self._unshelve(code)
        table = self.tables[code]
        table.used_at = self.clock.now()
        return table

    async def _unshelve(self, code: str) -> None:
        self._make_room()
        try:
            steps = await self.database.read(lambda db: storage.replay_steps(db, code))
            game = await replayed(steps, self.clock)
            # The seats are read last, since the game may have been renamed or deleted meanwhile.
            async with self._shelf:
                saved = await self.database.read(lambda db: storage.load(db, code, game))
                said = await self.database.read(lambda db: chat.latest(db, code))
                self.tables[code] = table = Table(self._services, saved, said)
        except RefusedError as error:
            if error.code == "damaged":
                self._damaged.add(code)
            raise
        self._damaged.discard(code)
        table.after_telling = self._after_telling(table)

    def _after_telling(self, table: Table) -> Callable[[], None]:
        """Wakes the bots, and tells the room of whatever shows in its list of games."""
        wake_bots, shown = BotTurns(table, self._thinking).wake, _summary(table)

        def told() -> None:
            nonlocal shown
            wake_bots()
            if (now := _summary(table)) != shown:
                shown = now
                self.on_news(table.seating.room)

        return told

    def _make_room(self) -> None:
        if len(self.tables) >= limits.TABLES_IN_MEMORY:
            self.sweep(IDLE / 12)
        if len(self.tables) >= limits.TABLES_IN_MEMORY:
            raise RefusedError("limit", "The server has all the tables it can hold: try again soon")

    def _drop(self, table: Table) -> None:
        table.close()
        self.tables.pop(table.code, None)

    def _deleted(self, table: Table) -> None:
        self._drop(table)
        for guest in table.guests:
            guest.dismiss("no_table", "This game has been deleted")


def _seat_of(access: Access, seating: Seating) -> int | None:
    return seating.seat_of(seating.key_for(access.member_id, access.caller.key))


def _summary(table: Table) -> object:
    return table.seating, len(table.game.results)
