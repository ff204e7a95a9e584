"""What proves membership: devices, personal links, and the knocks of devices that wait.

Only the keys of their tokens are stored. A personal link is a device that expires.
"""

import secrets
import time
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from rookhouse.protocol import limits
from rookhouse.protocol.access import Member
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.tokens import key_of, new_code, new_secret

_DAY = 24 * 60 * 60


class Device(NamedTuple):
    """A device with its member. `link` says that it is a personal link."""

    id: str
    key: str
    label: str
    seen: float
    link: bool
    room: str
    member: Member


class Knock(NamedTuple):
    """A device that asks to be a member, or with no `member`, whoever played under a name."""

    id: str
    key: str
    label: str
    member: str | None
    name: str
    number: int


def with_keys(connection: Connection, keys: Sequence[str]) -> list[Device]:
    """The devices that have these keys, newest first."""
    return _where(connection, f"key IN ({', '.join('?' * len(keys))})", *keys) if keys else []


def in_room(connection: Connection, room: str) -> list[Device]:
    """The devices of a room's members, newest first."""
    return _where(connection, "room = ?", room)


def add(
    connection: Connection, member: str, key: str, label: str, expires: float | None = None
) -> None:
    """Let a device in. Past the limit, the member's least lately used makes way."""
    now = time.time()
    connection.execute("DELETE FROM devices WHERE member = ? AND expires <= ?", (member, now))
    row = key, new_code(), member, label, now, expires
    connection.execute("INSERT INTO devices VALUES (?, ?, ?, ?, ?, ?)", row)
    connection.execute(
        "DELETE FROM devices WHERE key IN (SELECT key FROM devices "
        "WHERE member = ? AND (expires IS NULL) = ? ORDER BY seen DESC LIMIT -1 OFFSET ?)",
        (member, expires is None, limits.DEVICES),
    )


def add_link(connection: Connection, member: str) -> str:
    """The secret of a new personal link."""
    secret = new_secret()
    add(connection, member, key_of(secret), "Personal link", time.time() + limits.LINK_DAYS * _DAY)
    return secret


def unseen_today(connection: Connection, key: str) -> bool:
    """Whether a device's use is due to be noted."""
    query = "SELECT 1 FROM devices WHERE key = ? AND seen < ?"
    return connection.execute(query, (key, time.time() - _DAY)).fetchone() is not None


def touch(connection: Connection, key: str) -> None:
    """Note that a device is in use."""
    connection.execute("UPDATE devices SET seen = ? WHERE key = ?", (time.time(), key))


def delete(connection: Connection, device: str) -> None:
    """Forget a device."""
    connection.execute("DELETE FROM devices WHERE id = ?", (device,))


def hand_over(connection: Connection, member: str, to: str) -> None:
    """Make one member's devices another's."""
    connection.execute("UPDATE devices SET member = ? WHERE member = ?", (to, member))


def void_invitations(connection: Connection, room: str) -> None:
    """End a room's knocks, and its personal links that are still unused."""
    connection.execute("DELETE FROM knocks WHERE room = ?", (room,))
    connection.execute(
        "DELETE FROM devices WHERE expires IS NOT NULL "
        "AND member IN (SELECT id FROM members WHERE room = ?)",
        (room,),
    )


def knocks(connection: Connection, room: str) -> list[Knock]:
    """Those that wait at a room's door, oldest first."""
    rows = connection.execute(
        "SELECT id, key, label, member, name, number FROM knocks "
        "WHERE room = ? AND asked > ? ORDER BY asked",
        (room, time.time() - _DAY),
    )
    return list(map(Knock._make, rows))


def add_knock(
    connection: Connection, room: str, key: str, label: str, member: str | None, name: str
) -> Knock:
    """Have a device wait, with a number that no other there shows."""
    now = time.time()
    connection.execute("DELETE FROM knocks WHERE room = ? AND asked <= ?", (room, now - _DAY))
    shown = {knock.number for knock in knocks(connection, room)}
    if len(shown) >= limits.KNOCKS_WAITING:
        raise RefusedError("limit", "Too many are waiting to be let in: ask a keeper to answer")
    number = secrets.choice([number for number in range(10, 100) if number not in shown])
    knock = Knock(new_code(), key, label, member, name, number)
    connection.execute("INSERT INTO knocks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*knock, room, now))
    return knock


def delete_knock(connection: Connection, knock: str) -> None:
    """Forget a knock."""
    connection.execute("DELETE FROM knocks WHERE id = ?", (knock,))


def _where(connection: Connection, condition: str, *values: str) -> list[Device]:
    rows = connection.execute(
        "SELECT devices.id, key, label, seen, expires, room, member, name, keeper, face "
        f"FROM devices JOIN members ON members.id = member WHERE {condition} "
        "AND (expires IS NULL OR expires > ?) ORDER BY devices.rowid DESC",
        (*values, time.time()),
    )
    return [
        Device(device, key, label, seen, bool(expires), room, Member(who, name, bool(keeps), face))
        for device, key, label, seen, expires, room, who, name, keeps, face in rows
    ]
