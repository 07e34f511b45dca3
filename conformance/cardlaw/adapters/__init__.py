"""The adapters that `cardlaw init` writes. Each is a template file in this folder."""

import json
import re
import shutil
from importlib.resources import files
from typing import NamedTuple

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
        template = (files(__name__) / f"{self.file_name}.template").read_text(encoding="utf-8")
        return re.sub(r".*@GAME@.*\n", lambda line: _for_each_game(line[0]), template)


ADAPTERS = {
    "python": Adapter("adapter.py", ("python", "python3")),
    "javascript": Adapter("adapter.js", ("node",)),
    "go": Adapter("adapter.go", ("go run",)),
}


def _for_each_game(line: str) -> str:
    return "".join(
        line.replace("@GAME@", json.dumps(name)).replace(
            "@SEATS@", ", ".join(map(str, game.reference.SEATS))
        )
        for name, game in all_games().items()
    )
