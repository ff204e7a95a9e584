"""A stored game as it is shown in a list."""

from rookhouse.protocol.access import Access
from rookhouse.protocol.games import GameEntry
from rookhouse.store.games import Listed, Progress

_NO_PROGRESS = Progress(0, 0, None, (), ())


def game_entry(
    listed: Listed, access: Access, key: str | None = None, damaged: bool = False
) -> GameEntry:
    """A game, for a caller who may hold the key of a seat in it."""
    code, name, updated, seating, progress = listed
    seat = seating.seat_of(seating.key_for(access.member_id, key)) if seating else None
    damaged = damaged or progress is None
    progress = progress or _NO_PROGRESS
    status = seating.status(bool(progress.winners)) if seating else "abandoned"
    playing = status == "playing" and not damaged
    return GameEntry(
        code=code,
        rules_name=name,
        status=status,
        names=seating.names if seating else [],
        company=seating.seats if seating else [],
        scores=progress.scores,
        winners=progress.winners,
        hands_done=progress.hands_done,
        updated=updated,
        seat=seat,
        your_turn=playing and seat is not None and seat == progress.turn,
        can_delete=access.keeps or (seating is not None and seat == seating.owner),
        damaged=damaged,
        yours=seat is not None,
    )
