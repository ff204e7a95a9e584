"""One hand, from the deal to the last trick. A `Hand` holds every card: bots get a `View`."""

from __future__ import annotations

from itertools import filterfalse
from typing import Literal, NamedTuple, cast

from rookhouse.cards import EVERY_CARD, ROOK, Card, LedRook
from rookhouse.engine.action import CONCEDE, MOON, PASS, REDEAL, Action, action_of
from rookhouse.engine.auction import Auction, after_call, legal_calls, open_auction
from rookhouse.engine.deal import Deal
from rookhouse.engine.steps import (
    Announced,
    announced,
    callable_cards,
    first_leader,
    is_shown_if_buried,
    partner_of,
    partner_who_led,
)
from rookhouse.engine.tricks import Trick, first_trick
from rookhouse.rules import Ranking, Rules

Phase = Literal[
    "auction", "moon", "bury", "trump", "call", "concede", "lead", "play", "name", "over"
]
_PLAY, _DISCARD, _CALL = (
    {card: action_of(verb, card) for card in EVERY_CARD}.__getitem__
    for verb in ("play", "discard", "call")
)
_new = tuple.__new__


class Hand(NamedTuple):
    """A hand so far. It is immutable: `after` gives the next one."""

    rules: Rules
    deal: Deal
    auction: Auction
    ranking: Ranking
    phase: Phase
    turn: int | None
    held: tuple[tuple[Card, ...], ...]
    actions: tuple[Action, ...] = ()
    steps_left: tuple[str, ...] = ()
    nest_taken: bool = False
    buried: tuple[Card, ...] = ()
    called: tuple[Card, ...] = ()
    tricks: tuple[Trick, ...] = ()
    trick: Trick | None = None

    @classmethod
    def dealt(cls, rules: Rules, dealer: int, deal: Deal) -> Hand:
        """A hand before the first call."""
        auction = open_auction(rules, dealer)
        return cls(rules, deal, auction, rules.ranking(), "auction", auction.turn, deal.hands)

    @property
    def face_up(self) -> tuple[Card, ...]:
        """The nest cards that everyone saw."""
        rules, auction = self.rules, self.auction
        if rules.nest_use == "shown" and auction.turn is None and auction.bidder is not None:
            return self.deal.nest
        return self.deal.nest[rules.nest_size - rules.face_up :]

    @property
    def chosen(self) -> tuple[Action, ...]:
        """The actions that players made: all but a dummy's cards, which `Game` plays by itself."""
        if self.rules.dummy_seat is None:
            return self.actions
        return tuple(filterfalse({*map(_PLAY, self.deal.hands[-1])}.__contains__, self.actions))

    @property
    def aside(self) -> tuple[Card, ...]:
        """The cards that are scored without being played: the buried, or an untouched nest."""
        return self.deal.nest if self.rules.nest_is_untouched else self.buried

    @property
    def announced(self) -> Announced | None:
        """What the bidder has said of the buried cards."""
        begun = self.trick is not None or self.tricks
        return announced(self.rules, self.ranking, self.buried) if begun else None

    @property
    def partner_who_led(self) -> int | None:
        """The called partner, if all have learned who it is from the first lead."""
        first = self.tricks[0] if self.tricks else self.trick
        return partner_who_led(self.rules, self.auction.bidder, first)

    @property
    def shown(self) -> tuple[Card, ...]:
        """The buried cards that everyone sees."""
        return tuple(c for c in self.buried if is_shown_if_buried(self.rules, self.ranking, c))

    def legal(self) -> tuple[Action, ...]:
        """What the seat to move may do. Nothing else decides what is legal."""
        seat, rules, trick = self.turn, self.rules, self.trick
        if seat is None:
            return ()
        if self.phase == "name":
            return tuple([action_of("name", suit) for suit in self.ranking.nameable])
        if seat == rules.dummy_seat:
            return (_PLAY(self.held[seat][0]),)
        if trick is not None:
            return tuple(map(_PLAY, self.ranking.playable(self.held[seat], trick.cards)))
        if self.phase == "auction":
            may_ask = rules.redeal_by == "request" and not self.auction.has_called(seat)
            poor = may_ask and rules.is_poor(self.held[seat], self.deal.nest)
            return legal_calls(rules, self.auction, seat) + (REDEAL,) * poor
        if self.phase == "bury":
            cards = rules.burying(self.ranking.trump).next_cards(
                self.held[seat], self.buried, self.deal.nest
            )
            return tuple(map(_DISCARD, cards))
        if self.phase == "trump":
            return tuple([action_of("trump", trump) for trump in rules.trumps])
        if self.phase == "call":
            own = (*self.held[seat], *self.buried, *self.face_up)
            return tuple(map(_CALL, callable_cards(rules, own, self.called)))
        if self.phase == "moon":
            return MOON, PASS
        if self.phase == "concede":
            return PASS, CONCEDE
        return tuple([action_of("lead", who) for who in ("self", rules.lead_given_to) if who])

    def after(self, action: Action) -> Hand:
        """The hand after an action, which must be one of `legal()`."""
        if self.phase == "play":
            return self._played(action)
        seat, actions = self.turn, (*self.actions, action)
        assert seat is not None
        if self.phase == "auction":
            auction = after_call(self.rules, self.auction, seat, action)
            hand = self._replace(actions=actions, auction=auction, turn=auction.turn)
            if auction.turn is not None:
                return hand
            if auction.bidder is None:
                return hand._replace(phase="over")
            return hand._on_to(self.rules.bidder_steps, auction.bidder)

        hand = self._replace(actions=actions)
        if action.verb == "discard":
            held = self._holding(seat, tuple(filter(action.card.__ne__, self.held[seat])))
            hand = hand._replace(held=held, buried=(*self.buried, action.card))
        elif action.verb == "trump":
            hand = hand._replace(ranking=self.rules.ranking(action.word))
        elif action.verb == "call":
            hand = hand._replace(called=(*self.called, action.card))
        elif action == "lead partner":
            return hand._led_by(partner_of(self.rules, seat, self.held, self.called))
        elif action.verb == "lead":
            return hand._led_by(seat + (action.word == "left"))
        elif action.verb == "name":
            assert self.trick is not None
            trick = self.trick._replace(cards=(LedRook(action.word),))
            return hand._replace(phase="play", trick=trick, turn=trick.seat_at(1, len(self.held)))
        elif action == CONCEDE:
            return hand._replace(phase="over", steps_left=(), turn=None)
        elif action == MOON:
            hand = hand._replace(auction=self.auction._replace(moon=True, bid=self.rules.bids[-1]))
        return hand._on_to(self.steps_left[1:], seat)

    def _on_to(self, steps: tuple[str, ...], bidder: int) -> Hand:
        if not steps:
            return self._led_by(first_leader(self.rules, self.auction.dealer, bidder))
        if steps[0] == "nest" and self.rules.nest_is_untouched:
            return self._on_to(steps[1:], bidder)
        if steps[0] == "nest":
            held = self._holding(bidder, self.held[bidder] + self.deal.nest)
            return self._replace(held=held, nest_taken=True)._on_to(steps[1:], bidder)
        return self._replace(phase=cast(Phase, steps[0]), steps_left=steps, turn=bidder)

    def _led_by(self, seat: int) -> Hand:
        seat %= self.rules.players
        trick = first_trick(self.rules, self.auction.dealer, seat)
        return self._replace(phase="play", steps_left=(), turn=seat, trick=trick)

    def _played(self, action: Action) -> Hand:
        # Most actions come this way, so it builds its tuples field by field: `_replace` is slow.
        (
            rules, deal, auction, ranking, phase, seat, before, actions, steps, nest, buried,
            called, tricks, trick,
        ) = self  # fmt: skip
        assert seat is not None
        assert trick is not None
        held, left, (leader, cards, _) = [*before], [*before[seat]], trick
        left.remove(action.card)
        held[seat] = tuple(left)
        actions += (action,)
        cards += (action.card,)
        kind = type(trick)
        if len(cards) < len(held):
            turn, trick = trick.seat_at(len(cards), len(held)), _new(kind, (leader, cards, None))
            if ranking.rook_is_wild and cards == (ROOK,) and left and seat != rules.dummy_seat:
                phase, turn = "name", seat
        else:
            turn = trick.seat_at(ranking.winning(cards), len(held))
            tricks += (_new(kind, (leader, cards, turn)),)
            trick = _new(kind, (turn, (), None))
        hand = _new(Hand, (
            rules, deal, auction, ranking, phase, turn, tuple(held), actions, steps, nest, buried,
            called, tricks, trick,
        ))  # fmt: skip
        return hand if held[turn] else hand._replace(phase="over", turn=None, trick=None)

    def _holding(self, seat: int, cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
        return (*self.held[:seat], cards, *self.held[seat + 1 :])
