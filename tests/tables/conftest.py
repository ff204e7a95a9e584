import pytest

from tests.server import Server
from tests.tables.family import Family


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Its own rules, with the id "server", end a game after one hand."""
    short_grace = "from rookhouse.tables import presence; presence.GRACE = 0.1"
    one_hand = tmp_path_factory.mktemp("rules") / "one-hand.toml"
    one_hand.write_text('extends = "alabama"\ntarget = 5\n')
    data = tmp_path_factory.mktemp("data")
    with Server(data, "--rules", one_hand, prelude=short_grace) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def family(server):
    with Family(server) as family:
        yield family


@pytest.fixture
def own(tmp_path):
    """A family with a server of its own, to kill or damage."""
    with Server(tmp_path / "data") as server, Family(server) as family:
        yield family
