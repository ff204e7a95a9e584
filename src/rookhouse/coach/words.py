"""Decisions and chances in a player's words."""

from rookhouse.engine import Action, View
from rookhouse.engine.auction import is_moon
from rookhouse.rules.words import the
from rookhouse.text import listed

#: One decision: a single action, or a whole burying.
Move = tuple[Action, ...]

_PAST = {
    "bid": "bid",
    "pass": "passed",
    "hold": "held",
    "shoot": "shot",
    "keep": "kept",
    "bury": "buried",
    "name": "named",
    "call": "called",
    "lead": "led",
    "give": "gave",
    "play": "played",
    "ask": "asked",
}


def seat_names(view: View) -> list[str]:
    """What to call each seat when nobody has a name."""
    return [f"Seat {seat}" for seat in range(view.rules.players)]


def move_size(view: View) -> int:
    """How many actions the decision in hand is made of."""
    return view.steps_left.count("bury") if view.phase == "bury" else 1


def to_do(view: View, move: Move) -> str:
    """A move as advice: "lead the red 10"."""
    action = move[0]
    match action.verb:
        case "discard":
            return f"bury {listed(map(the, view.ranking.sort(each.card for each in move)))}"
        case "play":
            return f"{'play' if view.trick and view.trick.cards else 'lead'} {the(action.card)}"
        case "call":
            return f"call {the(action.card)}"
        case "trump" | "name":
            return f"name {action.word}"
        case "lead":
            return "lead first" if action.word == "self" else "give the lead away"
        case "pass" if view.phase == "moon":
            return "keep the bid"
        case "pass" if view.phase == "concede":
            return "play the hand"
        case "concede":
            return "give up"
        case "redeal":
            return "ask for a new deal"
        case "sun":
            return "shoot the sun"
        case _ if is_moon(view.rules, action):
            return "shoot the moon" + (f" with {action.amount}" if action.verb == "bid" else "")
    return str(action)


def done(view: View, move: Move) -> str:
    """A move that was made: "led the red 10"."""
    verb, space, rest = to_do(view, move).partition(" ")
    return _PAST[verb] + space + rest


def percent(chance: float) -> str:
    """A chance from samples, which can never show that a thing is certain."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"
