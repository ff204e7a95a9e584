"""Messages that ask the table for something, and that answer."""

from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.tables import plays
from rookhouse.tables.commands.base import Command, during, seated, still_at
from rookhouse.tables.requests import SeatBack, TakeBack
from rookhouse.tables.table import Table


class AskTakeBack(Command):
    """Ask to undo one's last card, and what followed it."""

    #: With it, a request sent again on a new connection cannot take back a second card.
    version: int | None = None

    async def run(self, table: Table, guest: Guest) -> None:
        seat = seated(table, guest)
        if self.version is not None:
            still_at(table, self.version)
        during(table, "playing")
        if not plays.has_played(table.game, seat):
            raise RefusedError("illegal", "You have no card to take back")
        if not (isinstance(table.request, TakeBack) and table.request.seat == seat):
            await table.settle(TakeBack(guest, seat))


class AskSeat(Command):
    """Ask for a seat whose token is lost."""

    seat: int

    async def run(self, table: Table, guest: Guest) -> None:
        if table.seating.seat_of(guest.key) is not None:
            raise RefusedError("forbidden", "You already have a seat")
        if table.seating.check_seat(self.seat).kind != "human":
            raise RefusedError("illegal", "That is nobody's seat: just sit down in it")
        if guest.looked_at not in (None, self.seat):
            raise RefusedError("forbidden", "You have seen another seat's cards in this game")
        open_now = table.request
        if not (open_now and open_now.asker is guest and open_now.seat == self.seat):
            await table.settle(SeatBack(guest, self.seat))


class Answer(Command):
    """Say yes or no to the open request."""

    request: str
    agree: bool

    async def run(self, table: Table, guest: Guest) -> None:
        seat, request = seated(table, guest), table.request
        if request is None or request.id != self.request:
            raise RefusedError("stale", "That request is already settled")
        if seat not in request.waiting(table):
            raise RefusedError("forbidden", "That request is not waiting for your answer")
        request.answers[seat] = self.agree
        try:
            await table.settle(request)
        except RefusedError:
            del request.answers[seat]
            raise


class Cancel(Command):
    """Withdraw one's request."""

    async def run(self, table: Table, guest: Guest) -> None:
        if (request := table.request) is None:
            return
        own_card = isinstance(request, TakeBack) and request.seat == table.seating.seat_of(
            guest.key
        )
        if request.asker is not guest and not own_card:
            raise RefusedError("forbidden", "That is someone else's request")
        table.request = None
        table.tell()
