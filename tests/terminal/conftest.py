import pytest

from rookhouse.bots import warming
from tests.server import Server
from tests.terminal.players import NO_EXPERT


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    """Hints by rule of thumb, as before the expert is compiled: they are cheap, and repeat."""
    monkeypatch.setattr(warming, "start", lambda: None)
    monkeypatch.setattr(warming, "is_warm", lambda patience=0: False)
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), prelude=NO_EXPERT) as server:
        yield server
