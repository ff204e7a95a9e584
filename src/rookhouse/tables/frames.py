"""What a guest is sent: the rules once, then the table and its seat's view after every change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rookhouse.engine import Game
from rookhouse.engine.events import events_of_hand, events_since
from rookhouse.protocol.events import EVENTS, event_models
from rookhouse.protocol.guest import encode
from rookhouse.tables import plays
from rookhouse.view_json import view_to_json

if TYPE_CHECKING:
    from rookhouse.tables.table import Table


def table_to_json(table: Table) -> dict[str, Any]:
    """The part of a state that is the same for everyone."""
    seating, request = table.seating, table.request
    connected = table.guests.connected(seating)
    return {
        "code": table.code,
        "status": table.status,
        "host": table.host,
        "chat": seating.chat,
        "hints": seating.hints_on,
        "hints_allowed": seating.hints,
        "lesson": seating.teaching(table.game),
        "speed": seating.speed,
        "prepared": seating.prepared,
        "watchers": table.guests.watchers(seating),
        "rematch": seating.rematch,
        "seats": [
            {
                "name": seat.name,
                "kind": seat.kind,
                "level": seating.bot_level(number),
                "away": seat.kind == "human" and number not in connected,
                "stand_in": seat.stand_in,
            }
            for number, seat in enumerate(seating.seats)
        ],
        "request": request
        and {
            "id": request.id,
            "kind": request.kind,
            "seat": request.seat,
            "name": seating.names[request.seat],
            "waiting": request.waiting(table),
        },
    }


def state_frame(table: Table, common: dict[str, Any], seat: int | None, since: Game | None) -> str:
    """The state for one seat, or for watchers. Its cards come from that seat's view alone."""
    game, view, events, fresh = table.game, None, [], True
    can_take_back = can_claim = False
    if table.seating.stage != "lobby" and game.hand:
        view = view_to_json(game.view(seat))
        new = events_since(since, game, seat) if since else None
        fresh, events = (
            new is None,
            event_models(events_of_hand(game, seat) if new is None else new),
        )
        if common["status"] != "playing":
            view["legal"] = ()
        elif seat is not None:
            can_take_back = plays.has_played(game, seat)
            can_claim = view["phase"] == "play" and view["turn"] == seat
    return encode(
        {
            "type": "state",
            "version": table.version,
            "you": seat,
            "table": common | {"can_take_back": can_take_back, "can_claim": can_claim},
            "view": view,
            "events": EVENTS.dump_python(events),
            "fresh": fresh,
        }
    )
