"""Tables and pads need no thread and no clock of their own."""

import asyncio
import threading

import pytest

from rookhouse import load_rules
from rookhouse.pad import Pad
from rookhouse.protocol.access import Access, Caller
from rookhouse.protocol.games import NewTable
from rookhouse.protocol.pads import PadChange
from rookhouse.tables.opening import seating_for
from tests.tables.family import dealt, plain_action
from tests.tables.inline import Player, inline_registry


@pytest.fixture(autouse=True)
def no_threads_or_timers(monkeypatch):
    used = []
    monkeypatch.setattr(threading.Thread, "start", lambda thread: used.append(thread) or 1 / 0)
    monkeypatch.setattr(asyncio.BaseEventLoop, "call_at", lambda *a, **_: used.append(a) or 1 / 0)
    yield
    assert not used


def test_a_hand_is_played_with_hints_at_the_bots_usual_pace(tmp_path):
    async def play():
        registry, game = inline_registry(tmp_path), dealt()
        seating = seating_for(NewTable(level="medium", speed="slow", seed=1), game, "k").started()
        ada = Player(await registry.find(await registry.open(seating, game)), "k")
        while (state := await ada.next("state"))["view"]["phase"] != "over":
            if legal := state["view"]["legal"]:
                await ada.send("coach")
                assert (await ada.next("hint"))["actions"][0] in legal
                await ada.send("act", version=state["version"], actions=[plain_action(legal)])
        await registry.close()
        return state["view"], registry.clock.now()

    view, seconds = asyncio.run(play())
    assert len(view["tricks"]) == 10
    assert seconds > 30 * 1.8


def test_a_pad_is_written_on(tmp_path):
    async def write():
        registry = inline_registry(tmp_path)
        access = Access(Caller(None, False, "k"))
        code = await registry.pads.open(access, Pad(load_rules("alabama"), list("ABCD")), "k")
        row = {"kind": "played", "bidder": 0, "bid": 120, "counters": [135, None]}
        change = PadChange(id="1", version=1, type="add", row=row)
        saved = await registry.pads.change(
            access, await registry.pads.find(code, None, "k"), change
        )
        await registry.close()
        return saved.pad.scores

    assert asyncio.run(write()) == (135, 45, 135, 45)
