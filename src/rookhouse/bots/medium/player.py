"""Hands each kind of decision to the medium bot's rules for it."""

from random import Random

from rookhouse.bots.conventions import BOLDNESS
from rookhouse.bots.medium.bidding import call, moon_after_nest
from rookhouse.bots.medium.choice import Choice
from rookhouse.bots.medium.contract import (
    bury,
    call_partner,
    choose_leader,
    name_trump,
    play_or_give_up,
)
from rookhouse.bots.medium.play import name_suit, play
from rookhouse.engine import Action, View


class MediumBot:
    """Plays by rules of thumb that it fits to the house's rules. It never uses chance."""

    def __init__(self, bidding: str = "steady") -> None:
        self.bidding = bidding

    def choose(self, view: View, rng: Random) -> Action:
        return decide(view, self.bidding).action


def decide(view: View, bidding: str = "steady") -> Choice:
    """What the medium bot does in the seat to move."""
    seat = view.seat
    assert seat is not None
    if len(view.legal) == 1:
        return Choice(view.legal[0], "There is no other choice")
    match view.phase:
        case "auction":
            return call(view, seat, BOLDNESS[bidding])
        case "moon":
            return moon_after_nest(view, seat)
        case "bury":
            return Choice(bury(view))
        case "trump":
            return Choice(name_trump(view))
        case "call":
            return Choice(call_partner(view))
        case "concede":
            return Choice(play_or_give_up(view))
        case "lead":
            return Choice(choose_leader(view))
        case "name":
            return Choice(name_suit(view, seat))
        case _:
            return Choice(play(view, seat))
