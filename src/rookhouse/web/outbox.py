"""A socket's unsent messages, so that a slow reader holds up nobody."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Self

from fastapi import WebSocket, WebSocketDisconnect

from rookhouse.protocol import limits
from rookhouse.protocol.server_messages import Dismissal

_LAST_WORDS_PATIENCE = 5.0
_TOO_SLOW = Dismissal(code="limit", message="Your connection fell too far behind")


class Outbox:
    """Sends in order, in a task of its own. A reader that falls too far behind is cut off."""

    def __init__(self, socket: WebSocket) -> None:
        self.closed = False
        self._socket = socket
        self._frames: deque[str] = deque()
        self._news = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._sender = asyncio.create_task(self._send())
        return self

    async def __aexit__(self, *_: object) -> None:
        self.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._sender, _LAST_WORDS_PATIENCE)

    def put(self, frame: str) -> None:
        """Send when the socket can take it."""
        if self.closed:
            return
        if len(self._frames) >= limits.UNSENT_FRAMES:
            self._frames.clear()
            self.closed, frame = True, _TOO_SLOW.model_dump_json()
        self._frames.append(frame)
        self._news.set()

    def close(self) -> None:
        """Close the socket after what is already waiting."""
        self.closed = True
        self._news.set()

    async def _send(self) -> None:
        # Each of these means that the other end has gone, which the receiving side will see too.
        with suppress(WebSocketDisconnect, OSError, RuntimeError):
            while self._frames or not self.closed:
                await self._news.wait()
                self._news.clear()
                while self._frames:
                    await self._socket.send(
                        {"type": "websocket.send", "text": self._frames.popleft()}
                    )
            await self._socket.close()
        self.closed = True
        self._frames.clear()
