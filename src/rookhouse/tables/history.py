"""The finished hands of a game, which anyone at its table may see. Never the hand in play."""

import re
from collections.abc import Sequence
from typing import Any

from rookhouse.engine import Game, Hand, Result, explain_result
from rookhouse.protocol.errors import RefusedError
from rookhouse.record import to_record
from rookhouse.view_json import trick_to_json


def public_record(game: Game, names: Sequence[str]) -> dict[str, Any]:
    """The record, without an unfinished hand."""
    record = to_record(game, names)
    return record | {"hands": record["hands"][: len(game.results)]}


def score_sheet(game: Game) -> dict[str, Any]:
    """A row for each finished hand."""
    rows, scores = [], game.first_scores
    for hand, result in zip(game.hands, game.results, strict=False):
        rows.append(_row(hand, result, scores))
        scores = rows[-1]["scores"]
    return {"start": game.first_scores, "rows": rows}


def recap(game: Game, number: int, names: Sequence[str], you: int | None = None) -> dict[str, Any]:
    """One finished hand with every card face up, and why it scored as it did, told to `you`."""
    if number not in range(len(game.results)):
        raise RefusedError("not_found", "That hand is not finished, so it cannot be shown")
    hand, result = game.hands[number], game.results[number]
    earlier = (other.scores for other in reversed(game.results[:number]) if other)
    ended = number == len(game.results) - 1
    sort = hand.ranking.sort
    names = ["you" if seat == you else name for seat, name in enumerate(names)]
    lines = explain_result(game.rules, result, names)
    return _row(hand, result, next(earlier, game.first_scores)) | {
        "lines": [re.sub(r"^you\b", "You", line) for line in lines],
        "sides": [
            {"seats": side.seats, "tricks": side.tricks, "points": side.points}
            for side in (result.sides if result else ())
        ],
        "winners": game.winners if ended else (),
        "trump": hand.ranking.trump,
        "called": hand.called,
        "nest": hand.deal.nest,
        "buried": sort(hand.buried),
        "deal": [sort(cards) for cards in hand.deal.hands],
        "calls": [{"seat": seat, "action": action} for seat, action in hand.auction.calls],
        "tricks": [trick_to_json(trick) for trick in hand.tricks],
    }


def _row(hand: Hand, result: Result | None, before: Sequence[int]) -> dict[str, Any]:
    scores = result.scores if result else before
    return {
        "dealer": hand.auction.dealer,
        "bidder": result.bidder if result else None,
        "bid": result.bid if result else 0,
        "shot": bool(result and result.shot),
        "made": bool(result and result.made),
        "points": result.points if result else 0,
        "bidders": result.sides[0].seats if result else (),
        "changes": [now - then for now, then in zip(scores, before, strict=True)],
        "scores": scores,
    }
