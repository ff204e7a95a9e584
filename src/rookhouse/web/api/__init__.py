"""Version 1 of the API: `rookhouse.routes`, and the routes that only a server can have.

To add one of those, write a module with a `router` and name it here. Each route says who may use
it: see `web.audience`.
"""

from rookhouse.web.api import about, door, rooms, shared

PREFIX = "/api/v1"
ROUTERS = (about.router, door.router, rooms.router, shared.router)
