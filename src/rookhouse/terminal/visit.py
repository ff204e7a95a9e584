"""Gets a player to a table, and hands it to one of the two faces."""

import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from rookhouse.errors import RookError
from rookhouse.protocol.names import UNNAMED
from rookhouse.terminal.client import Client
from rookhouse.terminal.home import Wish, home_line
from rookhouse.terminal.plain import Plain, lines_of
from rookhouse.terminal.served import Link, ServedLine


@asynccontextmanager
async def at_home(data: Path, wish: Wish) -> AsyncIterator[Client]:
    """A seat in a game against bots."""
    async with (
        home_line(data / "terminal", wish) as line,
        Client(line, wish.name or UNNAMED, line.remarks) as client,
    ):
        yield client


@asynccontextmanager
async def at_server(
    data: Path, link: Link, name: str | None = None, seat: int | None = None, watch: bool = False
) -> AsyncIterator[Client]:
    """Your seat at a served table: the one that you had, or else a free one."""
    line = ServedLine(data / "terminal", link)
    if watch:
        line.link = line.link._replace(token=None)
    async with Client(line, name or UNNAMED) as client:
        if client.scene.you is not None and line.link.token:
            line.keep(line.link.token)
        elif not watch:
            try:
                if line.link.token:
                    raise RookError("Your seat has gone to another device")
                await _sit(client, name, seat)
            except RookError as error:
                client.remark(f"{error}. You are watching: see the menu, or type help.")
        yield client


async def _sit(client: Client, name: str | None, seat: int | None) -> None:
    seats = client.scene.table.seats
    if seat is None:
        free = [n for kind in ("empty", "bot") for n, s in enumerate(seats) if s.kind == kind]
        if not free:
            raise RookError("Every seat is taken")
        seat = free[0]
    if seat not in range(len(seats)):
        raise RookError(f"This table's seats run from 1 to {len(seats)}")
    await client.ask("sit", {"seat": seat, "name": name or f"{UNNAMED} {seat + 1}"})


async def play_plain(client: Client, say: Callable[[str], None]) -> None:
    """Play on the standard input and output."""
    source = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
    await Plain(client, lines_of(source), say, scripted=not (source and source.isatty())).run()
