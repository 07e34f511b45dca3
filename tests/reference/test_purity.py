"""The reference imports only modules that have no side effects."""

import ast
from pathlib import Path

import cardlaw_reference

PURE = {"collections", "dataclasses", "functools", "itertools", "typing", "cardlaw_reference"}


def test_the_reference_imports_nothing_that_could_touch_files_processes_or_chance():
    imported = set()
    for path in Path(cardlaw_reference.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} == PURE
