"""How deep a document may be, and the fault of one that cannot be read to its end."""

from dataclasses import dataclass

MAX_DEPTH = 32
TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}"


@dataclass
class Unreadable(Exception):
    line: int
    message: str
