"""What a search is asked."""

from typing import NamedTuple

from rookhouse.bots.expert.model import Model
from rookhouse.engine import Action, View


class Request(NamedTuple):
    """A decision to search. `budget` counts simulated moves."""

    view: View
    seed: int
    budget: int
    model: Model
    #: What a partner expects: the medium bot's action.
    book: Action
    #: Ways to go on that must be measured: each an action, or several of the bidder's steps.
    also: tuple[tuple[Action, ...], ...] = ()
    #: Whether figures are wanted, so that the search goes on after the choice is clear.
    thorough: bool = False
    #: The style of bidding.
    bidding: str = "steady"

    @property
    def work(self) -> int:
        """This decision's part of the budgets of a hand. It depends on nothing hidden."""
        view = self.view
        if view.phase == "auction":
            return (3 if self.thorough else 1) * self.budget
        if view.phase == "play":
            return int((0.2 + 1.5 * len(view.cards) / view.rules.hand_size) * self.budget) + 1
        # One search settles all the bidder's steps.
        return 4 * self.budget
