"""`rookhouse play`: the table in a terminal."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from rookhouse.cli.serve import Data
from rookhouse.cli.shared import say
from rookhouse.errors import RookError
from rookhouse.text import listed

if TYPE_CHECKING:
    from contextlib import AbstractAsyncContextManager

    from rookhouse.engine import Game
    from rookhouse.terminal.client import Client


class Speed(StrEnum):
    slow = "slow"
    normal = "normal"
    fast = "fast"
    instant = "instant"


def play(
    link: Annotated[
        str | None, Argument(metavar="[LINK]", help="A served table's link, to take a seat there.")
    ] = None,
    rules: Annotated[
        str | None, Option("--rules", metavar="RULES", help="A preset's name, or a rule file.")
    ] = None,
    level: Annotated[
        str | None, Option("--bot", metavar="LEVEL", help="The bots' level.  [default: the best]")
    ] = None,
    bidding: Annotated[
        str | None,
        Option(
            metavar="STYLE", help="How the bots bid: careful, steady or bold.  [default: steady]"
        ),
    ] = None,
    speed: Annotated[
        Speed | None, Option(help="The bots' speed.  [default: normal; instant with --plain]")
    ] = None,
    new: Annotated[bool, Option("--new", help="Start a game, though one is unfinished.")] = False,
    name: Annotated[str | None, Option(help="Your name at the table.")] = None,
    seat: Annotated[int | None, Option(min=1, max=6, help="Your seat, counting from 1.")] = None,
    watch: Annotated[bool, Option("--watch", help="Watch a served table without a seat.")] = False,
    plain: Annotated[
        bool, Option("--plain", help="Play line by line, for screen readers and pipes.")
    ] = False,
    record: Annotated[
        str | None, Option("--from", metavar="FILE", help="Play on from a record.")
    ] = None,
    seed: Annotated[int | None, Option(help="Fix a new game's deals and bots.")] = None,
    data: Data = None,
) -> None:
    """Play in this terminal: against bots, or at a served table. Quitting saves the game."""
    import asyncio

    from rookhouse.protocol.names import clean_name
    from rookhouse.rules import load_rules
    from rookhouse.store.folder import DataFolder
    from rookhouse.store.seating import check_bidding, check_level
    from rookhouse.terminal import visit
    from rookhouse.terminal.home import Wish
    from rookhouse.terminal.served import read_link

    plain = plain or not _has_screen()
    folder, seat = DataFolder(data).path, None if seat is None else seat - 1
    name = None if name is None else clean_name(name)
    if link is not None:
        own = {"rules": rules, "bot": level, "speed": speed, "from": record, "seed": seed}
        own |= {"bidding": bidding, "new": new or None}
        if given := [f"--{option}" for option, value in own.items() if value is not None]:
            raise RookError(f"A served table's host chooses its game: leave out {listed(given)}")
        stay = visit.at_server(folder, read_link(link), name, seat, watch)
    elif watch:
        raise RookError("Give the link of the table that you want to watch")
    elif rules is not None and record is not None:
        raise RookError("A record carries its own rules: leave out --rules")
    else:
        wish = Wish(
            rules=None if rules is None else load_rules(rules),
            level=None if level is None else check_level(level.strip().lower()),
            bidding=None if bidding is None else check_bidding(bidding.strip().lower()),
            name=name,
            seat=seat,
            speed=speed.value if speed else "instant" if plain else "normal",
            new=new,
            seed=seed,
            game=None if record is None else _read_game(record),
        )
        stay = visit.at_home(folder, wish)
    with suppress(KeyboardInterrupt):
        asyncio.run(
            _play(stay, plain, f'rookhouse play --data "{data}"' if data else "rookhouse play")
        )


async def _play(stay: AbstractAsyncContextManager[Client], plain: bool, command: str) -> None:
    import asyncio

    from rookhouse.terminal.visit import play_plain

    async with stay as client:
        with suppress(asyncio.CancelledError):  # Ctrl+C is one more way to quit.
            if plain:
                await play_plain(client, say)
            else:
                from rookhouse.terminal.screen.app import play_on_screen

                await play_on_screen(client)
        say(client.line.farewell(command))


def _has_screen() -> bool:
    streams = (sys.stdin, sys.stdout)
    return all(s and s.isatty() for s in streams) and os.environ.get("TERM") != "dumb"


def _read_game(file: str) -> Game:
    from rookhouse.record import MOST_FILE_BYTES, from_record, parse_record, split_records
    from rookhouse.text import decode, read_bytes

    (line, text), *more = split_records(decode(read_bytes(file, MOST_FILE_BYTES), MOST_FILE_BYTES))
    if more:
        raise RookError(f"The file holds {len(more) + 1} records: give one with a single game")
    return from_record(parse_record(text, line))
