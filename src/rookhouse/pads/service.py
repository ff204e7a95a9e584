"""All the pads of a data folder. None is held in memory: a change is one transaction."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from sqlite3 import Connection

from rookhouse.pad import Pad
from rookhouse.pads import frames
from rookhouse.pads.changes import changed
from rookhouse.protocol import limits
from rookhouse.protocol.access import Access
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.pads import PadChange, PadEntry, PadState, PadWelcome
from rookhouse.protocol.tokens import is_code, key_of, new_code
from rookhouse.store import games, rooms
from rookhouse.store import pads as storage
from rookhouse.store.database import Database
from rookhouse.store.pads import Listed, Saved

# A repeat of an older change than these answers an old version, so it is still not made twice.
_REMEMBERED = 100


class PadService:
    """The pads. An `address` is the caller's, for limits; None is the server's own machine."""

    def __init__(
        self, database: Database, wrong_codes: limits.Allowances, news: Callable[[str], None]
    ) -> None:
        self._news = news
        self._database = database
        self._wrong_codes = wrong_codes
        #: Each pad's guests, with the latest version that each was sent.
        self._guests: dict[str, dict[Guest, int]] = {}

    async def open(self, access: Access, pad: Pad, key: str) -> str:
        """Store a new pad, and return its code."""
        saved = Saved(new_code(), 1, key, pad, (), access.room, access.member_id)
        await self._database.write(lambda connection: storage.insert(connection, saved))
        self._news(saved.room)
        return saved.code

    async def find(self, code: str, address: str | None, key: str | None) -> Saved:
        """A pad by its code. An address that keeps guessing is refused, unless it is the keeper."""
        try:
            saved = await self._load(code.lower())
        except RefusedError as error:
            if error.code in ("no_table", "damaged"):
                self._wrong_codes.spend(address)
            raise
        if key != saved.keeper:
            self._wrong_codes.check(address)
        return saved

    async def change(self, access: Access, found: Saved, change: PadChange) -> Saved:
        """Check, store, then tell."""
        _check_keeps(access, found)

        def job(connection: Connection) -> Saved:
            _check_keeps(access, saved := storage.load(connection, found.code))
            if change.id in saved.obeyed:
                return saved
            if change.version != saved.version:
                raise RefusedError(
                    "stale", "The sheet has changed on another screen, so this was not saved"
                )
            pad, history = changed(saved.pad, saved.history, change)
            saved = saved._replace(
                version=saved.version + 1,
                pad=pad,
                history=history,
                obeyed=(*saved.obeyed, change.id)[-_REMEMBERED:],
            )
            storage.update(connection, saved)
            return saved

        saved = await self._database.write(job)
        self._tell(saved)
        self._news(saved.room)
        return saved

    async def take_over(self, access: Access, found: Saved, key: str) -> None:
        """Make the caller a pad's scorekeeper, under a new key. The old token stops working."""
        if not access.keeps:
            _check_keeps(access, found)
        await self._database.write(
            lambda connection: storage.hand_over(connection, found.code, key, access.member_id)
        )
        # Each comes back by itself, and is told afresh whether it keeps the score.
        for guest in self._guests.pop(found.code, {}):
            guest.close()
        self._news(found.room)

    async def delete(self, access: Access, code: str) -> None:
        """Remove a pad for good, even a damaged one."""
        code = code.lower()
        found = await self._database.read(lambda connection: storage.listed(connection, [code]))
        if not found or not (access.keeps or _keeps(access, access.caller.key, found[0])):
            self._wrong_codes.spend(access.guesser)
            refusal = RefusedError("forbidden", "Only the scorekeeper can delete this pad")
            raise refusal if found else storage.no_pad()
        await self._database.write(lambda connection: games.delete(connection, code))
        self._dismiss(code)
        self._news(access.room)

    async def mine(self, access: Access, tokens: Mapping[str, str]) -> list[PadEntry]:
        """The room's pads that the caller keeps, or at the server's keyboard all, newest first."""
        keys = {code: key_of(token) for code, token in tokens.items() if is_code(code)}

        def job(connection: Connection) -> list[PadEntry]:
            if everything := access.caller.at_home:
                codes = set(rooms.games_in(connection, access.room))
            else:
                codes = {code for code in keys if rooms.of_game(connection, code) == access.room}
            if access.member:
                codes.update(storage.kept_by(connection, access.member.id))
            return [
                entry_of(connection, listed).model_copy(update={"yours": yours})
                for listed in storage.listed(connection, codes)
                if (yours := _keeps(access, keys.get(listed.code), listed)) or everything
            ]

        return await self._database.read(job)

    async def join(self, found: Saved, guest: Guest) -> None:
        """Send a guest the sheet, now and after each change. Followers never crowd out a keeper."""
        guests, keeps = self._guests.setdefault(found.code, {}), guest.key == found.keeper
        alike = [other for other in guests if (other.key == found.keeper) == keeps]
        if keeps and len(alike) >= limits.SOCKETS_A_SEAT:
            del guests[alike[0]]
            alike[0].dismiss("limit", "This pad is open in too many other tabs")
        elif not keeps and len(alike) >= limits.WATCHERS:
            raise RefusedError("limit", f"This pad already has {limits.WATCHERS} followers")
        guests[guest] = 0
        rules = frames.pad_rules(found.pad.rules)
        may = guest.at_home or (guest.member is not None and guest.member.keeper)
        guest.tell(PadWelcome(keeper=keeps, can_take_over=may, rules=rules))
        # Read again, since a change may have been told between finding the pad and joining it.
        self._tell(await self._load(found.code))

    def leave(self, code: str, guest: Guest) -> None:
        """See a guest out."""
        guests = self._guests.get(code, {})
        guests.pop(guest, None)
        if not guests:
            self._guests.pop(code, None)

    async def retell(self, codes: Iterable[str]) -> None:
        """Show their guests some pads that were changed from outside."""
        for code in self._guests.keys() & codes:
            try:
                self._tell(await self._load(code))
            except RefusedError as error:
                if error.code == "no_table":
                    self._dismiss(code)

    def followed(self) -> set[str]:
        """The codes of the pads that have guests."""
        return set(self._guests)

    def _dismiss(self, code: str) -> None:
        for guest in self._guests.pop(code, {}):
            guest.dismiss("no_table", "This score pad has been deleted")

    async def _load(self, code: str) -> Saved:
        if not is_code(code):
            raise storage.no_pad()
        return await self._database.read(lambda connection: storage.load(connection, code))

    def _tell(self, saved: Saved) -> None:
        guests = self._guests.get(saved.code, {})
        if behind := [guest for guest, version in guests.items() if version < saved.version]:
            frame = PadState(**dict(frames.sheet(saved))).model_dump_json()
            for guest in behind:
                guests[guest] = saved.version
                guest.send(frame)


def entry_of(connection: Connection, listed: Listed) -> PadEntry:
    """A pad in a list of games."""
    pad = None
    with suppress(RefusedError):
        pad = storage.load(connection, listed.code).pad
    return frames.entry(listed, pad)


def _keeps(access: Access, key: str | None, pad: Listed | Saved) -> bool:
    return key == pad.keeper or (pad.member is not None and pad.member == access.member_id)


def _check_keeps(access: Access, pad: Saved) -> None:
    if not _keeps(access, access.caller.key, pad):
        raise RefusedError("forbidden", "Only the scorekeeper can write on this pad")
