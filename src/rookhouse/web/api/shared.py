"""Serves `rookhouse.routes`."""

from functools import partial

from fastapi import APIRouter, Response, WebSocket

from rookhouse.routes import audience, every_route
from rookhouse.routes.context import Context
from rookhouse.routes.router import Download, Route
from rookhouse.web.adapter import depends, for_fastapi
from rookhouse.web.api.sockets import carry
from rookhouse.web.audience import AFTER_HELLO, PASSPHRASE
from rookhouse.web.json_route import JsonRoute

router = APIRouter(route_class=JsonRoute)


def _add_socket(route: Route) -> None:
    async def at_game(socket: WebSocket, code: str) -> None:
        admission = partial(Context.admit_to_game, code=code)
        await carry(socket, admission, partial(route.function, code))

    router.add_api_websocket_route(route.path, at_game, dependencies=[AFTER_HELLO])


def _add(route: Route) -> None:
    is_file = route.function.__annotations__["return"] is Download
    add = (
        partial(router.add_api_route, response_class=Response) if is_file else router.add_api_route
    )
    add(
        route.path,
        for_fastapi(route.function),
        methods=[route.method],
        dependencies=[
            PASSPHRASE if each is audience.PASSPHRASE else depends(each) for each in route.needs
        ],
        response_model_exclude_unset=route.sparse,
    )


for _route in every_route():
    (_add_socket if _route.method == "SOCKET" else _add)(_route)
