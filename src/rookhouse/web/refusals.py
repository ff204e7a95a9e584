"""Every error over HTTP has one shape, with a message in a player's words."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from rookhouse.errors import RecordError, RookError, RulesError
from rookhouse.protocol.about import Failure, Fault
from rookhouse.protocol.base import misread
from rookhouse.protocol.errors import Code, RefusedError

_STATUSES = {
    "bad_message": 400,
    "passphrase": 401,
    "forbidden": 403,
    "closed": 403,
    "no_table": 404,
    "not_found": 404,
    "illegal": 409,
    "stale": 409,
    "damaged": 409,
    "limit": 429,
    "storage": 503,
}


def refusal(code: Code, message: str, status: int | None = None, **more: Any) -> JSONResponse:
    """An error response."""
    body = Failure(error=Fault(code=code, message=message, **more))
    return JSONResponse(body.model_dump(exclude_unset=True), status or _STATUSES[code])


def explain_errors(app: FastAPI) -> None:
    """Give the app's errors that shape."""
    for kind in (RookError, RequestValidationError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _explain)


async def _explain(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        error = misread(error.errors()[0])
    match error:
        case RefusedError():
            return refusal(error.code, str(error))
        case RulesError():
            return refusal("bad_rules", str(error), 400, option=error.option)
        case RecordError():
            return refusal("bad_record", str(error), 400, hand=error.hand, action=error.action)
        case RookError():
            return refusal("bad_message", str(error))
        case ClientDisconnect():
            return refusal("bad_message", "The request was cut short")
        case HTTPException(status_code=404):
            return refusal("not_found", "There is nothing at this address")
        case HTTPException(status_code=405):
            return refusal("bad_message", f"This address does not take {request.method}", 405)
        case HTTPException():
            code: Code = "limit" if error.status_code == 413 else "bad_message"
            return refusal(code, error.detail, error.status_code)
    return refusal("internal", "The server made a mistake", 500)
