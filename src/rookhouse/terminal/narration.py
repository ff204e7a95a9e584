"""Tells what happened between two scenes."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from rookhouse.cards import Card
from rookhouse.rules.words import the
from rookhouse.terminal.messages import Call, View
from rookhouse.terminal.scene import Scene
from rookhouse.text import listed


class News(NamedTuple):
    """A sentence. `seen` is plain on a drawn table; a `notice` or `chat` must not be missed."""

    text: str
    kind: Literal["story", "seen", "heading", "notice", "chat"] = "story"


def spoken(cards: Iterable[Card]) -> str:
    """Cards in a sentence."""
    return listed(map(the, cards))


def news(before: Scene | None, now: Scene) -> Iterator[News]:
    """All that is new. With nothing before, that is the hand so far."""
    if before:
        yield from _comings_and_goings(before, now)
    elif now.table.prepared and now.you != now.table.host:
        yield News("This game is prepared: whoever opened it may know the cards.")
    view, old = now.view, before.view if before else None
    if view is None:
        return
    if old is None or old.number != view.number:
        if any(view.scores) and view.phase != "over" and not (old and old.phase == "over"):
            yield _scores(now)
        old = None
        yield News(f"Hand {view.number}. {now.does(view.dealer, 'deal')}.", "heading")
        if view.nest and not view.nest_taken:
            yield News(f"Face up in the nest: {spoken(view.nest)}.")
    for call in view.calls[len(old.calls) if old else 0 :]:
        yield News(said(now, call))
    if view.bidder is not None and view.phase != "auction":
        yield from _contract(now, view, old, view.bidder)
        yield from _tricks(now, view, old)
    if view.phase == "over" and not (old and old.phase == "over"):
        if view.buried:
            yield News(f"Buried: {spoken(view.buried)}.")
        yield from (News(line) for line in now.recap)
        yield _scores(now)


def _scores(scene: Scene) -> News:
    return News(f"Scores: {'; '.join(f'{who} {score}' for who, score in scene.scores())}.", "seen")


def said(scene: Scene, call: Call) -> str:
    """A call in the auction."""
    seat, action = call.seat, call.action
    if action.verb == "moon":
        return f"{scene.does(seat, 'shoot')} the moon!"
    if action.verb == "bid":
        return f"{scene.does(seat, 'bid')} {action.amount}."
    return f"{scene.does(seat, action.verb, 'passes' if action == 'pass' else None)}."


def _comings_and_goings(before: Scene, now: Scene) -> Iterator[News]:
    for seat, (was, sitter) in enumerate(zip(before.table.seats, now.table.seats, strict=True)):
        if seat == now.you:
            if before.you != seat:
                yield News(f"You have seat {seat + 1}.", "notice")
        elif now.view is None and sitter.name and was.name != sitter.name:
            yield News(f"{sitter.name} has seat {seat + 1}.")
        elif was.name == sitter.name and was.away != sitter.away:
            yield News(f"{sitter.name} is {'away' if sitter.away else 'back'}.")


def _contract(scene: Scene, view: View, old: View | None, bidder: int) -> Iterator[News]:
    if old is None or old.phase == "auction":
        bid = "the moon" if view.moon else view.bid
        yield News(f"{scene.does(bidder, 'have', 'has')} the bid at {bid}.")
    elif view.moon and not old.moon:
        yield News(f"{scene.does(bidder, 'shoot')} the moon!", "notice")
    if bidder == scene.you and view.nest_taken and view.nest and not (old and old.nest_taken):
        yield News(f"The nest held {spoken(view.nest)}.")
    if view.trump and not (old and old.trump):
        how = ": no suit is" if view.trump in scene.rules.no_trump else " as"
        yield News(f"{scene.does(bidder, 'name')} {view.trump}{how} trump.")
    for card in view.called[len(old.called) if old else 0 :]:
        yield News(f"{scene.does(bidder, 'call')} {the(card)}.")
        if card in view.cards and scene.you != bidder:
            yield News("You hold the called card: you are the secret partner.", "notice")
    buried = [card for card in view.buried if not (old and card in old.buried)]
    if buried and view.phase != "over":
        face_up = "" if bidder == scene.you else ", face up"
        yield News(f"{scene.does(bidder, 'bury', 'buries')} {spoken(buried)}{face_up}.")


def _tricks(scene: Scene, view: View, old: View | None) -> Iterator[News]:
    players = scene.rules.players
    heard = max(0, len(view.tricks) - 1) * players
    if old:
        heard = len(old.tricks) * players + len(old.trick.cards if old.trick else ())
        if len(view.tricks) * players + len(view.trick.cards if view.trick else ()) < heard:
            heard = len(view.tricks) * players  # A card was taken back: tell this trick again.
    for number, trick in enumerate(filter(None, (*view.tricks, view.trick))):
        for place, (seat, card) in enumerate(trick.plays(players)):
            if number * players + place < heard:
                continue
            yield News(f"{scene.does(seat, 'play' if place else 'lead')} {the(card)}.", "seen")
            if card in view.called:
                who = scene.does(seat, "have", "has")
                side = "it finds no partner" if seat == view.bidder else "the bidder's partner"
                yield News(f"{who} the called card: {side}!", "notice")
            if trick.winner is not None and place == players - 1:
                points = sum(map(scene.worth, trick.cards))
                what = f"{points} points" if points else "the trick"
                yield News(f"{scene.does(trick.winner, 'take')} {what}.")
