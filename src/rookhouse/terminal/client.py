"""Follows one table over a line, reconnects, and sends what the player decides."""

import asyncio
import itertools
import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import aclosing, suppress
from pathlib import Path
from typing import Any

from rookhouse.errors import RookError
from rookhouse.protocol.games import Recap, ScoreSheet
from rookhouse.protocol.server_messages import Chat, Notice, Welcome
from rookhouse.rules import Rules, rules_from_table
from rookhouse.terminal.commands import Offer
from rookhouse.terminal.line import DroppedError, Line
from rookhouse.terminal.models import (
    Answer,
    Help,
    Hint,
    State,
    Tracker,
    not_understood,
    read,
    read_frame,
)
from rookhouse.terminal.narration import News, news
from rookhouse.terminal.scene import Scene

_LONGEST_WAIT = 5.0


class Client:
    """A place at a table. `listener` is called after every change, with the news of it."""

    def __init__(self, line: Line, name: str, remarks: Sequence[str] = ()) -> None:
        self.line, self.name = line, name
        self._untold: list[News] = []
        self.listener: Callable[[Sequence[News]], None] = self._untold.extend
        #: False while what is shown may be out of date.
        self.live = False
        self.scene: Scene
        self._rules: Rules | None = None
        self._told: Scene | None = None
        self._remarks = [News(remark, "notice") for remark in remarks]
        self._ids = (
            f"{prefix}-{n}" for prefix in [secrets.token_hex(6)] for n in itertools.count()
        )
        self._unanswered: dict[str | None, asyncio.Future[Answer]] = {}
        self._coach: Help
        self._hint: asyncio.Future[Hint | None] | None = None
        self._arrived = asyncio.Event()
        self._following: asyncio.Task[None] | None = None
        #: Given the error that ends the stay, such as a deleted table.
        self.ended: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()

    async def __aenter__(self) -> "Client":
        await self._join()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._leave()

    def listen(self, listener: Callable[[Sequence[News]], None]) -> None:
        """Start telling, with the hand so far."""
        self.listener = listener
        if self.scene.table.prepared and self.scene.you != self.scene.table.host:
            self._remarks.append(
                News("This game is prepared: whoever opened it may know the cards.")
            )
        listener([*self._remarks, *self._untold])

    def remark(self, text: str) -> None:
        """Keep something to tell first."""
        self._remarks.append(News(text, "notice"))

    async def ask(self, kind: str, fields: Mapping[str, object]) -> None:
        """Send a message, and wait until it is obeyed and its state told. A refusal raises."""
        message_id = next(self._ids)
        self._unanswered[message_id] = answered = asyncio.get_running_loop().create_future()
        try:
            await self.line.send(json.dumps({"type": kind, "id": message_id, **fields}))
            answer = await answered
        finally:
            del self._unanswered[message_id]
        if answer.code:
            raise RookError(answer.message)

    async def accept(self, offer: Offer) -> None:
        """Take up an offer."""
        if offer.kind == "sit" and self.scene.you is None:
            await self.ask("sit", {**offer.fields, "name": self.name})
        elif offer.kind != "rematch":
            await self.ask(offer.kind, offer.fields)
        else:
            if not self.scene.table.rematch:
                await self.ask("rematch", {})
            self.line.move(self.scene.table.rematch or "")
            await self._leave()
            self._told = None
            await self._join(patient=True)

    async def sheet(self) -> ScoreSheet:
        """The score sheet."""
        return read(ScoreSheet, await self.line.sheet())

    async def export(self) -> str:
        """Write the finished hands to a new file in the current folder, and say where."""
        if not (self.scene.view and self.scene.view.hands_done):
            raise RookError("No hand is finished yet, so there is nothing to export")
        text = json.dumps(await self.line.record()) + "\n"
        paths = (Path(f"rookhouse-game-{number}.json") for number in itertools.count(1))
        try:
            path = next(path for path in paths if not path.exists())
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise RookError(f"Cannot write in the current folder: {error.strerror}") from None
        return f"The finished hands are written. To go over them, run: rookhouse review {path}"

    async def hint(self) -> Hint:
        """The coach's move, where the table allows hints."""
        if self._hint is None or self._hint.done():
            self._hint = asyncio.get_running_loop().create_future()
        coming = self._hint
        await self.ask("coach", {})
        if not self._coach.thinking or (hint := await asyncio.shield(coming)) is None:
            raise RookError("There is nothing for you to decide just now")
        return hint

    async def tracker(self) -> Tracker:
        """The cards that you have not seen, where the table allows hints."""
        await self.ask("coach", {})
        return self._coach.tracker

    async def _join(self, patient: bool = False) -> None:
        self._arrived.clear()
        self._following = asyncio.create_task(self._follow(patient))
        try:
            await self._arrived.wait()
        except asyncio.CancelledError:
            await self._leave()
            raise
        if self.ended.done():
            raise self.ended.result()

    async def _leave(self) -> None:
        if self._following:
            self._following.cancel()
            await asyncio.wait([self._following])

    async def _follow(self, patient: bool) -> None:
        wait = 0.0
        while True:
            try:
                async with aclosing(self.line.frames()) as frames:
                    async for frame in frames:
                        await self._hear(read_frame(frame))
            except DroppedError as error:
                if not (patient or self._arrived.is_set()):
                    return self._end(error)
            except Exception as error:
                return self._end(error)
            wait = 0.25 if self.live else min(_LONGEST_WAIT, 2 * wait or 0.25)
            self._give_up("The connection dropped: check whether that went through")
            if self.live:
                self.live = False
                self.listener([News("The connection dropped. Reconnecting.", "notice")])
            await asyncio.sleep(wait)

    def _end(self, error: Exception) -> None:
        self._give_up(str(error))
        self.ended.set_result(error)
        self._arrived.set()

    def _hand_over(self, hint: Hint | None) -> None:
        if self._hint and not self._hint.done():
            self._hint.set_result(hint)

    def _give_up(self, reason: str) -> None:
        self._hand_over(None)
        for answered in self._unanswered.values():
            if not answered.done():
                answered.set_result(Answer(code="offline", message=reason))

    async def _hear(self, frame: dict[str, Any]) -> None:
        match frame.get("type"):
            case "welcome":
                self._rules = rules_from_table(read(Welcome, frame).rules.table)
            case "state":
                await self._show(read(State, frame))
            case "coach":
                self._coach = read(Help, frame)
            case "hint":
                self._hand_over(read(Hint, frame))
            case "token":
                self.line.keep(str(frame.get("token")))
            case "notice":
                self.listener([News(read(Notice, frame).text, "notice")])
            case "chat":
                said = read(Chat, frame)
                self.listener([News(f"{said.name} says: {said.text}", "chat")])
            case "ok" | "error":
                answer = read(Answer, frame)
                if (answered := self._unanswered.get(answer.id)) and not answered.done():
                    answered.set_result(answer)
                elif answer.code and "id" not in frame:
                    # The socket is about to close, and only these mend by themselves.
                    passing = answer.code in ("limit", "storage", "internal")
                    raise (DroppedError if passing else RookError)(answer.message)

    async def _show(self, state: State) -> None:
        if self._rules is None or len(state.table.seats) != self._rules.players:
            raise not_understood()
        before, view = self._told, state.view
        recap: tuple[str, ...] = ()
        if view and view.phase == "over":
            if before and before.recap and before.state.version == state.version:
                recap = before.recap
            else:
                # The scores are in the state, so play can go on without the words for them.
                with suppress(RookError):
                    recap = tuple(read(Recap, await self.line.recap(view.number - 1)).lines)
        if before and (before.state.version != state.version or not state.table.hints):
            self._hand_over(None)
        self.scene = self._told = Scene(self._rules, state, recap)
        told = list(news(before, self.scene))
        if state.fresh and told:
            self._untold.clear()
        if before and not self.live:
            told.insert(0, News("Connected again.", "notice"))
        self.live = True
        self._arrived.set()
        self.listener(told)
