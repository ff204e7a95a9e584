"""Puts a state's events into words."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from rookhouse.cards import Card
from rookhouse.protocol.events import CardBuried, Event
from rookhouse.rules.words import the
from rookhouse.terminal.pages import hand_so_far, spoken
from rookhouse.terminal.scene import Scene
from rookhouse.text import plain


class News(NamedTuple):
    """A sentence. `seen` is plain on a drawn table; a `notice` or `chat` must not be missed."""

    text: str
    kind: Literal["event", "seen", "heading", "notice", "chat"] = "event"


def news(before: Scene | None, now: Scene) -> Iterator[News]:
    """All that is new. A fresh state tells the hand so far, less its earlier tricks."""
    if before:
        yield from _comings_and_goings(before, now)
    view, events = now.view, now.state.events
    if view is None or (
        before and (before.state.version, before.you) == (now.state.version, now.you)
    ):
        return
    if events is None:  # An older server.
        if view.legal or now.recap:
            yield from map(News, (*hand_so_far(now, view), *now.recap))
        return
    if now.state.fresh:
        if any(view.scores) and view.phase != "over":
            yield _scores(now)
        taken = [at for at, event in enumerate(events) if event.kind == "trick_taken"]
        old = events[: taken[-2] + 1] if taken[1:] else []
        events = [e for e in old if e.kind not in ("card_played", "trick_taken")] + events[
            len(old) :
        ]
    for _, run in groupby(events, type):
        alike = list(run)
        if buried := [e.card for e in alike if isinstance(e, CardBuried) and e.card]:
            yield News(f"You bury {_spoken(buried)}.")
        for event in alike:
            yield from _told(now, event)


def _told(scene: Scene, event: Event) -> Iterator[News]:
    does = scene.does
    match event.kind:
        case "dealt":
            yield News(f"Hand {event.hand + 1}. {does(event.seat, 'deal')}.", "heading")
            if event.face_up:
                yield News(f"Face up in the nest: {_spoken(event.face_up)}.")
        case "bid":
            yield News(f"{does(event.seat, 'bid')} {event.amount}.")
        case "passed":
            yield News(f"{does(event.seat, 'pass', 'passes')}.")
        case "held":
            yield News(f"{does(event.seat, 'hold')}.")
        case "moon_shot":
            yield News(f"{does(event.seat, 'shoot')} the moon!", "notice")
        case "sun_shot":
            yield News(f"{does(event.seat, 'shoot')} the sun!", "notice")
        case "new_deal_asked":
            yield News(f"{does(event.seat, 'ask')} for a new deal.")
        case "conceded":
            yield News(f"{does(event.seat, 'give')} up.")
        case "auction_won":
            bid = f"the {scene.view.shot if scene.view else 'moon'}" if event.moon else event.bid
            yield News(f"{does(event.seat, 'have', 'has')} the bid at {bid}.")
        case "nest_shown":
            yield News(f"The nest is shown: {_spoken(event.cards)}.", "notice")
        case "buried_announced":
            yield News(f"{does(event.seat, 'have', 'has')} buried {plain(event.words)}.", "notice")
        case "nest_taken" if event.seat == scene.you and scene.rules.nest_use != "shown":
            yield News(f"The nest held {_spoken(event.cards)}.")
        case "buried_shown" if event.seat != scene.you:
            yield News(f"{does(event.seat, 'bury', 'buries')} {_spoken(event.cards)}, face up.")
        case "trump_named":
            how = ": no suit is" if event.trump in scene.rules.no_trump else " as"
            yield News(f"{does(event.seat, 'name')} {plain(event.trump)}{how} trump.")
        case "card_called":
            yield News(f"{does(event.seat, 'call')} {the(Card(event.card))}.")
            if event.yours:
                yield News("You hold the called card: you are the secret partner.", "notice")
        case "card_played":
            verb = "lead" if event.leads else "play"
            yield News(f"{does(event.seat, verb)} {the(Card(event.card))}.", "seen")
        case "suit_named":
            yield News(f"{does(event.seat, 'name')} {plain(event.suit)} to follow.", "notice")
        case "partner_revealed":
            side = "it finds no partner" if event.seat == event.bidder else "the bidder's partner"
            yield News(f"{does(event.seat, 'have', 'has')} the called card: {side}!", "notice")
        case "trick_taken":
            what = f"{event.points} points" if event.points else "the trick"
            yield News(f"{does(event.seat, 'take')} {what}.")
        case "hand_scored" | "thrown_in":
            if event.kind == "hand_scored" and event.buried:
                where = "In the nest" if scene.rules.nest_is_untouched else "Buried"
                yield News(f"{where}: {_spoken(event.buried)}.")
            yield from map(News, scene.recap)
            yield _scores(scene)


def _spoken(codes: Sequence[str]) -> str:
    return spoken(map(Card, codes))


def _scores(scene: Scene) -> News:
    return News(f"Scores: {'; '.join(f'{who} {score}' for who, score in scene.scores())}.", "seen")


def _comings_and_goings(before: Scene, now: Scene) -> Iterator[News]:
    for seat, (was, sitter) in enumerate(zip(before.table.seats, now.table.seats, strict=True)):
        if seat == now.you:
            if before.you != seat:
                yield News(f"You have seat {seat + 1}.", "notice")
        elif now.view is None and sitter.name and was.name != sitter.name:
            yield News(f"{sitter.name} has seat {seat + 1}.")
        elif was.name == sitter.name and was.away != sitter.away:
            yield News(f"{sitter.name} is {'away' if sitter.away else 'back'}.")
