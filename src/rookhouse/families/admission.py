"""The one place that decides whether a caller is let into a room."""

from sqlite3 import Connection

from rookhouse.protocol.access import FIRST_ROOM, Access, Caller, shut_out
from rookhouse.store import devices, rooms


def admit(connection: Connection, caller: Caller, room: str | None, all_closed: bool) -> Access:
    """Let a caller into a room, or refuse.

    With no room named, it is the one that they ask for, else the one that they last entered, else
    the first.
    """
    theirs = devices.with_keys(connection, caller.keys)
    # A token that was sent on purpose speaks before a cookie.
    theirs.sort(key=lambda device: device.key != caller.key)
    found = rooms.find(
        connection, room or caller.room or (theirs[0].room if theirs else FIRST_ROOM)
    )
    access = Access(caller, found.code, found.closed or all_closed)
    for device in theirs:
        if device.room == found.code:
            return access._replace(member=device.member, device=device.key)
    if access.closed and not caller.at_home:
        raise shut_out()
    return access
