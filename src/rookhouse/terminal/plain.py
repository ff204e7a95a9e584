"""The game a line at a time, for screen readers and pipes: words only, and nothing redrawn."""

import asyncio
import codecs
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from io import RawIOBase
from typing import Any

from rookhouse.errors import RookError
from rookhouse.terminal import pages, typed
from rookhouse.terminal.client import Client
from rookhouse.terminal.commands import Offer, extras, question
from rookhouse.terminal.narration import News
from rookhouse.text import decode

_LONGEST_LINE = 4000
_HELP = (
    "Type a move as you would say it: 120, pass, red, red 14, r14, king of hearts, kh, rook.",
    "hint: what the coach would do. Then ok does it. count: the cards still out.",
    "cards: your hand. table: the seats and the hand so far. scores: the score sheet.",
    "rules: the rules in force. export: write the finished hands to a file.",
    "name Ada: change your name. quit: leave.",
)


class Plain:
    """A talk with one player. `lines` gives None at the end of input."""

    def __init__(
        self,
        client: Client,
        lines: asyncio.Queue[str | None],
        say: Callable[[str], None],
        scripted: bool,
    ) -> None:
        self._client, self._lines, self._say, self._scripted = client, lines, say, scripted
        self._changed = asyncio.Event()
        self._asked: object = None
        self._hinted: Offer | None = None

    async def run(self) -> None:
        """Play until the player quits, the input ends, or the table does."""
        client = self._client
        self._say(f"Rookhouse: {client.scene.rules.name}. Type help at any time.")
        self._tell(pages.standing(client.scene) if client.scene.view is None else ())
        client.listen(self._hear)
        talk = asyncio.create_task(self._talk())
        endings: list[asyncio.Future[Any]] = [talk, client.ended]
        try:
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            talk.cancel()
        if client.ended.done():
            raise client.ended.result()
        talk.result()

    def _tell(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._say(line)

    def _hear(self, told: Sequence[News]) -> None:
        self._tell(news.text for news in told)
        scene, due = self._client.scene, question(self._client.scene)
        view = scene.view
        # That a bot is thinking is not worth a line; that a person is may be.
        bot = view and view.turn is not None and scene.table.seats[view.turn].level
        if (asking := (scene.state.version, due)) != self._asked:
            self._asked = asking
            if due.is_move:
                self._tell(pages.cards(scene))
            if due.is_yours or not bot or scene.table.request:
                self._say(f"{due.text} {typed.choices(scene)}".strip())
        self._changed.set()

    async def _talk(self) -> None:
        client = self._client
        while True:
            line = await self._lines.get()
            while self._is_early(line):
                self._changed.clear()
                await self._changed.wait()
            if line is None:
                return
            try:
                wanted = self._read(line)
                if wanted == "quit":
                    return
                if isinstance(wanted, Offer):
                    await client.accept(wanted)
                else:
                    self._tell(await self._page(wanted))
            except RookError as error:
                self._say(str(error) if str(error).endswith(tuple(".?")) else f"{error}.")

    def _read(self, line: str) -> typed.Page | Offer:
        scene = self._client.scene
        if typed.tidy(line) != "ok":
            return typed.read_line(scene, line)
        if not self._hinted or self._hinted.fields["version"] != scene.state.version:
            raise RookError("There is no hint to follow: type hint first")
        return self._hinted

    def _is_early(self, line: str | None) -> bool:
        """Whether a line must wait for its turn: a script is written ahead of the game."""
        client = self._client
        if not self._scripted or (client.live and question(client.scene).is_yours):
            return False
        if client.line.at_home or client.scene.you is None:
            return client.line.at_home
        # Other people may take any time, so leaving and talking do not wait for them.
        command = "quit" if line is None else typed.read_command(client.scene, line)
        return command in (None, "hint")

    async def _page(self, page: typed.Page) -> Iterable[str]:
        client, scene = self._client, self._client.scene
        match page:
            case "hint":
                hint = await client.hint()
                self._hinted = typed.move(scene, hint.actions)
                return [*pages.hint(hint), "Type ok to follow the hint."]
            case "export":
                return [await client.export()]
            case "count":
                return pages.still_out(scene, await client.tracker())
            case "scores":
                return pages.scores(scene, await client.sheet())
            case "cards":
                return pages.cards(scene)
            case "table":
                return pages.standing(scene)
            case "rules":
                return pages.rules(scene)
        talk = ["say Hello: speak to the table."] * scene.table.chat
        more = [f"{offer.words}: {offer.label}." for offer in extras(scene)]
        return [*_HELP, *talk, *more, f"{question(scene).text} {typed.choices(scene)}".strip()]


def lines_of(source: RawIOBase | None) -> asyncio.Queue[str | None]:
    """A file's lines as they come, then None."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None](1)

    def put(line: str | None) -> None:
        room = threading.Event()

        def offer() -> None:
            loop.create_task(lines.put(line)).add_done_callback(lambda _: room.set())

        loop.call_soon_threadsafe(offer)
        room.wait()

    def read() -> None:
        with suppress(RuntimeError):  # The game ended first.
            with suppress(OSError, ValueError):
                while source and (line := source.readline(_LONGEST_LINE)):
                    # Windows PowerShell writes UTF-16, where all the moves are ASCII and zeros.
                    if line := line.removeprefix(codecs.BOM_UTF16_LE).replace(b"\0", b""):
                        put(_text(line))
            put(None)

    # A thread, since Windows cannot wait on a console; unbuffered, so it holds no lock at exit.
    threading.Thread(target=read, daemon=True).start()
    return lines


def _text(line: bytes) -> str:
    try:
        return decode(line, _LONGEST_LINE)
    except RookError:
        return "?"  # It is answered like any other line that means nothing.
