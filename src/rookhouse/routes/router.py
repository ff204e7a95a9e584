"""Declares routes as FastAPI does, without it: it takes a browser seconds to import."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


class Needs(NamedTuple):
    """Marks a parameter as what `provider` gives. Its own parameters are filled the same way.

    Of the unmarked ones, a model is the body, and the rest come from the path or the query.
    """

    provider: Callable[..., Awaitable[Any]]


class Download(NamedTuple):
    """An answer that is a file."""

    content: str | bytes
    media_type: str
    name: str | None = None


class Route(NamedTuple):
    """The function of a `SOCKET` is a `sockets.Visit`, after the game's code."""

    method: str
    path: str
    function: Callable[..., Any]
    needs: tuple[Needs, ...]
    #: Keys that were not set are left out of the answer.
    sparse: bool


class _Method(NamedTuple):
    name: str
    routes: list[Route]
    common: Sequence[Needs]

    def __call__(
        self, path: str, needs: Sequence[Needs] = (), sparse: bool = False
    ) -> Callable[[Function], Function]:
        def add(function: Function) -> Function:
            self.routes.append(Route(self.name, path, function, (*self.common, *needs), sparse))
            return function

        return add


class Router:
    """One module's routes, with what all of them need."""

    def __init__(self, needs: Sequence[Needs] = ()) -> None:
        self.routes: list[Route] = []
        self.get, self.post, self.put, self.delete, self.socket = (
            _Method(name, self.routes, needs) for name in ("GET", "POST", "PUT", "DELETE", "SOCKET")
        )
