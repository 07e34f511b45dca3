import signal
import subprocess
import time

import pytest

from tests.conformance.reports import awkward
from tests.support import CARDLAW, spawn


@pytest.fixture(scope="session")
def mixed(tmp_path_factory):
    """The folder of a run with every status, and with stale entries in its baseline."""
    folder = tmp_path_factory.mktemp("mixed")
    done = spawn(*awkward.arguments(folder), "--engine", awkward.ENGINE, cwd=folder)
    assert done.returncode == 1, done.stderr
    return folder


@pytest.fixture(scope="session")
def interrupted(tmp_path_factory):
    """The folder of a run that was stopped while its engine hung."""
    folder = tmp_path_factory.mktemp("interrupted")
    command = [*CARDLAW, *awkward.arguments(folder), "--engine", f"{awkward.ENGINE} --hang"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None and not (folder / "hanging").exists():
            time.sleep(0.02)
        run.send_signal(signal.SIGTERM)
    assert run.returncode == 130
    return folder
