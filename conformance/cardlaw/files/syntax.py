"""Parsing YAML and JSON with PyYAML, within limits, into a tree that knows where each part is.

JSON goes through the same parser, so a `.json` file may have `#` comments and trailing commas.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from cardlaw.errors import InvalidFiles, Problem
from cardlaw.files.encoding import MAX_BYTES
from cardlaw.files.tree import MAX_DEPTH, MAX_STEPS, Node
from cardlaw.text import shown

Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""libyaml's parser, or PyYAML's slower one where libyaml is missing."""

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}"
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_CORE = "tag:yaml.org,2002:"
_TAGS = {None, "!", *(_CORE + tag for tag in ("null", "str", "int", "float", "map", "seq"))}
_JSON_STRING = re.compile(r'#.*|("(?:[^"\\\n]++|\\.)*+")(?:(\s*):)?')
"""A string, with the space before its colon if it is a key; or a comment, to be passed over."""

_SLIPS = {
    r'^[ -]*(\w+:)?\xa0|"\w+":?\xa0': "a no-break space where a plain one is due",
    r"^[ -]*\t.*\Z": "a tab in the indentation; YAML needs spaces",
    r"^`\Z|\A```": 'remove the lines that begin with "`", as in ```, which belong to Markdown',
    r"(^|[,{\[])[ \t]*/[/*]": "a comment must begin with #",
}
"""Advice on common slips, by a pattern to look for in the text up to a syntax error."""


@dataclass
class Reader:
    """A parser for the text of one YAML or JSON file. It raises `InvalidFiles` if it must stop."""

    path: Path
    text: str
    problems: list[Problem] = field(default_factory=list)
    """What is wrong but does not stop the reading: keys that stand twice."""

    def __post_init__(self) -> None:
        """Set up the state that is kept while parsing."""
        self._is_json = self.path.suffix.lower() == ".json"
        self._size = len(self.text)  # It grows as aliases are expanded.
        self._anchors: dict[str, tuple[Node, int] | None] = {}  # With the size; None while open.
        self._blanked: dict[int, str] = {}  # The values of JSON strings, by where they start.

    def parse(self) -> Node:
        """Return the tree of the file's one document. An empty file gives a null."""
        with self._parsing():
            return self._read_document()

    def list_items(self, otherwise: str) -> Iterator[Node]:
        """Yield the items of a file that is one list, one at a time so that none is kept.

        `otherwise` is the message with which a file that is no list is refused.
        """
        with self._parsing():
            first = next(islice(self._events, 2, None), None)  # The stream and document start.
            if isinstance(first, yaml.SequenceStartEvent) and first.tag in _TAGS:
                while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
                    yield self._read_node(event, depth=1)
            elif first and self._read_node(first, depth=0).value is not None:
                raise self._refuse(1, otherwise)
            self._read_document(root=Node([]))

    @contextmanager
    def _parsing(self) -> Iterator[None]:
        """Start the parser, and turn its errors in the block into `InvalidFiles`."""
        text = self.text
        if self._is_json:
            text = _JSON_STRING.sub(self._adapt_json_string, text).replace("\t", " ")
        try:
            self._events: Iterator[Any] = yaml.parse(text, Parser)
            yield
        except yaml.MarkedYAMLError as error:
            raise self._refuse(*self._explain(error, text)) from None
        except yaml.reader.ReaderError as error:
            character = chr(error.character)
            line = text.count("\n", 0, text.find(character)) + 1
            raise self._refuse(line, f"a control character: {shown(character)}") from None

    def plain_data(self, node: Node, depth: int = 0) -> Any:
        """Return a tree as dicts, lists, text and None, with a fresh copy for each alias."""
        if not isinstance(node.value, list | dict):
            return node.value
        if depth >= MAX_DEPTH:
            raise self._refuse(node.line, _TOO_DEEP)
        if isinstance(node.value, list):
            return [self.plain_data(item, depth + 1) for item in node.value]
        return {key: self.plain_data(value, depth + 1) for key, (_, value) in node.value.items()}

    def _adapt_json_string(self, match: re.Match[str]) -> str:
        """Respell a JSON string so that YAML takes it, in the same number of characters.

        YAML wants a key beside its colon. It refuses very long keys, surrogate escapes and some
        raw characters, so such a string is blanked out and its value is kept aside.
        """
        string, gap = match.groups()
        if string is None:
            return match[0]
        if len(string) > 1000 or "\\ud" in string.lower() or not string.isprintable():
            with suppress(ValueError):  # The parser will say what is wrong with it.
                # JSON can spell half a character, which nothing could print.
                value = json.loads(string, strict=False).encode(errors="replace").decode()
                self._blanked[match.start()] = value
                string = '""'
        adapted = string if gap is None else f"{string}:{gap}"
        return adapted.ljust(len(match[0]))

    def _read_document(self, root: Node | None = None) -> Node:
        """Read the first document, unless it is given, and refuse a later one that is not empty."""
        for event in self._events:
            line = event.start_mark.line + 1
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._read_node(next(self._events), depth=0)
                if root is None:
                    root = node
                elif node.value is not None:
                    raise self._refuse(line, "a second YAML document; a file holds one")
        return root or Node(None)

    def _read_node(self, event: Any, depth: int, key: str = "", is_key: bool = False) -> Node:
        """Return the node that begins with this parser event, `depth` levels down.

        `key` is the key whose value it is, and `is_key` says that it is a key itself.
        """
        node = Node(None, event.start_mark.line + 1, event.start_mark.index, event.end_mark.index)
        if isinstance(event, yaml.AliasEvent):
            return self._follow_alias(str(event.anchor), node.line)
        if event.tag not in _TAGS:
            raise self._refuse(node.line, f"the tag {shown(event.tag)} is not allowed")
        size_before = self._size
        if event.anchor:
            self._anchors[event.anchor] = None
        if isinstance(event, yaml.ScalarEvent):
            is_null = event.tag == f"{_CORE}null" or (event.implicit[0] and event.value in _NULLS)
            if is_key or not is_null:
                node.value = self._blanked.get(node.start, event.value)
        elif depth >= MAX_DEPTH:
            raise self._refuse(node.line, _TOO_DEEP)
        elif isinstance(event, yaml.SequenceStartEvent):
            self._read_list(node, depth + 1, key)
        else:
            node.is_flow = bool(event.flow_style)
            self._read_mapping(node, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = node, node.end - node.start + self._size - size_before
        return node

    def _read_list(self, node: Node, depth: int, key: str) -> None:
        """Read a list's items into its node."""
        node.value = []
        for event in self._events:
            node.end = event.end_mark.index
            if isinstance(event, yaml.SequenceEndEvent):
                break
            node.value.append(item := self._read_node(event, depth))
            if key == "steps" and len(node.value) > MAX_STEPS:
                raise self._refuse(item.line, f"more than the limit of {MAX_STEPS:,} steps")

    def _read_mapping(self, node: Node, depth: int) -> None:
        """Read a mapping's entries into its node, with those that it merges in by `<<`."""
        node.value, node.pairs = {}, []
        merged = {}
        for event in self._events:
            node.end = event.end_mark.index
            if isinstance(event, yaml.MappingEndEvent):
                break
            key = self._read_node(event, depth, is_key=True)
            if not isinstance(key.value, str):
                raise self._refuse(key.line, "a key must be text")
            value = self._read_node(next(self._events), depth, key.value)
            node.pairs.append((key, value))
            if key.value == "<<":
                # As in PyYAML, the first of a list prevails, but the last of several `<<` keys.
                for source in reversed(value.value) if isinstance(value.value, list) else [value]:
                    if not isinstance(source.value, dict):
                        raise self._refuse(key.line, "`<<` merges mappings only")
                    merged.update(source.value)
            elif key.value in node.value:
                message = f"the key {shown(key.value)} stands twice"
                self.problems.append(Problem(self.path, key.line, message))
            else:
                node.value[key.value] = key, value
        node.value |= {name: pair for name, pair in merged.items() if name not in node.value}

    def _follow_alias(self, name: str, line: int) -> Node:
        """Return the node that an alias stands for, and count its size against the limit."""
        if name not in self._anchors:
            raise self._refuse(line, f"the alias *{name} has no anchor before it")
        if (anchored := self._anchors[name]) is None:
            raise self._refuse(line, f"the alias *{name} is inside its own anchor")
        node, size = anchored
        self._size += size
        if self._size > MAX_BYTES:
            raise self._refuse(line, "aliases expand the file past the limit of 16 MB")
        return node

    def _refuse(self, line: int, message: str) -> InvalidFiles:
        """Return the exception for a problem that ends the reading, with any found before it."""
        return InvalidFiles([*self.problems, Problem(self.path, line, message)])

    def _explain(self, error: Any, text: str) -> tuple[int, str]:
        """Return the line number and the message for a syntax error, with its likely cause."""
        line, end = error.problem_mark.line + 1, error.problem_mark.index + 1
        if "depth" in error.problem:  # The parser looks ahead, and has a limit of its own.
            return line, _TOO_DEEP
        opening = "not valid JSON" if self._is_json else "not valid YAML"
        for pattern, advice in _SLIPS.items():
            if slip := re.search(pattern, text[:end], re.MULTILINE):
                return text.count("\n", 0, slip.end() - 1) + 1, f"{opening}: {advice}"
        sign = text[end - 1 : end]
        if sign in ("`", "@", "%"):
            return line, f"{opening}: text that begins with {shown(sign)} must be in quotes"
        message = f"{opening}: {error.problem}"
        if error.context and error.context_mark:
            message += f" ({error.context} from line {error.context_mark.line + 1})"
        if sign == ":" and not self._is_json:
            message += '; check the indentation, and put text that has ": " in quotes'
        return line, message
