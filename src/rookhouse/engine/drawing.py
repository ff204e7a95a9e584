"""Draws views and tricks: as HTML for notebooks, and as text."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING, NamedTuple

from rookhouse.cards import Card

if TYPE_CHECKING:
    from rookhouse.engine.hand import Trick
    from rookhouse.engine.view import View

_RED, _BLACK = "#a81f26", "#25211a"
_INKS = {"red": _RED, "hearts": _RED, "diamonds": _RED, "green": "#17692f", "yellow": "#846000"}
_PIPS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
# Styles are inline, since some notebook viewers drop style sheets.
_FELT = (
    "display:inline-block;padding:10px 14px;border-radius:10px;background:#17493a;color:#f7f0de;"
    "font:13px system-ui,sans-serif"
)
_CARD = "width:40px;padding:5px 0;border-radius:5px;background:#fffaf0;font-size:11px;border:2px "


class _Shown(NamedTuple):
    card: Card
    caption: str = ""
    marked: bool = False


_Row = tuple[str, str | list[_Shown]]


def view_html(view: View) -> str:
    """A view, with the legal cards and each trick's winner outlined."""
    rows = "".join(
        '<div style="display:flex;align-items:center;margin-top:6px">'
        f'<div style="flex:0 0 80px;color:#c9d6c6">{escape(label)}</div>'
        f"{escape(value) if isinstance(value, str) else _cards_html(value)}</div>"
        for label, value in _rows(view)
    )
    # The class keeps MathJax from reading dollar signs in the rules' name.
    title = f'<b class="tex2jax_ignore mathjax_ignore">{escape(_title(view))}</b>'
    return f'<div style="{_FELT}">{title}{rows}</div>'


def view_text(view: View) -> str:
    """The same as lines of text, with a star for an outline."""
    lines = [_title(view)]
    for label, value in _rows(view):
        if not isinstance(value, str):
            value = " ".join(
                card + "*" * marked + f" ({caption})" * bool(caption)
                for card, caption, marked in value
            )
        lines.append(f"{label:11}{value}")
    return "\n".join(lines)


def trick_html(trick: Trick) -> str:
    """A trick by itself. Until it is whole it does not say how many play, so seats go unnamed."""
    if trick.winner is None:
        title, cards = f"Seat {trick.leader} leads", [_Shown(card) for card in trick.cards]
    else:
        title, cards = f"Seat {trick.winner} takes the trick", _plays(trick, len(trick.cards))
    return f'<div style="{_FELT}"><b>{escape(title)}</b>{_cards_html(cards)}</div>'


def _title(view: View) -> str:
    who = "a watcher" if view.seat is None else f"seat {view.seat}"
    return f"{view.rules.name}, as {who} sees it"


def _rows(view: View) -> list[_Row]:
    auction, players = view.auction, view.rules.players
    others = (seat for seat in range(players) if seat != view.seat)
    legal = {action.card for action in view.legal if action.verb in ("play", "discard")}
    words: list[str] = [] if legal else list(view.legal)
    if len(words) > 8:
        words[2:-4] = ["..."]
    rows: list[_Row] = [
        ("Scores", ", ".join(map(str, view.scores))),
        ("Winners", ", ".join(f"seat {seat}" for seat in view.winners)),
        ("Auction", ", ".join(f"{seat}: {action}" for seat, action in auction.calls)),
        ("Bid", _bid(view)),
        ("Trump", view.trump or ""),
        ("Partners", ", ".join(f"seat {seat}" for seat in others if view.is_partner(seat))),
        ("Called", [_Shown(card) for card in view.called]),
        ("Nest", [_Shown(card) for card in view.nest]),
        ("Buried", [_Shown(card) for card in view.buried]),
        ("Last trick", _plays(view.tricks[-1], players) if view.tricks else []),
        ("Trick", _plays(view.trick, players) if view.trick else []),
        ("Hand", [_Shown(card, marked=card in legal) for card in view.cards]),
        ("Turn", "the hand is over" if view.turn is None else f"seat {view.turn} ({view.phase})"),
        ("Legal", ", ".join(words)),
    ]
    return [row for row in rows if row[1]]


def _bid(view: View) -> str:
    auction = view.auction
    if auction.bidder is None:
        return ""
    return f"{'the moon' if auction.moon else auction.bid}, by seat {auction.bidder}"


def _plays(trick: Trick, players: int) -> list[_Shown]:
    return [_Shown(c, f"seat {seat}", seat == trick.winner) for seat, c in trick.plays(players)]


def _cards_html(cards: list[_Shown]) -> str:
    faces = "".join(
        f'<div style="text-align:center;font-size:11px">{_face(card, marked)}'
        f"{escape(caption)}</div>"
        for card, caption, marked in cards
    )
    return f'<div style="display:flex;flex-wrap:wrap;gap:3px">{faces}</div>'


def _face(card: Card, marked: bool) -> str:
    card = Card(card)
    edge = "solid #e2b455;box-shadow:0 0 0 1px #e2b455" if marked else "solid #17493a"
    rank, suit = (card.rank, _PIPS.get(card.suit, card.suit)) if card.suit else ("R", "Rook")
    return (
        f'<div title="{escape(card.name)}" style="{_CARD}{edge};'
        f'color:{_INKS.get(card.suit, _BLACK)}">'
        f'<b style="display:block;font-size:18px">{escape(rank)}</b>{escape(suit)}</div>'
    )
