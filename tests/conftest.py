import fcntl
import gc
import os
import signal
from contextlib import suppress

import pytest
from hypothesis import settings

from cardlaw.engines.engine import REFERENCE
from cardlaw.errors import CardlawError
from cardlaw.suite.loader import compile_suite
from tests.support import invoke

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# As in the command. At Python's own threshold, collecting takes over a quarter of a run's time.
gc.set_threshold(400_000)
# A background job ignores these, and so would the commands that tests interrupt. A handler that
# does nothing is not inherited.
for number in signal.SIGINT, signal.SIGHUP:
    if signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait on an engine or a browser, so one more worker keeps the cores busy."""
    return (os.cpu_count() or 1) + 1


def pytest_configure(config):
    """Compile the suite once, before any worker starts, so that spawned commands start fast."""
    if not hasattr(config, "workerinput"):
        with suppress(CardlawError):  # The tests of a bad shipped file say what is wrong with it.
            compile_suite()


def pytest_collection_finish():
    """Keep the collector from going through the modules and the tests again, and at the exit."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _reference_in_the_settings(tmp_path_factory):
    """A test that names no engine, and writes no settings of its own, checks the reference."""
    (tmp_path_factory.getbasetemp() / "cardlaw.toml").write_text(f'engine = "{REFERENCE}"\n')


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Each test starts in an empty folder, as a user outside the checkout would."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _node_without_certificates(monkeypatch):
    """Node reads these at each start, which then takes four times as long.

    Only npm needs them, so packages are installed in a fixture of a wider scope.
    """
    monkeypatch.delenv("NODE_EXTRA_CA_CERTS", raising=False)


@pytest.fixture(scope="session")
def book(tmp_path_factory):
    """Built once, by whichever of xdist's workers asks first."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder, built = shared / "a new" / "bøøk #1", shared / "book-built"
    with open(shared / "book-lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not built.exists():
            result = invoke("book", "--out", folder)
            assert result.exit_code == 0, result.output
            assert str(folder / "index.html") in result.output
            built.touch()
    return folder
