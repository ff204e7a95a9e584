"""What a guest is sent after every change: the table, and its seat's view."""

from rookhouse.engine import Game
from rookhouse.engine.contract import allies_of, contract_of
from rookhouse.engine.events import events_of_hand, events_since
from rookhouse.protocol.events import event_models
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.server_messages import State
from rookhouse.protocol.state import OpenRequest, Seat, TableInfo
from rookhouse.store.games import Saved
from rookhouse.store.seating import Seating
from rookhouse.tables import plays
from rookhouse.tables.presence import Presence
from rookhouse.tables.requests import Request
from rookhouse.view_json import view_to_json


def table_info(saved: Saved, guests: Presence, host: int) -> TableInfo:
    """The part of a state that is the same for everyone."""
    code, _, seating, game = saved
    connected = guests.connected(seating)
    return TableInfo(
        code=code,
        status=seating.status(bool(game.winners)),
        host=host,
        owner=seating.owner,
        ended_by=seating.ended_by,
        chat=seating.chat,
        hints=seating.hints_on,
        hints_allowed=seating.hints,
        lesson=seating.teaching(game),
        speed=seating.speed,
        prepared=seating.prepared,
        watchers=guests.watchers(seating),
        rematch=seating.rematch,
        seats=[
            Seat(
                name=seat.name,
                kind=seat.kind,
                level=seating.bot_level(number),
                away=seat.kind == "human" and number not in connected,
                stand_in=seat.stand_in,
                bidding=seating.bot_level(number) and seating.bot_bidding(number),
                face=seat.face,
            )
            for number, seat in enumerate(seating.seats)
        ],
        request=None,
    )


def open_request(
    requests: list[Request], guest: Guest, seating: Seating, guests: Presence
) -> OpenRequest | None:
    """The one that waits for a guest, or else their own, or else one that holds up the play."""
    if not requests:
        return None
    seat, connected = seating.seat_of(guest.key), guests.connected(seating)
    shown = [
        OpenRequest(
            id=request.id,
            kind=request.kind,
            seat=request.seat,
            name=seating.names[request.seat],
            waiting=request.waiting(seating, connected),
            yours=request.is_from(guest, seating),
        )
        for request in requests
    ]
    return max(shown, key=lambda each: (seat in each.waiting, each.yours, each.kind == "take_back"))


def state(saved: Saved, info: TableInfo, seat: int | None, since: Game | None) -> State:
    """The state for one seat, or for watchers. Its cards come from that seat's view alone."""
    game, view, events, fresh = saved.game, None, [], True
    if saved.seating.stage != "lobby" and game.hand:
        seen = game.view(seat)
        led = seen.ranking.suit_to_follow(seen.trick.cards) if seen.trick else None
        view = view_to_json(seen)
        view |= {"led": led, "allies": allies_of(seen), "contract": contract_of(seen)}
        new = events_since(since, game, seat) if since else None
        fresh = new is None
        events = event_models(events_of_hand(game, seat) if new is None else new)
        if info.status != "playing":
            view["legal"] = ()
        elif seat is not None:
            can_claim = view["phase"] == "play" and view["turn"] == seat
            can = {"can_take_back": plays.has_played(game, seat), "can_claim": can_claim}
            info = info.model_copy(update=can)
    return State(version=saved.version, you=seat, table=info, view=view, events=events, fresh=fresh)
