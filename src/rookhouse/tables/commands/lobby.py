"""Messages that fill the seats and start a game."""

from rookhouse.engine import Game
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.names import clean_name
from rookhouse.protocol.tokens import key_of, new_code, new_token
from rookhouse.store.games import Saved
from rookhouse.store.seating import Seat, Seating, check_level
from rookhouse.tables import plays
from rookhouse.tables.commands.base import Command, during, hosting, seated
from rookhouse.tables.table import Table


class Sit(Command):
    """Take an empty seat or a bot's, or move to one in the lobby."""

    seat: int
    name: str | None = None

    async def run(self, table: Table, guest: Guest) -> None:
        during(table, "lobby", "playing")
        wanted, mine = table.seating.check_seat(self.seat), table.seating.seat_of(guest.key)
        if wanted.kind == "human" and mine != self.seat:
            raise RefusedError("forbidden", f"{wanted.name} has that seat")
        if table.status == "playing" and guest.looked_at not in (None, self.seat):
            raise RefusedError("forbidden", "You have seen another seat's cards in this game")
        if mine is None:
            await self._join(table, guest, wanted)
            return
        seating = table.seating.swapped(mine, self.seat)
        if self.name:
            seating = seating.with_name(self.seat, clean_name(self.name))
        await _reseat(table, seating)

    async def _join(self, table: Table, guest: Guest, replaced: Seat) -> None:
        name, token = clean_name(self.name or ""), new_token()
        person = Seat(kind="human", key=key_of(token), since=len(table.game.results))
        await table.store(table.seating.with_seat(self.seat, person).with_name(self.seat, name))
        guest.key = person.key
        guest.tell("token", token=token)
        if table.request and table.request.asker is guest:
            table.request = None
        table.tell(f"{name} took over from {replaced.name}." if table.status == "playing" else None)


class Stand(Command):
    """Give up one's seat in the lobby."""

    async def run(self, table: Table, guest: Guest) -> None:
        seat = seated(table, guest)
        during(table, "lobby")
        if table.seating.people == [seat]:
            raise RefusedError("forbidden", "You are the only person here, so the table needs you")
        await _reseat(table, table.seating.with_seat(seat, Seat()))


class Swap(Command):
    """Change two seats over, to pick partners."""

    seat: int
    other: int

    async def run(self, table: Table, guest: Guest) -> None:
        hosting(table, guest)
        during(table, "lobby")
        table.seating.check_seat(self.seat)
        table.seating.check_seat(self.other)
        await _reseat(table, table.seating.swapped(self.seat, self.other))


class SetSeat(Command):
    """Put a bot in a seat, or empty it. A person who is here keeps theirs."""

    seat: int
    level: str | None = None

    async def run(self, table: Table, guest: Guest) -> None:
        hosting(table, guest)
        during(table, "lobby")
        seating = table.seating
        seat = seating.check_seat(self.seat)
        if self.seat in table.guests.connected(seating):
            raise RefusedError("forbidden", f"{seat.name} has that seat")
        if self.level is None:
            await _reseat(table, seating.with_seat(self.seat, Seat()))
        else:
            await _reseat(table, seating.with_bot(self.seat, check_level(self.level)))


class Start(Command):
    """Fill the empty seats with bots, and deal."""

    level: str | None = None

    async def run(self, table: Table, guest: Guest) -> None:
        hosting(table, guest)
        during(table, "lobby")
        level = table.seating.level if self.level is None else check_level(self.level)
        seating = table.seating.but(level=level).started()
        await table.change(seating, plays.begun(table.game, seating))


class Rematch(Command):
    """Open a new table with the same seats and tokens."""

    async def run(self, table: Table, guest: Guest) -> None:
        name = table.seating.names[seated(table, guest)]
        if table.status not in ("finished", "abandoned"):
            raise RefusedError("illegal", "This game is not over yet")
        old = table.seating
        if old.rematch and await table.registry.listed([old.rematch]):
            return
        table.registry.openings.spend(guest.address)
        seats = tuple(seat.but(stand_in=False, since=0) for seat in old.seats)
        fresh = old.but(seats=seats, prepared=False, lesson=False, seed=None, rematch=None)
        seating = fresh.started()
        new = Saved(new_code(), 1, seating, plays.begun(Game(table.game.rules), seating))
        await table.store(old.but(rematch=new.code), new=new)
        table.tell(f"{name} started a rematch.")


async def _reseat(table: Table, seating: Seating) -> None:
    """Store a change of seats in the lobby."""
    if seating.owner not in seating.people:
        seating = seating.but(
            owner=table.host if table.host in seating.people else seating.people[0]
        )
    host = table.seating.seats[table.host].key
    moved = [seat.key for seat in seating.seats] != [seat.key for seat in table.seating.seats]
    await table.store(seating)
    if moved:
        table.request = None  # It names a seat, which may now be another person's.
    left = seating.seat_of(host) is None
    table.tell(f"{seating.names[table.host]} is now the host." if left else None)
