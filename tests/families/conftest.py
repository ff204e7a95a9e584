import pytest

from tests.families.people import NO_LIMITS
from tests.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Its own rules, with the id "server", end a game after one hand."""
    one_hand = tmp_path_factory.mktemp("rules") / "one-hand.toml"
    one_hand.write_text('extends = "alabama"\ntarget = 5\n')
    with Server(tmp_path_factory.mktemp("data"), "--rules", one_hand, prelude=NO_LIMITS) as server:
        yield server
        assert "Traceback" not in server.output
