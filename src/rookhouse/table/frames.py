"""What a guest is sent: the rules once, then the table and its seat's view after every change."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from rookhouse.engine.auction import top_bid_is_moon
from rookhouse.rules import Rules, rules_to_table
from rookhouse.rules.sheet import rule_sheet
from rookhouse.table import plays
from rookhouse.table.guest import encode
from rookhouse.view_json import view_to_json

if TYPE_CHECKING:
    from rookhouse.table.table import Table


@lru_cache(maxsize=64)
def rules_to_json(rules: Rules) -> dict[str, Any]:
    """What a page needs to show a game's rules, without knowing any."""
    return {
        "name": rules.name,
        "players": rules.players,
        "deck": rules.deck,
        "sides": rules.sides,
        "hand_size": rules.hand_size,
        "nest_size": rules.nest_size,
        "total_points": rules.total_points,
        "target": rules.target,
        "columns": rules.score_columns,
        "moon_bid": rules.bids[-1] if top_bid_is_moon(rules) else None,
        "worth": rules.ranking().worth,
        "worth_in_low": rules.ranking("low" if "low" in rules.no_trump else None).worth,
        "sheet": [{"title": title, "lines": lines} for title, lines in rule_sheet(rules)],
        "table": rules_to_table(rules),
    }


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


def state_frame(table: Table, common: dict[str, Any], seat: int | None) -> str:
    """The state for one seat, or for watchers. Its cards come from that seat's view alone."""
    game, view = table.game, None
    can_take_back = can_claim = False
    if table.seating.stage != "lobby" and game.hand:
        view = view_to_json(game.view(seat))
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
        }
    )
