"""Messages that play the game, and that say who plays a seat."""

import asyncio

from pydantic import Field

from rookhouse.engine import Game
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.tables import claims, plays
from rookhouse.tables.commands.base import Command, Move, during, seated
from rookhouse.tables.table import Table
from rookhouse.text import counted


class Act(Move):
    """Make some actions, all or none."""

    actions: list[str] = Field(min_length=1, max_length=40)

    async def run(self, table: Table, guest: Guest) -> None:
        seat = self.mover(table, guest)
        await _play(table, seat, plays.acted(table.game, seat, self.actions))


class Next(Move):
    """Deal the next hand."""

    async def run(self, table: Table, guest: Guest) -> None:
        seated(table, guest)
        in_play = table.status == "playing" and table.game.turn is not None
        if in_play and self.version < table.version:
            return  # Someone else was first.
        self.mover(table, guest)
        if in_play:
            raise RefusedError("illegal", "This hand is not finished")
        await table.change(game=plays.dealt(table.game, table.seating))


class Claim(Move):
    """Take the remaining tricks without playing them one by one."""

    async def run(self, table: Table, guest: Guest) -> None:
        seat = self.mover(table, guest)
        view = table.game.view(seat)
        if view.phase != "play" or view.turn != seat:
            raise RefusedError("illegal", "You can claim only when it is your turn to play a card")
        line = await asyncio.to_thread(claims.winning_line, view)
        if line is None:
            raise RefusedError(
                "illegal", "From what you can see, the rest are not sure to be yours: play on"
            )
        game = table.game.copy()
        claims.play_out(game, line)
        tricks = "trick" if len(line) == 1 else counted(len(line), "trick")
        await _play(table, seat, game, f"{table.seating.names[seat]} claimed the last {tricks}.")


class StandIn(Command):
    """Let a bot play for oneself, or for someone who is away."""

    seat: int

    async def run(self, table: Table, guest: Guest) -> None:
        asker, seat = seated(table, guest), table.seating.check_seat(self.seat)
        during(table, "playing")
        if seat.kind != "human":
            raise RefusedError("illegal", f"{seat.name} is a bot already")
        if self.seat != asker and self.seat in table.guests.connected(table.seating):
            raise RefusedError("forbidden", f"{seat.name} is here, and can play their own cards")
        if not seat.stand_in:
            seating = table.seating.with_changed(self.seat, stand_in=True)
            await table.change(seating, notice=f"A bot is standing in for {seat.name}.")
            await table.settle_again()


class Return(Command):
    """Take one's seat back from a stand-in."""

    async def run(self, table: Table, guest: Guest) -> None:
        seat = seated(table, guest)
        if table.seating.seats[seat].stand_in:
            await _play(table, seat, None)


async def _play(table: Table, seat: int, game: Game | None, notice: str | None = None) -> None:
    """Store a person's move. Making one takes the seat back from a stand-in."""
    seating = None
    if table.seating.seats[seat].stand_in:
        seating = table.seating.with_changed(seat, stand_in=False)
        notice = notice or f"{seating.names[seat]} is playing again."
    await table.change(seating, game, notice)
