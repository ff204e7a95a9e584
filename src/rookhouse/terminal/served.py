"""A table on a server: its link, its socket, and the seat's token that is kept between runs."""

import asyncio
import json
import re
from collections.abc import AsyncGenerator
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from ssl import PROTOCOL_TLS_CLIENT, SSLCertVerificationError
from typing import Any, NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import parse_qs, urlsplit
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from truststore import SSLContext
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from rookhouse.errors import RookError
from rookhouse.protocol.tokens import is_code, key_of
from rookhouse.terminal.line import DroppedError
from rookhouse.terminal.models import Answer, not_understood, read
from rookhouse.text import quoted

FORMAT = 1
_PATIENCE = 10
_MOST_BYTES = 4 * 10**6


class Link(NamedTuple):
    """A table's address. A seat's own link also holds its token."""

    server: str
    code: str
    token: str | None = None

    def __str__(self) -> str:
        return f"{self.server}/t/{self.code}"


def read_link(text: str) -> Link:
    """A link as people paste it: perhaps in quotes, at a sentence's end, or without http://."""
    text = text.strip().strip("<>\"'()").rstrip(".,!")
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"http://{text}")
        path = re.fullmatch(r"/t/(\w+)/?", parts.path.lower())
        host = re.fullmatch(r"[\w.:\[\]-]+", parts.netloc.encode("idna").decode().lower())
        known = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if path and host and known and is_code(path[1]):
            # A member's personal link opens their seat until it expires.
            secrets = parse_qs(parts.fragment)
            [token, *_] = secrets.get("seat") or secrets.get("personal") or [""]
            return Link(f"{parts.scheme}://{host[0]}", path[1], token or None)
    raise RookError(
        f"{quoted(text.partition('#')[0])} is not a table's link, which looks like "
        "http://192.168.1.20:7665/t/k3v9qzw2mh. To choose a game against bots, use --rules"
    )


class ServedLine:
    """A `Line` to a server."""

    at_home = False

    def __init__(self, folder: Path, link: Link) -> None:
        self.link, self._folder = link, folder
        self._socket: ClientConnection | None = None
        self._kept = True
        # Plain HTTP means a home network, which a proxy cannot reach.
        self._secure = link.server.startswith("https:")
        # The system's certificates: python.org's build for macOS has none of its own.
        self._tls = SSLContext(PROTOCOL_TLS_CLIENT) if self._secure else None
        if not link.token:
            self.link = link._replace(token=self._stored_token())

    async def frames(self) -> AsyncGenerator[str | bytes, None]:
        try:
            async with connect(
                self._address("socket").replace("http", "ws", 1),
                proxy=self._secure or None,
                ssl=self._tls,
                open_timeout=_PATIENCE,
                ping_interval=_PATIENCE,
                ping_timeout=_PATIENCE,
                close_timeout=1,
            ) as socket:
                hello = {"type": "hello", "token": self.link.token, "events": True}
                await socket.send(json.dumps(hello))
                self._socket = socket
                while True:
                    yield await socket.recv()
        except (OSError, EOFError, WebSocketException) as error:
            raise self._unreachable(error) from None
        finally:
            self._socket = None

    async def send(self, text: str) -> None:
        with suppress(WebSocketException):
            if self._socket:
                return await self._socket.send(text)
        raise DroppedError("Not connected just now: try again in a moment")

    async def sheet(self) -> Any:
        return await asyncio.to_thread(self._get, "sheet")

    async def recap(self, number: int) -> Any:
        return await asyncio.to_thread(self._get, f"hands/{number}")

    async def record(self) -> Any:
        return await asyncio.to_thread(self._get, "record")

    def keep(self, token: str) -> None:
        self.link = self.link._replace(token=token)
        try:
            self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.mkdir(mode=0o700, exist_ok=True)
            self._file.write_text(json.dumps({"format": FORMAT, "token": token}), "utf-8")
            self._kept = True
        except OSError:
            self._kept = False

    def move(self, code: str) -> None:
        if not is_code(code):
            raise not_understood()
        self.link = self.link._replace(code=code)
        # The seat there may have been handed back since, with a token of its own.
        if token := self._stored_token() or self.link.token:
            self.keep(token)

    def farewell(self, command: str) -> str:
        # With nowhere to keep the token, the link must carry it.
        link = str(self.link) if self._kept else f'"{self.link}#seat={self.link.token}"'
        return f"To come back to this table, run: {command} {link}"

    @property
    def _file(self) -> Path:
        # Named for the whole link, so that a token goes only to the server that gave it.
        return self._folder / f"seat-{key_of(str(self.link))[:24]}.json"

    def _stored_token(self) -> str | None:
        with suppress(OSError, ValueError):
            match json.loads(self._file.read_bytes()):
                case {"format": version, "token": str(token)} if version == FORMAT:
                    return token
        return None

    def _address(self, path: str) -> str:
        return f"{self.link.server}/api/v1/tables/{self.link.code}/{path}"

    def _get(self, path: str) -> Any:
        request = Request(self._address(path))
        if self.link.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.link.token}")
        opener = build_opener(HTTPSHandler(context=self._tls) if self._tls else ProxyHandler({}))
        try:
            with opener.open(request, timeout=_PATIENCE) as response:
                return json.loads(response.read(_MOST_BYTES))
        except HTTPError as error:
            with error, suppress(json.JSONDecodeError, UnicodeError, LookupError, TypeError):
                refusal = json.loads(error.read(_MOST_BYTES))["error"]
                raise RookError(read(Answer, refusal).message) from None
            raise self._unreachable(error) from None
        except (OSError, HTTPException) as error:
            raise self._unreachable(error) from None
        except ValueError:
            raise not_understood() from None

    def _unreachable(self, error: Exception) -> DroppedError:
        cause = "Check the link, and that the server is running and on your network"
        if isinstance(
            error.reason if isinstance(error, URLError) else error, SSLCertVerificationError
        ):
            cause = "This computer does not trust its certificate"
        elif isinstance(error, InvalidStatus):
            cause = f"It answered {error.response.status_code}: check the link in a browser"
        return DroppedError(f"Cannot reach the table at {self.link.server}. {cause}")
