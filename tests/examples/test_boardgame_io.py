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
    """A copy, so that the checkout stays clean."""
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
    assert "Conforms: flanga for 2, 3, 4, 5, 6, 7 seats, " in result.output
    assert "scenarios, under the defaults." in result.output
    assert "does not offer" not in result.output


@pytest.mark.parametrize(
    ("right", "wrong", "rule", "told"),
    [
        ("  playerView,\n", "", "secrecy", "gives away the order of seat"),
        ("redact: true", "redact: false", "secrecy", "sealed bid"),
        ("ActivePlayers.ALL_ONCE", "ActivePlayers.ALL", "out-of-turn", "must be rejected"),
    ],
    ids=["no playerView", "a bid in the log", "a second bid"],
)
def test_a_slip_in_the_use_of_the_framework_fails(installed, right, wrong, rule, told):
    game = installed / "game.js"
    source = game.read_text()
    assert source.count(right) == 1
    game.write_text(source.replace(right, wrong))
    try:
        only = "--rule", f"flanga/{rule}", "--players", 2
        result = invoke("run", "--engine", engine_in(installed), "--defaults", *only)
    finally:
        game.write_text(source)
    assert result.exit_code == 1
    assert f"Fault in flanga/{rule}" in result.output
    assert told in result.output


def test_its_stored_matches_pass_an_audit(installed):
    def printed(*words, given=None):
        return subprocess.check_output([program("node"), *words], cwd=installed, input=given)

    log = printed("convert-log.js", given=printed("play-matches.js", "3", "3"))
    result = invoke("audit", "-", "--defaults", stdin=log)
    assert (result.exit_code, "Passed: 3 games" in result.output) == (0, True), result.output


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (EXAMPLE / "package-lock.json").read_text()
