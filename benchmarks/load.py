"""How many tables one server holds on loopback, and whether an action's cost grows.

    python -m benchmarks.load [--tables 50 500 ...] [--seconds 10] [--only load|growth]
    python -m benchmarks.load --against PYTHON [--tables 200] [--seconds 3]

Each table has four sockets, starts at a random point of a hand, and acts once a second. A delay
runs from when the action was due, so a late sender hides nothing, until all four seats have the
new state and the sender its answer.
"""

import argparse
import asyncio
import gc
import math
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from random import Random

import psutil

import rookhouse
from benchmarks.crowd import Table, sensible
from rookhouse.protocol.tokens import new_code
from rookhouse.store import games as storage
from rookhouse.store.seating import Seat, Seating
from tests.server import Server

MOST_DELAY, MOST_MEMORY = 0.1, 500e6
LONG_GAME, MANY_GAMES = 500, 20_000
ENDLESS = rookhouse.load_rules("alabama").change(target=100_000, losing_score="none")


def played(rng, hands=0, actions=0):
    """A game after some whole hands, and some actions of the next."""
    game = rookhouse.Game(ENDLESS)
    game.deal(rookhouse.shuffle(ENDLESS, rng))
    while len(game.results) < hands or len(game.hand.actions) < actions:
        game.act(sensible(game.legal, rng))
        if game.turn is None:
            game.deal(rookhouse.shuffle(ENDLESS, rng))
    return game


async def table_at(server, rng, game):
    return await Table(server, rng).open(record=rookhouse.to_record(game))


def cpu_of(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def percentile(ordered, share):
    """A percentile with its 95% interval, from the order statistics."""
    count = len(ordered)
    spread = 1.96 * math.sqrt(count * share * (1 - share))
    places = (count * share, count * share - spread, count * share + spread)
    return [ordered[max(0, min(count - 1, math.ceil(place) - 1))] for place in places]


async def stage(server, tables, seconds, rng):
    """Run every table for so long. Returns the sorted delays and the server's CPU seconds."""
    delays, start = [], time.perf_counter() + 0.5

    async def keep_acting(table, offset):
        for second in range(seconds):
            due = start + offset + second
            await asyncio.sleep(due - time.perf_counter())
            await table.move(*table.choose())
            delays.append(time.perf_counter() - due)

    gc.collect()
    gc.freeze()  # The generator's own pauses are not the server's.
    cpu = cpu_of(server)
    acting = asyncio.gather(*(keep_acting(table, rng.random()) for table in tables))
    await asyncio.wait_for(acting, 10 * seconds + 30)
    return sorted(delays), cpu_of(server) - cpu


async def load(server, sizes, seconds):
    rng, tables, most, first = Random(0), [], 0, None
    print(
        "tables  actions  median ms  99th ms (95% interval)  to first"
        "  server CPU ms an action  MB  others' CPU"
    )
    for size in sizes:
        while len(tables) < size:
            games = [
                played(rng, actions=rng.randrange(49)) for _ in range(min(20, size - len(tables)))
            ]
            tables += await asyncio.gather(*(table_at(server, rng, game) for game in games))
        await stage(server, tables, 2, rng)
        busy, own, began = machine_cpu(), time.process_time(), time.perf_counter()
        delays, cpu = await stage(server, tables, seconds, rng)
        others = machine_cpu() - busy - cpu - (time.process_time() - own)
        memory = psutil.Process(server.process.pid).memory_info().rss
        slow, low, high = percentile(delays, 0.99)
        first = first or slow
        print(
            f"{size:6}{len(delays):9}{statistics.median(delays) * 1e3:11.1f}{slow * 1e3:9.1f}"
            f" {f'({low * 1e3:.1f} to {high * 1e3:.1f})':14}{slow / first:10.1f}"
            f"{cpu / len(delays) * 1e3:25.2f}{memory / 1e6:4.0f}"
            f"{max(0, others) / (time.perf_counter() - began):7.2f} cores",
            flush=True,
        )
        if slow < MOST_DELAY and memory < MOST_MEMORY:
            most = size
        elif size >= 500:
            break
    print(f"The most tables that kept the 99th percentile under 100 ms, in 500 MB: {most}")
    for table in tables:
        table.close()


async def compare(servers, size, seconds, rounds=10):
    """Two servers' CPU time for an action under the same load, in turns."""
    rng, costs = Random(0), ([], [])
    games = [played(rng, actions=rng.randrange(49)) for _ in range(size)]
    tables = [[await table_at(server, rng, game) for game in games] for server in servers]
    for number in range(1 + rounds):  # The first is a warm-up.
        for side in (number % 2, 1 - number % 2):
            delays, cpu = await stage(servers[side], tables[side], seconds, rng)
            costs[side].append(cpu / len(delays))
    ours, theirs = (cost[1:] for cost in costs)
    print(
        f"{size} tables: {statistics.mean(ours) * 1e3:.2f} ms of CPU an action against "
        f"{statistics.mean(theirs) * 1e3:.2f}, {ratio(ours, theirs)} times"
    )
    for table in (*tables[0], *tables[1]):
        table.close()


def ratio(costs, bases):
    """The mean ratio of ten pairs, with its 95% margin by Student's t."""
    ratios = [cost / base for cost, base in zip(costs, bases, strict=True)]
    margin = 2.26 * statistics.stdev(ratios) / math.sqrt(len(ratios))
    return f"{statistics.mean(ratios):.2f} +/- {margin:.2f}"


def machine_cpu():
    times = psutil.cpu_times()
    return times.user + times.system + getattr(times, "nice", 0)


def store_games(server, count):
    """Fill a stopped server's database with games of five hands."""
    game = played(Random(1), hands=5)
    seats = tuple(Seat(kind="human", name=str(seat), key=str(seat)) for seat in range(4))
    seating = Seating(seats=seats, level="easy", stage="started")
    with closing(sqlite3.connect(server.data / "rookhouse.db")) as connection, connection:
        for _ in range(count):
            storage.insert(connection, storage.Saved(new_code(), 1, seating, game))


async def growth(server, full_server, rounds=10, actions=500):
    """The server's CPU time for an action, in turns, so that all three meet the same noise."""
    rng, long_game = Random(0), played(Random(0), hands=LONG_GAME)
    cases = {
        "a new game": (server, played(rng)),
        f"a game of {LONG_GAME} hands": (server, long_game),
        f"a new game among {MANY_GAMES:,} stored": (full_server, played(rng)),
    }
    costs = {name: [] for name in cases}
    for _ in range(rounds):
        for name, (host, game) in cases.items():
            table = await table_at(host, rng, game)
            cpu = cpu_of(host)
            for _ in range(actions):
                await table.move(*table.choose())
            costs[name].append((cpu_of(host) - cpu) / actions)
            table.close()
    for name, cost in costs.items():
        print(
            f"{name:34}{statistics.mean(cost) * 1e3:5.2f} ms of CPU an action, "
            f"{ratio(cost, costs['a new game'])} times a new game's"
        )


def warm_server(data, prelude=""):
    """With the expert loaded, so that its memory counts and its loading is not timed."""
    subprocess.run([sys.executable, "-m", "rookhouse.bots.warming"], check=True)
    return Server(data, prelude=f"from rookhouse.bots import warming; warming.warm_up()\n{prelude}")


def allow_many_sockets():
    try:
        import resource
    except ImportError:
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_200)), hard))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    sizes = [50, 500, 1000, 1500, 2000]
    parser.add_argument("--tables", type=int, nargs="+", default=sizes)
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--only", choices=["load", "growth"])
    parser.add_argument("--against", metavar="PYTHON", help="one that has another Rookhouse")
    options = parser.parse_args()
    allow_many_sockets()
    if options.against:
        no_expert = "from rookhouse.bots import warming; warming.start = lambda: None"
        with (
            tempfile.TemporaryDirectory() as data,
            Server(f"{data}/ours", prelude=no_expert) as ours,
            Server(f"{data}/theirs", prelude=no_expert, python=options.against) as theirs,
        ):
            asyncio.run(compare((ours, theirs), options.tables[0], options.seconds))
        return
    if options.only != "growth":
        with tempfile.TemporaryDirectory() as data, warm_server(data) as server:
            asyncio.run(load(server, options.tables, options.seconds))
    if options.only != "load":
        with (
            tempfile.TemporaryDirectory() as data,
            warm_server(f"{data}/empty") as server,
            warm_server(f"{data}/full") as full_server,
        ):
            full_server.stop()
            store_games(full_server, MANY_GAMES)
            asyncio.run(asyncio.wait_for(growth(server, full_server.start()), 900))


if __name__ == "__main__":
    main()
