"""The page and its files."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

STATIC = Path(__file__).with_name("static")
#: The addresses that the page itself knows what to do with.
PAGES = (
    "/",
    "/t/{code}",
    "/r",
    "/r/{room}",
    "/games",
    "/rules",
    "/rules/{anything:path}",
    "/advise",
    "/what-was-right",
    "/what-was-right/{anything:path}",
    "/pad",
    "/pad/{anything:path}",
    "/review/{anything:path}",
)
# Windows takes these from its registry, where other programs leave wrong ones.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}

router = APIRouter()


def static_files() -> ASGIApp:
    """The app that serves /static. No file holds a secret, so each may be compressed."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    return GZipMiddleware(StaticFiles(directory=STATIC))


async def _page() -> FileResponse:
    return FileResponse(STATIC / "index.html")


for _path in PAGES:
    router.add_api_route(_path, _page, methods=["GET", "HEAD"])


@router.get("/favicon.ico")
async def icon() -> FileResponse:
    """For browsers that ask without reading the page."""
    return FileResponse(STATIC / "img" / "icon.svg")


@router.get("/offline.js")
async def service_worker() -> FileResponse:
    """At the root, since a service worker covers only the addresses below its own."""
    return FileResponse(STATIC / "offline.js")


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health() -> dict[str, bool]:
    """Answers while the server does."""
    return {"ok": True}
