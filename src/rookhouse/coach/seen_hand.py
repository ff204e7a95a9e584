"""A hand of real cards, entered a step at a time as one seat saw it.

The engine's own `Hand` follows along. A card that the seat never saw is a blank in it until it is
played, so no guess about the other hands is ever made, and none can reach an answer.
"""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Literal, NamedTuple, cast

from rookhouse.cards import Card
from rookhouse.coach import impossible
from rookhouse.coach.typed_cards import read_cards, read_pile
from rookhouse.coach.typed_moves import (
    read_announced,
    read_leader,
    read_moves,
    without_preamble,
    written,
)
from rookhouse.coach.words import Move, done, move_size
from rookhouse.engine import Action, Deal, Game, Hand, Phase, View, action_of
from rookhouse.engine.ending import game_winners
from rookhouse.engine.knowledge import may_hold
from rookhouse.engine.steps import Announced, is_shown_if_buried
from rookhouse.engine.tricks import with_dummy
from rookhouse.engine.view import view_of
from rookhouse.errors import RookError
from rookhouse.rules import Rules
from rookhouse.text import counted

Pile = Literal["hand", "face_up", "nest", "shown", "announced"]
#: Far more than any real hand has, even with bids that creep up a point at a time.
MOST_ENTRIES = 400
_BLANK = cast(Card, "?")
_PLACES = {
    2: ("Opponent",),
    3: ("Left", "Right"),
    4: ("Left", "Across", "Right"),
    5: ("Left", "Far left", "Far right", "Right"),
    6: ("Left", "Far left", "Across", "Far right", "Right"),
}


class Entry(NamedTuple):
    """One thing that was seen. `text` enters it again."""

    text: str
    kind: Pile | Phase
    #: Who did it, or None for the deal.
    seat: int | None
    #: "led the red 10"
    words: str
    cards: tuple[Card, ...]
    #: For a move, with the view from just before it.
    move: Move = ()
    view: View | None = None

    @property
    def choice(self) -> bool:
        """Whether it is a move of seat 0, which could have made another."""
        return self.view is not None and len(self.view.legal) > len(self.move)


class SeenHand:
    """A hand as seat 0 saw it. Seat 1 is on its left, and by default the last seat dealt.

    >>> from rookhouse import load_rules
    >>> seen = SeenHand(load_rules("alabama"))
    >>> seen = seen.after("rook, red: 1 14 13 9 6, green: 1 7, y5 b8")
    >>> seen = seen.after("g5").after("100 pass pass 105")
    >>> seen.due, seen.turn, seen.view.legal[0]
    ('auction', 0, 'bid 110')
    """

    def __init__(
        self,
        rules: Rules,
        *,
        dealer: int | None = None,
        scores: Sequence[int] | None = None,
        names: Sequence[str] = (),
    ) -> None:
        start = Game(rules, dealer=dealer, scores=scores)
        if game_winners(rules, start.scores):
            raise RookError("At those scores the game is already over: give those before the hand")
        if names and len(names) != rules.players:
            others = rules.players - 1
            raise RookError(f"{rules.name} has {others} other players, not {len(names) - 1}")
        self.rules, self.scores = rules, start.scores
        people = tuple(
            names[seat] if seat and names and names[seat] else place
            for seat, place in enumerate(places(rules))
        )
        self.names = with_dummy(rules, people)
        self.entries: tuple[Entry, ...] = ()
        blanks = Deal(((_BLANK,) * rules.hand_size,) * rules.seats, (_BLANK,) * rules.nest_size)
        self._hand = Hand.dealt(rules, start.first_dealer, blanks)
        self._shown_is_due = False
        #: What another bidder said of the buried cards.
        self._said: Announced | None = None

    @property
    def due(self) -> Pile | Phase:
        """What is to be entered next: a pile of cards, or a move of this phase."""
        hand = self._hand
        if _BLANK in hand.deal.hands[0]:
            return "hand"
        if _BLANK in hand.face_up and not hand.actions:
            return "face_up"
        if _BLANK in hand.held[0] or _BLANK in hand.face_up:
            return "nest"
        if self._shown_is_due:
            return "shown"
        return (
            "announced" if hand.auction.bidder and hand.announced and not self._said else hand.phase
        )

    @property
    def turn(self) -> int | None:
        """Whose move is due. None for a pile, and once the hand is over."""
        return self._hand.turn if self.due == self._hand.phase else None

    @property
    def view(self) -> View:
        """All that the seat knows so far."""
        hand = self._hand
        if hand.phase == "over":  # Or the view would turn up the blanks.
            hand = hand._replace(phase="play")
        if self.due in ("hand", "face_up", "nest"):
            hand = hand._replace(
                held=(_seen(hand.held[0]), *hand.held[1:]),
                deal=hand.deal._replace(nest=_seen(hand.deal.nest)),
            )
        view = view_of(hand._replace(turn=self.turn), 0, self.scores, (), ())
        # Of another's burying, the engine would speak only of the few cards that are known.
        return view.beside(announced=self._said) if hand.auction.bidder else view

    @property
    def possible(self) -> tuple[Action, ...]:
        """The moves that could come next, as far as the seat knows."""
        if self.turn is None:
            return ()
        if self.turn and self.due == "play":
            return tuple(action_of("play", card) for card in may_hold(self.view)[self.turn])
        return self._hand.legal()

    @property
    def size(self) -> int | None:
        """How many cards are due at once, where the rules say."""
        if self.due == "bury":
            return move_size(self.view)
        rules = self.rules
        unseen = rules.nest_size - rules.face_up
        return {"hand": rules.hand_size, "face_up": rules.face_up, "nest": unseen}.get(self.due)

    def decision(self, place: int | None = None) -> tuple[View, Move]:
        """What the seat knew at one of its entries, and what it did. None is the move now due."""
        if place is None:
            if self.turn != 0:
                raise RookError("It is not your turn, so there is nothing to decide")
            return self.view, ()
        entry = self.entries[place] if place in range(len(self.entries)) else None
        if not (entry and entry.view and entry.seat == 0):
            raise RookError("Ask about a move of your own: only your cards are known")
        return entry.view, entry.move

    def after(self, text: str) -> SeenHand:
        """With the next thing entered, as people type it. Calls and plays may come several at once.

        Raises `RookError`, naming the cause, for what cannot be read or cannot have happened.
        """
        seen, due = copy.copy(self), self.due
        if due == "over":
            raise RookError("The hand is over, so there is nothing more to enter")
        if due == "announced":
            seen._enter_announced(text)
            return seen
        if self.turn is None:
            seen._enter_pile(cast(Pile, due), without_preamble(text))
            return seen
        if due == "lead" and self.rules.lead_given_to == "partner":
            seen._enter_leader(read_leader(text, self.view, places(self.rules), self.names))
            return seen
        for move in read_moves(text, self.view):
            if seen.due == "name" != due:
                raise RookError("Stop at the Rook, and say what its leader named")
            if seen.due != due:
                ended = "The bidding" if due == "auction" else "The hand"
                raise RookError(f'{ended} is over before "{written(move)}"')
            if len(seen.entries) == MOST_ENTRIES:
                raise RookError(
                    f"That is too long for one hand: the limit is {MOST_ENTRIES} entries"
                )
            seen._enter_move(move)
        return seen

    def _enter_leader(self, leader: int) -> None:
        hand, given = self._hand, leader != self.turn
        if given:
            impossible.check_partner(self.view, leader, self.names)
        if given and leader and hand.called:
            self._hand = _holding(hand._replace(turn=leader), *hand.called)._replace(turn=hand.turn)
        self._enter_move((action_of("lead", "partner" if given else "self"),))
        self.entries = (*self.entries[:-1], self.entries[-1]._replace(text=f"seat {leader}"))

    def _enter_announced(self, text: str) -> None:
        said = read_announced(text, self.rules)
        impossible.check_announced(self.view, said, self.names)
        self._said = said
        impossible.check_room(self.view, self.names)
        words = f"owned up to burying {said.words}" if said.words else "announced nothing"
        bidder = self._hand.auction.bidder
        self.entries += (Entry(said.words or "nothing", "announced", bidder, words, ()),)

    def _enter_pile(self, pile: Pile, text: str) -> None:
        hand, rules, seat = self._hand, self.rules, None
        if pile == "hand":
            cards, words = read_pile(text, rules, rules.hand_size, "a hand"), "Your cards"
            if rules.is_misdeal(cards) and not (rules.face_up and rules.face_up_saves_deal):
                raise RookError("These rules have that hand dealt again")
            held = (cards, *hand.held[1:])
            self._hand = hand._replace(deal=hand.deal._replace(hands=held), held=held)
        elif pile == "shown":
            cards, seat = read_cards(text, rules), hand.auction.bidder
            impossible.check_shown(self.view, cards, self.names)
            words = f"turned up {counted(len(cards), 'buried card') if cards else 'no buried card'}"
            self._hand, self._shown_is_due = hand._replace(buried=cards), False
            impossible.check_room(self.view, self.names)
        else:
            known = _seen(hand.deal.nest)
            size = rules.face_up if pile == "face_up" else rules.nest_size
            cards = tuple(card for card in read_cards(text, rules) if card not in known)
            where = "the nest" if pile == "nest" else "the face-up part of the nest"
            nest = read_pile(" ".join((*cards, *known)), rules, size, where)
            impossible.check_not_dealt(hand.deal.hands[0], cards)
            if rules.is_misdeal(hand.deal.hands[0], nest):
                raise RookError("With that face up, these rules have your hand dealt again")
            words, taken = "The nest" if pile == "nest" else "Face up", _BLANK in hand.held[0]
            self._hand = hand._replace(
                deal=hand.deal._replace(nest=(_BLANK,) * (rules.nest_size - size) + nest),
                held=((*_seen(hand.held[0]), *cards * taken), *hand.held[1:]),
            )
        cards = hand.ranking.sort(cards)
        self.entries += (Entry(" ".join(cards) or "none", pile, seat, words, cards),)

    def _enter_move(self, move: Move) -> None:
        hand, view, seat = self._hand, self.view, self.turn
        for action in move:
            impossible.check_action(hand, view, action, self.names)
            hand = (_holding(hand, action.card) if seat and view.phase == "play" else hand).after(
                action
            )
        # What another buries goes unseen.
        while hand.phase == "bury" and hand.turn:
            any_card = self.rules.cards[0]
            hand = (
                _holding(hand, any_card).after(action_of("discard", any_card))._replace(buried=())
            )
        self._hand = hand
        if seat and view.phase == "play":
            impossible.check_room(self.view, self.names)
        elif hand.trick and not view.trick and hand.auction.bidder and self.rules.bury_size:
            unseen = may_hold(self.view)[hand.auction.bidder]
            self._shown_is_due = any(
                is_shown_if_buried(self.rules, hand.ranking, c) for c in unseen
            )
        named = (action.card for action in move if view.phase in ("bury", "call", "play"))
        cards = view.ranking.sort(named)
        self.entries += (
            Entry(written(move), view.phase, seat, done(view, move), cards, move, view),
        )


def places(rules: Rules) -> tuple[str, ...]:
    """What to call each seat from seat 0, when nobody has a name."""
    others = enumerate(_PLACES[rules.players], 1)
    return ("You", *("Partner" if rules.team(0) == (0, seat) else name for seat, name in others))


def _seen(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card != _BLANK)


def _holding(hand: Hand, card: Card) -> Hand:
    """With the seat to move, of which only the number of cards is known, holding this one."""
    held = [
        (card, *[_BLANK] * len(cards[1:])) if seat == hand.turn else cards
        for seat, cards in enumerate(hand.held)
    ]
    return hand._replace(held=tuple(held))
