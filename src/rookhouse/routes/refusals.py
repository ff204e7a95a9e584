"""Every error of a route has one shape, with a message in a player's words."""

from typing import Any, NamedTuple

from rookhouse.errors import RecordError, RookError, RulesError
from rookhouse.protocol.about import Failure, Fault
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


class Refusal(NamedTuple):
    """An error's JSON, and its status in HTTP."""

    body: dict[str, Any]
    status: int


def refusal(code: Code, message: str, status: int | None = None, **more: Any) -> Refusal:
    """By default, with the code's usual status."""
    body = Failure(error=Fault(code=code, message=message, **more))
    return Refusal(body.model_dump(exclude_unset=True), status or _STATUSES[code])


def explained(error: Exception) -> Refusal:
    """What a caller is told of an error."""
    match error:
        case RefusedError():
            return refusal(error.code, str(error))
        case RulesError():
            return refusal("bad_rules", str(error), 400, option=error.option)
        case RecordError():
            return refusal("bad_record", str(error), 400, hand=error.hand, action=error.action)
        case RookError():
            return refusal("bad_message", str(error))
    return refusal("internal", "The server made a mistake", 500)
