"""Compiles the shipped scenarios and rulings when the package is built or installed."""

import sys
from pathlib import Path
from typing import Any
from unittest.mock import patch

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Compile(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        folders = [str(Path(self.root, package).parent) for package in self.build_config.packages]
        with patch.multiple(sys, path=[*folders, *sys.path], dont_write_bytecode=False):
            from cardlaw.suite import loader

            loader.shipped()
        build_data["artifacts"].append("/conformance/cardlaw/compiled/*.jsonl")
