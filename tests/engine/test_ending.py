"""At the edges of winning and losing, the table, a replay and the score pad agree."""

from random import Random

import pytest

from rookhouse import from_record, to_record
from tests.pad.outcomes import pad_of
from tests.server import Server
from tests.small_game import PASSES, SPLIT, after, small


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("endings")) as server:
        yield server


@pytest.mark.parametrize(
    ("bid", "before", "scores", "winners"),
    [
        (50, (440, 0), (500, 40), (0, 2)),
        (50, (435, 0), (495, 40), ()),
        (65, (-435, 0), (-500, 40), (1, 3)),
        (65, (-430, 0), (-495, 40), ()),
        (50, (440, 465), (500, 505), (1, 3)),
        (50, (440, 460), (500, 500), ()),
        (65, (-435, 460), (-500, 500), (1, 3)),
    ],
)
def test_all_three_end_the_game_alike(server, bid, before, scores, winners):
    actions, _, last_card = f"bid {bid}, {PASSES}, {SPLIT}".rpartition(", ")
    game = after(small(), actions, scores=before)
    code, token = server.open_table(record=to_record(game), seat=game.turn, level="easy")
    with server.join(code, token) as table:
        table.act(last_card)
        table.until(lambda: table.view["hands_done"])
    replay = from_record(server.request("GET", f"tables/{code}/record").json)
    pad = pad_of(replay, Random(0))

    assert (tuple(table.view["scores"]), tuple(table.view["winners"])) == (scores * 2, winners)
    assert (replay.scores, replay.winners) == (pad.scores, pad.winners) == (scores * 2, winners)
