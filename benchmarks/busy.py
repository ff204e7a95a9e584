"""Whether experts keep their usual pace on a busy server, over loopback.

    python -m benchmarks.busy [--tables 60] [--seconds 120] [--own-rules]

Each table has one person and three experts at the normal speed, and starts at a random point of a
hand. The person takes a second over each move. A bot's move is timed at the person's socket, from
the state before it, and is on time if it comes within its usual pause and 0.1 s for delivery.
With --own-rules, every table has rules that the server has never seen; `medium` moves
for the experts until their turn to be prepared comes.
"""

import argparse
import asyncio
import json
import re
import statistics
import tempfile
import time
from random import Random
from types import SimpleNamespace

import psutil
from websockets.asyncio.client import connect

import rookhouse
from benchmarks.crowd import sensible
from benchmarks.load import MOST_DELAY, cpu_of, machine_cpu, percentile, warm_server
from rookhouse.arena.figures import share
from rookhouse.tables.bot_turns import budget_for, pause

PERSON, ARRIVING = 1.0, 10
#: Run in the server, to learn what the pace costs in thought.
SPY = """
from rookhouse.bots.expert import ExpertBot
choose = ExpertBot.choose
def spy(bot, view, rng):
    if bot.steady and not view.steps_left:
        print(f"budget {bot.budget};", flush=True)
    return choose(bot, view, rng)
ExpertBot.choose = spy
"""


def under_way(rules, rng):
    game = rookhouse.Game(rules)
    game.deal(rookhouse.shuffle(rules, rng))
    for _ in range(rng.randrange(45)):
        game.act(sensible(game.legal, rng))
    return game


async def person(server, rules, rng, lateness):
    await asyncio.sleep(rng.uniform(0, ARRIVING))
    while True:
        await play_game(server, rules, rng, lateness)


async def play_game(server, rules, rng, lateness):
    """Note by how much each bot's move missed its pause."""
    record = rookhouse.to_record(under_way(rules, rng))
    code, token = await asyncio.to_thread(
        server.open_table, record=record, level="expert", speed="normal"
    )
    address = f"ws://127.0.0.1:{server.port}/api/v1/tables/{code}/socket"
    async with connect(address, proxy=None, ping_interval=None) as socket:
        await socket.send(json.dumps({"type": "hello", "token": token}))
        due, version = None, None
        async for frame in socket:
            now = time.perf_counter()
            state = json.loads(frame, object_hook=lambda fields: SimpleNamespace(**fields))
            assert state.type != "error", frame
            if state.type != "state" or state.version == version:
                continue
            if due:
                lateness.append(now - due)
            view, version, due = state.view, state.version, None
            if view.winners:
                return
            if view.legal or view.turn is None:
                await asyncio.sleep(PERSON)
                move = {"type": "next"}
                if view.legal:
                    # Passing leaves the bidder's steps, the dearest decision, to the bots.
                    action = "pass" if "pass" in view.legal else rng.choice(view.legal)
                    move = {"type": "act", "actions": [action]}
                await socket.send(json.dumps(move | {"id": str(version), "version": version}))
            else:
                view.auction = view
                due = now + pause(view, "normal")
    raise ConnectionError("The server closed a socket")


async def measure(server, tables, seconds, own_rules):
    by_table, people = [[] for _ in range(tables)], []
    for number, lateness in enumerate(by_table):
        rules = rookhouse.load_rules("alabama")
        if own_rules:
            rules = rules.change(last_trick_bonus=number + 1)
        people.append(asyncio.create_task(person(server, rules, Random(number), lateness)))
    began, cpu, busy, own = time.perf_counter(), cpu_of(server), machine_cpu(), time.process_time()
    stopped, _ = await asyncio.wait(people, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    took, cpu = time.perf_counter() - began, cpu_of(server) - cpu
    others = machine_cpu() - busy - cpu - (time.process_time() - own)
    for task in people:
        task.cancel()
    for task in stopped:
        task.result()
    assert "failed" not in server.output, "A fallback moved for an expert"

    lateness = sorted(late for table in by_table for late in table)
    on_time = [sum(late <= MOST_DELAY for late in table) for table in by_table]
    budgets = [int(budget) for budget in re.findall(r"budget (\d+);", server.output)]
    tenths = statistics.quantiles(budgets, n=10)
    print(
        f"{tables} tables on {psutil.cpu_count()} cores: {sum(on_time):,} of {len(lateness):,} "
        f"moves on time, {share(on_time, [len(table) for table in by_table]):.1%}\n"
        f"Past the pause: median {statistics.median(lateness):.3f} s, "
        f"99th percentile {percentile(lateness, 0.99)[0]:.3f} s, most {lateness[-1]:.3f} s\n"
        f"Budget of a call or a card, of {budget_for('normal', 1):,}: median {tenths[4]:,.0f}, "
        f"tenth to ninth tenth {tenths[0]:,.0f} to {tenths[8]:,.0f}\n"
        f"Cores used: {cpu / took:.2f} by the server, {max(0, others) / took:.2f} by other programs"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=60)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--own-rules", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, warm_server(data, SPY) as server:
        asyncio.run(measure(server, options.tables, options.seconds, options.own_rules))


if __name__ == "__main__":
    main()
