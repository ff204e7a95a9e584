"""Draws rows of cards: as HTML for notebooks, and as text."""

from html import escape
from typing import NamedTuple

from rookhouse.cards import Card

_RED, _BLACK = "#a81f26", "#25211a"
_INKS = {"red": _RED, "hearts": _RED, "diamonds": _RED, "green": "#17692f", "yellow": "#846000"}
_PIPS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
# Styles are inline, since some notebook viewers drop style sheets.
_FELT = (
    "display:inline-block;padding:10px 14px;border-radius:10px;background:#17493a;color:#f7f0de;"
    "font:13px system-ui,sans-serif"
)
_CARD = "width:40px;padding:5px 0;border-radius:5px;background:#fffaf0;font-size:11px;border:2px "


class Shown(NamedTuple):
    """A card to draw."""

    card: Card
    caption: str = ""
    marked: bool = False


Row = tuple[str, str | list[Shown]]


def rows_html(title: str, rows: list[Row]) -> str:
    """Labelled rows under a title, with the marked cards outlined."""
    lines = "".join(
        '<div style="display:flex;align-items:center;margin-top:6px">'
        f'<div style="flex:0 0 80px;color:#c9d6c6">{escape(label)}</div>'
        f"{escape(value) if isinstance(value, str) else _faces(value)}</div>"
        for label, value in rows
    )
    # The class keeps MathJax from reading dollar signs in the rules' name.
    heading = f'<b class="tex2jax_ignore mathjax_ignore">{escape(title)}</b>'
    return f'<div style="{_FELT}">{heading}{lines}</div>'


def rows_text(title: str, rows: list[Row]) -> str:
    """The same as lines of text, with a star for an outline."""
    lines = [title]
    for label, value in rows:
        if not isinstance(value, str):
            value = " ".join(
                card + "*" * marked + f" ({caption})" * bool(caption)
                for card, caption, marked in value
            )
        lines.append(f"{label:11}{value}")
    return "\n".join(lines)


def cards_html(title: str, cards: list[Shown]) -> str:
    """One row of cards under a title."""
    return f'<div style="{_FELT}"><b>{escape(title)}</b>{_faces(cards)}</div>'


def _faces(cards: list[Shown]) -> str:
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
