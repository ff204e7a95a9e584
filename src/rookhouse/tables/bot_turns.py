"""Bots at a table: they think off the event loop, and move after a pause that tells nothing."""

import asyncio
import logging
import math
from random import Random
from typing import NamedTuple

from rookhouse import bots
from rookhouse.engine import PASS, Action, Game, View, shuffle
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.server_messages import Notice
from rookhouse.protocol.state import Speed
from rookhouse.rules import Rules
from rookhouse.tables import plays
from rookhouse.tables.table import Table

#: Seconds: the usual pause, and what is added after a trick and a deal for the page to show them.
_PAUSES: dict[Speed, tuple[float, float, float]] = {
    "slow": (1.8, 2.0, 1.8),
    "normal": (0.9, 1.2, 1.5),
    "fast": (0.35, 0.8, 1.0),
    "instant": (0, 0, 0),
}
#: The expert's work on a decision, which is to fit well inside the pause.
_BUDGETS: dict[Speed, int] = {
    "slow": 500_000,
    "normal": 500_000,
    "fast": 150_000,
    "instant": 10_000,
}
_LEAST_BUDGET = 5_000
#: The share of the usual pause in line, after which an expert gets only the least budget.
_LONGEST_WAIT = 0.6
PATIENCE = 20.0
_RETRY = 2.0
log = logging.getLogger(__name__)


def pause(view: View, speed: Speed) -> float:
    """How long a bot waits, from a watcher's view: so never from its cards."""
    usual, after_trick, after_deal = _PAUSES[speed]
    if not view.auction.calls:
        return usual + after_deal
    if view.tricks and view.trick and not view.trick.cards:
        return usual + after_trick
    return usual * 2 if view.phase == "bury" else usual


def budget_for(speed: Speed, crowd: float, planning: bool = False, waited: float = 0) -> int:
    """The expert's work, with so many experts thinking for each core, after seconds in line.

    Equal shares fill the cores. They shrink as the line slows, so a slow computer keeps pace too.
    """
    whole = _BUDGETS[speed] // 2 if planning else _BUDGETS[speed]
    if crowd <= 1:
        return whole
    longest_wait = _LONGEST_WAIT * _PAUSES[speed][0]
    left = 1 - waited / longest_wait if longest_wait else 1
    return max(_LEAST_BUDGET, int(whole * left / crowd))


def rehearse(rules: Rules) -> None:
    """Have the expert do what it does once for each rule set."""
    from rookhouse.bots.expert import assess

    game = Game(rules)
    game.deal(shuffle(rules, Random(0)))
    assess(game.view(game.turn), budget=1)


def trial_search(rules: Rules) -> float:
    """Make a tenth of a usual search, and give the seconds that so much of one is allowed."""
    from rookhouse.bots.expert import ExpertBot

    game = Game(rules)
    game.deal(shuffle(rules, Random(0)))
    _moved(game, ExpertBot(_BUDGETS["normal"] // 10, steady=True), Random(0))
    return _PAUSES["normal"][0] / 10


class _Turn(NamedTuple):
    version: int
    level: str
    bidding: str
    speed: Speed


class BotTurns:
    """Keeps one task going whenever a bot is to move."""

    def __init__(self, table: Table, thinking: set[object]) -> None:
        self._table = table
        #: The experts of all tables that are thinking, or waiting to.
        self._thinking = thinking
        self._task: asyncio.Task[None] | None = None
        self._turn: _Turn | None = None
        #: By the number of the latest hand.
        self._plan_budget: dict[int, int] = {}

    def wake(self) -> None:
        """Start a bot, or call one off, to suit the table as it now is."""
        seating = self._table.seating
        if any(seating.bot_level(seat) == "expert" for seat in range(len(seating.seats))):
            self._table.services.runner.warm_expert()
        turn = self._due()
        if turn != self._turn:
            if self._task and self._task is not asyncio.current_task():
                self._task.cancel()
            self._turn = turn
            self._task = turn and self._table.spawn(self._move(turn))

    def _due(self) -> _Turn | None:
        table = self._table
        seat, seating = table.game.turn, table.seating
        if seat is None or seating.stage != "started" or table.closed:
            return None
        if any(request.kind == "take_back" for request in table.requests):
            return None
        level = seating.bot_level(seat)
        if level is None:
            return None
        return _Turn(table.version, level, seating.bot_bidding(seat), seating.speed)

    async def _move(self, turn: _Turn) -> None:
        table = self._table
        clock = table.services.clock
        game, began = table.game, clock.now()
        after = await self._think(game, turn)
        if wait := pause(game.view(None), turn.speed):
            # A long think ends on a whole number of pauses, which blurs how long it was.
            thought = clock.now() - began
            await clock.sleep(max(1, math.ceil(thought / wait)) * wait - thought)
        warned = False
        while True:
            async with table.lock:
                if self._due() != turn:
                    return
                try:
                    await table.change(game=after)
                    return
                except RefusedError as error:
                    if not warned:
                        table.announce(Notice(text=f"A bot is waiting to move. {error}."))
                    warned = True
            await clock.sleep(_RETRY)

    async def _think(self, game: Game, turn: _Turn) -> Game:
        services, seed = self._table.services, self._table.seating.seed
        done = len(game.hand.actions) if game.hand else 0
        rng = Random(None if seed is None else f"{seed}/{len(game.results)}/{done}")
        try:
            async with services.clock.timeout(PATIENCE):
                expert, paced = turn.level == "expert", turn.speed != "instant"
                if expert and await services.runner.prepare_expert(game.rules, paced):
                    return await self._search(game, turn, rng)
                bot = bots.bot("medium" if expert else turn.level, bidding=turn.bidding)
                return await services.runner.run(lambda: _moved(game, bot, rng))
        except Exception:
            log.exception("The %s bot failed, so a fallback moves for it", turn.level)
        try:
            fallback = "medium" if turn.level == "expert" else "easy"
            return _moved(game, bots.bot(fallback, bidding=turn.bidding), rng)
        except Exception:
            return _moved(game, _LastResort(), rng)

    async def _search(self, game: Game, turn: _Turn, rng: Random) -> Game:
        services, thinking = self._table.services, self._thinking
        clock, runner = services.clock, services.runner
        thinking.add(rng)
        found_there, came = len(thinking), clock.now()

        def work() -> Game:
            if not runner.expert_is_warm(PATIENCE / 2):
                # Nobody waits for the one-time compile.
                return _moved(game, bots.bot("medium", bidding=turn.bidding), rng)
            from rookhouse.bots.expert import ExpertBot

            # In a rush, neither the first to come nor the last to be served takes a whole core.
            crowd = max(found_there, len(thinking)) / runner.cores
            budget = self._budget(game, turn.speed, crowd, clock.now() - came)
            return _moved(game, ExpertBot(budget, steady=True, bidding=turn.bidding), rng)

        try:
            after = await runner.run(work, "expert")
            runner.searched(_PAUSES[turn.speed][0])
            return after
        finally:
            thinking.discard(rng)

    def _budget(self, game: Game, speed: Speed, crowd: float, waited: float) -> int:
        if not (game.hand and game.hand.steps_left):
            return budget_for(speed, crowd, waited=waited)
        # A bidder's plan follows from its cards and its budget. So one budget serves all its steps,
        # and the trump named is the one that was buried for.
        hand = len(game.results)
        if hand not in self._plan_budget:
            self._plan_budget = {hand: budget_for(speed, crowd, planning=True, waited=waited)}
        return self._plan_budget[hand]


class _LastResort:
    def choose(self, view: View, rng: Random) -> Action:
        return PASS if PASS in view.legal else view.legal[-1]


def _moved(game: Game, bot: bots.Bot, rng: Random) -> Game:
    """After a bot's action, or after all of its burying."""
    seat = game.turn
    assert seat is not None
    while True:
        view = game.view(seat)
        game = plays.acted(game, seat, [bot.choose(view, rng)])
        if view.steps_left[:2] != ("bury", "bury"):
            return game
