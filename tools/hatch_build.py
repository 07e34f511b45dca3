"""Compiles the shipped scenarios and rulings when the package is built or installed."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILE = "from cardlaw.suite import loader; loader.shipped()"


class Compile(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        folders = [Path(self.root, package).parent for package in self.build_config.packages]
        path = os.pathsep.join([*map(str, folders), *sys.path])
        environment = os.environ | {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": ""}
        subprocess.run([sys.executable, "-c", COMPILE], env=environment, check=True)
        build_data["artifacts"].append("/conformance/cardlaw/compiled/*.jsonl")
