import pytest

from rookhouse.bots.expert.model import forget_models


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The user's folder of models."""
    monkeypatch.setenv("ROOKHOUSE_MODELS", str(tmp_path))
    forget_models()
    yield tmp_path
    forget_models()
