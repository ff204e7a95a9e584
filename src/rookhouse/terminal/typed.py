"""Reads a line that a player has typed. The table, not this, decides what is legal."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, cast, get_args

from rookhouse.coach.typed_cards import read_card, read_cards, read_trump
from rookhouse.errors import RookError, UnreadableError
from rookhouse.terminal.commands import Offer, extras, question
from rookhouse.terminal.models import View
from rookhouse.terminal.scene import Scene
from rookhouse.text import counted, listed, nearest, quoted

Page = Literal["hint", "count", "cards", "table", "scores", "rules", "export", "help", "quit"]

_SAME = {
    "?": "help",
    "hand": "cards",
    "score": "scores",
    "sheet": "scores",
    "exit": "quit",
    "q": "quit",
    "y": "yes",
    "n": "no",
    "take back": "undo",
    "rematch": "again",
    "next hand": "next",
    "deal": "next",
    "play again": "again",
}
_GIVING_UP = {
    **dict.fromkeys(("play", "play on", "play it", "pass"), "pass"),
    **dict.fromkeys(("give up", "concede"), "concede"),
}
_NOT_NOW = {
    "undo": "You have no card to take back",
    "claim": "You can claim only when it is your turn to play a card",
    "next": "There is no hand to deal just now",
    "again": "This game is not over yet",
    "start": "Only the host can start a game, and only once",
}


def move(scene: Scene, actions: Iterable[str]) -> Offer:
    """Actions that answer this scene, and no later one."""
    return Offer("", "", "act", {"version": scene.state.version, "actions": list(actions)})


def tidy(line: str) -> str:
    """A line in lower case, without stray spaces or a full stop."""
    words = " ".join(unicodedata.normalize("NFKC", line).lower().split()).rstrip(".!")
    return _SAME.get(words, words)


def read_command(scene: Scene, line: str) -> Page | Offer | None:
    """What a line asks for, unless it is a move."""
    words = tidy(line)
    if words in get_args(Page):
        return cast(Page, words)
    if match := re.fullmatch(r"(say|name)\b:?\s*(.*)", line.strip(), re.IGNORECASE | re.DOTALL):
        if match[1].lower() == "say":
            return Offer("", "", "chat", {"text": match[2]})
        # While trump is due, "name red" is a move.
        if not (scene.view and scene.view.legal and scene.view.phase in ("trump", "name")):
            return Offer("", "", "rename", {"name": match[2]})
    answers = question(scene).answers
    if not words and answers and answers[0].kind == "next":
        return answers[0]
    return next((offer for offer in (*answers, *extras(scene)) if offer.words == words), None)


def read_line(scene: Scene, line: str) -> Page | Offer:
    """What a line asks for. Raises if it cannot be read."""
    if command := read_command(scene, line):
        return command
    words, due = tidy(line), question(scene)
    if words in _NOT_NOW:
        raise RookError(_NOT_NOW[words])
    try:
        if scene.view and due.is_move and words:
            return move(scene, _actions(scene, scene.view, words))
        raise RookError(f"{due.text} {choices(scene) or 'Type help to see what you can do.'}")
    except RookError:
        if near := nearest(words, [*get_args(Page), *_NOT_NOW], 0.75):
            raise RookError(f'{quoted(words)} is not a command: did you mean "{near}"?') from None
        raise


def choices(scene: Scene) -> str:
    """What may be typed in answer to the question that is due."""
    due, view = question(scene), scene.view
    if not (view and due.is_move):
        return f"Type {listed((offer.words for offer in due.answers), 'or')}." * due.is_yours
    if view.phase in ("play", "bury"):
        if len(view.legal) == len(view.cards):
            return "Type any card." if view.phase == "play" else "Type them on one line."
        names = listed((action.card.name for action in view.legal), "or")
        return f"You may {view.phase}: {names}."
    if view.phase == "call":
        return f"Type a card, such as {view.legal[0].card.name}."
    if view.phase == "concede":
        return "Type play or give up."
    if view.phase == "lead":
        return f"Type me or {scene.rules.lead_given_to}."
    bids = [action.amount for action in view.legal if action.verb == "bid"]
    words = [f"a bid from {bids[0]} to {bids[-1]}" if bids[1:] else str(bids[0])] if bids else []
    words += [action.split()[-1] for action in view.legal if action.verb != "bid"]
    return f"Type {listed(words, 'or')}."


def _actions(scene: Scene, view: View, words: str) -> list[str]:
    words = words.removeprefix("i ")
    if view.phase in ("auction", "moon"):
        return [_call(scene, view, words)]
    if view.phase == "concede":
        if words not in _GIVING_UP:
            raise UnreadableError(choices(scene))
        return [_GIVING_UP[words]]
    rest = re.sub(r"^(play|lead|bury|discard|call|trumps?|name)\b:? ?", "", words)
    if view.phase == "trump":
        return [f"trump {read_trump(rest, scene.rules)}"]
    if view.phase == "name":
        try:
            return [f"name {read_trump(rest, scene.rules)}"]
        except UnreadableError:
            raise UnreadableError(choices(scene)) from None
    if view.phase == "lead":
        if rest == scene.rules.lead_given_to:
            return [f"lead {rest}"]
        if rest not in ("me", "self", "myself", "i", ""):
            raise UnreadableError(choices(scene))
        return ["lead self"]
    if view.phase != "bury":
        return [f"{view.phase} {read_card(rest, scene.rules)}"]
    swaps_none = scene.rules.burying().swap and rest in ("none", "swap none")
    cards = view.nest if swaps_none else read_cards(rest, scene.rules)
    if len(cards) != view.to_bury:
        raise UnreadableError(f"Name {counted(view.to_bury, 'card')} to bury, not {len(cards)}")
    return [f"discard {card}" for card in cards]


def _call(scene: Scene, view: View, words: str) -> str:
    if bid := re.fullmatch(r"(?:bid|b)? ?([0-9]{1,6})", words):
        return f"bid {bid[1]}"
    if words in ("pass", "p") or (view.phase, words) == ("moon", "no"):
        return "pass"
    if words in ("moon", "shoot", "shoot the moon") or (view.phase, words) == ("moon", "yes"):
        return "moon"
    if words in ("hold", "sun", "shoot the sun", "redeal"):
        return words.split()[-1]
    if words == "new deal":
        return "redeal"
    raise UnreadableError(f"{quoted(words)} is not a call. {choices(scene)}")
