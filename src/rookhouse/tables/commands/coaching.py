"""The coach at a table: a hint, the tracker and the lesson, from the asker's view alone."""

import asyncio
import logging
from typing import Any, ClassVar
from weakref import WeakKeyDictionary

from rookhouse.bots import warming
from rookhouse.coach import Hint, hint, quick_hint, tracker
from rookhouse.coach.lesson import lesson, trick_in_words
from rookhouse.engine import View
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.tables.commands.base import Command, during, seated
from rookhouse.tables.table import Table

#: Seconds to wait for the expert's stored code to load, before the quick hint has to do.
_LOADING = 8.0
_NOT_READY = "The coach is still getting ready, so this is a rule of thumb and not its best."
log = logging.getLogger(__name__)

#: Each table's latest search with its version, so that asking again costs nothing.
_searches: WeakKeyDictionary[Table, tuple[int, asyncio.Future[dict[str, Any]]]] = (
    WeakKeyDictionary()
)
#: The version that each guest waits for a hint at.
_waiting: WeakKeyDictionary[Guest, int] = WeakKeyDictionary()


class Coach(Command):
    """Ask for the coach's help. A hint that needs a search follows in a message of its own."""

    changes_table: ClassVar[bool] = False

    async def run(self, table: Table, guest: Guest) -> None:
        seat = seated(table, guest)
        during(table, "playing", "finished")
        if not table.seating.hints_on:
            raise RefusedError("forbidden", "With other people here, hints need the host's leave")
        view, names, version = table.game.view(seat), table.seating.names, table.version
        teaching = table.seating.teaching(table.game)
        guest.tell(
            "coach",
            version=version,
            tracker=tracker(view)._asdict(),
            notes=[note._asdict() for note in lesson(view, names)] if teaching else [],
            last_trick=trick_in_words(view, names),
            thinking=bool(view.legal),
        )
        if not view.legal or _waiting.get(guest) == version:
            return

        def deliver(search: asyncio.Future[dict[str, Any]]) -> None:
            if _waiting.get(guest) == version:
                del _waiting[guest]
            still = table.version == version and table.seating.seat_of(guest.key) == seat
            if still and table.seating.hints_on and not search.cancelled():
                guest.tell("hint", version=version, **search.result())

        _waiting[guest] = version
        _search(table, view).add_done_callback(deliver)


def _search(table: Table, view: View) -> asyncio.Future[dict[str, Any]]:
    version, search = _searches.get(table, (None, None))
    if search and version == table.version and not (search.done() and search.result()["note"]):
        return search
    if search:
        search.cancel()
    loop = asyncio.get_running_loop()
    search = loop.run_in_executor(table.registry.thinkers, _think, view, table.seating.names)
    _searches[table] = table.version, search
    return search


def _think(view: View, names: list[str]) -> dict[str, Any]:
    warming.start()
    if len(view.legal) > 1 and warming.is_warm(_LOADING):
        try:
            return _to_json(hint(view, names), None)
        except Exception:
            log.exception("The coach failed, so it gives a rule of thumb")
    return _to_json(quick_hint(view, names), _NOT_READY if len(view.legal) > 1 else None)


def _to_json(found: Hint, note: str | None) -> dict[str, Any]:
    return found._asdict() | {"others": [other._asdict() for other in found.others], "note": note}
