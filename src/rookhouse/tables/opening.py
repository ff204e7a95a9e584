"""Makes a game ready for a table: from a request, or by replaying what was stored."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from rookhouse.engine import Game
from rookhouse.protocol import limits
from rookhouse.protocol.access import FIRST_ROOM, Member
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.games import Bot, NewTable
from rookhouse.protocol.names import UNNAMED, check_face, clean_name
from rookhouse.record import names_in
from rookhouse.record.values import MOST_NAME_CHARACTERS, replay_steps
from rookhouse.store.seating import Seat, Seating, check_bidding, check_level
from rookhouse.tables.services import Clock

_STEPS_AT_A_TIME = 25
#: Seconds. With no real rest, the database's thread seldom gets the GIL.
_REST = 0.001


async def replayed(steps: Iterable[Game], clock: Clock) -> Game:
    """The end of a replay. It keeps giving way, so that a long game delays no other."""
    for count, game in enumerate(steps, 1):  # noqa: B007
        if count % _STEPS_AT_A_TIME == 0:
            await clock.sleep(_REST)
    return game


async def game_of(record: object, clock: Clock) -> Game:
    """The game in a record from outside. One that is too long is refused before any replaying."""
    lengths = [len(_list(hand, "actions")) for hand in _list(record, "hands")]
    for length, most, what in (
        (sum(lengths), limits.RECORD_ACTIONS, "This record"),
        (max(lengths, default=0), limits.RECORD_ACTIONS_A_HAND, "A hand in this record"),
    ):
        if length > most:
            raise RefusedError(
                "limit", f"{what} has {length:,} actions, and a table takes at most {most:,}"
            )
    return await replayed(replay_steps(record), clock)


def seating_for(
    wish: NewTable, game: Game, key: str, room: str = FIRST_ROOM, member: Member | None = None
) -> Seating:
    """The seats of a new table in a room, with its host in one."""
    players = game.rules.players
    seating = Seating(
        seats=(Seat(),) * players,
        room=room,
        level=check_level(wish.level),
        bidding=check_bidding(wish.bidding),
        owner=wish.seat,
        speed=wish.speed or "normal",
        prepared=wish.record is not None or wish.seed is not None,
        seed=wish.seed,
        record_names=_names(wish.record, players) if wish.record else {},
    )
    seating.check_seat(wish.seat)
    typed = (wish.name or "").strip()
    usual = member.name if member else seating.record_names.get(wish.seat, UNNAMED)
    name, member_id = clean_name(typed) if typed else usual, member.id if member else None
    face = check_face(wish.face) or (member.face if member else None)
    host = Seat(kind="human", name=name, face=face, key=key, member=member_id)
    seating = seating.with_seat(wish.seat, host)
    return seating if wish.bots is None else _with_bots(seating, wish.bots)


def _with_bots(seating: Seating, bots: Sequence[Bot]) -> Seating:
    if len(bots) != (players := len(seating.seats)):
        raise RefusedError("bad_message", f'"bots" needs one for each of the {players} seats')
    for seat, bot in enumerate(bots):
        level, bidding = check_level(bot.level), check_bidding(bot.bidding)
        if seat == seating.owner:
            seating = seating.but(level=level, bidding=bidding)
        else:
            seating = seating.with_bot(seat, level, bidding)
    return seating


def _names(record: Mapping[str, Any], players: int) -> dict[int, str]:
    names, unnamed = {}, names_in({}, players)
    for seat, name in enumerate(names_in(record, players)):
        if name != unnamed[seat]:
            with suppress(RefusedError):  # Nothing of it would show.
                names[seat] = clean_name(name, MOST_NAME_CHARACTERS)
    return names


def _list(fields: object, key: str) -> list[Any]:
    """A list in a record, whose keys may be in any case. The replay names whatever is wrong."""
    pairs = fields.items() if isinstance(fields, Mapping) else ()
    return next((v for k, v in pairs if k.strip().lower() == key and isinstance(v, list)), [])
