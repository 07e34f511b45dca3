"""Reading a YAML or JSON file as plain data, with the line number of any part on request.

Every scalar but null stays the text that was written, so `no`, `010` and `10:30` mean what they
say; whoever knows that a number is due converts it.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardlaw.errors import Problem
from cardlaw.files.encoding import read_text
from cardlaw.files.tree import Node, Where


@dataclass
class Document:
    """A YAML or JSON file that has been read."""

    path: Path
    text: str
    data: Any
    problems: list[Problem]
    """What is wrong with it but did not stop the reading."""
    root: Node = field(default_factory=lambda: Node(None))

    def problem(self, where: Where, message: str) -> Problem:
        """Return a problem with this message, at the line number of the part at `where`."""
        return Problem(self.path, self.line(where), message)

    def line(self, where: Where) -> int:
        """Return the line number of the part at `where`, or of the nearest part around it."""
        _, line, _ = self.root.nearest(where)
        return line


def read(path: Path) -> Document:
    """Read and parse a file. Raises `InvalidFiles` if it cannot be read to its end."""
    return parse(path, read_text(path))


def parse(path: Path, text: str) -> Document:
    """Parse text as the file at this path, whose ending says whether it is JSON."""
    from cardlaw.files.syntax import Reader  # PyYAML is slow to import, and many runs read no file.

    reader = Reader(path, text)
    root = reader.parse()
    return Document(path, text, reader.plain_data(root), reader.problems, root)
