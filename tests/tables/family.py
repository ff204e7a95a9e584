"""Tables of people for the server's tests."""

import sqlite3
from contextlib import closing, suppress
from random import Random

import rookhouse

NAMES = ("Ada", "Ben", "Cleo", "Dot", "Eli", "Fay")
#: Headers that make a caller someone on another machine.
AFAR = {"X-Forwarded-For": "203.0.113.9"}


def dealt(rules="alabama", *actions, seed=1, scores=None):
    """A game in which seat 3, or the last seat, has dealt."""
    rules = rookhouse.load_rules(rules) if isinstance(rules, str) else rules
    game = rookhouse.Game(rules, scores=scores)
    game.deal(rookhouse.shuffle(rules, Random(seed)))
    for action in actions:
        game.act(action)
    return game


def plain_action(legal):
    """Open with the lowest bid, pass after that, and otherwise take the first action."""
    opening = [action for action in legal if action in ("bid 100", "bid 75")]
    return opening[0] if opening else "pass" if "pass" in legal else legal[0]


def at_first_lead(rules="alabama", **options):
    """Seat 0 has the contract, and leads."""
    game = dealt(rules, **options)
    game.act(game.legal[0])
    while game.hand.phase != "play":
        game.act("pass" if "pass" in game.legal else game.legal[0])
    return game


def counting(server, game, name, **options):
    """A table at a chosen position that counts in the statistics all the same."""
    record = rookhouse.to_record(game)
    code, token = server.open_table(record=record, name=name, level="easy", **options)
    with closing(sqlite3.connect(server.data / "rookhouse.db")) as connection, connection:
        unprepared = "json_set(seating, '$.prepared', json('false'))"
        connection.execute(f"UPDATE tables SET seating = {unprepared} WHERE code = ?", [code])
    return code, token


class Family:
    """Opens tables and sockets on a server, and closes the sockets afterwards."""

    def __init__(self, server):
        self.server = server
        self._clients = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for client in self._clients:
            with suppress(OSError):
                client.close()

    def join(self, code, token=None, **options):
        self._clients.append(self.server.join(code, token, **options))
        return self._clients[-1]

    def again(self, client):
        """The same person in a new tab."""
        return self.join(client.code, client.token)

    def gather(self, people=4, game=None, start=True, names=NAMES, **options):
        """People in the first seats, and easy bots in the rest. Seat 0 is the host."""
        if game:
            options["record"] = rookhouse.to_record(game)
        code, token = self.server.open_table(start=False, name=names[0], level="easy", **options)
        clients = [self.join(code, token)]
        for seat in range(1, people):
            clients.append(self.join(code))
            clients[-1].do("sit", seat=seat, name=names[seat])
        if start:
            clients[0].do("start")
        return [client.sync() for client in clients]


def play_one(clients):
    """Whoever is to move makes a plain action. Everyone is a person."""
    mover = clients[clients[0].sync().view["turn"]].sync()
    action = plain_action(mover.view["legal"])
    mover.act(action)
    return action


def play_hand(clients):
    while clients[0].sync().view["turn"] is not None:
        play_one(clients)
    for client in clients:
        client.sync()


def play_hand_with_bots(client):
    while legal := client.wait_for_turn():
        client.act(plain_action(legal))


def refusal(reply):
    """A socket's answer as its error code, or None if it was obeyed."""
    return reply.get("code")
