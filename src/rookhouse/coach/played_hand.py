"""A finished hand as the decisions that were made in it, each with what its player knew."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rookhouse.coach.words import Move, done, move_size
from rookhouse.engine import Game, Hand, Result, View
from rookhouse.errors import RookError
from rookhouse.record import to_record
from rookhouse.text import counted
from rookhouse.view_json import trick_to_json


class Decision(NamedTuple):
    """One move, with the hand before and after it."""

    seat: int
    view: View
    move: Move
    before: Hand
    after: Hand

    @property
    def stage(self) -> str:
        """When it was made: "Bidding", "Contract" or "Trick 3"."""
        if self.view.trick:
            return f"Trick {len(self.view.tricks) + 1}"
        return "Bidding" if self.view.phase == "auction" else "Contract"


class PlayedHand(NamedTuple):
    """A hand from the deal to the score."""

    #: A game of this hand alone, at the scores that it was played at.
    game: Game
    names: tuple[str, ...]
    decisions: tuple[Decision, ...]

    @property
    def result(self) -> Result | None:
        """How it came out; None if it was thrown in."""
        return self.game.results[0]


def _dealt_again(game: Game, number: int) -> Game:
    if number not in range(len(game.results)):
        finished = counted(len(game.results), "finished hand")
        raise RookError(f"Hand {number + 1} cannot be reviewed: the game has {finished}")
    alone = game.alone(number)
    alone.deal(game.hands[number].deal)
    return alone


def played_hand(game: Game, number: int, names: Sequence[str]) -> PlayedHand:
    """One finished hand of a game, counted from 0. An unfinished one is never told."""
    alone, decisions = _dealt_again(game, number), []
    hand = game.hands[number]
    while (seat := alone.turn) is not None:
        before, view = alone.hand, alone.view(seat)
        assert before is not None
        move = hand.actions[len(before.actions) :][: move_size(view)]
        for action in move:
            alone.act(action)
        assert alone.hand is not None
        decisions.append(Decision(seat, view, move, before, alone.hand))
    return PlayedHand(alone, tuple(names), tuple(decisions))


def played_to_json(played: PlayedHand) -> dict[str, Any]:
    """The hand with every card face up: the deal as step 0, then a step for each decision."""
    game, names, first = played.game, played.names, played.decisions[0].before
    steps = [{"stage": "The deal", "seat": None, "words": "", "action": 0} | _picture(first)]
    for decision in played.decisions:
        said = {
            "stage": decision.stage,
            "seat": decision.seat,
            "words": done(decision.view, decision.move),
            "action": len(decision.before.chosen),
        }
        steps.append(said | _picture(decision.after))
    return {
        "names": names,
        "record": to_record(game, names),
        "bidders": played.result.sides[0].seats if played.result else (),
        "worth": played.decisions[-1].after.ranking.worth,
        "steps": steps,
    }


def _picture(hand: Hand) -> dict[str, Any]:
    ranking = hand.ranking
    # A trick stays in view until the next is led.
    trick = hand.trick if hand.trick and hand.trick.cards else next(reversed(hand.tricks), None)
    return {
        "held": [ranking.sort(cards) for cards in hand.held],
        "nest": () if hand.nest_taken else hand.deal.nest,
        "buried": ranking.sort(hand.buried),
        "bidder": hand.auction.bidder,
        "bid": hand.auction.bid,
        "moon": hand.auction.moon,
        "trump": ranking.trump,
        "called": hand.called,
        "trick": trick and trick_to_json(trick),
        "taken": [
            sum(ranking.points(won.cards) for won in hand.tricks if won.winner == seat)
            for seat in range(hand.rules.seats)
        ],
    }
