"""What a checkout has at hand, a wheel must carry."""

import os
import subprocess
import sys
import zipfile

import pytest

from tests.support import JS_FOLDER, ROOT

# Reading any YAML would show that the compiled suite is missing or stale.
WITHOUT_YAML = """
import sys
sys.modules["yaml"] = None
import cardlaw.cli
from cardlaw.rulebook.book import judge
assert cardlaw.cli.__file__.startswith(sys.argv.pop(1))
assert any("function legalPlays" in script for script in judge.scripts().values())
cardlaw.cli.main()
"""


@pytest.mark.extended
def test_a_wheel_has_the_compiled_suite_and_the_example_engine(tmp_path):
    pip = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(pip, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    for command in ["init", "example"], ["run", "--engine", "node engine.js", "--shard", "1/20"]:
        words = [sys.executable, "-B", "-c", WITHOUT_YAML, site, *command]
        subprocess.run(words, check=True, env=os.environ | {"PYTHONPATH": str(site)})
    for source in JS_FOLDER.iterdir():
        assert (tmp_path / source.name).read_bytes() == source.read_bytes()
    assert len(list(site.rglob("engine.js"))) == 1
