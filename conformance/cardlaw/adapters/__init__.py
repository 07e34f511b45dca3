"""What `cardlaw init` writes: an adapter, from the templates in this folder, or the example."""

import os
import re
import shutil
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from jinja2 import Template

from cardlaw import shell
from cardlaw.engines.example import example_sources
from cardlaw.games import all_games

SYSTEM_JARS = Path("/usr/share/java")


class Launch(NamedTuple):
    """The command that runs an adapter."""

    words: list[str]
    preparation: str = ""
    """What the user must do before these words will run, if anything."""


class Scaffold(NamedTuple):
    """The files that `cardlaw init` writes for one language, and how to run them."""

    file_name: str
    """The main file, which in an adapter is the one to fill in."""
    launch: Callable[[Path], Launch]
    """Gives the command that runs the files, from the path of the main one."""
    other_files: tuple[str, ...] = ()

    def sources(self) -> dict[str, str]:
        """Return the text of each file, by its path in the user's folder."""
        if self is EXAMPLE:
            return example_sources()
        return {name: _render(name) for name in (self.file_name, *self.other_files)}


def _render(file_name: str) -> str:
    """Return the text of one file of an adapter, made from its template."""
    text = (files(__name__) / f"{Path(file_name).name}.template").read_text(encoding="utf-8")
    template: Template = Template(text, trim_blocks=True, keep_trailing_newline=True)
    return template.render(games=all_games())


def _python(path: Path) -> Launch:
    """Return the command that runs a Python file, with `python3` if there is no `python`."""
    program = "python3" if shutil.which("python3") and not shutil.which("python") else "python"
    return Launch([program, shell.as_argument(path)])


def _javascript(path: Path) -> Launch:
    """Return the command that runs a JavaScript file with Node."""
    return Launch(["node", shell.as_argument(path)])


def _go(path: Path) -> Launch:
    """Return the command that builds and runs a Go file."""
    return Launch(["go", "run", shell.as_argument(path)])


def _rust(path: Path) -> Launch:
    """Return the command that builds and runs the crate whose `src/main.rs` this is."""
    manifest = path.parent.parent / "Cargo.toml"
    return Launch(["cargo", "run", "--quiet", "--manifest-path", shell.as_argument(manifest)])


def _java(path: Path) -> Launch:
    """Return the command that runs a Java file with Gson and the user's classes at hand."""
    classes = "target/classes" if os.path.exists("pom.xml") else "."
    gson = _gson_jar()
    class_path = os.pathsep.join([classes, str(gson or "gson.jar")])
    return Launch(
        ["java", "-cp", class_path, shell.as_argument(path)],
        "" if gson else "Save Gson's jar (com.google.code.gson:gson) in this folder as gson.jar.",
    )


def _cpp(path: Path) -> Launch:
    """Return the command that runs the program that is built from a C++ file."""
    program = os.path.join(".", path.with_suffix(""))
    build = shell.join(["c++", "-std=c++17", shell.as_argument(path), "-o", program])
    return Launch([program], f"Build it, now and after each change, with:\n  {build}")


def _gson_jar() -> Path | None:
    """Return the path of Gson's jar: the project's own, the system's, Maven's newest, or None."""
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


EXAMPLE = Scaffold("engine.js", _javascript)
"""A whole engine, with nothing to fill in."""

ADAPTERS = {
    "python": Scaffold("adapter.py", _python),
    "javascript": Scaffold("adapter.js", _javascript),
    "go": Scaffold("adapter.go", _go),
    # A folder of its own, since the user's crate has a Cargo.toml already.
    "rust": Scaffold("adapter/src/main.rs", _rust, ("adapter/Cargo.toml", "adapter/.gitignore")),
    "java": Scaffold("Adapter.java", _java),
    "cpp": Scaffold("adapter.cpp", _cpp),
}
