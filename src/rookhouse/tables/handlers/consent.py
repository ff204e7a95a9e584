"""Messages that ask the table for something, and that answer."""

from rookhouse.protocol.client_messages import Answer, AskSeat, AskTakeBack, Cancel
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.tables import plays
from rookhouse.tables.handlers.checks import during, seated, still_at
from rookhouse.tables.requests import SeatBack, TakeBack
from rookhouse.tables.table import Table


async def ask_take_back(table: Table, guest: Guest, sent: AskTakeBack) -> None:
    """Ask to undo one's last card, and what followed it."""
    seat = seated(table, guest)
    if sent.version is not None:
        still_at(table, sent.version)
    during(table, "playing")
    if not plays.has_played(table.game, seat):
        raise RefusedError("illegal", "You have no card to take back")
    if not (isinstance(table.request, TakeBack) and table.request.seat == seat):
        await table.settle(TakeBack(guest, seat))


async def ask_seat(table: Table, guest: Guest, sent: AskSeat) -> None:
    """Ask for a seat whose token is lost."""
    if table.seating.seat_of(guest.key) is not None:
        raise RefusedError("forbidden", "You already have a seat")
    if table.seating.check_seat(sent.seat).kind != "human":
        raise RefusedError("illegal", "That is nobody's seat: just sit down in it")
    if guest.member and (theirs := table.seating.seats[sent.seat]).member:
        raise RefusedError("forbidden", f"That seat follows {theirs.name} to any device of theirs")
    if guest.looked_at not in (None, sent.seat):
        raise RefusedError("forbidden", "You have seen another seat's cards in this game")
    open_now = table.request
    if not (open_now and open_now.asker is guest and open_now.seat == sent.seat):
        await table.settle(SeatBack(guest, sent.seat))


async def answer(table: Table, guest: Guest, sent: Answer) -> None:
    """Say yes or no to the open request."""
    seat, request = seated(table, guest), table.request
    if request is None or request.id != sent.request:
        raise RefusedError("stale", "That request is already settled")
    if seat not in request.waiting(table.seating, table.guests.connected(table.seating)):
        raise RefusedError("forbidden", "That request is not waiting for your answer")
    request.answers[seat] = sent.agree
    try:
        await table.settle(request)
    except RefusedError:
        del request.answers[seat]
        raise


async def cancel(table: Table, guest: Guest, sent: Cancel) -> None:
    """Withdraw one's request."""
    if (request := table.request) is None:
        return
    own_card = isinstance(request, TakeBack) and request.seat == table.seating.seat_of(guest.key)
    if request.asker is not guest and not own_card:
        raise RefusedError("forbidden", "That is someone else's request")
    table.request = None
    table.tell()
