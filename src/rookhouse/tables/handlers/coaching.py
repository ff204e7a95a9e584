"""The coach at a table: a hint, the tracker and the lesson, from the asker's view alone."""

import asyncio
import logging
from weakref import WeakKeyDictionary

from rookhouse.coach import hint, quick_hint, tracker
from rookhouse.coach.lesson import lesson, trick_in_words
from rookhouse.engine import View
from rookhouse.protocol.client_messages import AskCoach
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.server_messages import Help, Hint
from rookhouse.tables.handlers.checks import during, seated
from rookhouse.tables.services import Runner
from rookhouse.tables.table import Table

#: Seconds to wait for the expert's stored code to load, before the quick hint has to do.
_LOADING = 8.0
_NOT_READY = "The coach is still getting ready, so this is a rule of thumb and not its best."
log = logging.getLogger(__name__)

#: Each table's latest search with its version, so that asking again costs nothing.
_searches: WeakKeyDictionary[Table, tuple[int, asyncio.Future[Hint]]] = WeakKeyDictionary()
#: The version that each guest waits for a hint at.
_waiting: WeakKeyDictionary[Guest, int] = WeakKeyDictionary()


async def ask_coach(table: Table, guest: Guest, sent: AskCoach) -> None:
    """Ask for the coach's help. A hint that needs a search follows in a message of its own."""
    seat = seated(table, guest)
    during(table, "playing", "finished")
    if not table.seating.hints_on:
        raise RefusedError("forbidden", "With other people here, hints need the host's leave")
    view, names, version = table.game.view(seat), table.seating.names, table.version
    teaching = table.seating.teaching(table.game)
    guest.tell(
        Help(
            version=version,
            tracker=tracker(view),
            notes=list(lesson(view, names)) if teaching else [],
            last_trick=trick_in_words(view, names),
            thinking=bool(view.legal),
        )
    )
    if not view.legal or _waiting.get(guest) == version:
        return

    def deliver(search: asyncio.Future[Hint]) -> None:
        if _waiting.get(guest) == version:
            del _waiting[guest]
        still = table.version == version and table.seating.seat_of(guest.key) == seat
        if still and table.seating.hints_on and not search.cancelled():
            guest.tell(search.result())

    _waiting[guest] = version
    _search(table, view).add_done_callback(deliver)


def _search(table: Table, view: View) -> asyncio.Future[Hint]:
    version, search = _searches.get(table, (None, None))
    if search and version == table.version and not (search.done() and search.result().note):
        return search
    if search:
        search.cancel()
    runner, names, now = table.services.runner, table.seating.names, table.version
    search = table.spawn(runner.run(lambda: _think(view, names, now, runner), "hint"))
    _searches[table] = now, search
    return search


def _think(view: View, names: list[str], version: int, runner: Runner) -> Hint:
    runner.warm_expert()
    if len(view.legal) > 1 and runner.expert_is_warm(_LOADING):
        try:
            return Hint(version=version, note=None, **hint(view, names)._asdict())
        except Exception:
            log.exception("The coach failed, so it gives a rule of thumb")
    note = _NOT_READY if len(view.legal) > 1 else None
    return Hint(version=version, note=note, **quick_hint(view, names)._asdict())
