"""The shipped suite is compiled once, and a stale copy is never used."""

import os
import shutil
import subprocess
from dataclasses import fields
from pathlib import Path

import pytest

from cardlaw.files import compiled
from cardlaw.suite import loader, shipped
from tests.support import CARDLAW, ROOT


def test_the_compiled_scenarios_are_those_of_the_files():
    files = loader.scenario_files(loader.shipped_folders())
    unpacked = list(shipped.unpack(compiled.load("scenarios")))
    assert list(dict.fromkeys(each.path for each in unpacked)) == files
    sample = {*files[::8], *(each.path for each in unpacked if each.has_views)}
    read = loader.load(sorted(sample, key=files.index), check=lambda scenario: ())
    for one, other in zip((each for each in unpacked if each.path in sample), read, strict=True):
        for field in fields(one):
            assert getattr(one, field.name) == getattr(other, field.name), (one.id, field.name)


def package_files(folder):
    """The contents of every file in the copied packages, apart from Python's own bytecode."""
    paths = (path for path in folder.glob("*/cardlaw*/**/*") if "__pycache__" not in path.parts)
    return {path: path.read_bytes() for path in paths if path.is_file()}


def test_a_run_without_a_compiled_copy_leaves_the_package_untouched(tmp_path):
    folders = [tmp_path / name for name in ("spec", "reference", "conformance")]
    for folder in folders:
        shutil.copytree(ROOT / folder.name, folder, ignore=shutil.ignore_patterns("compiled"))
    for scenarios in tmp_path.glob("spec/*/*/scenarios"):
        for path in sorted(scenarios.rglob("*.yaml"))[1:]:
            path.unlink()
    before = package_files(tmp_path)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    subprocess.run([*CARDLAW, "run"], env=environment, check=True)
    assert package_files(tmp_path) == before != {}


@pytest.fixture
def source(monkeypatch):
    """The one file of a package that has been compiled, after which its copy was marked."""
    path = Path("package/scenarios/a.yaml")
    path.parent.mkdir(parents=True)
    shutil.copy(loader.shipped()[0].path, path)
    monkeypatch.setattr(loader, "shipped_folders", lambda: [path.parent])
    monkeypatch.setattr(compiled, "FOLDER", Path("compiled"))
    monkeypatch.setattr(compiled, "_PACKAGES", ["package"])
    monkeypatch.setattr(compiled, "_source_digest", compiled._source_digest.__wrapped__)
    packed = shipped.pack(loader.shipped()[:1])
    next(iter(packed.values()))[0][-1]["name"] = "from-the-copy"
    compiled.save("scenarios", packed)
    assert first_name() == "from-the-copy"
    return path


def first_name():
    """The name of the first shipped scenario, as a new process would load it."""
    return loader.shipped.__wrapped__()[0].name


def test_an_edit_shows_at_once_even_with_the_same_size_and_time(source):
    name, times = loader.shipped()[0].name, source.stat()
    source.write_bytes(source.read_bytes().replace(name.encode(), f"{name[:-1]}0".encode(), 1))
    os.utime(source, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert first_name() == f"{name[:-1]}0"


def test_a_spoilt_copy_is_passed_over(source):
    os.truncate("compiled/scenarios.jsonl", 200)
    assert first_name() == loader.shipped()[0].name


def test_the_digest_covers_the_three_packages():
    covered = {Path(each).resolve() for each in compiled._PACKAGES}
    assert covered == {path.parent for path in ROOT.glob("*/cardlaw*/__init__.py")}
