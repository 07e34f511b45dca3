"""Where a program is looked for on Windows. These tests run on any system."""

import pytest

from cardlaw.engines.windows import is_batch, places

VARIABLES = {"PATH": r'C:\node;;"C:\my tools"', "PATHEXT": ".EXE;.JS;.CMD"}


@pytest.mark.parametrize(
    ("name", "due"),
    [
        ("npx.CMD", [r"D:\game\npx.CMD", r"C:\node\npx.CMD", r"C:\my tools\npx.CMD"]),
        (r".\engine", [r"D:\game\engine.exe", r"D:\game\engine.cmd"]),
        ("bin/engine.cmd", [r"D:\game\bin\engine.cmd"]),
        (r"E:\my dir\engine.1", [r"E:\my dir\engine.1.exe", r"E:\my dir\engine.1.cmd"]),
    ],
)
def test_a_program_is_looked_for_from_the_engines_folder(name, due):
    assert list(places(name, r"D:\game", VARIABLES)) == due


def test_a_bare_name_gets_each_ending_that_can_be_started():
    """Beside npx.cmd lies npx, a script for POSIX shells."""
    assert list(places("npx", r"D:\game", VARIABLES))[2:4] == [
        r"C:\node\npx.exe",
        r"C:\node\npx.cmd",
    ]


def test_the_usual_endings_serve_without_pathext():
    assert r"D:\game\engine.bat" in places("engine", r"D:\game", {})


def test_a_batch_file_is_known_in_any_case():
    assert [is_batch(name) for name in ("a.CMD", "a.bat", "cmd.exe")] == [True, True, False]
