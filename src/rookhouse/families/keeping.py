"""What keepers do to a room, and members to themselves. These are jobs for the database."""

from sqlite3 import Connection

from rookhouse.families import door
from rookhouse.protocol import limits
from rookhouse.protocol.access import FIRST_ROOM, Access, Member
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import check_face, clean_name, name_key
from rookhouse.protocol.rooms import MemberChange, RoomChange
from rookhouse.protocol.tokens import new_secret
from rookhouse.store import devices, members, people, rooms
from rookhouse.store.people import Player
from rookhouse.text import quoted


def room_name(typed: str) -> str:
    """A room's name, fit to show."""
    return clean_name(typed, limits.ROOM_NAME_LENGTH)


def change_room(connection: Connection, access: Access, change: RoomChange, can_open: bool) -> None:
    """Rename a room, close it, or open it again."""
    access.check_keeps()
    room = rooms.find(connection, access.room)
    if change.closed is False and not can_open:
        raise RefusedError("illegal", "This room is always closed")
    if change.closed is not None:
        room = room._replace(closed=change.closed)
    if change.name is not None:
        room = room._replace(name=room_name(change.name))
    rooms.update(connection, room)


def can_open(room: str, all_closed: bool) -> bool:
    """Only the first room is ever open, since only it can be used without naming a room."""
    return room == FIRST_ROOM and not all_closed


def replace_link(connection: Connection, access: Access) -> str:
    """End every invitation that is out, and return the new link. Members stay."""
    access.check_keeps()
    room = rooms.find(connection, access.room)._replace(secret=new_secret())
    rooms.update(connection, room)
    devices.void_invitations(connection, room.code)
    return room.link()


def delete_room(connection: Connection, access: Access) -> None:
    """Remove a room with all that it holds."""
    access.check_keeps()
    rooms.delete(connection, access.room)


def change_member(
    connection: Connection, access: Access, member_id: str, change: MemberChange
) -> None:
    """Rename a member in all their games, change their face, or say whether they are a keeper."""
    access.check_keeps(or_member=member_id if change.keeper is None else None)
    member = members.find(connection, access.room, member_id)
    if change.keeper is False:
        _check_a_keeper_stays(connection, access, member)
    if change.keeper is not None:
        member = member._replace(keeper=change.keeper)
    if change.face is not None:
        member = member._replace(face=check_face(change.face))
    if change.name is not None:
        name = clean_name(change.name)
        taken = members.unclaimed_names(connection, access.room).keys() - {name_key(member.name)}
        if name_key(name) in taken:
            raise RefusedError(
                "illegal", f"Someone has already played here as {quoted(name)}: add an initial"
            )
        member = member._replace(name=name)
        people.move(connection, access.room, _player(member), _player(member))
    members.update(connection, access.room, member)


def add_member(connection: Connection, access: Access, name: str) -> Member:
    """Add someone who has no device yet."""
    access.check_keeps()
    return door.add_member(connection, access.room, clean_name(name))


def remove_member(connection: Connection, access: Access, member_id: str) -> str:
    """Shut a member out. They know the link, so it is replaced: this returns the new one."""
    link = replace_link(connection, access)
    member = members.find(connection, access.room, member_id)
    _check_a_keeper_stays(connection, access, member)
    people.release(connection, access.room, _player(member))
    members.delete(connection, member.id)
    return link


def merge_members(connection: Connection, access: Access, member_id: str, into: str) -> None:
    """Make one member of someone who joined twice."""
    access.check_keeps()
    old, new = (members.find(connection, access.room, each) for each in (member_id, into))
    if old == new:
        raise RefusedError("illegal", "Choose two different members")
    people.merge(connection, access.room, _player(old), _player(new))
    devices.hand_over(connection, old.id, new.id)
    members.delete(connection, old.id)
    both = new._replace(keeper=old.keeper or new.keeper, face=new.face or old.face)
    members.update(connection, access.room, both)


def personal_link(connection: Connection, access: Access, member_id: str) -> str:
    """A link that lets one device in as a member, with nobody asked."""
    access.check_keeps(or_member=member_id)
    member = members.find(connection, access.room, member_id)
    return rooms.find(connection, access.room).link(devices.add_link(connection, member.id))


def forget_device(connection: Connection, access: Access, device_id: str) -> None:
    """Shut out one device, or end an unused personal link."""
    found = {device.id: device for device in devices.in_room(connection, access.room)}
    if not (device := found.get(device_id)):
        raise RefusedError("not_found", "There is no such device: it may have been signed out")
    access.check_keeps(or_member=device.member.id)
    devices.delete(connection, device.id)


def mend_name(connection: Connection, access: Access, old: str, typed: str) -> int:
    """Mend a name that is no member's, and say how many games had it.

    Giving it to a member gives them its seats too, so that takes a keeper.
    """
    new = Player(clean_name(typed))
    if member := members.called(connection, access.room, new.name):
        access.check_keeps()
        new = _player(member)
    if games := people.move(connection, access.room, Player(old), new):
        return games
    if members.called(connection, access.room, old):
        raise RefusedError("illegal", f"{quoted(old)} is a member: change that on the room's page")
    raise RefusedError("not_found", f"Nobody called {quoted(old)} has played here")


def _check_a_keeper_stays(connection: Connection, access: Access, going: Member) -> None:
    if [each for each in members.every(connection, access.room) if each.keeper] == [going]:
        raise RefusedError("illegal", "The room needs a keeper: make someone else one first")


def _player(member: Member) -> Player:
    return Player(member.name, member.id)
