"""The port to listen on, and this machine's addresses on the home network."""

import errno
import ipaddress
import re
import socket
from collections.abc import Iterable
from typing import Any, ClassVar

import ifaddr

from rookhouse.errors import RookError
from rookhouse.protocol import limits

#: ROOK on a telephone's keys. It is fixed because a browser keeps its seats by address and port.
DEFAULT_PORT = 7665
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|u?tun|tap|wg|zt|tailscale)"
    r"|virtual|vmware|hyper-v|vpn|wsl",
    re.IGNORECASE,
)


class _CappedListener(socket.socket):
    """Hangs up at once past `limits.CONNECTIONS`, where one more would stop the event loop."""

    #: By every listener, since they share the loop.
    _accepted: ClassVar[list[socket.socket]] = []

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        self._accepted[:] = [other for other in self._accepted if other.fileno() != -1]
        if limits.CONNECTIONS and len(self._accepted) >= limits.CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError
        self._accepted.append(connection)
        return connection, address


def listen(port: int | None, everywhere: bool) -> socket.socket:
    """A listening socket. With no port given: the default, or the first free one after it."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + 20) if port is None else [port]
    for number in ports:
        try:
            listener = socket.create_server(
                ("0.0.0.0" if everywhere else "127.0.0.1", number), backlog=2048
            )
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            fault = "another program is using it" if busy else error.strerror
        else:
            # Connections inherit this. Without it, the second of two small messages waits 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return _CappedListener(fileno=listener.detach()) if limits.CONNECTIONS else listener
    raise RookError(f"Cannot listen on port {ports[0]}: {fault}. Choose another with --port")


def home_addresses() -> list[str]:
    """Where others may reach this machine, the likeliest first. Nothing is sent to find out."""
    return likeliest_first(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses of named interfaces: real before virtual, and home ranges before others."""
    ranked = []
    for name, text in interfaces:
        address = ipaddress.ip_address(text)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            home = (text.startswith("192.168."), text.startswith("10."), address.is_private)
            ranked.append((not _VIRTUAL.search(name), home, text))
    ranked.sort(key=lambda entry: entry[:2], reverse=True)
    return list(dict.fromkeys(text for *_, text in ranked))
