"""The example on boardgame.io, installed from its lock file as a user would install it."""

import shlex
import shutil
import subprocess

import pytest

from tests.support import ROOT, invoke, program

EXAMPLE = ROOT / "docs" / "examples" / "boardgame-io"

pytestmark = pytest.mark.strength


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A copy, since the tests of the manual would read every page in a `node_modules`."""
    folder = tmp_path_factory.mktemp("example") / EXAMPLE.name
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("node_modules"))
    install = [program("npm"), "ci", "--prefer-offline", "--no-audit", "--no-fund"]
    subprocess.run(install, cwd=folder, check=True, timeout=300)
    return folder


def engine_in(folder):
    return shlex.join([program("node"), str(folder / "adapter.js")])


def test_the_game_conforms_under_the_defaults(installed):
    result = invoke("run", "--engine", engine_in(installed), "--defaults")
    assert result.exit_code == 0, result.output
    assert "Conforms: flanga for 2, 3, 4, 5, 6, 7 seats, under the defaults." in result.output


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (EXAMPLE / "package-lock.json").read_text()
