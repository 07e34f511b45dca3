"""The compiled copy of the specification: JSON that loads far faster than the YAML does.

Reading the shipped YAML takes longer than a run, so `tools/hatch_build.py` compiles it. Each file
begins with a digest of its sources, so after an edit in a checkout the YAML is read instead.
"""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import orjson

import cardlaw_reference
import cardlaw_spec
from cardlaw.files import atomic

FOLDER = Path(__file__).parent.parent / "compiled"
_PACKAGES = (str(FOLDER.parent), *cardlaw_reference.__path__, *cardlaw_spec.__path__)
_SOURCES = (".py", ".yaml", ".yml", ".json")
_PASSED_OVER = {"__pycache__", "checks", "cli", "engines", "reports", "results", "rulebook"}
"""Folders that have no part in compiling, since the import contracts put them above `suite`."""


def load(name: str) -> Any:
    """Return the compiled data saved under this name, or None if it is missing or stale."""
    with suppress(OSError, ValueError), (FOLDER / f"{name}.jsonl").open("rb") as file:
        if orjson.loads(file.readline()) == _source_digest():
            return orjson.loads(file.read())
    return None


def save(name: str, value: object) -> None:
    """Save a value as compiled data in the package's folder. Only a build or a test run may."""
    FOLDER.mkdir(exist_ok=True)
    atomic.write(FOLDER / f"{name}.jsonl", f"{_source_digest()}\n{orjson.dumps(value).decode()}\n")


@cache
def _source_digest() -> int:
    """Return a checksum of the names and contents of the code and data that go into the copy."""
    digest = 0
    for package in _PACKAGES:
        for folder, folders, names in os.walk(package):
            folders[:] = sorted(set(folders) - _PASSED_OVER)
            for name in sorted(each for each in names if each.endswith(_SOURCES)):
                with open(os.path.join(folder, name), "rb", buffering=0) as file:
                    digest = crc32(file.read(), crc32(name.encode(), digest))
    return digest
