"""The tree of a parsed YAML or JSON file, in which each part knows its place in the text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

MAX_DEPTH = 32
MAX_STEPS = 10_000

Where = Sequence[str | int]
"""The keys and indexes that lead to a part of a document."""


@dataclass(slots=True, eq=False)
class Node:
    """A scalar, a list or a mapping. An alias is the very node of its anchor."""

    value: Any
    """Text, None, a list of nodes, or a dict from each key's text to its node and its value's."""
    line: int = 1
    start: int = 0
    end: int = 0
    pairs: Sequence[tuple["Node", "Node"]] = ()
    """A mapping's keys and values as they are written: with `<<`, and not what that merges in."""
    is_flow: bool = False
    """Whether a mapping is written in braces."""

    def nearest(self, where: Where) -> tuple["Node", int, Where]:
        """Follow the path `where` down from this node, as far as it exists.

        Return the node reached, the line number of its key, and the part of the path that is left.
        """
        node, line = self, 1
        for depth, key in enumerate(where):
            if isinstance(node.value, dict) and key in node.value:
                key_node, node = node.value[key]
                line = key_node.line
            elif isinstance(node.value, list) and key in range(len(node.value)):
                node = node.value[int(key)]
                line = node.line
            else:
                return node, line, where[depth:]
        return node, line, ()
