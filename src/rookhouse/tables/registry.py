"""All the tables of a data folder: opening them, finding them, and letting idle ones go."""

import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack
from weakref import WeakValueDictionary

from rookhouse.engine import Game
from rookhouse.pads.service import PadService
from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError, no_table
from rookhouse.protocol.games import GameEntry
from rookhouse.protocol.names import clean_name
from rookhouse.protocol.tokens import is_code, key_of, new_code
from rookhouse.store import games as storage
from rookhouse.store import pads as pad_storage
from rookhouse.store import statistics
from rookhouse.store.database import Database
from rookhouse.store.games import Listed, Progress, Saved
from rookhouse.store.house_rules import HouseRules
from rookhouse.store.seating import Seating
from rookhouse.tables.bot_turns import BotTurns
from rookhouse.tables.opening import replayed
from rookhouse.tables.services import Clock, Runner, Services
from rookhouse.tables.table import Table
from rookhouse.text import quoted

#: Seconds after which a table with nobody at it leaves memory.
IDLE = 120.0
_NO_PROGRESS = Progress(0, 0, None, (), ())


class Registry:
    """The tables. An `address` is the caller's, for limits; None is the server's own machine."""

    def __init__(self, database: Database, clock: Clock, runner: Runner) -> None:
        self.database, self.clock, self.runner = database, clock, runner
        self.house_rules = HouseRules(database)
        self.openings = limits.Allowances(limits.OPENINGS, clock.now)
        self.tables: dict[str, Table] = {}
        self._services = Services(database, clock, runner, self.openings)
        self._thinking: set[object] = set()
        self._wrong_codes = limits.Allowances(limits.WRONG_CODES, clock.now)
        self.pads = PadService(self.database, self._wrong_codes)
        self._damaged: set[str] = set()
        #: Held to bring a table into memory, and to change games that may not be there.
        self._shelf = asyncio.Lock()
        #: For each game, held while it is replayed.
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(self, seating: Seating, game: Game) -> str:
        """Store a new table, and return its code. It comes into memory when someone joins."""
        saved = Saved(new_code(), 1, seating, game)
        await self.database.write(lambda connection: storage.insert(connection, saved))
        return saved.code

    async def find(self, code: str, address: str | None = None, key: str | None = None) -> Table:
        """A table by its code. An address that keeps guessing is refused, unless it has a seat."""
        try:
            table = await self._load(code.lower())
        except RefusedError as error:
            if error.code in ("no_table", "damaged"):
                self._wrong_codes.spend(address)
            raise
        if table.seating.seat_of(key) is None:
            self._wrong_codes.check(address)
        return table

    async def listed(self, codes: list[str] | None) -> list[Listed]:
        """Some stored games, or for None all, newest first."""
        return await self.database.read(lambda connection: storage.listed(connection, codes))

    async def my_games(self, tokens: Mapping[str, str], everything: bool) -> list[GameEntry]:
        """The games that these tokens open, or with `everything` all, newest first."""
        keys = {code: key_of(token) for code, token in tokens.items() if is_code(code)}
        games = []
        for code, name, updated, seating, progress in await self.listed(
            None if everything else list(keys)
        ):
            seat = seating.seat_of(keys.get(code)) if seating else None
            if seat is None and not everything:
                continue
            damaged = progress is None or code in self._damaged
            progress = progress or _NO_PROGRESS
            status = seating.status(bool(progress.winners)) if seating else "abandoned"
            playing = status == "playing" and not damaged
            games.append(
                GameEntry(
                    code=code,
                    rules_name=name,
                    status=status,
                    names=seating.names if seating else [],
                    scores=progress.scores,
                    winners=progress.winners,
                    hands_done=progress.hands_done,
                    updated=updated,
                    seat=seat,
                    your_turn=playing and seat is not None and seat == progress.turn,
                    can_delete=everything or (seating is not None and seat == seating.owner),
                    damaged=damaged,
                )
            )
        return games

    async def abandon(self, table: Table, key: str | None, anyone: bool) -> None:
        """End a game without a winner, for its host. Its finished hands are kept."""
        async with table.lock:
            if not anyone and table.seating.seat_of(key) not in (table.host, table.seating.owner):
                raise RefusedError("forbidden", "Only the host can abandon this game")
            if table.status == "finished":
                raise RefusedError("illegal", "This game is already finished")
            if table.status != "abandoned":
                await table.store(table.seating.but(stage="abandoned"), table.game)
                table.request = None
                table.tell("The game was abandoned.")

    async def delete(self, code: str, key: str | None, anyone: bool, address: str | None) -> None:
        """Remove a game for good, even a damaged one. A stand-in host may not."""
        code = code.lower()
        async with self._shelf, AsyncExitStack() as held:
            found = await self.listed([code])
            seating = found[0].seating if found else None
            if not found or not (anyone or (seating and seating.seat_of(key) == seating.owner)):
                self._wrong_codes.spend(address)
                refusal = RefusedError(
                    "forbidden", "Only the host who opened it can delete this game"
                )
                raise refusal if found else no_table()
            if table := self.tables.get(code):
                await held.enter_async_context(table.lock)
            await self.database.write(lambda connection: storage.delete(connection, code))
            if table:
                self._drop(table)
                for guest in table.guests:
                    guest.dismiss("no_table", "This game has been deleted")

    async def rename(self, old: str, new: str) -> int:
        """Mend a name in every game, stored or in play. Returns how many games had it."""
        new = clean_name(new)
        async with self._shelf, AsyncExitStack() as held:
            tables = [
                table
                for table in self.tables.values()
                if statistics.renamed(table.seating, old, new) is not table.seating
            ]
            for table in tables:
                await held.enter_async_context(table.lock)
            pads, games = await self.database.write(
                lambda db: (pad_storage.rename(db, old, new), statistics.rename(db, old, new))
            )
            if not games:
                raise RefusedError("not_found", f"Nobody called {quoted(old)} has played here")
            for table in tables:
                table.seating = statistics.renamed(table.seating, old, new)
                table.tell()
        await self.pads.retell(pads)
        return games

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
                self.tables[code] = table = Table(self._services, saved)
        except RefusedError as error:
            if error.code == "damaged":
                self._damaged.add(code)
            raise
        self._damaged.discard(code)
        table.after_telling = BotTurns(table, self._thinking).wake

    def _make_room(self) -> None:
        if len(self.tables) >= limits.TABLES_IN_MEMORY:
            self.sweep(IDLE / 12)
        if len(self.tables) >= limits.TABLES_IN_MEMORY:
            raise RefusedError("limit", "The server has all the tables it can hold: try again soon")

    def _drop(self, table: Table) -> None:
        table.close()
        self.tables.pop(table.code, None)
