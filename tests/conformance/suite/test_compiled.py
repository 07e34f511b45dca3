"""The shipped suite is compiled once, and a stale copy is never used."""

import os
import shutil
import subprocess
import sys
from dataclasses import fields

import pytest

from cardlaw.files import compiled
from cardlaw.suite import loader, shipped
from tests.support import CARDLAW, ROOT

COMPILE = "from cardlaw.suite.loader import compile_suite; compile_suite()"


def test_the_compiled_scenarios_are_those_of_the_files():
    read = loader.load(loader.shipped_folders(), check=lambda scenario: ())
    for one, other in zip(shipped.unpack(compiled.load("scenarios")), read, strict=True):
        for field in fields(one):
            assert getattr(one, field.name) == getattr(other, field.name), (one.id, field.name)


@pytest.fixture
def checkout(tmp_path):
    """A copy of the three packages with one file of scenarios a game, and a way to run it."""
    folders = [tmp_path / name for name in ("spec", "reference", "conformance")]
    for folder in folders:
        shutil.copytree(ROOT / folder.name, folder, ignore=shutil.ignore_patterns("compiled"))
    for scenarios in tmp_path.glob("spec/*/*/scenarios"):
        for path in sorted(scenarios.rglob("*.yaml"))[1:]:
            path.unlink()
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return lambda *words: subprocess.check_output(words, env=environment, text=True)


def package_files(folder):
    """The contents of every file in the copied packages, apart from Python's own bytecode."""
    paths = (path for path in folder.glob("*/cardlaw*/**/*") if "__pycache__" not in path.parts)
    return {path: path.read_bytes() for path in paths if path.is_file()}


def test_a_run_leaves_the_package_untouched(checkout, tmp_path):
    before = package_files(tmp_path)
    checkout(*CARDLAW, "run")
    assert package_files(tmp_path) == before != {}


def test_an_edit_shows_at_once_and_a_spoilt_copy_is_passed_over(checkout, tmp_path):
    checkout(sys.executable, "-c", COMPILE)
    first = checkout(*CARDLAW, "list").split()[0]
    copy = tmp_path / "conformance/cardlaw/compiled/scenarios.jsonl"
    name = first.partition("/")[2]
    copy.write_text(copy.read_text().replace(f'"{name}"', '"from-the-copy"'))
    assert "from-the-copy" in checkout(*CARDLAW, "list")

    (path,) = tmp_path.glob(f"spec/*/{first.partition('/')[0]}/scenarios/**/*.yaml")
    times = path.stat()
    original = path.read_text("utf-8")
    path.write_text(original.replace(name, f"{name[:-1]}0", 1), "utf-8")
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert checkout(*CARDLAW, "list").split()[0] == f"{first[:-1]}0"
    assert "from-the-copy" in copy.read_text()

    path.write_text(original, "utf-8")
    copy.write_bytes(copy.read_bytes()[:200])
    assert checkout(*CARDLAW, "list").split()[0] == first
