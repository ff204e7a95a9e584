"""Getting into a room by its link: as someone new, as oneself again, or by a personal link.

These are jobs for the database. The link alone never makes a caller an existing member.
"""

from sqlite3 import Connection

from rookhouse.families.service import knock_model
from rookhouse.protocol.access import Access, Caller, Member
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import check_face, clean_name, name_key
from rookhouse.protocol.rooms import AtDoor, Door, Entered, Newcomer, Person, Returner
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.store import devices, members, people, rooms
from rookhouse.store.people import Player
from rookhouse.store.rooms import Room


def room_of(connection: Connection, link: AtDoor) -> Room:
    """The room that a link leads to, if it still does."""
    if personal := _personal(connection, link):
        return rooms.find(connection, personal.room)
    if link.join and (room := rooms.with_secret(connection, link.join)):
        return room
    raise RefusedError(
        "closed", "This link does not open a room. Ask your family for their latest one"
    )


def look(connection: Connection, link: AtDoor, caller: Caller) -> Door:
    """What the holder of a link is shown."""
    room, personal = room_of(connection, link), _personal(connection, link)
    inside = [d for d in devices.with_keys(connection, caller.keys) if d.room == room.code]
    waiting = [k for k in devices.knocks(connection, room.code) if k.key in caller.keys]
    unclaimed = members.unclaimed_names(connection, room.code)
    everyone = {key: Person(member=None, name=name) for key, name in unclaimed.items()}
    for member, name, keeper, face in members.every(connection, room.code):
        everyone[name_key(name)] = Person(member=member, name=name, keeper=keeper, face=face)
    return Door(
        room=room.code,
        name=room.name,
        people=[everyone[key] for key in sorted(everyone)],
        you=inside[0].member.name if inside else None,
        knock=knock_model(waiting[0]) if waiting else None,
        invited=personal.member.name if personal else None,
    )


def join(connection: Connection, newcomer: Newcomer, caller: Caller, label: str) -> Entered:
    """Become a new member. At the server's own keyboard, a room's first keeper too."""
    room = room_of(connection, newcomer).code
    name = members.free_name(connection, room, clean_name(newcomer.name))
    member = members.add(connection, room, name)._replace(face=check_face(newcomer.face))
    members.update(connection, room, member)
    return _enter(connection, room, member, caller, label)


def knock(connection: Connection, returner: Returner, caller: Caller, label: str) -> Entered:
    """Ask to be let in as someone who is known here. The server's own keyboard need not wait."""
    room = room_of(connection, returner).code
    if returner.member:
        member, name, *_ = members.find(connection, room, returner.member)
        who = Player(name, member)
    elif found := members.unclaimed_names(connection, room).get(name_key(returner.name or "")):
        who = Player(found)
    else:
        raise RefusedError("not_found", "Nobody of that name has played here: join as someone new")
    if caller.at_home:
        return _enter(connection, room, _member_for(connection, room, who), caller, label)
    _withdraw(connection, room, caller)
    token = new_token()
    waiting = devices.add_knock(connection, room, key_of(token), label, who.member, who.name)
    return Entered(
        room=room, member=who.member, name=who.name, token=token, knock=knock_model(waiting)
    )


def stop_knocking(connection: Connection, room: str, caller: Caller) -> None:
    """End this device's wait, so that nobody is asked about it or can let it in."""
    for waiting in devices.knocks(connection, room):
        if waiting.key in caller.keys:
            devices.delete_knock(connection, waiting.id)


def use_personal_link(connection: Connection, link: AtDoor, caller: Caller, label: str) -> Entered:
    """Trade a personal link for a device's token."""
    if not (personal := _personal(connection, link)):
        raise RefusedError("closed", "This personal link has been used, or is too old")
    room, member = personal.room, personal.member
    if all(d.link for d in devices.in_room(connection, room) if d.member.id == member.id):
        # `rookhouse rooms keeper` cannot do this, since a running server holds tables in memory.
        people.move(connection, room, Player(member.name), Player(member.name, member.id))
    devices.delete(connection, personal.id)
    return _enter(connection, room, member, caller, label)


def answer(connection: Connection, access: Access, knock_id: str, agree: bool) -> None:
    """Let a device in, or turn it away. For the member that it claims to be, or a keeper."""
    waiting = {knock.id: knock for knock in devices.knocks(connection, access.room)}
    if not (asked := waiting.get(knock_id)):
        raise RefusedError("stale", "That device is no longer waiting")
    access.check_keeps(or_member=asked.member)
    devices.delete_knock(connection, asked.id)
    if agree:
        member = _member_for(connection, access.room, Player(asked.name, asked.member))
        devices.add(connection, member.id, asked.key, asked.label)


def add_member(connection: Connection, room: str, name: str) -> Member:
    """A new member, who is given any games that were played here under their name."""
    member = members.add(connection, room, name)
    people.move(connection, room, Player(name), Player(name, member.id))
    return member


def _member_for(connection: Connection, room: str, who: Player) -> Member:
    if who.member:
        return members.find(connection, room, who.member)
    # Two devices may have asked for one name, and the other been let in first.
    return members.called(connection, room, who.name) or add_member(connection, room, who.name)


def _enter(
    connection: Connection, room: str, member: Member, caller: Caller, label: str
) -> Entered:
    if caller.at_home and not any(other.keeper for other in members.every(connection, room)):
        members.update(connection, room, member._replace(keeper=True))
    _withdraw(connection, room, caller)
    token = new_token()
    devices.add(connection, member.id, key_of(token), label)
    return Entered(room=room, member=member.id, name=member.name, token=token)


def _withdraw(connection: Connection, room: str, caller: Caller) -> None:
    """A browser has one cookie for a room, so what the old one stood for is of no more use."""
    stop_knocking(connection, room, caller)
    for device in devices.with_keys(connection, caller.cookies):
        if device.room == room:
            devices.delete(connection, device.id)


def _personal(connection: Connection, link: AtDoor) -> devices.Device | None:
    found = devices.with_keys(connection, [key_of(link.personal)] if link.personal else [])
    return found[0] if found and found[0].link else None
