"""What opens over the table: a page to read, the menu, and a line to type on."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rich.console import Group
from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from rookhouse.cards import Card
from rookhouse.protocol import limits
from rookhouse.protocol.games import ScoreSheet
from rookhouse.rules.sheet import rule_sheet
from rookhouse.rules.words import goal
from rookhouse.terminal import pages
from rookhouse.terminal.pages import spoken
from rookhouse.terminal.scene import Scene
from rookhouse.terminal.screen.canvas import fitted
from rookhouse.terminal.screen.faces import BRASS, FAINT

KEYS = (
    "← →      Choose a card or a button",
    "↑ ↓      Change the amount of a bid; Page Up and Page Down go faster",
    "Enter    Confirm. With the mouse, click a card twice",
    "Space    Mark a card to bury",
    "h        A hint, which picks its move for you. Again, for the runners-up",
    "t  o     This hand so far; the cards still out",
    "s  r     The score sheet; the rules",
    "u        Take back your last card",
    "c        Chat, at a served table",
    "/        Type a move or a command, such as 135 or red 14",
    "m        The menu: claim, seats, the bots' speed",
    "q        Quit. The game is saved",
    "",
    "A star marks a trump. The number at a card's foot is what it counts.",
)


class Dialog(ModalScreen[str | None]):
    """Closes on Escape, or on a click outside it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Close")]

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss()


class Page(Dialog):
    """Something to read."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,q,s,r,t,h,o,question_mark", "dismiss")]

    def __init__(self, title: str, body: Group | Table | Iterable[str]) -> None:
        super().__init__()
        self._heading = title
        self._body = body if isinstance(body, Group | Table) else Text("\n".join(body))

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="box") as box:
            box.border_title, box.border_subtitle = Content(self._heading), "Esc closes"
            yield Static(self._body, markup=False)


class Menu(Dialog):
    """All that can be done now. It gives the words that would be typed for it."""

    def __init__(self, entries: Sequence[tuple[str, str]]) -> None:
        super().__init__()
        self._entries = entries

    def compose(self) -> ComposeResult:
        menu = OptionList(*(Content(label) for label, _ in self._entries), classes="box")
        menu.border_title, menu.border_subtitle = "Menu", "Esc closes"
        yield menu

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._entries[event.option_index][1])


class Typing(Dialog):
    """One line of text."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._heading = title

    def compose(self) -> ComposeResult:
        line = Input(max_length=limits.CHAT_LENGTH, classes="box")
        line.border_title, line.border_subtitle = self._heading, "Enter sends, Esc closes"
        yield line

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value.strip() or None)


def recap(lines: Sequence[str], buried: Sequence[Card]) -> Text:
    """Why a hand scored as it did."""
    text = Text.assemble((lines[0], f"bold {BRASS}"), "\n\n", "\n".join(lines[1:]))
    return text.append(f"\n\nBuried: {spoken(buried)}.", FAINT) if buried else text


def rules_page(scene: Scene) -> Page:
    """The rule sheet."""
    parts = [
        Text.assemble((f"{title}\n", f"bold {BRASS}"), " ".join(lines), "\n")
        for title, lines in rule_sheet(scene.rules)
    ]
    return Page(scene.rules.name, Group(*parts))


def score_page(scene: Scene, sheet: ScoreSheet) -> Page:
    """The score sheet, with the running totals."""
    columns = scene.rules.score_columns
    table = Table(
        box=None, header_style=f"bold {BRASS}", pad_edge=False, expand=True, padding=(0, 1, 0, 0)
    )
    table.add_column("", justify="right", style=FAINT, no_wrap=True)
    table.add_column("Bid", ratio=1)
    for seats in columns:
        heading = Text(fitted(scene.names(seats), 44 // len(columns) - 1))
        table.add_column(heading, justify="right", no_wrap=True, min_width=5)
    if any(sheet.start) or not sheet.rows:
        table.add_row("", "At the start", *(str(sheet.start[seats[0]]) for seats in columns))
    for number, row in enumerate(sheet.rows, 1):
        totals = [
            Text.assemble(
                (f"{row.changes[seat]:+}  " * (len(columns) < 4), FAINT),
                (f"{row.scores[seat]:4}", "bold"),
            )
            for seat, *_ in columns
        ]
        table.add_row(str(number), Text(pages.contract(scene, row)), *totals)
    return Page(f"Score sheet: playing {goal(scene.rules)}", table)
