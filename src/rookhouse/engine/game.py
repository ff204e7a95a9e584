"""A game: hands one after another, and the score."""

from __future__ import annotations

import copy
from collections.abc import Sequence

from rookhouse.engine.action import Action
from rookhouse.engine.deal import Deal, check_deal
from rookhouse.engine.ending import game_winners
from rookhouse.engine.hand import Hand
from rookhouse.engine.refusal import refusal
from rookhouse.engine.scoring import Result, Scores, score_hand
from rookhouse.engine.takings import count_takings
from rookhouse.engine.view import View, view_of
from rookhouse.errors import IllegalActionError, RookError
from rookhouse.rules import Rules
from rookhouse.text import counted


def next_dealer(rules: Rules, dealer: int, all_passed: bool) -> int:
    """Who deals after this dealer's hand."""
    again = all_passed and rules.all_pass == "same-dealer"
    return (dealer + (not again)) % rules.players


class Game:
    """A game of Rook. Deal whenever `turn` is None, and act until there are `winners`.

    >>> from rookhouse import load_rules, shuffle
    >>> game = Game(load_rules("alabama"))
    >>> game.deal(shuffle(game.rules))
    >>> game.act("bid 100")
    >>> game.turn, game.legal[0]
    (1, 'bid 105')

    By default the last seat deals first, scores start at zero, and no hands have been `played`.
    """

    def __init__(
        self,
        rules: Rules,
        *,
        dealer: int | None = None,
        scores: Sequence[int] | None = None,
        played: int = 0,
    ) -> None:
        self.rules = rules
        self.first_dealer = rules.players - 1 if dealer is None else dealer
        self.first_scores: Scores = (0,) * rules.players if scores is None else tuple(scores)
        self.first_played = played
        self._check_start()
        #: One a seat.
        self.scores = self.first_scores
        #: One for each finished hand; None for a hand that was thrown in.
        self.results: tuple[Result | None, ...] = ()
        #: Empty until the game ends.
        self.winners: tuple[int, ...] = ()
        #: The latest hand, with every card in it. None before the first deal.
        self.hand: Hand | None = None
        self._earlier: tuple[Hand, ...] = ()
        self._legal: tuple[Hand | None, tuple[Action, ...]] = (None, ())

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every hand dealt so far."""
        return (*self._earlier, self.hand) if self.hand else ()

    def played_before(self, number: int) -> int:
        """How many hands were played before this one, not counting those thrown in."""
        earlier = self.results[:number]
        return self.first_played + sum(result is not None for result in earlier)

    def alone(self, number: int) -> Game:
        """A game that starts where one of this game's hands did, before its deal."""
        earlier = (result.scores for result in reversed(self.results[:number]) if result)
        dealer, scores = self.hands[number].auction.dealer, next(earlier, self.first_scores)
        return Game(self.rules, dealer=dealer, scores=scores, played=self.played_before(number))

    @property
    def turn(self) -> int | None:
        """The seat to move, or None between hands and after the game."""
        return self.hand.turn if self.hand else None

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the seat to move may do."""
        # Kept with its hand, since a caller asks and then `act` asks again.
        hand, known = self.hand, self._legal
        if known[0] is not hand:
            self._legal = known = (hand, hand.legal() if hand else ())
        return known[1]

    def deal(self, deal: Deal) -> None:
        """Start the next hand with these cards. `shuffle` makes a deal."""
        if self.winners:
            raise IllegalActionError("The game is over, so no more hands are dealt")
        if self.turn is not None:
            raise IllegalActionError("The hand before is not finished")
        check_deal(self.rules, deal)
        dealer = self.first_dealer
        if self.hand:
            dealer = self.hand.auction.dealer
            if self.hand.auction.redealt_for is None:
                dealer = next_dealer(self.rules, dealer, self.results[-1] is None)
        self._earlier = self.hands
        self.hand = Hand.dealt(self.rules, dealer, deal)

    def act(self, action: str) -> None:
        """Make an action for the seat to move. A refused action raises, and changes nothing."""
        action = action if type(action) is Action else Action(action)
        hand = self.hand or self._dealt_hand()
        if action not in self.legal:
            raise IllegalActionError("The game is over" if self.winners else refusal(hand, action))
        hand, dummy = hand.after(action), self.rules.dummy_seat
        while dummy and hand.turn == dummy:
            hand = hand.after(*hand.legal())
        self.hand = hand
        if hand.turn is None:
            self._score(hand)

    def view(self, seat: int | None) -> View:
        """What a seat may know, or for None what a watcher may."""
        if seat is not None:
            self._check_seat(seat, "There is no seat")
        view = view_of(self._dealt_hand(), seat, self.scores, self.results, self.winners)
        return view if self.rules.hands_in_game == "none" else view.beside(played=self._played())

    def copy(self) -> Game:
        """A game that goes on separately from here. It is cheap, however long the game."""
        return copy.copy(self)

    def __repr__(self) -> str:
        return f"<Game of {self.rules.name}: {counted(len(self.hands), 'hand')}, {self.scores}>"

    def _played(self) -> int:
        return 0 if self.rules.hands_in_game == "none" else self.played_before(len(self.results))

    def _dealt_hand(self) -> Hand:
        if self.hand is None:
            raise IllegalActionError("No hand has been dealt yet")
        return self.hand

    def _score(self, hand: Hand) -> None:
        rules, auction, result = self.rules, hand.auction, None
        if auction.redealt_for is not None:
            pass  # A misdeal is no hand, so the game cannot end on it.
        elif auction.bidder is None:
            self.winners = game_winners(rules, self.scores, played=self._played())
        else:
            sides = count_takings(hand, auction.bidder)
            contract = auction.bidder, auction.bid, auction.moon
            no_trump = hand.ranking.trump in rules.no_trump
            result = score_hand(
                rules,
                self.scores,
                *contract,
                sides,
                auction.sun,
                no_trump,
                not hand.tricks,
                self._played(),
            )
            self.scores, self.winners = result.scores, result.winners
        self.results += (result,)

    def _check_start(self) -> None:
        rules, scores = self.rules, self.first_scores
        self._check_seat(self.first_dealer, "The dealer cannot be seat")
        if self.first_played < 0:
            raise RookError(f"The hands played must be 0 or more, not {self.first_played}")
        if len(scores) != rules.players:
            raise RookError(f"{rules.players} players need a score each, not {len(scores)} in all")
        for seat, score in enumerate(scores):
            if score != scores[partner := rules.team(seat)[0]]:
                raise RookError(
                    f"Seats {partner} and {seat} are partners, so their scores must be equal, "
                    f"not {scores[partner]} and {score}"
                )

    def _check_seat(self, seat: int, fault: str) -> None:
        if seat not in range(self.rules.players):
            raise RookError(f"{fault} {seat}: seats run from 0 to {self.rules.players - 1}")
