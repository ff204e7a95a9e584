"""Who is at the other end of a request: the server's own keyboard, or which address."""

from starlette.requests import HTTPConnection

from rookhouse.web.settings import Settings, caller_of, host_name, is_address, is_loopback

_PROXY_HEADERS = ("x-forwarded-for", "x-real-ip", "forwarded")


def at_keyboard(connection: HTTPConnection, settings: Settings) -> bool:
    """Whether a request comes from a browser or a program on the server's own computer."""
    host = host_name(connection.headers.get("host", ""))
    return real_address(connection, settings) is None and is_loopback(host)


def through_tunnel(connection: HTTPConnection, settings: Settings) -> bool:
    """Whether a request came by the tunnel's own port, which no header can disguise."""
    _, port = connection.scope.get("server") or (None, None)
    return settings.tunnel is not None and port in (None, settings.tunnel.port)


def real_address(connection: HTTPConnection, settings: Settings) -> str | None:
    """What limits count by; None for the server's own computer.

    Behind a proxy everyone comes from loopback, so nobody counts as that computer.
    """
    if settings.tunnel and through_tunnel(connection, settings):
        named = ",".join(connection.headers.getlist(settings.tunnel.carrier.caller_header))
        last = named.rpartition(",")[2].strip()
        return caller_of(last) if is_address(last) else "tunnel"
    peer = connection.client.host if connection.client else ""
    proxied = settings.public_url or any(name in connection.headers for name in _PROXY_HEADERS)
    return None if is_loopback(peer) and not proxied else caller_of(peer)
