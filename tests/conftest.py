from contextlib import suppress

import pytest
from hypothesis import settings

from cardlaw.errors import CardlawError
from cardlaw.suite.loader import compile_suite

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Compile the suite once, before any worker starts, so that spawned commands start fast."""
    if not hasattr(config, "workerinput"):
        with suppress(CardlawError):  # The tests of a bad shipped file say what is wrong with it.
            compile_suite()


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Each test starts in an empty folder, as a user outside the checkout would."""
    monkeypatch.chdir(tmp_path)
