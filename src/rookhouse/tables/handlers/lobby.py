"""Messages that fill the seats and start a game."""

from rookhouse.engine import Game
from rookhouse.protocol.client_messages import Rematch, SetSeat, Sit, Stand, Start, Swap
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.names import check_face, clean_name
from rookhouse.protocol.tokens import key_of, new_code, new_token
from rookhouse.store.games import Saved, listed
from rookhouse.store.seating import Seat, Seating, check_bidding, check_level
from rookhouse.tables import plays
from rookhouse.tables.handlers.checks import during, hosting, seated
from rookhouse.tables.table import Table


async def sit(table: Table, guest: Guest, sent: Sit) -> None:
    """Take an empty seat or a bot's, or move to one in the lobby."""
    during(table, "lobby", "playing")
    mine = table.seating.seat_of(guest.key)
    seat = sent.seat if sent.seat is not None else _free_seat(table) if mine is None else mine
    wanted = table.seating.check_seat(seat)
    if wanted.kind == "human" and mine != seat:
        raise RefusedError("forbidden", f"{wanted.name} has that seat")
    if table.status == "playing" and guest.looked_at not in (None, seat):
        raise RefusedError("forbidden", "You have seen another seat's cards in this game")
    if mine is None:
        await _join(table, guest, seat, sent)
        return
    seating = table.seating.swapped(mine, seat)
    if sent.name:
        seating = seating.with_name(seat, clean_name(sent.name))
    if sent.face is not None:
        seating = seating.with_changed(seat, face=check_face(sent.face))
    await _reseat(table, seating)


def _free_seat(table: Table) -> int:
    kinds = [seat.kind for seat in table.seating.seats]
    for kind in ("empty", "bot"):
        if kind in kinds:
            return kinds.index(kind)
    raise RefusedError("forbidden", "Every seat is taken. You can stay and watch")


async def _join(table: Table, guest: Guest, seat: int, sent: Sit) -> None:
    name, token = clean_name(sent.name or (guest.member.name if guest.member else "")), new_token()
    face = check_face(sent.face) or (guest.member.face if guest.member else None)
    person = Seat(kind="human", face=face, key=key_of(token), member=guest.member_id)
    replaced = table.seating.names[seat]
    await table.store(table.seating.with_seat(seat, person).with_name(seat, name))
    table.give(guest, token)
    table.tell(f"{name} took over from {replaced}." if table.status == "playing" else None)


async def stand(table: Table, guest: Guest, sent: Stand) -> None:
    """Give up one's seat in the lobby."""
    seat = seated(table, guest)
    during(table, "lobby")
    if table.seating.people == [seat]:
        raise RefusedError("forbidden", "You are the only person here, so the table needs you")
    await _reseat(table, table.seating.with_seat(seat, Seat()))


async def swap(table: Table, guest: Guest, sent: Swap) -> None:
    """Change two seats over, to pick partners."""
    hosting(table, guest)
    during(table, "lobby")
    table.seating.check_seat(sent.seat)
    table.seating.check_seat(sent.other)
    await _reseat(table, table.seating.swapped(sent.seat, sent.other))


async def set_seat(table: Table, guest: Guest, sent: SetSeat) -> None:
    """Put a bot in a seat, or empty it. A person who is here keeps theirs, as does the owner."""
    hosting(table, guest)
    during(table, "lobby")
    seating = table.seating
    seat = seating.check_seat(sent.seat)
    if sent.seat in table.guests.connected(seating):
        raise RefusedError("forbidden", f"{seat.name} has that seat")
    if sent.seat == seating.owner:
        raise RefusedError("forbidden", f"{seat.name} opened this table, so that seat is kept")
    cleared = f"{seat.name}'s seat was cleared." if seat.kind == "human" else None
    if sent.level is None:
        if sent.bidding is not None:
            raise RefusedError("bad_message", 'A bot needs a "level" as well as its "bidding"')
        await _reseat(table, seating.with_seat(sent.seat, Seat()), cleared)
    else:
        bidding = check_bidding(sent.bidding, seating.bidding)
        seating = seating.with_bot(sent.seat, check_level(sent.level), bidding)
        await _reseat(table, seating, cleared)


async def start(table: Table, guest: Guest, sent: Start) -> None:
    """Fill the empty seats with bots, and deal."""
    hosting(table, guest)
    during(table, "lobby")
    level = table.seating.level if sent.level is None else check_level(sent.level)
    bidding = check_bidding(sent.bidding, table.seating.bidding)
    seating = table.seating.but(level=level, bidding=bidding).started()
    await table.change(seating, plays.begun(table.game, seating))


async def rematch(table: Table, guest: Guest, sent: Rematch) -> None:
    """Open a new table with the same seats and tokens."""
    name = table.seating.names[seated(table, guest)]
    if table.status not in ("finished", "abandoned"):
        raise RefusedError("illegal", "This game is not over yet")
    old, services = table.seating, table.services
    earlier = [old.rematch] if old.rematch else []
    if await services.database.read(lambda connection: listed(connection, earlier)):
        return
    services.openings.spend(guest.address)
    seats = tuple(seat.but(stand_in=False, spells=(), since=0) for seat in old.seats)
    fresh = old.but(seats=seats, prepared=False, lesson=False, seed=None, rematch=None, claims={})
    seating = fresh.but(first_game=old.first_game or table.code, ended_by=None).started()
    new = Saved(new_code(), 1, seating, plays.begun(Game(table.game.rules), seating))
    await table.store(old.but(rematch=new.code), new=new)
    table.tell(f"{name} started a rematch.")


async def _reseat(table: Table, seating: Seating, notice: str | None = None) -> None:
    """Store a change of seats in the lobby."""
    if seating.owner not in seating.people:
        seating = seating.but(
            owner=table.host if table.host in seating.people else seating.people[0]
        )
    host = table.seating.seats[table.host].key
    await table.store(seating)
    left = seating.seat_of(host) is None
    table.tell(f"{seating.names[table.host]} is now the host." if left else notice)
