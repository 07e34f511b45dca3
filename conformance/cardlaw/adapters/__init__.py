"""The adapters that `cardlaw init` writes. Each is a template file in this folder."""

import shutil
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Template

from cardlaw.games import all_games


class Adapter(NamedTuple):
    file_name: str
    runners: tuple[str, ...]
    """The commands that can run the file, the usual one first."""

    @property
    def runner(self) -> list[str]:
        commands = [runner.split() for runner in self.runners]
        return next((words for words in commands if shutil.which(words[0])), commands[0])

    @property
    def source(self) -> str:
        text = (files(__name__) / f"{self.file_name}.template").read_text(encoding="utf-8")
        template: Template = Template(text, trim_blocks=True, keep_trailing_newline=True)
        return template.render(games=all_games())


ADAPTERS = {
    "python": Adapter("adapter.py", ("python", "python3")),
    "javascript": Adapter("adapter.js", ("node",)),
    "go": Adapter("adapter.go", ("go run",)),
}
