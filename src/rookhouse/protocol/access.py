"""Who is calling, and what that makes them in one room."""

from typing import NamedTuple

from rookhouse.protocol.errors import RefusedError

#: The code of the room that every server has. It holds what was stored before there were rooms.
FIRST_ROOM = "first"


class Caller(NamedTuple):
    """Who sent a request, by their own account."""

    #: What limits count by; None for the server's own machine.
    address: str | None
    #: A browser on the server's own machine, which may do all that a room's keeper may.
    at_home: bool
    #: The key of the bearer token, if there is one. It may be a seat's or a device's.
    key: str | None = None
    #: The keys of the devices' tokens in its cookies.
    cookies: tuple[str, ...] = ()
    #: The room that it asks for, where the address names none.
    room: str | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        """All that could be a device's."""
        return (self.key, *self.cookies) if self.key else self.cookies


class Member(NamedTuple):
    """A person in a room. No two there have the same name."""

    id: str
    name: str
    keeper: bool
    face: str | None = None


class Access(NamedTuple):
    """A caller who has been let into a room."""

    caller: Caller
    room: str = FIRST_ROOM
    closed: bool = False
    #: Nobody, for a visitor to the open room, and perhaps at the server's own keyboard.
    member: Member | None = None
    #: The key of the member's device.
    device: str | None = None

    @property
    def member_id(self) -> str | None:
        """The member's id, if it is one."""
        return self.member.id if self.member else None

    @property
    def inside(self) -> bool:
        """Whether it may see the room as a whole, and not only the games whose codes it has."""
        return self.caller.at_home or self.member is not None

    @property
    def keeps(self) -> bool:
        """Whether it may do what a keeper may."""
        return self.caller.at_home or (self.member is not None and self.member.keeper)

    @property
    def guesser(self) -> str | None:
        """The address to count wrong codes by. A member is never locked out by a neighbour."""
        return None if self.member else self.caller.address

    def check_keeps(self, or_member: str | None = None) -> None:
        """Refuse all but a keeper, and the member whose own affair it is."""
        if not self.keeps and (or_member is None or or_member != self.member_id):
            raise RefusedError("forbidden", "Only a keeper of the room can do that")


def shut_out() -> RefusedError:
    """The refusal for anything in a room that the caller is not in, or that does not exist."""
    return RefusedError(
        "closed", "This is a private room. To come in, open your family's latest link"
    )
