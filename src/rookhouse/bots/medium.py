"""The medium bot: a sound player who goes by the book, and can say why."""

from random import Random

from rookhouse.bots import bidding, contract, play
from rookhouse.bots.choice import Choice
from rookhouse.engine import Action, View


class MediumBot:
    """Plays by rules of thumb that it fits to the house's rules. It never uses chance."""

    def choose(self, view: View, rng: Random) -> Action:
        return decide(view).action


def decide(view: View) -> Choice:
    """What the medium bot does in the seat to move, and why."""
    seat = view.seat
    assert seat is not None
    if len(view.legal) == 1:
        return Choice(view.legal[0], "There is no other choice")
    match view.phase:
        case "auction":
            return bidding.call(view, seat)
        case "moon":
            return bidding.moon_after_nest(view, seat)
        case "bury":
            return contract.bury(view)
        case "trump":
            return contract.name_trump(view)
        case "call":
            return contract.call_partner(view)
        case "lead":
            return contract.choose_leader(view)
        case _:
            return play.play(view, seat)
