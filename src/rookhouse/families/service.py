"""All the rooms of a data folder, with the sockets that are open in each."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from sqlite3 import Connection
from typing import TypeVar

from rookhouse.families.admission import admit
from rookhouse.families.page import room_in_use
from rookhouse.protocol.about import RoomName
from rookhouse.protocol.access import Access, Caller, shut_out
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.rooms import Knock, RoomChanged, RoomState
from rookhouse.store import devices, rooms
from rookhouse.tables.registry import Registry

T = TypeVar("T")


class _Company:
    """The sockets in one room: at its tables, at its pads, and on its page."""

    def __init__(self) -> None:
        #: With no access yet while it is being looked up.
        self.guests: dict[Guest, tuple[Caller, Access | None]] = {}
        #: Those on the room's own socket, with the last state that each was sent.
        self.followers: dict[Guest, str] = {}
        self.knocks: list[devices.Knock] = []


class Families:
    """The rooms. With `all_closed`, the first is closed whatever its keeper chose."""

    def __init__(self, registry: Registry, all_closed: bool = False) -> None:
        self.registry, self.database, self.all_closed = registry, registry.database, all_closed
        self._companies: dict[str, _Company] = {}
        registry.on_news = self.nudge

    async def admit(self, caller: Caller, room: str | None = None) -> Access:
        """Let a caller into a room, by default their own, or refuse."""
        return await self.database.read(lambda db: admit(db, caller, room, self.all_closed))

    async def admit_to_game(self, caller: Caller, code: str) -> Access:
        """Let a caller into the room of a table or a pad. If there is none, into their own."""

        def job(connection: Connection) -> Access:
            room = rooms.of_game(connection, code.lower())
            return admit(connection, caller, room, self.all_closed)

        return await self.database.read(job)

    async def arrive(self, caller: Caller) -> tuple[Access, RoomName | None]:
        """Let a caller into their room as a page opens, and note that their device is in use."""

        def job(connection: Connection) -> tuple[Access, RoomName | None, bool]:
            access = admit(connection, caller, None, self.all_closed)
            due = access.device is not None and devices.unseen_today(connection, access.device)
            return access, room_in_use(connection, access), due

        access, room, due = await self.database.read(job)
        if due and (key := access.device):
            with suppress(RefusedError):  # On a full disk, the games can still be looked at.
                await self.database.write(lambda connection: devices.touch(connection, key))
        return access, room

    async def change(self, access: Access, job: Callable[[Connection, Access], T]) -> T:
        """Change a room, with the caller's access as it stands by then. Then see to its sockets."""

        def checked(connection: Connection) -> T:
            now = admit(connection, access.caller, access.room, self.all_closed)
            if now.member_id != access.member_id:
                raise shut_out()
            return job(connection, now)

        return await self.store(access.room, checked)

    async def store(self, room: str, job: Callable[[Connection], T]) -> T:
        """Change who is in a room. Whoever that shuts out is gone before anyone is told of it."""
        async with self.registry.reseating(room) as write:
            result: T = await write(job)
            await self._review(room)
        self.nudge(room)
        return result

    @asynccontextmanager
    async def visit(self, first: Access, guest: Guest) -> AsyncIterator[Access]:
        """Keep a socket in its room for as long as it has a right to be there."""
        company = self._companies.setdefault(first.room, _Company())
        company.guests[guest] = first.caller, None
        try:
            # Asked again, since a change made before it was listed here would have missed it.
            access = await self.admit(first.caller, first.room)
            if guest not in company.guests:
                raise shut_out()
            company.guests[guest] = first.caller, access
            guest.member = access.member
            self._tell(company)
            yield access
        finally:
            company.guests.pop(guest, None)
            company.followers.pop(guest, None)
            self._tell(company)
            if not company.guests and self._companies.get(first.room) is company:
                del self._companies[first.room]

    async def follow(self, access: Access, guest: Guest) -> None:
        """Tell a visiting guest who is here and who knocks, now and after each change."""
        if not access.inside:
            raise shut_out()
        company = self._companies[access.room]
        company.followers[guest] = ""
        company.knocks = await self.database.read(lambda db: devices.knocks(db, access.room))
        self._tell(company)

    def nudge(self, room: str) -> None:
        """Have a room's open pages read it again."""
        if company := self._companies.get(room):
            for guest in company.followers:
                guest.tell(RoomChanged())

    async def _review(self, room: str) -> None:
        if not (company := self._companies.get(room)):
            return
        callers = {guest: caller for guest, (caller, _) in company.guests.items()}

        def job(connection: Connection) -> tuple[dict[Guest, Access], list[devices.Knock]]:
            admitted = {}
            for guest, caller in callers.items():
                with suppress(RefusedError):
                    admitted[guest] = admit(connection, caller, room, self.all_closed)
            return admitted, devices.knocks(connection, room)

        try:
            admitted, company.knocks = await self.database.read(job)
        except RefusedError:
            admitted = {}
        for guest in callers.keys() & company.guests.keys():
            caller, before = company.guests[guest]
            now = admitted.get(guest)
            if now and (before is None or before.member_id == now.member_id):
                company.guests[guest], guest.member = (caller, now), now.member
                continue
            del company.guests[guest]
            company.followers.pop(guest, None)
            if now:
                guest.close()  # It is someone else now, and comes back as them.
            else:
                guest.dismiss("closed", str(shut_out()))
        self._tell(company)

    def _tell(self, company: _Company) -> None:
        if not company.followers:
            return
        everyone = {guest: access for guest, (_, access) in company.guests.items() if access}
        here = sorted({access.member.id for access in everyone.values() if access.member})
        for guest, told in company.followers.items():
            access = everyone[guest]
            knocks = [
                knock_model(knock)
                for knock in company.knocks
                if access.keeps or (knock.member and knock.member == access.member_id)
            ]
            if (frame := RoomState(here=here, knocks=knocks).model_dump_json()) != told:
                company.followers[guest] = frame
                guest.send(frame)


def knock_model(knock: devices.Knock) -> Knock:
    """A knock as it is sent."""
    return Knock(id=knock.id, name=knock.name, device=knock.label, number=knock.number)
