"""Version 1 of the API. To add routes, write a module with a `router` and name it here.

Each route says who may use it: see `web.audience`.
"""

from rookhouse.web.api import (
    about,
    coach,
    door,
    games,
    pads,
    rooms,
    rules,
    sockets,
    statistics,
    what_was_right,
)

PREFIX = "/api/v1"
ROUTERS = (
    sockets.router,
    about.router,
    door.router,
    rooms.router,
    rules.router,
    games.router,
    pads.router,
    statistics.router,
    coach.router,
    what_was_right.router,
)
