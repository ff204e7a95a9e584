import pytest

from tests.server import Server
from tests.tables.family import Family


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A shared server, as on a home network. Its made-up addresses are only ever printed."""
    prelude = (
        "from rookhouse.web import addresses\n"
        "addresses.home_addresses = lambda: ['192.0.2.20', '192.0.2.21']\n"
        "from rookhouse.tables import presence\n"
        "presence.GRACE = 600"
    )
    data = tmp_path_factory.mktemp("data")
    with Server(data, "--share", "--host-name", "Rook.Home.Arpa", prelude=prelude) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def family(server):
    with Family(server) as family:
        yield family
