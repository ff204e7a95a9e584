"""Kills the server at random moments under load, and checks that nothing anyone heard of is lost.

    python -m benchmarks.crash [--kills 200]

Each table sends its next action as soon as the last is answered. After each kill, every table must
come back exactly as it was last heard of, or one action on if one was in flight. At each game's
end, its downloaded record must equal the list of actions kept here. The players are members of
closed rooms. Meanwhile others join and leave rooms, and write on score pads: see `crash_clerks`.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from random import Random

from benchmarks.crash_clerks import Doorman, Scorekeeper, new_room
from benchmarks.crowd import Table
from tests.server import Server


class Witness:
    """Plays at one table after another, and keeps its own list of what was done."""

    def __init__(self, server, rng, counts):
        self.server, self.rng, self.counts = server, rng, counts
        self.table = None
        self.devices = new_room(server, "ABCD")[1]

    async def sit_down(self):
        self.table = await Table(self.server, self.rng).open(self.devices)
        self.hands, self.version, self.in_flight = [[]], self.table.version, []

    def at(self, key):
        """Part of the view that seat 0 last heard."""
        return json.loads(self.table.seats[0].state)["view"][key]

    async def play(self, finished):
        """Play until the game ends, or `finished()` between hands."""
        while True:
            seat, action = self.table.choose()
            if action is None and (self.at("winners") or finished()):
                return
            self.in_flight = [action]
            await self.table.move(seat, action)
            self._stood()

    async def come_back(self):
        """Reconnect, and compare the table with what was heard before the kill."""
        table = self.table
        heard = {(seat.token, seat.version): seat.state for seat in table.seats}
        acknowledged = max(table.version, self.version + bool(self.in_flight and table.answered))
        await table.connect([seat.token for seat in table.seats])
        if table.version < acknowledged:
            self.counts["lost"] += acknowledged - table.version
            table.close()
            await self.sit_down()
            return
        for seat in table.seats:
            if before := heard.get((seat.token, seat.version)):
                self.counts["changed"] += (
                    json.loads(before)["view"] != json.loads(seat.state)["view"]
                )
        if self.in_flight and table.version == self.version + 1:
            self.counts["in flight, kept"] += 1
            self._stood()
        elif self.in_flight:
            self.counts["in flight, dropped"] += 1
        self.counts["changed"] += table.version != self.version
        self.in_flight = []
        if self.at("winners"):
            self.check_record()
            await self.sit_down()

    def check_record(self):
        record = self.server.request("GET", f"tables/{self.table.code}/record").json
        self.counts["changed"] += [hand["actions"] for hand in record["hands"]] != self.hands
        self.counts["records"] += 1
        self.table.close()

    def _stood(self):
        action = self.in_flight.pop()
        if action:
            self.hands[-1].append(action)
        else:
            self.hands.append([])
        self.version += 1
        self.counts["actions"] += 1


async def crash(server, kills, tables=16, seed=0, longest=0.25):
    """Counts of what happened: "lost" and "changed" must be zero."""
    rng, counts = Random(seed), Counter(lost=0, changed=0)
    witnesses = [Witness(server, Random(rng.random()), counts) for _ in range(tables)]
    await asyncio.gather(*(witness.sit_down() for witness in witnesses))

    clerks = [kind(server, counts) for kind in (Doorman, Scorekeeper) for _ in range(2)]

    async def until_killed(witness):
        with suppress(ConnectionError):
            await witness.play(lambda: False)

    for _ in range(kills):
        playing = asyncio.gather(
            *map(until_killed, witnesses), *(asyncio.to_thread(clerk.work) for clerk in clerks)
        )
        # On a slow machine, the kill would otherwise come before any of their work.
        while not (all(clerk.steps for clerk in clerks) or playing.done()):
            await asyncio.sleep(0.01)
        await asyncio.sleep(rng.uniform(0.01, longest))
        server.kill()
        await playing
        await asyncio.sleep(0.02)  # To read what the other sockets were sent before it died.
        server.start()
        await asyncio.gather(*(witness.come_back() for witness in witnesses))
        for clerk in clerks:
            clerk.come_back()
        counts["kills"] += 1
    await asyncio.gather(*(witness.play(lambda: True) for witness in witnesses))
    for witness in witnesses:
        witness.check_record()
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        run = crash(server, options.kills, seed=options.seed)
        counts = asyncio.run(asyncio.wait_for(run, 60 + 20 * options.kills))
    for name, count in counts.items():
        print(f"{name:20}{count:8,}")
    sys.exit(bool(counts["lost"] or counts["changed"]))


if __name__ == "__main__":
    main()
