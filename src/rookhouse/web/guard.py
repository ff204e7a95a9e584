"""Stands before every route: checks Host, Origin, rate and size, and adds the safety headers."""

from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.text import quoted
from rookhouse.web.callers import through_tunnel
from rookhouse.web.context import Context, identify
from rookhouse.web.refusals import refusal

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-robots-tag", b"noindex"),
]


class Guard:
    """ASGI middleware."""

    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app = app
        self._context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        host = connection.headers.get("host", "").lower()
        if scope["type"] == "http":
            receive, send = _limited(receive), self._with_headers(scope["path"], host, send)
        try:
            self._check(connection, host)
        except RefusedError as error:
            if scope["type"] == "http":
                await refusal(error.code, str(error))(scope, receive, send)
            else:
                await send({"type": "websocket.close", "code": 1008})
        else:
            await self._answerer(connection)(scope, receive, send)

    def _answerer(self, connection: HTTPConnection) -> ASGIApp:
        settings, scope = self._context.settings, connection.scope
        if not through_tunnel(connection, settings):
            return self._app
        scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        # A link typed without https:// can come through Cloudflare unencrypted.
        if scope["type"] == "http" and connection.headers.get("x-forwarded-proto") == "http":
            path = "/" + quote(scope["path"].lstrip("/"))
            query = scope["query_string"].decode("latin-1")
            return RedirectResponse(f"{settings.share_url}{path}{query and '?'}{query}", 308)
        return self._app

    def _check(self, connection: HTTPConnection, host: str) -> None:
        settings = self._context.settings
        if not settings.answers_to(host):
            raise RefusedError(
                "forbidden",
                f"This server does not answer to the name {quoted(host)}. "
                "Whoever runs it can allow that with --host-name",
            )
        origin = connection.headers.get("origin")
        if origin is not None and not settings.trusts(origin, host):
            raise RefusedError("forbidden", "Another web site may not use this table")
        if connection.scope["type"] == "http" and connection.scope["path"].startswith("/api/"):
            self._context.requests.spend(identify(connection, settings).address)

    def _with_headers(self, path: str, host: str, send: Send) -> Send:
        policy = _POLICY
        # Older Safari does not count a socket as 'self'. A policy cannot name an IPv6 address.
        if self._context.settings.answers_to(host) and not {"[", "_"}.intersection(host):
            policy += f" ws://{host} wss://{host}"
        caching = b"no-store" if path.startswith("/api/") else b"no-cache"
        added = [(b"content-security-policy", policy.encode()), (b"cache-control", caching)]

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *added, *_HEADERS]
            await send(message)

        return with_headers


def _limited(receive: Receive) -> Receive:
    size = 0

    async def limited() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limits.BODY_BYTES:
            raise HTTPException(413, f"A request can be at most {limits.BODY_BYTES // 1024} KiB")
        return message

    return limited
