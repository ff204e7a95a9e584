"""How a server is set up, and from that, whom it answers."""

import ipaddress
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from rookhouse.errors import RookError
from rookhouse.rules import Rules
from rookhouse.text import quoted
from rookhouse.tunnel.watch import Tunnel

_HOST = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")


@dataclass(frozen=True)
class Settings:
    """The options of `serve` that the routes need."""

    #: The base address that other devices can reach without a tunnel, if there is one.
    fixed_url: str | None = None
    #: The address of a proxy in front of the server.
    public_url: str | None = None
    host_names: frozenset[str] = frozenset()
    passphrase: str | None = field(default=None, repr=False)
    #: Rules to offer first.
    rules: Rules | None = None
    #: Anyone on the internet can reach the server, so no room is open to strangers.
    online: bool = False
    tunnel: Tunnel | None = None

    @property
    def share_url(self) -> str | None:
        """The base address to give to others. A tunnel's can change while the server runs."""
        return self.tunnel.url if self.tunnel else self.fixed_url

    def answers_to(self, host: str) -> bool:
        """Whether a Host header names this server.

        Any numeric address does: only a name can be pointed here by someone else's web site.
        """
        name = host_name(host)
        tunnels = self.tunnel and urlsplit(self.tunnel.url).hostname
        return name is not None and (
            name in ("localhost", tunnels) or name in self.host_names or is_address(name)
        )

    def trusts(self, origin: str, host: str) -> bool:
        """Whether a request comes from this server's own page."""
        return origin.lower() in (f"http://{host}", f"https://{host}", self.public_url)


def host_name(host: str) -> str | None:
    """The name in a Host header, without its port; None if it is not one."""
    match = _HOST.fullmatch(host.lower())
    return match[1].removesuffix(".") if match else None


def is_address(text: str) -> bool:
    """Whether some text is a numeric address."""
    return _address(text) is not None


def is_loopback(name: str | None) -> bool:
    """Whether a name or an address is this machine's own."""
    address = _address(name or "")
    return address.is_loopback if address else name == "localhost"


def caller_of(peer: str) -> str:
    """What limits count by: an address, or for IPv6 the network that one home is given."""
    address = _address(peer)
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return peer


def check_host_name(text: str) -> str:
    """A name from the command line."""
    name = host_name(text.strip())
    if not name:
        raise RookError(f"{quoted(text)} is not a host name: write one like rook.home.arpa")
    return name


def check_public_url(text: str) -> str:
    """A proxy's address from the command line, as a browser would give it for an origin."""
    fault = RookError(
        f"{quoted(text)} cannot be the public address: write one like https://rook.example.org, "
        "with no path"
    )
    try:
        scheme, host, path, query, fragment = urlsplit(text.strip().lower())
    except ValueError:
        raise fault from None
    if scheme not in ("http", "https") or not host_name(host) or path.strip("/") + query + fragment:
        raise fault
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def _address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text.strip("[]"))
    except ValueError:
        return None
