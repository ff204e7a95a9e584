"""The bases of all the models. JSON from outside is read into one, or refused in plain words."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from rookhouse.protocol.errors import RefusedError
from rookhouse.text import quoted


class Incoming(BaseModel):
    """A message or a body. Unknown keys are ignored, so that a newer client still works."""

    model_config = ConfigDict(strict=True)


class Outgoing(BaseModel):
    """What the server sends. A key that is not declared is a mistake, and is never sent."""

    model_config = ConfigDict(
        extra="forbid",
        from_attributes=True,
        defer_build=True,
        json_schema_serialization_defaults_required=True,
    )


def only_if_set(unset: int | None = None) -> Any:
    """A key that only some rules have a use for. While it is `unset`, it is left out."""
    return Field(default=unset, exclude_if=lambda value: value is unset)


M = TypeVar("M", bound=Incoming)


def read_object(text: str | bytes) -> dict[str, Any]:
    """One JSON object."""
    try:
        value = from_json(text, allow_inf_nan=False)
    except (ValueError, TypeError) as error:
        raise RefusedError("bad_message", f"That is not JSON: {error}") from None
    if not isinstance(value, dict):
        raise RefusedError("bad_message", "Send a JSON object")
    return value


def read_as(model: type[M], fields: Mapping[str, Any]) -> M:
    """An object as a model."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise misread(error.errors()[0]) from None


def misread(fault: Mapping[str, Any]) -> RefusedError:
    """One of pydantic's faults as a refusal. It never repeats the value, which may be a secret."""
    where = quoted(".".join(map(str, fault["loc"])).removeprefix("body."))
    if fault["type"] == "missing":
        return RefusedError("bad_message", f"{where} is missing")
    return RefusedError("bad_message", f"{where} is wrong: {fault['msg']}")
