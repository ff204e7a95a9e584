"""All the pads of a data folder. None is held in memory: a change is one transaction."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from sqlite3 import Connection

from rookhouse.pad import Pad
from rookhouse.pads import frames
from rookhouse.pads.changes import changed
from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.pads import PadChange, PadEntry, PadState, PadWelcome
from rookhouse.protocol.tokens import is_code, key_of, new_code
from rookhouse.store import games
from rookhouse.store import pads as storage
from rookhouse.store.database import Database
from rookhouse.store.pads import Saved

# A repeat of an older change than these answers an old version, so it is still not made twice.
_REMEMBERED = 100


class PadService:
    """The pads. An `address` is the caller's, for limits; None is the server's own machine."""

    def __init__(self, database: Database, wrong_codes: limits.Allowances) -> None:
        self._database = database
        self._wrong_codes = wrong_codes
        #: Each pad's guests, with the latest version that each was sent.
        self._guests: dict[str, dict[Guest, int]] = {}

    async def open(self, pad: Pad, key: str) -> str:
        """Store a new pad, and return its code."""
        saved = Saved(new_code(), 1, key, pad)
        await self._database.write(lambda connection: storage.insert(connection, saved))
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

    async def change(self, found: Saved, key: str | None, change: PadChange) -> Saved:
        """Check, store, then tell."""
        if key != found.keeper:
            raise RefusedError("forbidden", "Only the scorekeeper can write on this pad")

        def job(connection: Connection) -> Saved:
            code, version, keeper, pad, obeyed = saved = storage.load(connection, found.code)
            if change.id in obeyed:
                return saved
            if change.version != version:
                raise RefusedError(
                    "stale", "The sheet has changed on another screen, so this was not saved"
                )
            obeyed = (*obeyed, change.id)[-_REMEMBERED:]
            saved = Saved(code, version + 1, keeper, changed(pad, change), obeyed)
            storage.update(connection, saved)
            return saved

        saved = await self._database.write(job)
        self._tell(saved)
        return saved

    async def delete(self, code: str, key: str | None, anyone: bool, address: str | None) -> None:
        """Remove a pad for good, even a damaged one."""
        code = code.lower()
        found = await self._database.read(lambda connection: storage.listed(connection, [code]))
        if not found or not (anyone or key == found[0].keeper):
            self._wrong_codes.spend(address)
            refusal = RefusedError("forbidden", "Only the scorekeeper can delete this pad")
            raise refusal if found else storage.no_pad()
        await self._database.write(lambda connection: games.delete(connection, code))
        for guest in self._guests.pop(code, {}):
            guest.dismiss("no_table", "This score pad has been deleted")

    async def mine(self, tokens: Mapping[str, str], everything: bool) -> list[PadEntry]:
        """The pads that these tokens keep, or with `everything` all, newest first."""
        keys = {code: key_of(token) for code, token in tokens.items() if is_code(code)}

        def job(connection: Connection) -> list[PadEntry]:
            entries = []
            for listed in storage.listed(connection, None if everything else keys):
                if everything or keys[listed.code] == listed.keeper:
                    pad = None
                    with suppress(RefusedError):
                        pad = storage.load(connection, listed.code).pad
                    entries.append(frames.entry(listed, pad))
            return entries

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
        guest.tell(PadWelcome(keeper=keeps, rules=frames.pad_rules(found.pad.rules)))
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
            with suppress(RefusedError):
                self._tell(await self._load(code))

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
