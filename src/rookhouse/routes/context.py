"""What every route can be given: the shared parts, who is calling, and what they sent."""

from typing import Annotated

from rookhouse.families.service import Families
from rookhouse.protocol.access import Access, Caller
from rookhouse.protocol.errors import RefusedError
from rookhouse.routes.router import Needs
from rookhouse.rules import Rules
from rookhouse.tables.coach_queue import CoachQueue
from rookhouse.tables.registry import Registry


class Context:
    """The parts that a server's routes share, or an app's. `first_rules` are offered first."""

    def __init__(
        self,
        families: Families,
        advice: CoachQueue,
        reviews: CoachQueue,
        first_rules: Rules | None = None,
    ) -> None:
        self.families, self.first_rules = families, first_rules
        self.registry: Registry = families.registry
        # Advice has its own queue, so it never waits behind a review.
        self.advice, self.reviews = advice, reviews

    async def admit_to_game(self, caller: Caller, code: str) -> Access:
        """Let a caller into the room of a table or a pad. A refusal counts as a wrong code."""
        try:
            return await self.families.admit_to_game(caller, code)
        except RefusedError as error:
            if error.code == "closed":
                self.registry.wrong_codes.spend(caller.address)
            raise


async def the_context() -> None:
    """The transport gives this."""


async def the_caller() -> None:
    """The transport gives this."""


async def the_body() -> None:
    """The transport gives this."""


TheContext = Annotated[Context, Needs(the_context)]
TheCaller = Annotated[Caller, Needs(the_caller)]
#: The body as it came, for a file.
TheBody = Annotated[bytes, Needs(the_body)]
