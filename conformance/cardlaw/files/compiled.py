"""What is slow to make from the specification, kept as JSON beside the code, as bytecode is.

A build compiles it. Each file has a digest of the three packages, so a stale one is never used.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import orjson

import cardlaw_reference
import cardlaw_spec
from cardlaw.errors import CardlawError
from cardlaw.files import atomic

FOLDER = Path(__file__).parent.parent / "compiled"
_PACKAGES = (str(FOLDER.parent), *cardlaw_reference.__path__, *cardlaw_spec.__path__)
_SOURCES = (".py", ".yaml", ".yml", ".json")


def kept(name: str, make: Callable[[], object]) -> Any:
    """What `make` gives, as JSON reads it back."""
    path = FOLDER / f"{name}.jsonl"
    with suppress(OSError, ValueError), path.open("rb") as file:
        if orjson.loads(file.readline()) == _digest():
            return orjson.loads(file.read())
    text = orjson.dumps(make())
    if not sys.dont_write_bytecode:
        with suppress(OSError, CardlawError):
            FOLDER.mkdir(exist_ok=True)
            atomic.write(path, f"{_digest()}\n{text.decode()}\n")
    return orjson.loads(text)


@cache
def _digest() -> int:
    digest = 0
    for package in _PACKAGES:
        for folder, folders, names in os.walk(package):
            folders[:] = sorted(each for each in folders if each != "__pycache__")
            for name in sorted(each for each in names if each.endswith(_SOURCES)):
                with open(os.path.join(folder, name), "rb", buffering=0) as file:
                    digest = crc32(file.read(), crc32(name.encode(), digest))
    return digest
