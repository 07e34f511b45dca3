"""The adapters that `cardlaw init` writes. Each of their files is a template in this folder."""

import os
import re
import shutil
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from jinja2 import Template

from cardlaw.games import all_games

SYSTEM_JARS = Path("/usr/share/java")


class Launch(NamedTuple):
    words: list[str]
    preparation: str = ""
    """What the user must do before these words will run, if anything."""


class Adapter(NamedTuple):
    file_name: str
    """The file to fill in."""
    launch: Callable[[Path], Launch]
    """How to run the adapter, given the path of that file."""
    other_files: tuple[str, ...] = ()

    @property
    def source(self) -> str:
        return _render(self.file_name)

    @property
    def sources(self) -> dict[str, str]:
        return {name: _render(name) for name in (self.file_name, *self.other_files)}


def _render(file_name: str) -> str:
    text = (files(__name__) / f"{Path(file_name).name}.template").read_text(encoding="utf-8")
    template: Template = Template(text, trim_blocks=True, keep_trailing_newline=True)
    return template.render(games=all_games())


def _argument(path: Path) -> str:
    """The path, spelt so that no program takes it for an option."""
    return f"./{path}" if str(path).startswith("-") else str(path)


def _python(path: Path) -> Launch:
    program = next(filter(shutil.which, ["python", "python3"]), "python")
    return Launch([program, _argument(path)])


def _javascript(path: Path) -> Launch:
    return Launch(["node", _argument(path)])


def _go(path: Path) -> Launch:
    return Launch(["go", "run", _argument(path)])


def _rust(path: Path) -> Launch:
    manifest = path.parent.parent / "Cargo.toml"
    return Launch(["cargo", "run", "--quiet", "--manifest-path", _argument(manifest)])


def _java(path: Path) -> Launch:
    classes = "target/classes" if os.path.exists("pom.xml") else "."
    gson = _gson_jar()
    class_path = os.pathsep.join([classes, str(gson or "gson.jar")])
    return Launch(
        ["java", "-cp", class_path, _argument(path)],
        "" if gson else "Save Gson's jar (com.google.code.gson:gson) in this folder as gson.jar.",
    )


def _gson_jar() -> Path | None:
    """The project's own, or the system's, or the newest that Maven has fetched."""
    maven = Path(os.path.expanduser("~/.m2/repository/com/google/code/gson/gson"))
    for found in (
        Path().glob("gson*.jar"),
        Path("lib").glob("gson*.jar"),
        SYSTEM_JARS.glob("gson.jar"),
        maven.glob("*/gson*.jar"),
    ):
        # The pattern leaves out such jars as gson-2.10-sources.jar.
        if jars := [jar for jar in found if re.fullmatch(r"gson(-[\d.]+)?", jar.stem)]:
            return max(jars, key=lambda jar: [int(part) for part in re.findall(r"\d+", jar.stem)])
    return None


ADAPTERS = {
    "python": Adapter("adapter.py", _python),
    "javascript": Adapter("adapter.js", _javascript),
    "go": Adapter("adapter.go", _go),
    # A folder of its own, since the user's crate has a Cargo.toml already.
    "rust": Adapter("adapter/src/main.rs", _rust, ("adapter/Cargo.toml", "adapter/.gitignore")),
    "java": Adapter("Adapter.java", _java),
}
