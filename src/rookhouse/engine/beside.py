"""Facts that stand beside a named tuple's fields, so that it unpacks as it always has."""

from typing import TYPE_CHECKING, Any, Self


class Beside:
    """Goes before a named tuple among a class's bases. The class gives each fact its default.

    Facts are compared and copied with the fields.
    """

    def beside(self, **facts: Any) -> Self:
        """This very value, with some facts set. It is only for one that has just been made."""
        for name, fact in facts.items():
            vars(self)[name] = fact
            if fact == getattr(type(self), name):
                del vars(self)[name]
        return self

    if not TYPE_CHECKING:  # which knows the fields better from the named tuple's own

        def _replace(self, /, **fields):
            return super()._replace(**fields).beside(**vars(self))

        __replace__ = _replace

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) is True and vars(self) == getattr(other, "__dict__", {})

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()
