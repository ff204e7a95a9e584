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
    if not any(request.is_from(guest, table.seating) for request in table.requests):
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
    if not any(each.asker is guest and each.seat == sent.seat for each in table.requests):
        await table.settle(SeatBack(guest, sent.seat))


async def answer(table: Table, guest: Guest, sent: Answer) -> None:
    """Say yes or no to an open request."""
    seat = seated(table, guest)
    request = next((each for each in table.requests if each.id == sent.request), None)
    if request is None:
        raise RefusedError("stale", "That request is already settled")
    if not request.takes(seat, sent.agree, table.seating, table.guests.connected(table.seating)):
        raise RefusedError("forbidden", "That request is not waiting for your answer")
    request.answers[seat] = sent.agree
    try:
        await table.settle(request)
    except RefusedError:
        del request.answers[seat]
        raise


async def cancel(table: Table, guest: Guest, sent: Cancel) -> None:
    """Withdraw one's request."""
    if not table.requests:
        return
    own = [request for request in table.requests if request.is_from(guest, table.seating)]
    if not own:
        raise RefusedError("forbidden", "That is someone else's request")
    table.withdraw(own.__contains__)
    table.tell()
