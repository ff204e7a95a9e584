"""Answers the page's requests and sockets."""

import asyncio
import json
import logging
from collections.abc import Coroutine, Iterator
from datetime import date
from functools import partial
from typing import Any

from pydantic_core import to_json

from rookhouse.app import dispatch
from rookhouse.app.browser import Browser
from rookhouse.app.coach import CoachWorker
from rookhouse.app.database import BrowserDatabase, checked
from rookhouse.app.runner import Clock, InlineRunner, PatientClock
from rookhouse.errors import RookError
from rookhouse.families.service import Families
from rookhouse.protocol import limits
from rookhouse.protocol.about import Info
from rookhouse.protocol.access import Caller
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.tokens import key_of
from rookhouse.routes import every_route
from rookhouse.routes.about import arrive
from rookhouse.routes.context import Context, TheBody, TheCaller, TheContext
from rookhouse.routes.refusals import explained
from rookhouse.routes.router import Download, Route, Router
from rookhouse.routes.sockets import attend
from rookhouse.tables.coach_queue import CoachQueue
from rookhouse.tables.registry import IDLE, Registry

#: How the addresses begin of what is only for people on other devices.
NEEDS_SERVER = ("/door", "/invitations/", "/qr", "/rooms")
_RESTORE = "/app/restore"
log = logging.getLogger(__name__)


class App:
    """The one player's Rookhouse. They may do all that someone at a server's keyboard may."""

    def __init__(self, browser: Browser, stored: bytes) -> None:
        self._browser = browser
        self._database = BrowserDatabase(browser, bytes(stored))
        self._context = self._new_context()
        self._inboxes: dict[int, asyncio.Queue[str | None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._own = Router()
        self._own.get("/info")(_info)
        self._own.get("/app/backup")(self._backup)
        self._own.post(_RESTORE)(self._restore)

    def receive(self, text: str, body: bytes = b"") -> None:
        """Take a message from the page. `js/app/backend.js` has their kinds."""
        message = json.loads(text)
        number, kind = message["id"], message["type"]
        if kind == "request":
            self._spawn(self._answer(number, message, bytes(body)))
        elif kind == "open":
            self._inboxes[number] = asyncio.Queue()
            self._spawn(self._carry(number, message["path"]))
        elif inbox := self._inboxes.get(number):
            inbox.put_nowait(message["text"] if kind == "frame" else None)

    def find(self, method: str, address: str) -> tuple[Route, dict[str, str]]:
        """The route for a request, and the values in its address."""
        try:
            return dispatch.find(self._routes(), method, address)
        except RefusedError:
            if not address.startswith(NEEDS_SERVER):
                raise
        raise RefusedError("forbidden", "That is for playing with others, which needs a server")

    def _routes(self) -> Iterator[Route]:
        yield from self._own.routes
        yield from every_route()

    def _new_context(self) -> Context:
        browser = self._browser
        return Context(
            Families(Registry(self._database, PatientClock(), InlineRunner())),
            CoachQueue("advice", Clock(), CoachWorker(browser)),
            CoachQueue("review", Clock(), CoachWorker(browser)),
        )

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _post(self, number: int, kind: str, body: bytes = b"", **fields: Any) -> None:
        self._browser.post(json.dumps({"id": number, "type": kind, **fields}), body)

    async def _answer(self, number: int, request: dict[str, Any], body: bytes) -> None:
        token, status = request.get("token"), 200
        caller = Caller(None, True, key_of(token) if token else None, room=request.get("room"))
        try:
            route, values = self.find(request["method"], request["path"])
            if len(body) > limits.BODY_BYTES and route.path != _RESTORE:
                most = limits.BODY_BYTES // 1024
                raise RefusedError("limit", f"A request can be at most {most} KiB")
            found = await dispatch.call(route, values, self._context, caller, body)
            answer = found if isinstance(found, Download) else _json(found, route.sparse)
        except Exception as error:
            if not isinstance(error, RookError):
                log.exception("A request could not be answered")
            fault, status = explained(error)
            answer = _json(fault)
        content = answer.content.encode() if isinstance(answer.content, str) else answer.content
        self._post(
            number, "answer", content, status=status, media=answer.media_type, name=answer.name
        )

    async def _carry(self, number: int, path: str) -> None:
        inbox = self._inboxes[number]
        guest = Guest(
            None,
            True,
            lambda text: self._post(number, "frame", text=text),
            partial(inbox.put_nowait, None),
        )
        try:
            route, values = self.find("SOCKET", path)
            admission = partial(Context.admit_to_game, code=values["code"])
            visit, caller = partial(route.function, values["code"]), Caller(None, True)
            if (hello := await inbox.get()) is not None:
                async with attend(self._context, caller, guest, hello, admission, visit) as reply:
                    while (text := await inbox.get()) is not None:
                        await reply(text)
        except RefusedError as error:
            guest.dismiss(error.code, str(error))
        finally:
            del self._inboxes[number]
            self._post(number, "close")
            self._context.registry.sweep(IDLE)

    async def _backup(self) -> Download:
        name = f"rookhouse-{date.today()}.db"
        return Download(await self._database.backup(), "application/octet-stream", name)

    async def _restore(self, backup: TheBody) -> dict[str, int]:
        file, games = checked(backup)
        await self._context.registry.close()
        try:
            await self._database.restore(file)
        finally:
            self._context = self._new_context()
            for inbox in self._inboxes.values():
                inbox.put_nowait(None)
        return {"games": games}


async def _info(context: TheContext, caller: TheCaller) -> Info:
    info, _ = await arrive(context, caller._replace(room=None))
    # A backup may have brought a room's members along, but none of them can come.
    return info.model_copy(update={"room": None})


def _json(value: Any, sparse: bool = False) -> Download:
    if sparse:
        value = [each.model_dump(exclude_unset=True) for each in value]
    return Download(to_json(value), "application/json")
