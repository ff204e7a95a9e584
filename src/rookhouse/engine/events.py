"""What happened in a game, as one seat or a watcher may know it.

>>> from rookhouse import Game, load_rules, shuffle
>>> game = Game(load_rules("alabama"))
>>> game.deal(shuffle(game.rules))
>>> earlier = game.copy()
>>> game.act("bid 100")
>>> events_since(earlier, game, seat=2)
[Bid(seat=0, amount=100)]
"""

from collections.abc import Iterator
from dataclasses import dataclass

from rookhouse.cards import Card
from rookhouse.engine.action import CONCEDE, HOLD, MOON, PASS, REDEAL, SUN, Action
from rookhouse.engine.auction import is_moon
from rookhouse.engine.game import Game
from rookhouse.engine.hand import Hand
from rookhouse.engine.scoring import ScoreItem, Scores, score_items


@dataclass(frozen=True)
class Event:
    """Something that happened."""


@dataclass(frozen=True)
class SeatEvent(Event):
    """Something that a seat did. A dummy plays and takes tricks as the seat after the players'."""

    seat: int


@dataclass(frozen=True)
class Dealt(SeatEvent):
    """A hand was dealt, numbered from 0. `cards` are the listener's own."""

    hand: int
    cards: tuple[Card, ...]
    face_up: tuple[Card, ...]


@dataclass(frozen=True)
class Bid(SeatEvent):
    amount: int


class Passed(SeatEvent):
    """In the auction."""


class Held(SeatEvent):
    """In the auction, on a partner's bid."""


class MoonShot(SeatEvent):
    """However these rules have it shot. Where that is by the top bid, it follows the `Bid`."""


class SunShot(SeatEvent):
    """In the auction, over any moon."""


class NewDealAsked(SeatEvent):
    """By a player with a poor hand. The hand is then thrown in."""


class Conceded(SeatEvent):
    """The bidder gave up. The hand is then scored."""


class PlayedOn(SeatEvent):
    """By a bidder who could have given up."""


class MoonDeclined(SeatEvent):
    """By a bidder who was asked, after taking the nest."""


@dataclass(frozen=True)
class AuctionWon(SeatEvent):
    bid: int
    moon: bool


class ThrownIn(Event):
    """Everyone passed, or somebody asked for a new deal."""


@dataclass(frozen=True)
class NestTaken(SeatEvent):
    """`cards` are the whole nest for the bidder, and for others those that lay face up."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class NestShown(SeatEvent):
    """The whole nest was turned up for everyone, once this seat had won the bid."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class CardBuried(SeatEvent):
    """Only the bidder is told the card."""

    card: Card | None


@dataclass(frozen=True)
class BuriedShown(SeatEvent):
    """Buried cards were turned up for everyone, as the rules ask."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class BuriedAnnounced(SeatEvent):
    """The bidder owned up to burying trumps or points, as the rules ask. `words` say which."""

    words: str


@dataclass(frozen=True)
class TrumpNamed(SeatEvent):
    trump: str


@dataclass(frozen=True)
class CardCalled(SeatEvent):
    """`yours` tells the listener that they are the secret partner."""

    card: Card
    yours: bool


@dataclass(frozen=True)
class LeadChosen(SeatEvent):
    leader: int


@dataclass(frozen=True)
class CardPlayed(SeatEvent):
    card: Card
    leads: bool


@dataclass(frozen=True)
class SuitNamed(SeatEvent):
    """By the leader of the Rook, for the others to follow."""

    suit: str


@dataclass(frozen=True)
class PartnerRevealed(SeatEvent):
    """A called card was played, or its holder given the lead. The `bidder`'s finds no partner."""

    card: Card
    bidder: int


@dataclass(frozen=True)
class TrickTaken(SeatEvent):
    points: int


@dataclass(frozen=True)
class HandScored(Event):
    """The last trick was played or the bidder gave up, and every buried card is turned up."""

    made: bool
    buried: tuple[Card, ...]
    items: tuple[ScoreItem, ...]
    scores: Scores


@dataclass(frozen=True)
class GameOver(Event):
    winners: tuple[int, ...]


_CALLS = {PASS: Passed, HOLD: Held, MOON: MoonShot, SUN: SunShot, REDEAL: NewDealAsked}


def events_since(earlier: Game, game: Game, seat: int | None) -> list[Event] | None:
    """What has happened since an earlier copy of a game. None if some of that was taken back."""
    if game.hand is earlier.hand:
        return []
    if earlier.hand is None:
        return _events(game, 0, None, seat)
    then, number = earlier.hand, _number(earlier)
    if game.hand is None or number > _number(game):
        return None
    now = game.hand if number == _number(game) else game.hands[number]
    if now.deal != then.deal or now.actions[: len(then.actions)] != then.actions:
        return None
    return _events(game, number, then, seat)


def events_of_hand(game: Game, seat: int | None) -> list[Event]:
    """What has happened in the latest hand, from its deal on."""
    return _events(game, _number(game), None, seat) if game.hand else []


def _number(game: Game) -> int:
    return len(game.results) - (game.turn is None)


def _events(game: Game, first: int, hand: Hand | None, seat: int | None) -> list[Event]:
    """The events after `hand`, which is hand number `first` part way, or from that hand's deal."""
    events: list[Event] = []
    for number, last in enumerate(game.hands[first:], first):
        if hand is None:
            hand = Hand.dealt(game.rules, last.auction.dealer, last.deal)
            cards = () if seat is None else hand.ranking.sort(hand.held[seat])
            events.append(Dealt(hand.auction.dealer, number, cards, hand.face_up))
        for count, action in enumerate(last.actions[len(hand.actions) :], len(hand.actions) + 1):
            after = last if count == len(last.actions) else hand.after(action)
            events += _of_action(hand, action, after, seat)
            if after.turn is None:
                events += _of_ending(game, number, after)
            hand = after
        hand = None
    return events


def _of_action(hand: Hand, action: Action, after: Hand, listener: int | None) -> Iterator[Event]:
    seat, bidder = hand.turn, after.auction.bidder
    assert seat is not None
    if hand.phase == "name":
        yield SuitNamed(seat, action.word)
    elif hand.trick is not None:
        yield CardPlayed(seat, action.card, leads=not hand.trick.cards)
        if action.card in hand.called and bidder is not None and hand.partner_who_led is None:
            yield PartnerRevealed(seat, action.card, bidder)
        if len(after.tricks) > len(hand.tricks) and (won := after.tricks[-1]).winner is not None:
            yield TrickTaken(won.winner, hand.ranking.points(won.cards))
    elif hand.phase == "auction":
        yield Bid(seat, action.amount) if action.verb == "bid" else _CALLS[action](seat)
        if action.verb == "bid" and is_moon(hand.rules, action):
            yield MoonShot(seat)
        if after.phase != "auction" and bidder is not None:
            yield AuctionWon(bidder, after.auction.bid, after.auction.moon)
            if after.face_up != hand.face_up:
                yield NestShown(bidder, after.face_up)
    else:
        yield _of_step(hand, action, after, seat, listener)
        if (partner := after.partner_who_led) is not None:
            yield PartnerRevealed(partner, after.called[0], seat)
        # They are shown together, since the order of burying would tell of the hidden ones.
        if after.phase != "bury":
            told = () if hand.phase == "bury" else hand.shown
            if shown := after.ranking.sort(set(after.shown).difference(told)):
                yield BuriedShown(seat, shown)
        if (said := after.announced) and said.words:
            yield BuriedAnnounced(seat, said.words)
    if after.nest_taken and not hand.nest_taken and hand.deal.nest and bidder is not None:
        yield NestTaken(bidder, hand.deal.nest if listener == bidder else after.face_up)


def _of_step(hand: Hand, action: Action, after: Hand, bidder: int, listener: int | None) -> Event:
    match hand.phase:
        case "bury":
            return CardBuried(bidder, action.card if listener == bidder else None)
        case "trump":
            return TrumpNamed(bidder, action.word)
        case "call":
            held = () if listener is None or listener == bidder else hand.held[listener]
            return CardCalled(bidder, action.card, yours=action.card in held)
        case "concede":
            return Conceded(bidder) if action == CONCEDE else PlayedOn(bidder)
        case "lead":
            assert after.turn is not None
            return LeadChosen(bidder, after.turn)
    return MoonShot(bidder) if action == MOON else MoonDeclined(bidder)


def _of_ending(game: Game, number: int, hand: Hand) -> Iterator[Event]:
    if result := game.results[number]:
        buried = hand.ranking.sort(hand.aside)
        yield HandScored(result.made, buried, score_items(game.rules, result), result.scores)
    else:
        yield ThrownIn()
    if game.winners and number == len(game.results) - 1:
        yield GameOver(game.winners)
