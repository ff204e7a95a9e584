"""Lets FastAPI call the functions of `rookhouse.routes`."""

from collections.abc import Callable
from functools import cache, wraps
from inspect import Parameter, signature
from typing import Annotated, Any, get_args

from fastapi import Depends, Request, Response

from rookhouse.routes import context as shared_context
from rookhouse.routes.router import Download, Needs
from rookhouse.web.context import the_caller, the_context


async def _body(request: Request) -> bytes:
    return await request.body()


#: What `rookhouse.routes` leaves to its transport.
_PROVIDED: dict[Callable[..., Any], Callable[..., Any]] = {
    shared_context.the_context: the_context,
    shared_context.the_caller: the_caller,
    shared_context.the_body: _body,
}


def depends(needs: Needs) -> Any:
    """A shared route's need, as FastAPI's dependency."""
    return Depends(_PROVIDED.get(needs.provider) or for_fastapi(needs.provider))


@cache
def for_fastapi(function: Callable[..., Any]) -> Callable[..., Any]:
    """A shared route, or a provider, with FastAPI's marks in place of its own."""

    def marked(parameter: Parameter) -> Parameter:
        kind, *marks = get_args(parameter.annotation) or [None]
        if not (marks and isinstance(marks[0], Needs)):
            return parameter
        return parameter.replace(annotation=Annotated[kind, depends(marks[0])])

    @wraps(function)
    async def endpoint(**arguments: Any) -> Any:
        answer = await function(**arguments)
        if not isinstance(answer, Download):
            return answer
        named = {"content-disposition": f'attachment; filename="{answer.name}"'}
        return Response(answer.content, 200, named if answer.name else None, answer.media_type)

    was = signature(function)
    endpoint.__signature__ = was.replace(  # type: ignore[attr-defined]
        parameters=[marked(each) for each in was.parameters.values()],
        return_annotation=Response if was.return_annotation is Download else was.return_annotation,
    )
    return endpoint
