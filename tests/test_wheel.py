"""What a checkout has at hand, a wheel must carry."""

import os
import subprocess
import sys
import zipfile

import pytest

from tests.support import JS_ENGINE, ROOT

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


@pytest.mark.strength
def test_a_wheel_has_the_compiled_suite_and_the_judges_engine(tmp_path):
    pip = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(pip, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    run = [sys.executable, "-B", "-c", WITHOUT_YAML, site, "run", "--engine", JS_ENGINE]
    subprocess.run(run, check=True, env=os.environ | {"PYTHONPATH": str(site)})
