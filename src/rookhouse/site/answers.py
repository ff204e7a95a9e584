"""What the app answers before Python has started, so that the first page and rules show at once."""

import asyncio
import json
from typing import Any

from rookhouse.app.service import App
from rookhouse.rules import preset_names


class _Listener:
    def __init__(self) -> None:
        self.bodies: asyncio.Queue[bytes] = asyncio.Queue()

    def post(self, message: str, body: bytes = b"") -> None:
        self.bodies.put_nowait(body)


def early_answers() -> bytes:
    """By address, what an app that has stored nothing answers."""
    addresses = ["/info", "/rules", "/rules/questions"]
    addresses += [f"/{kind}/{name}" for kind in ("rules", "pad-rules") for name in preset_names()]

    async def ask() -> dict[str, Any]:
        listener: Any = _Listener()
        app, answers = App(listener, b""), {}
        for path in addresses:
            app.receive(json.dumps({"id": 0, "type": "request", "method": "GET", "path": path}))
            answers[path] = json.loads(await listener.bodies.get())
            assert "error" not in answers[path], answers[path]
        return answers

    return json.dumps(asyncio.run(ask()), separators=(",", ":")).encode()
