"""What a room's page and an action cost among 1,000 rooms, to their cost with that room alone.

    python -m benchmarks.rooms [--rooms 1000]

Every room has six members, saved rules, 18 games of five hands and 2 score pads, stored in turns so
that its rows lie scattered. Two servers take turns, so that both meet the same noise. On the full
one, each page and each table is in a room drawn at random. Costs are the server's CPU time.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.crash_clerks import ask
from benchmarks.crowd import Table
from benchmarks.load import cpu_of, played, ratio
from rookhouse import load_rules, to_record
from rookhouse.pad import Pad, Played
from rookhouse.protocol.tokens import key_of, new_code, new_token
from rookhouse.store import devices, games, members, pads, rooms
from rookhouse.store.database import connect
from rookhouse.store.seating import Seat, Seating
from tests.server import Server

NAMES = ("Ada", "Ben", "Cleo", "Dot", "Eli", "Fay")
GAMES, PADS = 18, 2
#: Ten, as `ratio` supposes.
ROUNDS = 10
NO_EXPERT = "from rookhouse.bots import warming; warming.start = lambda: None"


def fill(data, count):
    """Make a database. Returns each room's code with its members' tokens."""
    data.mkdir()
    game, tokens, people = played(Random(1), hands=5), {}, {}
    hand = Played(bidder=0, bid=100, counters=(105, None))
    pad = Pad(load_rules("alabama"), NAMES[:4], [hand] * 4)
    with closing(connect(data / "rookhouse.db")) as db, db:
        db.execute("BEGIN")
        for number in range(count):
            room = rooms.add(db, f"Family {number}").code
            people[room] = [members.add(db, room, name) for name in NAMES]
            tokens[room] = [new_token() for _ in NAMES]
            for member, token in zip(people[room], tokens[room], strict=True):
                devices.add(db, member.id, key_of(token), "iPhone")
            rules = json.dumps({"extends": "alabama", "name": f"Rules {number}"})
            db.execute(
                "INSERT INTO house_rules VALUES (?, ?, ?, NULL)", (f"house-{room}", rules, room)
            )
        for turn in range(GAMES + PADS):
            for room, family in people.items():
                if turn < PADS:
                    pads.insert(db, pads.Saved(new_code(), 1, "key", pad, (), room))
                    continue
                four = Random(turn).sample(family, 4)
                seats = [Seat(kind="human", name=m.name, key=m.id, member=m.id) for m in four]
                seating = Seating(seats=seats, room=room, level="easy", stage="started")
                games.insert(db, games.Saved(new_code(), 1, seating, game))
    return tokens


async def page_cost(server, tokens, rng, pages=150):
    """All that a room's page asks for as it opens."""
    cpu = cpu_of(server)
    for room in rng.choices(list(tokens), k=pages):
        token = rng.choice(tokens[room])
        assert len(ask(server, "GET", f"rooms/{room}", token=token)["games"]) == GAMES + PADS
        for path in ("info", "rules", "rooms"):
            assert (
                server.request("GET", path, None, token, {"X-Real-IP": "192.0.2.1"}).status == 200
            )
        server.join(room, token, kind="rooms").close()
    return (cpu_of(server) - cpu) / pages


async def action_cost(server, tokens, rng, actions=600):
    """At a table of four members, which is then deleted, so that the rooms stay alike."""
    record = to_record(played(Random(0)))
    table = await Table(server, rng).open(rng.choice(list(tokens.values()))[:4], record=record)
    cpu = cpu_of(server)
    for _ in range(actions):
        await table.move(*table.choose())
    cost = (cpu_of(server) - cpu) / actions
    table.close()
    ask(server, "DELETE", f"tables/{table.code}")
    return cost


async def compare(alone, crowded):
    rng = Random(0)
    for name, measure in (("A room's page", page_cost), ("An action", action_cost)):
        costs = [[], []]
        for turn in range(-1, ROUNDS):  # The first warms both up.
            for side in (turn % 2, 1 - turn % 2):
                cost = await measure(*(alone, crowded)[side], rng)
                costs[side] += [cost] * (turn >= 0)
        one, many = (statistics.mean(each) * 1e3 for each in costs)
        print(f"{name:14}{one:6.2f} ms alone, {many:6.2f} ms: {ratio(costs[1], costs[0])} times")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", type=int, default=1000)
    count = parser.parse_args().rooms
    no_limit = "from rookhouse.protocol import limits; limits.REQUESTS = limits.Rate(10**9, 1, '')"
    with tempfile.TemporaryDirectory() as data:
        one, many = Path(data, "one"), Path(data, "many")
        tokens = fill(one, 1), fill(many, count)
        print(f"{count:,} rooms hold {count * (GAMES + PADS):,} games and pads", flush=True)
        prelude = f"{NO_EXPERT}\n{no_limit}"
        with Server(one, prelude=prelude) as alone, Server(many, prelude=prelude) as crowded:
            run = compare(*zip((alone, crowded), tokens, strict=True))
            asyncio.run(asyncio.wait_for(run, 1800))


if __name__ == "__main__":
    main()
