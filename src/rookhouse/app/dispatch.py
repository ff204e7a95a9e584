"""Finds the route for a request and fills its parameters, as FastAPI does on a server."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from inspect import Parameter, signature
from typing import Any, get_args
from urllib.parse import parse_qsl, unquote

from pydantic import TypeAdapter, ValidationError

from rookhouse.protocol.access import Caller
from rookhouse.protocol.base import Incoming, misread, read_as, read_object
from rookhouse.protocol.errors import RefusedError
from rookhouse.routes.context import Context, the_body, the_caller, the_context
from rookhouse.routes.router import Needs, Route


def find(routes: Iterable[Route], method: str, address: str) -> tuple[Route, dict[str, str]]:
    """The first route that fits, and the values in the address."""
    path, _, query = address.partition("?")
    for route in routes:
        if route.method == method and (match := _pattern(route.path).fullmatch(unquote(path))):
            return route, dict(parse_qsl(query, keep_blank_values=True)) | match.groupdict()
    raise RefusedError("not_found", "There is nothing at this address")


async def call(
    route: Route, values: dict[str, str], context: Context, caller: Caller, body: bytes
) -> Any:
    """What a route's function returns."""
    given: dict[object, Any] = {the_context: context, the_caller: caller, the_body: body}

    async def result(function: Callable[..., Any]) -> Any:
        if function not in given:
            parameters = signature(function).parameters.values()
            given[function] = await function(*[await argument(each) for each in parameters])
        return given[function]

    async def argument(parameter: Parameter) -> Any:
        kind = parameter.annotation
        if needs := next((mark for mark in get_args(kind) if isinstance(mark, Needs)), None):
            return await result(needs.provider)
        if isinstance(kind, type) and issubclass(kind, Incoming):
            return read_as(kind, read_object(body))
        return _from_address(parameter, values, route)

    for needs in route.needs:
        await result(needs.provider)
    return await result(route.function)


@cache
def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path))


def _from_address(parameter: Parameter, values: dict[str, str], route: Route) -> Any:
    name = parameter.name
    where = {"loc": ("path" if f"{{{name}}}" in route.path else "query", name)}
    if name not in values:
        if parameter.default is Parameter.empty:
            raise misread({"type": "missing"} | where)
        return parameter.default
    try:
        return TypeAdapter(parameter.annotation).validate_python(values[name])
    except ValidationError as error:
        raise misread({**error.errors()[0], **where}) from None
