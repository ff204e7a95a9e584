"""What a room's page is sent. Each query finds the room by an index, so others cost nothing."""

from sqlite3 import Connection

from rookhouse.pads.service import entry_of
from rookhouse.protocol.about import RoomName
from rookhouse.protocol.access import Access, Caller
from rookhouse.protocol.errors import no_table
from rookhouse.protocol.rooms import (
    Device,
    HouseRulesName,
    Resident,
    Room,
    RoomGame,
    RoomGames,
    RoomList,
)
from rookhouse.store import devices, games, house_rules, members, pads, rooms, statistics
from rookhouse.tables.listing import game_entry

_GAMES_AT_A_TIME = 30


def room_page(connection: Connection, access: Access, can_open: bool) -> Room:
    """The room, with its latest games."""
    room = rooms.find(connection, access.room)
    shown: dict[str, list[Device]] = {}
    for each in devices.in_room(connection, room.code):
        if access.keeps or each.member.id == access.member_id:
            this = each.key == access.device
            device = Device(id=each.id, label=each.label, seen=each.seen, link=each.link, this=this)
            shown.setdefault(each.member.id, []).append(device)
    return Room(
        **dict(room_games(connection, access)),
        code=room.code,
        name=room.name,
        closed=access.closed,
        can_open=can_open,
        link=room.link(),
        you=access.member_id,
        keeper=access.keeps,
        members=[
            Resident(**member._asdict(), devices=shown.get(member.id, []))
            for member in members.every(connection, room.code)
        ],
        rules=[
            HouseRulesName(id=rules_id, name=saved.rules.name, players=saved.rules.players)
            for rules_id, saved in house_rules.every(connection, room.code).items()
        ],
        statistics=statistics.totals(connection, room.code),
    )


def room_games(connection: Connection, access: Access, skip: int = 0) -> RoomGames:
    """Some of a room's tables and pads, after the newest `skip`."""
    latest = rooms.latest_games(connection, access.room, _GAMES_AT_A_TIME + 1, skip)
    shown, entries = latest[:_GAMES_AT_A_TIME], []
    for game in games.listed(connection, [code for code, pad in shown if not pad]):
        entry = game_entry(game, access)
        people = [entry.names[seat] for seat in game.seating.people] if game.seating else []
        entries.append(RoomGame(**dict(entry), people=people))
    for pad in pads.listed(connection, [code for code, pad in shown if pad]):
        yours = pad.member is not None and pad.member == access.member_id
        rights = {"yours": yours, "can_delete": yours or access.keeps}
        fields = dict(entry_of(connection, pad)) | rights
        entries.append(RoomGame(**fields, people=fields["names"]))
    entries.sort(key=lambda entry: -entry.updated)
    return RoomGames(games=entries, more=len(latest) > len(shown))


def invite(connection: Connection, access: Access, code: str) -> str:
    """The path that invites someone to a table or a pad."""
    code = code.lower()
    if rooms.of_game(connection, code) != access.room:
        raise no_table()
    page = f"/{'pad' if pads.listed(connection, [code]) else 't'}/{code}"
    return rooms.find(connection, access.room).link(page=page) if access.closed else page


def room_list(connection: Connection, caller: Caller) -> RoomList:
    """The rooms that a caller is a member of. The server's own keyboard has them all."""
    theirs = {each.room: each.member.name for each in devices.with_keys(connection, caller.keys)}
    found = (
        rooms.every(connection)
        if caller.at_home
        else [rooms.find(connection, code) for code in theirs]
    )
    names = [RoomName(code=room.code, name=room.name, you=theirs.get(room.code)) for room in found]
    return RoomList(rooms=names, can_add=caller.at_home)


def room_in_use(connection: Connection, access: Access) -> RoomName | None:
    """The room to tell a page of. Someone who only plays alone at home is told of none."""
    if not access.inside:
        return None
    if not (access.closed or access.member or members.every(connection, access.room)):
        return None
    name = rooms.find(connection, access.room).name
    you, face = (access.member.name, access.member.face) if access.member else (None, None)
    return RoomName(code=access.room, name=name, you=you, face=face)
