from contextlib import suppress

import pytest
from hypothesis import settings

from cardlaw.engines.engine import REFERENCE
from cardlaw.errors import CardlawError
from cardlaw.suite.loader import compile_suite

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Compile the suite once, before any worker starts, so that spawned commands start fast."""
    if not hasattr(config, "workerinput"):
        with suppress(CardlawError):  # The tests of a bad shipped file say what is wrong with it.
            compile_suite()


@pytest.fixture(scope="session", autouse=True)
def _reference_in_the_settings(tmp_path_factory):
    """A test that names no engine, and writes no settings of its own, checks the reference."""
    (tmp_path_factory.getbasetemp() / "cardlaw.toml").write_text(f'engine = "{REFERENCE}"\n')


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Each test starts in an empty folder, as a user outside the checkout would."""
    monkeypatch.chdir(tmp_path)
