"""`Rules`: options that work together."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, TypeVar

from pydantic import ValidationError, model_validator

from rookhouse.errors import RulesError
from rookhouse.rules import checks
from rookhouse.rules.derived import Derived
from rookhouse.rules.options import Options
from rookhouse.rules.tidy import tidy_table

Model = TypeVar("Model", bound=Options)


class Rules(Derived):
    """One house's rules: frozen, and known to work. `load_rules` gives you one.

    >>> from rookhouse import load_rules
    >>> rules = load_rules("alabama")
    >>> len(rules.cards), rules.total_points, rules.change(target=300).target
    (45, 180, 300)
    """

    @model_validator(mode="after")
    def _work_together(self) -> Self:
        checks.check(self)
        return self

    def change(self, **options: object) -> Rules:
        """These rules with some options changed. Raises `RulesError` if they cannot work."""
        table = tidy_table(self.model_dump(mode="json") | options)
        table.pop("extends", None)  # With every option given, there is nothing to inherit.
        return validated(Rules, table)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        # A plain copy would skip the checks and keep stale cached facts.
        return self.model_validate(self.model_dump() | dict(update or {}))


def validated(model: type[Model], options: Mapping[str, Any]) -> Model:
    """Tidy options as a model, or a `RulesError` for the first that is wrong."""
    try:
        return model.model_validate(options)
    except ValidationError as error:
        first = error.errors()[0]
    # Raised out here, since an error whose context holds that same error cannot be pickled.
    cause = first.get("ctx", {}).get("error")
    if isinstance(cause, RulesError):
        raise cause
    raise RulesError(f"{first['loc'][0]}: {first['msg']}", str(first["loc"][0]))
