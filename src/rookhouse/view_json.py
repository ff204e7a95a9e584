"""A view as JSON values, for sockets and for bots in other languages."""

from collections.abc import Iterator
from typing import Any

from rookhouse.engine import Trick, View
from rookhouse.rules import TRUMP


def view_to_json(view: View) -> dict[str, Any]:
    """The hand in progress as one seat sees it. Its size does not grow with the game."""
    ranking, auction, players = view.ranking, view.auction, view.rules.seats
    taken = [0] * players
    for trick in view.tricks:
        assert trick.winner is not None
        taken[trick.winner] += ranking.points(trick.cards)
    winning = None
    if view.trick and view.trick.cards:
        winning = view.trick.seat_at(ranking.winning(view.trick.cards), players)
    return {
        "seat": view.seat,
        "hands_done": len(view.results),
        "scores": view.scores,
        "winners": view.winners,
        "phase": view.phase,
        "turn": view.turn,
        "legal": view.legal,
        "cards": view.cards,
        "trumps_held": [card for card in view.cards if ranking.suit[card] == TRUMP],
        "card_counts": view.card_counts,
        "dealer": auction.dealer,
        "calls": [{"seat": seat, "action": action} for seat, action in auction.calls],
        "bidder": auction.bidder,
        "bid": auction.bid,
        "moon": auction.moon,
        "steps_left": view.steps_left,
        "nest_taken": view.nest_taken,
        "nest": view.nest,
        "buried": view.buried,
        "trump": view.trump,
        "called": view.called,
        # The whole deck from best to worst, only while the bidder picks a card from it.
        "suits": ranking.suits if view.phase == "call" else None,
        "sides": view.sides,
        "tricks": [trick_to_json(trick) for trick in view.tricks],
        "trick": view.trick and trick_to_json(view.trick),
        "winning": winning,
        # By seat, since a side's total would give the secret partner away.
        "taken": taken,
    } | dict(_under_some_rules(view))


def _under_some_rules(view: View) -> Iterator[tuple[str, Any]]:
    if said := view.announced:
        yield "announced", said._asdict() | {"words": said.words}
    if view.auction.sun:
        yield "sun", True
    if view.rules.hands_in_game != "none":
        yield "played", view.played


def trick_to_json(trick: Trick) -> dict[str, Any]:
    """A trick, whole or not."""
    rare = {key: value for key in ("named", "seats") if (value := getattr(trick, key))}
    return {"leader": trick.leader, "cards": trick.cards, "winner": trick.winner, **rare}
