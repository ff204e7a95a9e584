"""A grid of characters to draw on, and the widget that shows one."""

from collections.abc import Callable
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget


def fitted(text: str, width: int) -> str:
    """Text cut to a width, with a sign if some is lost."""
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


class Canvas:
    """What is drawn later covers what was there. Text is never read as markup."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows = [[(" ", "")] * width for _ in range(height)]
        #: Where each thing that can be clicked lies, the topmost last.
        self.spots: dict[str, Region] = {}

    def put(self, x: int, y: int, text: str, style: str = "") -> int:
        """Draw text, and return the column after it."""
        width = cell_len(text)
        if y not in range(self.height):
            return x + width
        row = self._rows[y]
        if width == len(text):
            for place, letter in enumerate(text, x):
                if 0 <= place < self.width:
                    row[place] = (letter, style)
        elif width and 0 <= x <= self.width - width:
            # Wide letters, accents and emoji stay in one piece.
            row[x : x + width] = [(text, style), *[("", style)] * (width - 1)]
        return x + width

    def centre(self, middle: int, y: int, text: str, style: str = "") -> None:
        """Draw text about a column."""
        self.put(middle - cell_len(text) // 2, y, text, style)

    def line(self, y: int, base: Style) -> Strip:
        """One row, over a base style."""
        runs = groupby(self._rows[y] if y < self.height else (), lambda cell: cell[1])
        return Strip(
            Segment("".join(text for text, _ in run), base + Style.parse(style))
            for style, run in runs
        )


class Picture(Widget):
    """Shows whatever `draw` puts on a canvas of its size."""

    ALLOW_SELECT = False

    class Clicked(Message):
        """A spot was clicked. `again` marks the second click of a double click."""

        def __init__(self, spot: str, again: bool) -> None:
            super().__init__()
            self.spot, self.again = spot, again

    def __init__(self, draw: Callable[[Canvas], None], id: str) -> None:
        super().__init__(id=id)
        self._draw = draw
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or (self._canvas.width, self._canvas.height) != self.size:
            self._canvas = Canvas(*self.size)
            self._draw(self._canvas)
        return self._canvas

    def redraw(self) -> None:
        """Draw afresh when next shown."""
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return self.canvas.line(y, self.rich_style)

    def on_click(self, event: events.Click) -> None:
        if (place := event.get_content_offset(self)) is not None:
            for spot, region in reversed(self.canvas.spots.items()):
                if region.contains(*place):
                    self.post_message(self.Clicked(spot, event.chain > 1))
                    return
