"""Games against bots, at a table in this process.

They have a database of their own, since a server on the same data folder keeps its tables in
memory and must have its database alone.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

from filelock import BaseFileLock, FileLock, Timeout

from rookhouse.engine import Game
from rookhouse.errors import RookError
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.names import UNNAMED
from rookhouse.protocol.state import Speed
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.rules import Rules, preset, preset_names
from rookhouse.runtime.threads import open_registry
from rookhouse.store.games import Listed
from rookhouse.store.seating import Seat, Seating, check_bidding, check_level
from rookhouse.tables import history, plays
from rookhouse.tables.handlers import answer
from rookhouse.tables.registry import Registry
from rookhouse.tables.table import Table


class Wish(NamedTuple):
    """The game that was asked for. Whatever is None may be anything."""

    rules: Rules | None = None
    level: str | None = None
    name: str | None = None
    seat: int | None = None
    speed: Speed = "normal"
    #: Start afresh, even if an unfinished game fits.
    new: bool = False
    seed: int | None = None
    game: Game | None = None
    bidding: str | None = None


class HomeLine:
    """A `Line` to a table in this process."""

    at_home = True

    def __init__(self, folder: Path, registry: Registry) -> None:
        self._folder, self._registry = folder, registry
        self._lock: BaseFileLock | None = None
        self._code = ""
        self._table: Table
        self._guest: Guest
        #: What to tell the player first.
        self.remarks: list[str] = []

    async def frames(self) -> AsyncGenerator[str, None]:
        self._table = table = await self._registry.find(self._code)
        queue: asyncio.Queue[str] = asyncio.Queue()
        self._guest = guest = Guest(None, True, queue.put_nowait, lambda: None)
        guest.key = table.seating.seats[table.seating.owner].key
        guest.wants_events = True
        table.join(guest)
        try:
            while True:
                yield await queue.get()
        finally:
            table.leave(guest)

    async def send(self, text: str) -> None:
        await answer(self._table, self._guest, text)

    async def sheet(self) -> Any:
        return history.score_sheet(self._table.game, self._table.seating).model_dump()

    async def recap(self, number: int) -> Any:
        return history.recap(self._table.game, number, self._table.seating).model_dump()

    async def record(self) -> Any:
        return history.public_record(self._table.game, self._table.seating.names)

    def keep(self, token: str) -> None:
        """The one seat needs no token."""

    def move(self, code: str) -> None:
        if not self._take(code):
            raise RookError("That game is open in another terminal")

    def farewell(self, command: str) -> str:
        if self._table.game.winners:
            return "Thanks for playing."
        return f"Your game is saved. To go on with it, run: {command}"

    async def choose(self, wish: Wish) -> None:
        """Go on with the latest unfinished game that fits the wish, or else deal a new one."""
        fresh = wish.new or wish.game or wish.seed is not None
        games = await self._registry.listed(None)
        if not fresh and (table := await self._unfinished(games, wish)):
            seating = table.seating.but(speed=wish.speed)
            await table.store(seating.with_name(seating.owner, wish.name) if wish.name else seating)
            self.remarks.append("Going on with your saved game. For a new one, use --new.")
            return
        game = wish.game or Game(wish.rules or preset(preset_names()[0]))
        seating = Seating(
            seats=(Seat(),) * game.rules.players,
            level=check_level(wish.level),
            bidding=check_bidding(wish.bidding),
            owner=wish.seat or 0,
            speed=wish.speed,
            chat=False,
            prepared=bool(wish.game) or wish.seed is not None,
            seed=wish.seed,
        )
        if seating.owner >= game.rules.players:
            raise RookError(f"This game's seats run from 1 to {game.rules.players}")
        earlier = (old.seating.names[old.seating.owner] for old in games if old.seating)
        you = Seat(kind="human", name=wish.name or next(earlier, UNNAMED), key=key_of(new_token()))
        seating = seating.with_seat(seating.owner, you).started()
        self.move(await self._registry.open(seating, plays.begun(game, seating)))

    def let_go(self) -> None:
        """Let another terminal have the game."""
        if self._lock:
            self._lock.release()

    async def _unfinished(self, games: list[Listed], wish: Wish) -> Table | None:
        for code, name, _, seating, progress in games:
            if not seating or not progress or seating.status(bool(progress.winners)) != "playing":
                continue
            if wish.level not in (None, seating.level) or wish.seat not in (None, seating.owner):
                continue
            if wish.bidding not in (None, seating.bidding):
                continue
            if wish.rules and wish.rules.name != name:
                continue
            if not self._take(code):
                self.remarks.append(f"Your game of {name} is open in another terminal.")
                continue
            try:
                table = await self._registry.find(code)
            except RefusedError as error:
                if error.code != "damaged":
                    raise
                self.remarks.append(f"A saved game of {name} is damaged, and was passed over.")
                continue
            if wish.rules in (None, table.game.rules):
                return table
        return None

    def _take(self, code: str) -> bool:
        """Have a game alone, in place of the last. The system frees it however the process ends."""
        lock = FileLock(self._folder / f"{code}.lock", timeout=0)
        try:
            lock.acquire()
        except Timeout:
            return False
        except OSError as error:
            raise RookError(f"Cannot keep games in {self._folder}: {error.strerror}") from None
        self.let_go()
        self._lock, self._code = lock, code
        return True


@asynccontextmanager
async def home_line(folder: Path, wish: Wish) -> AsyncIterator[HomeLine]:
    """A line to the wished-for game. Every move is on the disk before it is shown."""
    try:
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise RookError(f"Cannot keep games in {folder}: {error.strerror}") from None
    registry = open_registry(folder / "games.db")
    line = HomeLine(folder, registry)
    try:
        await line.choose(wish)
        yield line
    finally:
        await registry.close()
        line.let_go()
