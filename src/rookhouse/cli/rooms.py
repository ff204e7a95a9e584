"""`rookhouse rooms`: the rooms of a data folder, and the way back into one."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rookhouse.cli.serve import Data
from rookhouse.cli.shared import say
from rookhouse.errors import RookError
from rookhouse.text import counted, listed, quoted

if TYPE_CHECKING:
    from sqlite3 import Connection

    from rookhouse.store.rooms import Room

rooms_app = typer.Typer(name="rooms", rich_markup_mode=None)

Address = Annotated[
    str | None,
    typer.Option(metavar="URL", help="The server's address, to put at the start of links."),
]


@rooms_app.callback(invoke_without_command=True)
def show(context: typer.Context, data: Data = None, address: Address = None) -> None:
    """List the families' rooms with their links. All of these are safe while people play."""
    if context.invoked_subcommand:
        if data or address:
            raise RookError(f"Put --data and --address after {quoted(context.invoked_subcommand)}")
        return
    from rookhouse.store import members, rooms

    start = _start(data, address)
    with _database(data) as connection:
        for room in rooms.every(connection):
            everyone = members.every(connection, room.code)
            keepers = [member.name for member in everyone if member.keeper]
            kept = f"kept by {listed(keepers)}" if keepers else "with no keeper"
            say(f"{room.name} ({room.code}): {counted(len(everyone), 'member')}, {kept}")
            say(f"  {start}{room.link()}")
    _explain(start)


@rooms_app.command()
def new(
    name: Annotated[str, typer.Argument(help="What the family calls its room.")],
    keeper: Annotated[str, typer.Option(metavar="NAME", help="Who will look after it.")],
    data: Data = None,
    address: Address = None,
) -> None:
    """Make a room for another family, and print its keeper's personal link."""
    from rookhouse.families.keeping import room_name
    from rookhouse.store import rooms

    start = _start(data, address)
    with _database(data) as connection:
        lines = _keeper_link(connection, rooms.add(connection, room_name(name)), keeper, start)
    say(lines)
    _explain(start)


@rooms_app.command()
def keeper(
    name: Annotated[str, typer.Argument(help="A member, or someone to add.")],
    room: Annotated[
        str | None, typer.Option(help="A room's code or name. Needed if there are several.")
    ] = None,
    data: Data = None,
    address: Address = None,
) -> None:
    """Make someone a keeper, and print a personal link: for a new keeper, or a lost device."""
    start = _start(data, address)
    with _database(data) as connection:
        lines = _keeper_link(connection, _chosen(connection, room), name, start)
    say(lines)
    _explain(start)


def _keeper_link(connection: Connection, room: Room, name: str, start: str) -> str:
    from rookhouse.protocol import limits
    from rookhouse.protocol.names import clean_name
    from rookhouse.store import devices, members

    name = clean_name(name)
    known = members.called(connection, room.code, name)
    member = known or members.add(connection, room.code, name)
    members.update(connection, room.code, member._replace(keeper=True))
    return (
        f"{member.name}{'' if known else ', a new member,'} is a keeper of {room.name}. "
        f"This link is theirs alone. It works once, within {limits.LINK_DAYS} days:\n"
        f"  {start}{room.link(devices.add_link(connection, member.id))}"
    )


def _chosen(connection: Connection, wanted: str | None) -> Room:
    from rookhouse.protocol.names import name_key
    from rookhouse.store import rooms

    found = rooms.every(connection)
    if wanted is not None:
        found = [room for room in found if name_key(wanted) in (room.code, name_key(room.name))]
    if not found:
        raise RookError(f"There is no room {quoted(wanted)}: `rookhouse rooms` lists them")
    if found[1:]:
        raise RookError("Say which room, with --room and a code that `rookhouse rooms` lists")
    return found[0]


def _start(data: Path | None, address: str | None) -> str:
    from rookhouse.store.folder import DataFolder
    from rookhouse.web.settings import check_public_url

    return check_public_url(address) if address else DataFolder(data).address() or ""


def _explain(start: str) -> None:
    if not start:
        say("Put the server's address in front of each link, or give it with --address.")
    elif start.startswith("http://127.0.0.1"):
        say("That address works only on this computer. Give another with --address.")


@contextmanager
def _database(data: Path | None) -> Iterator[Connection]:
    """One transaction."""
    import sqlite3

    from rookhouse.store.database import connect
    from rookhouse.store.folder import DataFolder

    folder = DataFolder(data)
    if not folder.database.is_file():
        raise RookError(f"There are no rooms in {folder.path}: start `rookhouse serve` first")
    try:
        with closing(connect(folder.database)) as connection, connection:
            connection.execute("PRAGMA busy_timeout = 10000")
            connection.execute("BEGIN IMMEDIATE")
            yield connection
    except sqlite3.Error as error:
        raise RookError(f"Cannot use {folder.database}: {error}") from None
