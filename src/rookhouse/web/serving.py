"""Runs the server until it is stopped."""

import gc
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from rookhouse.protocol import limits
from rookhouse.tables.registry import Registry
from rookhouse.web.app import make_app
from rookhouse.web.settings import Settings

#: Seconds. A phone that has gone silent shows as away after the two together, at the latest.
PING_AFTER = 10.0
PONG_PATIENCE = 15.0


class _Sockets(WebSocketsSansIOProtocol):
    """It overrides an internal, so pyproject.toml holds uvicorn to the tested minor version."""

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # A plain close waits to send what is buffered, which a sleeping phone never takes.
        self.transport.abort()


def run(
    registry: Registry,
    settings: Settings,
    listeners: list[socket.socket],
    ready: Callable[[], None],
) -> None:
    """Serve on listening sockets, calling `ready` once that is about to begin."""

    def started() -> None:
        _tune_collector()
        ready()

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()
    config = uvicorn.Config(
        make_app(registry, settings, started),
        lifespan="on",
        # Windows' default loop closes the listener for good when a connection is aborted before
        # it is accepted: https://github.com/python/cpython/issues/93821
        loop="asyncio:SelectorEventLoop",
        log_config=None,
        # An address holds a table's code, which is all that a watcher needs.
        access_log=False,
        server_header=False,
        proxy_headers=settings.public_url is not None,
        forwarded_allow_ips="127.0.0.1",
        ws=_Sockets,
        # Up to this size, a message that is too long is refused in words rather than cut off.
        ws_max_size=8 * limits.MESSAGE_BYTES,
        # Compression would take more memory than all else that a socket needs.
        ws_per_message_deflate=False,
        ws_ping_interval=PING_AFTER,
        ws_ping_timeout=PONG_PATIENCE,
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(listeners)


def _tune_collector() -> None:
    """A full collection stops every table, for longer the more there are: make them rare."""
    gc.freeze()
    gc.set_threshold(5_000, 10, 100)


def _allow_many_sockets() -> None:
    """macOS starts a program with room for 256 open files, and Linux with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.SOCKETS + 200
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
