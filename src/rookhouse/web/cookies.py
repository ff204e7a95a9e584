"""A browser keeps its device's token for each room in a cookie.

Scripts cannot read it, a socket or a download carries it, and Safari, which erases what a page
stores after a week away, leaves it alone.
"""

from fastapi import Response
from starlette.requests import HTTPConnection

from rookhouse.protocol.tokens import key_of

_PREFIX = "rookhouse-"
_MOST = 50
#: The longest that browsers allow. It starts again with each use.
_SECONDS = 400 * 24 * 60 * 60
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android device",
    "CrOS": "Chromebook",
    "Windows": "Windows computer",
    "Macintosh": "Mac or iPad",
    "Linux": "Linux computer",
}


def cookie_keys(connection: HTTPConnection) -> tuple[str, ...]:
    """The keys of the tokens in a request's cookies."""
    return tuple(map(key_of, _ours(connection).values()))


def set_cookie(connection: HTTPConnection, response: Response, room: str, token: str) -> None:
    """Have a browser keep a token in place of any that it had for the room."""
    # Cookies ignore ports, and two servers on one computer each have a first room.
    name = _PREFIX + key_of(f"{connection.headers.get('host')} {room}")[:12]
    _set(connection, response, name, token)


def renew_cookie(connection: HTTPConnection, response: Response, key: str) -> None:
    """Start the life of the cookie with this key again."""
    for name, token in _ours(connection).items():
        if key_of(token) == key and name.removeprefix(_PREFIX).isalnum() and name.isascii():
            _set(connection, response, name, token)


def device_label(connection: HTTPConnection) -> str:
    """A few words by which a person knows their device."""
    agent = connection.headers.get("user-agent", "")
    return next((label for word, label in _SYSTEMS.items() if word in agent), "Other device")


def _ours(connection: HTTPConnection) -> dict[str, str]:
    ours = [pair for pair in connection.cookies.items() if pair[0].startswith(_PREFIX)]
    return dict(ours[-_MOST:])


def _set(connection: HTTPConnection, response: Response, name: str, token: str) -> None:
    headers = connection.headers
    schemes = connection.url.scheme, headers.get("origin", ""), headers.get("referer", "")
    secure = any(scheme.startswith("https") for scheme in schemes)
    response.set_cookie(name, token, _SECONDS, path="/api/", secure=secure, httponly=True)
