"""What many tests need: the command, the example engine, and engines with a house reading."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import cardlaw
from cardlaw.cli import cardlaw as command_line

ROOT = Path(__file__).parent.parent
JS_FOLDER = ROOT / "reference" / "javascript"
JS_ENGINE = shlex.join(["node", str(JS_FOLDER / "engine.js")])
CARDLAW = [sys.executable, "-m", "cardlaw"]


def invoke(*args, stdin=None):
    """Runs a command in this process, where scenarios load once. Engines stay real processes."""
    words = [str(arg) for arg in args]
    return CliRunner().invoke(command_line, words, stdin, catch_exceptions=False)


def spawn(*args, **options):
    """Runs a command as a process of its own."""
    words = [*CARDLAW, *map(str, args)]
    return subprocess.run(words, capture_output=True, text=True, timeout=120, **options)


def run_with_report(folder, *args):
    """`cardlaw run`, with its JSON report."""
    path = folder / "report.json"
    result = invoke("run", *args, "--report", path)
    return result, json.loads(path.read_text())


def house_engine(players=None, offers=(), **options):
    """The reference as a function that declares no rulings, and plays these whatever it is sent.

    `players` has the seat counts by game, and leaves out the games that it does not name.
    """

    def engine(request):
        if request["op"] == "play":
            return cardlaw.reference_engine(request | {"rulings": options})
        hello = cardlaw.reference_engine(request)
        seats = players or {game: offer["players"] for game, offer in hello["games"].items()}
        entries = {game: {"players": n, "offers": list(offers)} for game, n in seats.items()}
        return hello | {"games": entries}

    return engine


def program(name):
    """The path of a program that a contributor may lack. CI installs it, and may not skip."""
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")  # Where logrotate lies.
    return found or _do_without(f"{name} is not on the PATH")


def debian_library(package, pattern):
    """As `program`, for what a Debian package puts under /usr/share."""
    return next(Path("/usr/share").glob(pattern), None) or _do_without(f"{package} is missing")


def _do_without(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
