"""Gives every error over HTTP the shape of `routes.refusals`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from rookhouse.errors import RookError
from rookhouse.protocol.base import misread
from rookhouse.protocol.errors import Code
from rookhouse.routes import refusals


def refusal(code: Code, message: str, status: int | None = None) -> JSONResponse:
    """An error response."""
    return JSONResponse(*refusals.refusal(code, message, status))


def explain_errors(app: FastAPI) -> None:
    """Give the app's errors that shape."""
    for kind in (RookError, RequestValidationError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _explain)


async def _explain(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        error = misread(error.errors()[0])
    match error:
        case ClientDisconnect():
            return refusal("bad_message", "The request was cut short")
        case HTTPException(status_code=404):
            return refusal("not_found", "There is nothing at this address")
        case HTTPException(status_code=405):
            return refusal("bad_message", f"This address does not take {request.method}", 405)
        case HTTPException():
            code: Code = "limit" if error.status_code == 413 else "bad_message"
            return refusal(code, error.detail, error.status_code)
    return JSONResponse(*refusals.explained(error))
