"""What one seat may know. A view is built up from that, never cut down from the true state."""

from __future__ import annotations

from typing import NamedTuple

from rookhouse.cards import Card
from rookhouse.engine.action import Action
from rookhouse.engine.auction import Auction
from rookhouse.engine.drawing import view_html
from rookhouse.engine.hand import Hand, Phase, Trick
from rookhouse.engine.scoring import Result, Scores
from rookhouse.rules import Ranking, Rules


class View(NamedTuple):
    """A game as one seat sees it, or as a watcher does when `seat` is None."""

    rules: Rules
    seat: int | None
    scores: Scores
    results: tuple[Result | None, ...]
    winners: tuple[int, ...]
    phase: Phase
    turn: int | None
    #: Empty unless it is this seat's turn.
    legal: tuple[Action, ...]
    #: This seat's cards, sorted.
    cards: tuple[Card, ...]
    card_counts: tuple[int, ...]
    auction: Auction
    #: The bidder's steps still to come, the current one first.
    steps_left: tuple[str, ...]
    nest_taken: bool
    #: The nest cards that this seat saw: those face up, or all once it takes them or play ends.
    nest: tuple[Card, ...]
    #: The buried cards that this seat saw: those shown, or all for the bidder and once play ends.
    buried: tuple[Card, ...]
    trump: str | None
    called: tuple[Card, ...]
    #: Seats with the same number are a side; None is a seat whose side this one does not know.
    sides: tuple[int | None, ...]
    tricks: tuple[Trick, ...]
    trick: Trick | None

    @property
    def ranking(self) -> Ranking:
        """How the cards rank and count now."""
        return self.rules.ranking(self.trump)

    def is_partner(self, other: int) -> bool | None:
        """Whether a seat is on this seat's side (as it is itself), or None if that is a secret."""
        if other == self.seat:
            return True
        mine = None if self.seat is None else self.sides[self.seat]
        return None if mine is None or self.sides[other] is None else mine == self.sides[other]

    def _repr_html_(self) -> str:
        return view_html(self)


def view_of(
    hand: Hand,
    seat: int | None,
    scores: Scores,
    results: tuple[Result | None, ...],
    winners: tuple[int, ...],
) -> View:
    """What a seat knows of a hand, with the score sheet."""
    ranking, bidder = hand.ranking, hand.auction.bidder
    sees_all = bidder is not None and (seat == bidder or hand.phase == "over")
    cards = () if seat is None else ranking.sort(hand.held[seat])
    nest = hand.deal.nest if sees_all and hand.nest_taken else hand.face_up
    # Sorted, since the order of burying would tell where the hidden cards came.
    buried = ranking.sort(hand.buried if sees_all else hand.shown)
    return View(
        rules=hand.rules,
        seat=seat,
        scores=scores,
        results=results,
        winners=winners,
        phase=hand.phase,
        turn=hand.turn,
        legal=tuple(_in_order(hand)) if seat is not None and seat == hand.turn else (),
        cards=cards,
        card_counts=tuple(map(len, hand.held)),
        auction=hand.auction,
        steps_left=hand.steps_left,
        nest_taken=hand.nest_taken,
        nest=nest,
        buried=buried,
        trump=ranking.trump,
        called=hand.called,
        sides=_known_sides(hand, seat, cards, nest + buried),
        tricks=hand.tricks,
        trick=hand.trick,
    )


def _in_order(hand: Hand) -> list[Action] | tuple[Action, ...]:
    """The legal actions, in an order that does not depend on the order of the deal."""
    legal = hand.legal()
    if hand.phase not in ("play", "bury"):
        return legal
    by_card = {action.card: action for action in legal}
    return [by_card[card] for card in hand.ranking.sort(by_card)]


def _known_sides(
    hand: Hand, seat: int | None, cards: tuple[Card, ...], bidders_cards: tuple[Card, ...]
) -> tuple[int | None, ...]:
    rules, bidder = hand.rules, hand.auction.bidder
    seats = range(rules.players)
    if rules.sides != "called":
        return tuple(rules.team(other)[0] for other in seats)
    if bidder is None or hand.phase == "auction":
        return (None,) * rules.players

    holders = dict.fromkeys(bidders_cards, bidder)
    if seat is not None:
        holders.update(dict.fromkeys(cards, seat))
    for trick in (*hand.tricks, hand.trick):
        for card in hand.called:
            if trick and card in trick.cards:
                holders[card] = (trick.leader + trick.cards.index(card)) % rules.players
    found = [holders[card] for card in hand.called if card in holders]

    def side(other: int) -> int | None:
        if other == bidder or other in found:
            return 0
        all_called = len(hand.called) == rules.called_cards
        return 1 if all_called and (other == seat or len(found) == rules.called_cards) else None

    return tuple(map(side, seats))
