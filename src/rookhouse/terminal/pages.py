"""What can be looked up at any time, as sentences that read well aloud."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rookhouse.cards import Card, rank_name
from rookhouse.protocol.games import Row, ScoreSheet
from rookhouse.rules import TRUMP
from rookhouse.rules.ranking import named_suit
from rookhouse.rules.sheet import rule_sheet
from rookhouse.rules.words import goal, the
from rookhouse.terminal.models import Call, Hint, Tracker, View
from rookhouse.terminal.scene import Scene
from rookhouse.text import counted, listed


def spoken(cards: Iterable[Card]) -> str:
    """Cards in a sentence."""
    return listed(map(the, cards))


def cards(scene: Scene) -> Iterator[str]:
    """Your hand, suit by suit."""
    view = scene.view
    if view is None or not view.cards:
        yield "You hold no cards."
        return
    groups = []
    for suit, run in groupby(view.cards, lambda card: card.suit):
        names = [rank_name(card.rank) for card in run]
        groups.append(f"{suit} {', '.join(names)}" if suit else "the Rook")
    yield f"You hold: {'; '.join(groups)}."


def standing(scene: Scene) -> Iterator[str]:
    """Who is at the table, and the hand so far."""
    view = scene.view
    for seat, sitter in enumerate(scene.table.seats):
        level = f"{sitter.level} bot" if sitter.kind == "bot" else ""
        took = f"{view.taken[seat]} taken" if view and view.tricks else ""
        facts = (scene.name(seat) or "empty", level, scene.role(seat), scene.presence(seat), took)
        yield f"Seat {seat + 1}: {', '.join(filter(None, facts))}."
    if view:
        yield from hand_so_far(scene, view)


def scores(scene: Scene, sheet: ScoreSheet) -> Iterator[str]:
    """The score sheet."""
    columns = scene.rules.score_columns
    for number, row in enumerate(sheet.rows, 1):
        totals = (f"{scene.names(seats)} {row.scores[seats[0]]}" for seats in columns)
        yield f"Hand {number}: {contract(scene, row)}. {'; '.join(totals)}."
    totals = (f"{who} {score}" for who, score in scene.scores())
    yield f"Playing {goal(scene.rules)}: {'; '.join(totals)}."


def contract(scene: Scene, row: Row) -> str:
    """How a row's bid came out."""
    if row.bidder is None:
        return "thrown in"
    bid = "the sun" if row.sun else "the moon" if row.shot else row.bid
    return f"{row.by or scene.name(row.bidder)} bid {bid}, {'made' if row.made else 'set'}"


def rules(scene: Scene) -> Iterator[str]:
    """The rule sheet."""
    for title, lines in rule_sheet(scene.rules):
        yield f"{title}. {' '.join(lines)}"


def hint(advice: Hint) -> Iterator[str]:
    """A hint, then its runners-up."""
    yield f"Hint: {advice.words}. {advice.reason.removesuffix('.')}."
    for other in advice.others:
        yield f"{other.words}: {other.verdict}."
    if advice.note:
        yield advice.note


def still_out(scene: Scene, tracker: Tracker) -> Iterator[str]:
    """The cards that you have not seen."""
    for suit, run in tracker.out.items():
        void = tracker.voids.get(suit)
        lacking = f" None with {scene.names(void)}." if void and run else ""
        names = ", ".join(_within(card, suit, scene) for card in run)
        yield f"{suit.capitalize()}: {names or 'none left'}.{lacking}"
    yield f"They count {counted(tracker.points, 'point')}."


def _within(card: Card, suit: str, scene: Scene) -> str:
    """A card's name where its suit has been said."""
    trump = named_suit(scene.view.trump) if scene.view and suit == TRUMP else None
    return rank_name(card.rank) if card.suit and card.suit in (suit, trump) else card.name


def _said(scene: Scene, call: Call) -> str:
    seat, action = call.seat, call.action
    if action.verb in ("moon", "sun"):
        return f"{scene.does(seat, 'shoot')} the {action}!"
    if action.verb == "redeal":
        return f"{scene.does(seat, 'ask')} for a new deal."
    if action.verb == "bid":
        return f"{scene.does(seat, 'bid')} {action.amount}."
    return f"{scene.does(seat, action.verb, 'passes' if action == 'pass' else None)}."


def hand_so_far(scene: Scene, view: View) -> Iterator[str]:
    """The auction, the contract and the last two tricks."""
    yield f"Hand {view.number}. {scene.name(view.dealer)} dealt."
    if view.calls:
        yield " ".join(_said(scene, call) for call in view.calls)
    if view.trump:
        yield f"Trump is {view.trump}."
    for label, pile in (("Called", view.called), ("Nest", view.nest), ("Buried", view.buried)):
        if pile:
            yield f"{label}: {spoken(pile)}."
    if view.announced and view.announced.words:
        yield f"The bidder has buried {view.announced.words}."
    for label, trick in (("Last", view.tricks[-1] if view.tricks else None), ("This", view.trick)):
        if trick and trick.cards:
            plays = trick.plays(scene.rules.players)
            taken = "" if trick.winner is None else f" {scene.name(trick.winner)} took it."
            played = listed(f"{scene.name(seat)} {the(card)}" for seat, card in plays)
            yield f"{label} trick: {played}.{taken}"
