"""Lets a route take a model as its body, whatever type the request says that it has."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.datastructures import MutableHeaders

from rookhouse.protocol.base import read_object


class JsonRoute(APIRoute):
    """For a router's `route_class`. The guard has limited the body's size."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_json(request: Request) -> Response:
            MutableHeaders(scope=request.scope)["content-type"] = "application/json"
            request = Request(request.scope, request.receive)
            # This refuses in plain words, and more than FastAPI would: NaN, and broken Unicode.
            read_object(await request.body())
            return await handle(request)

        return handle_json if self.body_field else handle
