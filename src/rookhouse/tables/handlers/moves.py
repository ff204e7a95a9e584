"""Messages that play the game, and that say who plays a seat."""

from rookhouse.engine import Game
from rookhouse.protocol.client_messages import Act, Claim, Next, Return, StandIn
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.store.seating import Claimed
from rookhouse.tables import claims, plays
from rookhouse.tables.doers import claimed
from rookhouse.tables.handlers.checks import during, mover, seated
from rookhouse.tables.table import Table


async def act(table: Table, guest: Guest, sent: Act) -> None:
    """Make some actions, all or none."""
    seat = mover(table, guest, sent.version)
    await _play(table, seat, plays.acted(table.game, seat, sent.actions))


async def deal_next(table: Table, guest: Guest, sent: Next) -> None:
    """Deal the next hand."""
    seated(table, guest)
    in_play = table.status == "playing" and table.game.turn is not None
    if in_play and sent.version < table.version:
        return  # Someone else was first.
    mover(table, guest, sent.version)
    if in_play:
        raise RefusedError("illegal", "This hand is not finished")
    await table.change(game=plays.dealt(table.game, table.seating))


async def claim(table: Table, guest: Guest, sent: Claim) -> None:
    """Take the remaining tricks without playing them one by one."""
    seat = mover(table, guest, sent.version)
    view = table.game.view(seat)
    if view.phase != "play" or view.turn != seat:
        raise RefusedError("illegal", "You can claim only when it is your turn to play a card")
    line = await table.services.runner.run(lambda: claims.winning_line(view))
    if line is None:
        raise RefusedError(
            "illegal", "From what you can see, the rest are not sure to be yours: play on"
        )
    game = table.game.copy()
    claims.play_out(game, line)
    made = {len(table.game.results): Claimed(seat=seat, tricks=len(line))}
    seating = table.seating.with_changed(seat, stand_in=False)
    notice = claimed(seating.names[seat], len(line))
    await table.change(seating.but(claims=seating.claims | made), game, notice)


async def stand_in(table: Table, guest: Guest, sent: StandIn) -> None:
    """Let a bot play for oneself, or for someone who is away."""
    asker, seat = seated(table, guest), table.seating.check_seat(sent.seat)
    during(table, "playing")
    if seat.kind != "human":
        raise RefusedError("illegal", f"{seat.name} is a bot already")
    if sent.seat != asker and sent.seat in table.guests.connected(table.seating):
        raise RefusedError("forbidden", f"{seat.name} is here, and can play their own cards")
    if not seat.stand_in:
        seating = table.seating.with_changed(sent.seat, stand_in=True)
        await table.change(seating, notice=f"A bot is standing in for {seat.name}.")
        await table.settle_again()


async def come_back(table: Table, guest: Guest, sent: Return) -> None:
    """Take one's seat back from a stand-in."""
    seat = seated(table, guest)
    if table.seating.seats[seat].stand_in:
        await _play(table, seat, None)


async def _play(table: Table, seat: int, game: Game | None) -> None:
    """Store a person's move. Making one takes the seat back from a stand-in."""
    seating = notice = None
    if table.seating.seats[seat].stand_in:
        seating = table.seating.with_changed(seat, stand_in=False)
        notice = f"{seating.names[seat]} is playing again."
    await table.change(seating, game, notice)
