"""Who may use a route. Each says so by needing one of these, or the server does not start."""

from typing import Annotated

from rookhouse.protocol.access import Access
from rookhouse.routes.context import TheCaller, TheContext
from rookhouse.routes.router import Needs
from rookhouse.tables.table import Table


async def anyone() -> None:
    """The answer holds nothing of a room that the caller is not in."""


async def in_room(context: TheContext, caller: TheCaller) -> Access:
    """The caller in their own room, or the one that `X-Room` names. The open room takes anyone."""
    return await context.families.admit(caller)


async def at_game(code: str, context: TheContext, caller: TheCaller) -> Access:
    """The same, in the room of the table or the pad that `{code}` names."""
    return await context.admit_to_game(caller, code)


InRoom = Annotated[Access, Needs(in_room)]
AtGame = Annotated[Access, Needs(at_game)]


async def _passphrase(access: InRoom) -> None:
    """In a room. A server asks for its passphrase as well."""


async def _table(code: str, context: TheContext, access: AtGame) -> Table:
    return await context.registry.find(code, access.guesser, access.caller.key)


#: The table that a route's `{code}` names.
TheTable = Annotated[Table, Needs(_table)]
#: For a route's `needs`.
ANYONE, IN_ROOM, PASSPHRASE = Needs(anyone), Needs(in_room), Needs(_passphrase)
