"""Many tables share the cores fairly, and slow work holds up only its own kind."""

import asyncio
import threading

import pytest

from rookhouse import load_rules
from rookhouse.bots import warming
from rookhouse.bots.expert import ExpertBot, winning
from rookhouse.bots.hand_value import usual_hands
from rookhouse.kernel.game.card_tables import tables_for
from rookhouse.kernel.game.spec import spec_for
from rookhouse.protocol.games import NewTable
from rookhouse.runtime.threads import SystemClock, ThreadRunner
from rookhouse.store.database import Database
from rookhouse.tables.bot_turns import budget_for
from rookhouse.tables.opening import seating_for
from rookhouse.tables.registry import Registry
from tests.server import PATIENCE
from tests.tables.family import dealt
from tests.tables.inline import InlineRunner, Player, inline_registry

WHOLE = budget_for("normal", 1)


class Queueing(InlineRunner):
    """Two cores, which begin a piece of work only when the test says so."""

    cores = 2

    def __init__(self):
        self.line = asyncio.Queue()

    async def run(self, work, lane="quick"):
        self.line.put_nowait(called := asyncio.Event())
        await called.wait()
        return work()

    def expert_is_warm(self, patience):
        return True


def queueing(folder):
    registry = inline_registry(folder, Queueing())
    registry.clock.now = lambda: 0
    return registry, registry.runner


@pytest.fixture
def budgets(monkeypatch):
    given = []

    def choose(bot, view, rng):
        given.append((view.phase, bot.budget))
        return view.legal[0]

    monkeypatch.setattr(ExpertBot, "choose", choose)
    return given


async def seated(registry, game, level="expert", **wish):
    seating = seating_for(NewTable(level=level, **{"seat": 3} | wish), game, "k").started()
    return Player(await registry.find(await registry.open(seating, game)), "k")


async def first_calls(player):
    while not (calls := (await player.next("state"))["view"]["calls"]):
        pass
    return calls


@pytest.mark.parametrize(
    ("experts", "others", "share"),
    [(1, 0, 1), (2, 0, 1), (2, 8, 1), (4, 0, 1 / 2), (20, 0, 1 / 10)],
)
def test_thinking_experts_share_out_the_cores(tmp_path, budgets, experts, others, share):
    async def rush():
        registry, runner = queueing(tmp_path)
        for level in ["expert"] * experts + ["medium"] * others:
            await seated(registry, dealt(), level)
        line = [await runner.line.get() for _ in range(experts + others)]
        for called in line:
            called.set()
        await asyncio.sleep(0)
        await registry.close()

    asyncio.run(rush())
    given = [budget for _, budget in budgets]
    assert (len(given), given[0], given[-1]) == (experts, WHOLE * share, WHOLE * share)
    assert WHOLE * share <= min(given) <= max(given) <= 2 * WHOLE * share


@pytest.mark.parametrize(("experts", "expected"), [(2, WHOLE), (4, 5000)])
def test_only_a_crowd_hurries_when_its_pause_is_nearly_over(tmp_path, budgets, experts, expected):
    async def wait():
        registry, runner = queueing(tmp_path)
        for _ in range(experts):
            await seated(registry, dealt())
        line = [await runner.line.get() for _ in range(experts)]
        registry.clock.now = lambda: 0.8
        line[0].set()
        await asyncio.sleep(0)
        await registry.close()

    asyncio.run(wait())
    assert budgets == [("auction", expected)]


def test_a_bidder_names_trump_on_the_budget_that_it_buried_with(tmp_path, budgets):
    async def plan():
        registry, runner = queueing(tmp_path)
        await seated(registry, dealt("alabama", "bid 100", "pass", "pass", "pass"))
        burying = await runner.line.get()
        for _ in range(7):
            await seated(registry, dealt())
            await runner.line.get()
        burying.set()
        trump = await runner.line.get()
        for _ in range(8):
            await seated(registry, dealt())
            await runner.line.get()
        trump.set()
        await asyncio.sleep(0)
        await registry.close()

    asyncio.run(plan())
    assert set(budgets) == {("bury", WHOLE // 8), ("trump", WHOLE // 8)}


@pytest.mark.parametrize(("busy", "level"), [("expert", "medium"), ("hint", "expert")])
def test_long_work_of_another_kind_holds_up_no_bot(tmp_path, budgets, busy, level):
    async def play():
        runner, over = ThreadRunner(), threading.Event()
        runner.warm_expert, runner.expert_is_warm = lambda: None, lambda patience: True
        registry = Registry(Database(tmp_path / "games.db"), SystemClock(), runner)
        stuck = asyncio.gather(*(runner.run(over.wait, busy) for _ in range(runner.cores + 2)))
        try:
            async with asyncio.timeout(PATIENCE / 4):
                ada = await seated(registry, dealt(), level, seat=1, speed="instant")
                calls = await first_calls(ada)
        finally:
            over.set()
            await stuck
            await registry.close()
        return calls

    assert asyncio.run(play())[0]["seat"] == 0


def test_tables_with_new_rules_hold_up_no_other(tmp_path, monkeypatch):
    warming.warm_up()
    alabama, over, searched = load_rules("alabama"), threading.Event(), []
    winning_chances, choose = winning.winning_chances, ExpertBot.choose

    def spy(bot, view, rng):
        action = choose(bot, view, rng)
        if bot.steady:  # The others are the warming up.
            searched.append(view.rules)
        return action

    def slowly(rules, *args):
        if rules != alabama:
            over.wait()
        return winning_chances(rules, *args)

    async def play():
        runner = ThreadRunner()
        registry = Registry(Database(tmp_path / "games.db"), SystemClock(), runner)
        await runner.prepare_expert(alabama)
        new = [alabama.change(name=f"New {number}") for number in range(runner.cores + 1)]
        quick = {"seat": 1, "speed": "instant"}
        try:
            first, *_, last = [await seated(registry, dealt(rules), **quick) for rules in new]
            async with asyncio.timeout(PATIENCE / 4):
                await first_calls(await seated(registry, dealt(), **quick))
                await first_calls(last)
            assert set(searched) == {alabama}
            over.set()
            await first_calls(first)
            assert new[0] in searched
        finally:
            over.set()
            await registry.close()

    monkeypatch.setattr(winning, "winning_chances", slowly)
    monkeypatch.setattr(ExpertBot, "choose", spy)
    asyncio.run(play())


def test_what_bots_work_out_for_a_rule_set_outlasts_many_others():
    first, *others = (load_rules("alabama").change(target=1000 + step) for step in range(70))
    for work_out in (usual_hands, tables_for, spec_for):
        kept = work_out(first)
        for rules in others:
            work_out(rules)
        assert work_out(first) is kept
