"""What one seat may know. A view is built up from that, never cut down from the true state."""

from __future__ import annotations

from typing import NamedTuple

from rookhouse.cards import Card
from rookhouse.engine.action import Action
from rookhouse.engine.auction import Auction
from rookhouse.engine.beside import Beside
from rookhouse.engine.drawing import Row, Shown, rows_html, rows_text
from rookhouse.engine.hand import Hand, Phase
from rookhouse.engine.scoring import Result, Scores
from rookhouse.engine.steps import Announced, partner_who_led
from rookhouse.engine.tricks import Trick, captioned
from rookhouse.rules import Ranking, Rules


class _Fields(NamedTuple):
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


class View(Beside, _Fields):
    """A game as one seat sees it, or as a watcher does when `seat` is None."""

    #: What the bidder said of the buried cards, under rules that ask for it.
    announced: Announced | None = None
    #: How many hands have been played out, under rules that end the game after so many.
    played: int = 0

    @property
    def ranking(self) -> Ranking:
        """How the cards rank and count now."""
        return self.rules.ranking(self.trump)

    @property
    def tricks_so_far(self) -> tuple[Trick, ...]:
        """The whole tricks, and then the one in play."""
        return self.tricks if self.trick is None else (*self.tricks, self.trick)

    @property
    def named(self) -> str | None:
        """The suit that was named on leading the Rook, earlier in the hand or in this trick."""
        return next((trick.named for trick in self.tricks_so_far if trick.named), None)

    @property
    def partner_who_led(self) -> int | None:
        """The called partner, if all have learned who it is from the first lead."""
        first = self.tricks[0] if self.tricks else self.trick
        return partner_who_led(self.rules, self.auction.bidder, first)

    def still_to_play(self) -> list[int]:
        """The seats that play to this trick after the one whose card is due."""
        assert self.trick is not None
        trick, seats = self.trick, self.rules.seats
        return [trick.seat_at(place, seats) for place in range(len(trick.cards) + 1, seats)]

    def is_partner(self, other: int) -> bool | None:
        """Whether a seat is on this seat's side (as it is itself), or None if that is a secret."""
        if other == self.seat:
            return True
        if other == self.rules.dummy_seat:
            return False
        mine = None if self.seat is None else self.sides[self.seat]
        return None if mine is None or self.sides[other] is None else mine == self.sides[other]

    def _repr_html_(self) -> str:
        return rows_html(_title(self), _rows(self))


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
    turned_up = hand.nest_taken or hand.phase == "over"
    nest = hand.deal.nest if sees_all and turned_up else hand.face_up
    # Sorted, since the order of burying would tell where the hidden cards came.
    buried = ranking.sort(hand.buried if sees_all else hand.shown)
    view = View(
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
    return view.beside(announced=hand.announced) if hand.rules.announce_buried else view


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
    if (partner := hand.partner_who_led) is not None:
        holders[hand.called[0]] = partner
    found = [holders[card] for card in hand.called if card in holders]

    def side(other: int) -> int | None:
        if other == bidder or other in found:
            return 0
        all_called = len(hand.called) == rules.called_cards
        return 1 if all_called and (other == seat or len(found) == rules.called_cards) else None

    return tuple(map(side, seats))


def view_text(view: View) -> str:
    """A view as lines of text, with a star by each legal card and each trick's winner."""
    return rows_text(_title(view), _rows(view))


def _title(view: View) -> str:
    who = "a watcher" if view.seat is None else f"seat {view.seat}"
    return f"{view.rules.name}, as {who} sees it"


def _rows(view: View) -> list[Row]:
    auction, players = view.auction, view.rules.players
    others = (seat for seat in range(players) if seat != view.seat)
    legal = {action.card for action in view.legal if action.verb in ("play", "discard")}
    words: list[str] = [] if legal else list(view.legal)
    if len(words) > 8:
        words[2:-4] = ["..."]
    rows: list[Row] = [
        ("Scores", ", ".join(map(str, view.scores))),
        ("Winners", ", ".join(f"seat {seat}" for seat in view.winners)),
        ("Auction", ", ".join(f"{seat}: {action}" for seat, action in auction.calls)),
        ("Bid", _bid(view)),
        ("Trump", view.trump or ""),
        ("Partners", ", ".join(f"seat {seat}" for seat in others if view.is_partner(seat))),
        ("Called", [Shown(card) for card in view.called]),
        ("Nest", [Shown(card) for card in view.nest]),
        ("Buried", [Shown(card) for card in view.buried]),
        ("Announced", view.announced.words if view.announced else ""),
        ("Last trick", captioned(view.tricks[-1], players) if view.tricks else []),
        ("Trick", captioned(view.trick, players) if view.trick else []),
        ("To follow", (view.trick and view.trick.named) or ""),
        ("Hand", [Shown(card, marked=card in legal) for card in view.cards]),
        ("Turn", "the hand is over" if view.turn is None else f"seat {view.turn} ({view.phase})"),
        ("Legal", ", ".join(words)),
    ]
    return [row for row in rows if row[1]]


def _bid(view: View) -> str:
    auction = view.auction
    if auction.bidder is None:
        return ""
    return f"{f'the {auction.shot}' if auction.moon else auction.bid}, by seat {auction.bidder}"
