"""The shipped suite is compiled once, and a stale copy is never used."""

import os
import shutil
import subprocess
from dataclasses import fields

import pytest

from cardlaw.suite import loader
from tests.support import CARDLAW, ROOT


def test_the_compiled_scenarios_are_those_of_the_files():
    read = loader.load(loader.shipped_folders(), check=lambda scenario: ())
    for one, other in zip(loader.shipped(), read, strict=True):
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
    return lambda *words: subprocess.check_output([*CARDLAW, *words], env=environment, text=True)


def test_an_edit_shows_at_once_and_a_spoilt_copy_is_remade(checkout, tmp_path):
    first = checkout("list").split()[0]
    compiled = tmp_path / "conformance/cardlaw/compiled/scenarios.jsonl"
    name = first.partition("/")[2]
    compiled.write_text(compiled.read_text().replace(f'"{name}"', '"from-the-copy"'))
    assert "from-the-copy" in checkout("list")

    (path,) = tmp_path.glob(f"spec/*/{first.partition('/')[0]}/scenarios/**/*.yaml")
    times = path.stat()
    path.write_text(path.read_text("utf-8").replace(name, f"{name[:-1]}0", 1), "utf-8")
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
    listed = checkout("list")
    assert listed.split()[0] == f"{first[:-1]}0"

    compiled.write_bytes(compiled.read_bytes()[:200])
    assert checkout("list") == listed
