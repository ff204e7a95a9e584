"""The errors that bad input raises. Each message is fit to show to a player."""


class RookError(ValueError):
    """The base of every error that input can cause."""


class UnreadableError(RookError):
    """Text that is not a card or an action, or a file that is not text."""


class IllegalActionError(RookError):
    """An action, or a deal, that the rules do not allow now."""


class RulesError(RookError):
    """Rules that cannot be read, or cannot work. `option` names the one to change, if known."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


class RecordError(RookError):
    """A broken record. `hand` and `action` count from 0, and are set for an illegal action."""

    def __init__(self, message: str, hand: int | None = None, action: int | None = None) -> None:
        super().__init__(message)
        self.hand = hand
        self.action = action
