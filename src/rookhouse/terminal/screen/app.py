"""The Textual application."""

import asyncio
import os
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from rookhouse.errors import RookError
from rookhouse.terminal.client import Client
from rookhouse.terminal.screen.table import TableScreen


class TableApp(App[None]):
    """Rookhouse on a whole terminal."""

    TITLE = "Rookhouse"
    CSS_PATH = "table.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, client: Client) -> None:
        # Textual heeds an empty NO_COLOR too, and without `ansi_color` it draws in greys.
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.table = TableScreen(client)

    def get_default_screen(self) -> TableScreen:
        return self.table


async def play_on_screen(client: Client) -> None:
    """Play until the player quits, or the table ends."""
    app = TableApp(client)

    def close(_: asyncio.Future[Exception]) -> None:
        app.exit()

    client.ended.add_done_callback(close)
    await app.run_async()
    client.ended.remove_done_callback(close)
    if client.ended.done():
        raise client.ended.result()
    if app.return_code:
        raise RookError("The screen failed. Your game is saved, and --plain can play it")
