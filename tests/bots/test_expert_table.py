"""The expert at a real server's table."""

import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from filelock import FileLock

from rookhouse.bots import warming
from tests.server import Server
from tests.tables.family import plain_action

SPY = """
from rookhouse.bots.expert import ExpertBot
import threading
choose = ExpertBot.choose
def spy(bot, view, rng):
    if bot.steady:
        print("expert on", threading.current_thread().name, flush=True)
        {fault}
    return choose(bot, view, rng)
ExpertBot.choose = spy
"""


@pytest.fixture(scope="module", autouse=True)
def compiled():
    warming.warm_up()


def play_a_hand(server):
    with server.join(*server.open_table()) as client:
        while legal := client.wait_for_turn():
            client.act(plain_action(legal))
            client.sync()
        return client


def test_it_is_the_default_and_thinks_off_the_event_loop(tmp_path):
    with Server(tmp_path, prelude=SPY.format(fault="pass")) as server:
        client = play_a_hand(server)
        assert [seat["level"] for seat in client.table["seats"][1:]] == ["expert"] * 3
        assert "expert on bot" in server.output
        assert "MainThread" not in server.output
        assert "Traceback" not in server.output


def test_if_it_fails_a_fallback_moves_and_the_log_says_so(tmp_path):
    with Server(tmp_path, prelude=SPY.format(fault="raise MemoryError")) as server:
        assert len(play_a_hand(server).view["tricks"]) == 10
        assert "The expert bot failed" in server.output


def test_a_first_game_does_not_wait_for_the_compile(tmp_path):
    cache = tmp_path / "cache"
    server = Server(tmp_path / "data", env={"ROOKHOUSE_CACHE": str(cache)})
    # Holding the lock makes the compile last for as long as the test does.
    with FileLock(cache / "expert.lock"), server:
        try:
            assert len(play_a_hand(server).view["tricks"]) == 10
            assert not list(cache.rglob("*.nbc"))
            assert "failed" not in server.output
        finally:
            compilers = psutil.Process(server.process.pid).children(recursive=True)
            server.kill()
            for compiler in compilers:
                compiler.kill()
    assert compilers


def test_warming_up_leaves_nothing_to_compile():
    script = """
from itertools import chain
from random import Random
from numba.core import event
from rookhouse import load_rules
from rookhouse.bots import bot, warming
from rookhouse.bots.expert import assess, chance_in_deal, value_hand
from rookhouse.kernel.belief import likelihood
from rookhouse.kernel.game import auction, stakes, value_iteration
from rookhouse.kernel.network import playouts, policy
from tests.strategies import positions

NAMES = "five-player", "three-hand"

def loaded():
    functions = likelihood.draw, playouts.play_out, policy.score_moves, stakes.appraise
    calls = value_iteration._sweep, auction.make_call
    return [len(function.signatures) for function in (*functions, *calls)]

with event.install_recorder("numba:compile") as compiles:
    warming.warm_up()
    before, expert = loaded(), bot("expert", 500)
    choose = lambda game, rng: expert.choose(game.view(game.turn), rng)
    hands = (positions(load_rules(name), Random(0), choose=choose) for name in NAMES)
    for game in chain(*hands):
        if game.hand.phase in ("auction", "trump", "bury"):
            assess(game.view(game.turn), budget=500), value_hand(game.view(game.turn), budget=500)
        elif game.turn is not None:
            chance_in_deal(game.hand, playouts=2)
assert not compiles.buffer and loaded() == before == [1] * 6, (before, loaded())
"""
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root)
    assert done.returncode == 0, done.stderr
