"""What a search is asked."""

from typing import NamedTuple

from rookhouse.engine import Action, View


class Request(NamedTuple):
    """A decision to search. `budget` counts simulated moves."""

    view: View
    seed: int
    budget: int
    #: What a partner expects: the medium bot's action.
    book: Action
    #: Ways to go on that must be measured: each an action, or several of the bidder's steps.
    also: tuple[tuple[Action, ...], ...] = ()
    #: Whether figures are wanted, so that the search goes on after the choice is clear.
    thorough: bool = False
