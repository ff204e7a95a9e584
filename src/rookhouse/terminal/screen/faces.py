"""Cards as characters. Each says its suit in letters or a sign, so none needs colour."""

from rookhouse.cards import Card
from rookhouse.terminal.screen.canvas import Canvas

WIDTH, HEIGHT = 6, 4
BRASS, FAINT, CREAM = "#e2b455", "#a9c2b2", "#f7f0de"
LIT = f"bold #2b1d03 on {BRASS}"

_RED, _BLACK, _INDIGO = "#b3141c", "#1c1914", "#29265f"
_SUITS = {
    "red": ("Red", _RED),
    "green": ("Grn", "#0f6b2a"),
    "yellow": ("Yel", "#8a6200"),
    "black": ("Blk", _BLACK),
    "spades": ("♠", _BLACK),
    "hearts": ("♥", _RED),
    "diamonds": ("♦", _RED),
    "clubs": ("♣", _BLACK),
    "": ("Rook", _INDIGO),
}
_PAPERS = {"plain": "#fffaf0", "dull": "#9fae9f", "lit": "#ffe6a1"}


def ink(suit: str) -> str:
    """The style of a suit's name, or a card's, on a slip of paper."""
    return f"bold {_SUITS.get(suit, _SUITS[''])[1]} on {_PAPERS['plain']}"


def short(card: Card) -> str:
    """A card in a few columns: "K♥", "Red 14"."""
    sign = _SUITS[card.suit][0]
    return card.rank + sign if len(sign) == 1 else f"{sign} {card.rank}".strip()


def draw_card(
    canvas: Canvas,
    x: int,
    y: int,
    card: Card,
    *,
    look: str = "plain",
    worth: int = 0,
    trump: bool = False,
    shown: int = WIDTH,
) -> None:
    """A face, of which the next card may leave only `shown` columns.

    A trump has a star on its top edge, and a counter has its worth on the bottom one.
    """
    sign, colour = _SUITS[card.suit]
    paper, dull = _PAPERS[look], look == "dull"
    edge, letters = f"#6b6250 on {paper}", f"{'' if dull else 'bold '}{colour} on {paper}"
    corners, across, down = ("╔╗╚╝", "═", "║") if look == "lit" else ("╭╮╰╯", "─", "│")
    if dull:
        across, down = "┄", "┆"
    canvas.put(x, y, corners[0] + across * (WIDTH - 2) + corners[1], edge)
    for row in range(1, HEIGHT - 1):
        canvas.put(x, y + row, down + " " * (WIDTH - 2) + down, edge)
    canvas.put(x, y + HEIGHT - 1, corners[2] + across * (WIDTH - 2) + corners[3], edge)
    left, room = x + 1, shown - 1
    top, bottom = (card.rank, sign[:room]) if card.suit else ("Rook", "")
    if not card.suit and room < len(top):
        top, bottom = "RO", "OK"
    elif not card.suit:
        bottom = "~v~"
    canvas.put(left, y + 1, top, letters)
    canvas.put(left, y + 2, bottom, letters)
    if trump:
        canvas.put(x + 1, y, "★", f"{_INDIGO} on {paper}")
    if worth:
        canvas.put(left, y + HEIGHT - 1, str(worth), f"#4d4636 on {paper}")


def draw_back(canvas: Canvas, x: int, y: int) -> None:
    """A card face down."""
    for row, text in enumerate(("╭────╮", "│░░░░│", "│░░░░│", "╰────╯")):
        canvas.put(x, y + row, text, f"{BRASS} on {_INDIGO}")
