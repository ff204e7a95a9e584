"""The table's screen: its layout, its keys, and what it does with the client's news."""

import time
from collections.abc import Awaitable, Sequence
from textwrap import shorten
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, RichLog, Static

from rookhouse.errors import RookError
from rookhouse.terminal import pages, typed
from rookhouse.terminal.client import Client
from rookhouse.terminal.commands import Offer, extras
from rookhouse.terminal.models import Hint
from rookhouse.terminal.narration import News
from rookhouse.terminal.screen import dialogs, strips
from rookhouse.terminal.screen.canvas import Picture
from rookhouse.terminal.screen.dialogs import Menu, Page, Typing
from rookhouse.terminal.screen.faces import BRASS, FAINT
from rookhouse.terminal.screen.felt import draw_felt
from rookhouse.terminal.screen.picker import Picker

#: Seconds for which the last trick lies before the recap, and a notice outlasts others' moves.
_LAST_TRICK, _NOTICE = 1.6, 4
#: A second Enter within so many seconds is a slip.
_SLIP = 0.4
_STYLES = {"heading": f"bold {BRASS}", "notice": "bold", "chat": "italic #bfe3ff"}
_PAGES = {
    "hint": "Hint",
    "count": "Cards still out",
    "table": "This hand so far",
    "scores": "Score sheet",
    "rules": "Rules",
    "export": "Write the finished hands to a file",
    "help": "Keys",
}


class TableScreen(Screen[None]):
    """Everything at once, in 80 by 24."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "sideways(-1)", show=False),
        Binding("right", "sideways(1)", show=False),
        Binding("up,plus", "upwards(1)", show=False),
        Binding("down,minus", "upwards(-1)", show=False),
        Binding("pageup", "upwards(5)", show=False),
        Binding("pagedown", "upwards(-5)", show=False),
        Binding("space", "mark", show=False),
        Binding("enter", "enter", show=False),
        Binding("slash", "type", show=False),
        Binding("o,O", "do('count')", show=False),
        Binding("u,U", "do('undo')", show=False),
        Binding("h,H", "do('hint')", "Hint"),
        Binding("t,T", "do('table')", "So far"),
        Binding("s,S", "do('scores')", "Scores"),
        Binding("r,R", "do('rules')", "Rules"),
        Binding("c,C", "chat", "Chat"),
        Binding("m,M", "menu", "Menu"),
        Binding("question_mark", "do('help')", "Keys"),
        Binding("q,Q", "do('quit')", "Quit"),
    ]

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client, self.picker = client, Picker(client.scene)
        self._hint: Hint | None = None
        self._message = Text()
        self._shown = Text()
        self._entered = self._noticed = 0.0
        #: The decision whose answer is on its way, so that it is not answered twice.
        self._sending: Picker | None = None

    def compose(self) -> ComposeResult:
        client = self.client
        yield Picture(lambda canvas: strips.draw_bar(canvas, client.scene, client.live), "bar")
        with Horizontal(id="middle"):
            yield Picture(lambda canvas: draw_felt(canvas, self.picker), "felt")
            with VerticalScroll(id="recap", can_focus=False):
                yield Static(markup=False)
            with Vertical(id="side"):
                yield Picture(lambda canvas: strips.draw_scores(canvas, client.scene), "scores")
                yield RichLog(id="log", wrap=True, min_width=10, max_lines=500)
        yield Picture(lambda canvas: strips.draw_question(canvas, self.picker), "question")
        yield Static(id="message", markup=False)
        yield Picture(lambda canvas: strips.draw_hand(canvas, self.picker), "hand")
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self.query_one("#scores").styles.height = len(self.client.scene.rules.score_columns) + 2
        self.query_one(RichLog).can_focus = False
        self.client.listen(self._hear)

    def on_unmount(self) -> None:
        self.client.listener = lambda _: None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "chat" or not self.client.line.at_home

    def _hear(self, told: Sequence[News]) -> None:
        before, scene, fresh = self.picker, self.client.scene, Picker(self.client.scene)
        was_playing = before.scene.view is not None and before.scene.view.phase == "play"
        # What is half picked stays while others come and go.
        if (scene.state.version, fresh.question) == (before.scene.state.version, before.question):
            before.scene = scene
        else:
            self.picker, self._hint = fresh, None
            if time.monotonic() > self._noticed + _NOTICE:
                self._message = Text()
        for text, kind in told:
            line = Text(text, _STYLES.get(kind, FAINT))
            if kind != "seen":
                self.query_one(RichLog).write(line, animate=False)
            if kind in ("notice", "chat"):
                self._message, self._noticed = line, time.monotonic()
        if was_playing and scene.recap and scene.table.speed != "instant":
            self.set_timer(_LAST_TRICK, self._recap)
        else:
            self._recap()
        self._redraw()

    def _recap(self) -> None:
        """Show a finished hand's score in place of the felt, or else the felt."""
        scene, view = self.client.scene, self.client.scene.view
        if view and scene.recap:
            self.query_one("#recap Static", Static).update(dialogs.recap(scene.recap, view.buried))
        self.query_one("#felt").display = not scene.recap
        self.query_one("#recap").display = bool(scene.recap)

    def _redraw(self) -> None:
        for picture in self.query(Picture):
            picture.redraw()
        message = self._message or Text(strips.advice(self.picker), FAINT)
        if message != self._shown:
            self._shown = message
            self.query_one("#message", Static).update(message, layout=False)

    def _say(self, text: str, style: str = "") -> None:
        self._message, self._noticed = Text(text, style), 0
        self._redraw()

    def _start(self, job: Awaitable[None]) -> None:
        async def work() -> None:
            try:
                await job
            except RookError as error:
                self._say(str(error), "bold #ffb4a2")
                self._noticed = time.monotonic()

        self.run_worker(work())

    def _send(self, offer: Offer | None) -> None:
        picker = self.picker

        async def send(offer: Offer) -> None:
            try:
                await self.client.accept(offer)
            finally:
                if self._sending is picker:
                    self._sending = None

        if offer and self._sending is not picker:
            self._sending, self._message = picker, Text()
            self._start(send(offer))
        self._redraw()

    def action_sideways(self, step: int) -> None:
        self._entered = 0
        self.picker.sideways(step)
        self._redraw()

    def action_upwards(self, step: int) -> None:
        self._entered = 0
        self.picker.upwards(step)
        self._redraw()

    def action_mark(self) -> None:
        self._entered = 0
        self.picker.mark()
        self._redraw()

    def action_enter(self) -> None:
        slip, self._entered = time.monotonic() < self._entered + _SLIP, time.monotonic()
        if not slip:
            self._send(self.picker.enter())

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        self._send(self.picker.click(event.spot, event.again))

    def action_type(self) -> None:
        self.app.push_screen(Typing("A move or a command"), self.action_do)

    def action_chat(self) -> None:
        typing = Typing("Say to the table")
        self.app.push_screen(typing, lambda text: self.action_do(text and f"say {text}"))

    def action_menu(self) -> None:
        entries = [(offer.label, offer.words) for offer in extras(self.client.scene)]
        entries += [(label, words) for words, label in _PAGES.items()]
        self.app.push_screen(Menu([*entries, ("Quit", "quit")]), self.action_do)

    def action_do(self, line: str | None) -> None:
        """Do what a typed line asks."""
        if line:
            self._start(self._do(line))

    async def _advise(self) -> None:
        picker = self.picker
        self._say("The coach is thinking.", FAINT)
        try:
            hint = await self.client.hint()
        except RookError:
            if picker is self.picker:
                raise
            return  # The player did not wait for it.
        self._hint, self._entered = hint, 0
        self.picker.suggest(hint.actions)
        first, *more = pages.hint(hint)
        if picker.to_bury:
            first = f"Hint: Bury the raised cards. {hint.reason}"
        brief = shorten(first, max(20, 2 * self.size.width - 36), placeholder="…")
        self._say(brief + " Press h for more." * bool(more or brief != first))

    async def _do(self, line: str) -> None:
        client, scene, show = self.client, self.client.scene, self.app.push_screen
        match wanted := typed.read_line(scene, line):
            case Offer():
                self._say("")
                await client.accept(wanted)
            case "quit":
                self.app.exit()
            case "hint" if self._hint:
                show(Page("Hint", pages.hint(self._hint)))
            case "hint":
                await self._advise()
            case "export":
                self._say(await client.export())
            case "count":
                show(Page(_PAGES[wanted], pages.still_out(scene, await client.tracker())))
            case "scores":
                show(dialogs.score_page(scene, await client.sheet()))
            case "rules":
                show(dialogs.rules_page(scene))
            case "table" | "cards":
                show(Page(_PAGES["table"], pages.standing(scene)))
            case "help":
                show(Page(_PAGES[wanted], dialogs.KEYS))
