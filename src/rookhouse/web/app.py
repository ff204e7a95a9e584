"""Puts the server's routes together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI

from rookhouse.tables.registry import Registry
from rookhouse.web import api, pages
from rookhouse.web.audience import audience_of
from rookhouse.web.context import Context
from rookhouse.web.guard import Guard
from rookhouse.web.refusals import explain_errors
from rookhouse.web.settings import Settings


def make_app(registry: Registry, settings: Settings, ready: Callable[[], None]) -> FastAPI:
    """The ASGI app for a registry. It calls `ready` as it starts, and closes that when it stops."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(registry.keep_sweeping())
        # Once the first page is out, so that a first compile is over before the first deal.
        warmer = asyncio.get_running_loop().call_later(3, registry.runner.warm_expert)
        ready()
        yield
        warmer.cancel()
        sweeper.cancel()
        context.advice.close()
        context.reviews.close()
        await registry.close()

    app = FastAPI(title="Rookhouse", openapi_url=None, lifespan=lifespan)
    app.state.context = context = Context(registry, settings)
    app.add_middleware(Guard, context=context)
    explain_errors(app)
    for router in api.ROUTERS:
        for route in router.routes:
            audience_of(route)
        app.include_router(router, prefix=api.PREFIX)
    app.include_router(pages.router)
    app.mount("/static", pages.static_files())
    return app
