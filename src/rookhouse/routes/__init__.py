"""What each route does, with no transport. `web` serves them over HTTP, and `app` in a browser.

To add routes, write a module with a `router` and name it here. Each route says who may use it:
see `routes.audience`. Those that only a server can have are in `web.api`.
"""

from collections.abc import Iterator
from importlib import import_module

from rookhouse.routes.router import Route

_MODULES = ("about", "rules", "games", "pads", "statistics", "coach", "what_was_right", "links")


def every_route() -> Iterator[Route]:
    """In the order in which they are tried."""
    for name in _MODULES:
        yield from import_module(f"{__name__}.{name}").router.routes
