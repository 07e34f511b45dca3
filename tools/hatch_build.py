"""The build hook that compiles the shipped scenarios and rulings into the package."""

import sys
from pathlib import Path
from typing import Any
from unittest.mock import patch

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Compile(BuildHookInterface[Any]):
    """Runs whenever the package is built or installed."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Compile the suite with the code that is being built, and add the result to the wheel."""
        folders = [str(Path(self.root, package).parent) for package in self.build_config.packages]
        with patch.object(sys, "path", [*folders, *sys.path]):
            from cardlaw.suite.loader import compile_suite

            compile_suite()
        build_data["artifacts"].append("/conformance/cardlaw/compiled/*.jsonl")
