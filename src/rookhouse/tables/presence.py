"""Who is at a table now. None of this is stored."""

from collections.abc import Iterator

from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.store.seating import Seating
from rookhouse.tables.services import Clock

#: Seconds for which someone who left still counts, so that a reload costs no role and no vote.
GRACE = 5.0


class Presence:
    """A table's guests."""

    def __init__(self, seating: Seating, clock: Clock) -> None:
        self._clock = clock
        self._guests: list[Guest] = []
        # After a restart everyone is reconnecting, so all start with their grace.
        self._left_at = dict.fromkeys((seat.key for seat in seating.seats), clock.now())

    def __iter__(self) -> Iterator[Guest]:
        return iter(self._guests)

    def __len__(self) -> int:
        return len(self._guests)

    def add(self, guest: Guest, seating: Seating) -> None:
        """Let a guest in. Watchers can never crowd out a player."""
        if seating.seat_of(guest.key) is None:
            if self.watchers(seating) >= limits.WATCHERS:
                raise RefusedError("limit", f"This table already has {limits.WATCHERS} watchers")
        else:
            tabs = [other for other in self._guests if other.key == guest.key]
            if len(tabs) >= limits.SOCKETS_A_SEAT:
                self._guests.remove(tabs[0])
                tabs[0].dismiss("limit", "This seat is open in too many other tabs")
        self._guests.append(guest)

    def remove(self, guest: Guest, seating: Seating) -> None:
        """Note that a guest has gone."""
        if guest in self._guests:
            self._guests.remove(guest)
            if seating.seat_of(guest.key) is not None:
                self._left_at[guest.key] = self._clock.now()

    def watchers(self, seating: Seating) -> int:
        """How many guests have no seat."""
        keys = {seat.key for seat in seating.seats if seat.key}
        return sum(guest.key not in keys for guest in self._guests)

    def connected(self, seating: Seating) -> list[int]:
        """The seats whose people are connected."""
        keys = {guest.key for guest in self._guests}
        return [
            number for number, seat in enumerate(seating.seats) if seat.key and seat.key in keys
        ]

    def lately(self, seating: Seating) -> list[int]:
        """The seats whose people are connected, or were a moment ago."""
        connected, since = self.connected(seating), self._clock.now() - GRACE
        return [
            number
            for number in seating.people
            if number in connected or self._left_at.get(seating.seats[number].key, since) > since
        ]
