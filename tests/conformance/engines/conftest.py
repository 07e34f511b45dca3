import pytest

from cardlaw.engines import engine


@pytest.fixture
def impatient(monkeypatch):
    """A short wait for answers. Unlike --timeout, it leaves engines the time to start."""
    monkeypatch.setattr(engine, "TIMEOUT", 0.6)
