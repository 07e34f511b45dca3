"""The YAML and JSON parsers, set to give the same values, and their errors put into words.

A value is text, a boolean, None, a list, or for a mapping a tuple of its pairs, so that a key that
stands twice can be seen.
"""

import json
import re
from typing import Any

import yaml
from yaml.composer import Composer
from yaml.resolver import BaseResolver

from cardlaw.files.encoding import MAX_BYTES
from cardlaw.files.limits import MAX_DEPTH, TOO_DEEP, Unreadable
from cardlaw.text import shown

Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_CORE = "tag:yaml.org,2002:"
_TAGS = {None, "!", *(_CORE + tag for tag in ("null", "str", "int", "float", "map", "seq"))}
_NO_BREAK_SPACE = re.compile(r"^[ -]*(\w+:)?\xa0", re.MULTILINE)
_SURROGATE_PAIR = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)
_JSON_STRING = re.compile(r'("(?:[^"\\]++|\\.)*+")(?:(\s*):)?')
_NOT_JSON = {
    "/": "a comment must begin with #",
    "`": "remove the ``` lines around it",
    "\xa0": "a no-break space where a plain one is due",
}


class Nodes(Composer, BaseResolver):
    """PyYAML's composer over the quickest parser. libyaml's composer can overflow the C stack."""

    def __init__(self, text: str) -> None:
        Composer.__init__(self)
        BaseResolver.__init__(self)
        parser: Any = Parser(text)
        self.check_event, self.peek_event = parser.check_event, parser.peek_event
        self.get_event = parser.get_event

    def compose_node(self, parent: Any, index: Any) -> Any:
        if not self.check_event(yaml.AliasEvent):
            self.anchors.pop(self.peek_event().anchor, None)  # YAML lets a name be used again.
        return super().compose_node(parent, index)

    def root(self) -> Any:
        return self.get_node() if self.check_node() else None


class Lines(Nodes):
    """Gives each part as its line, with its members by key or index, or a key's text."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        line = self.peek_event().start_mark.line + 1
        node = super().compose_node(parent, index)
        if isinstance(node, yaml.MappingNode):
            return line, {str(key): (start, part) for (start, key), (_, part) in node.value}
        is_key = parent is not None and index is None
        return line, node.value if is_key or isinstance(node, yaml.SequenceNode) else None


class _Values(Nodes):
    """Keeps each node's value and lets the node go, as nodes take many times the memory."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._size, self._depth = len(text), 0
        self._anchored: dict[yaml.Node, tuple[Any, int]] = {}

    def compose_node(self, parent: Any, index: Any) -> Any:
        event, size = self.peek_event(), self._size
        is_bare = type(event) is yaml.ScalarEvent and not (event.anchor or event.tag)
        if is_bare and event.value not in _NULLS:
            return self.get_event().value  # Most of a file, and twice as quick without a node.
        if self._depth > MAX_DEPTH:
            raise _at(event, TOO_DEEP)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        if isinstance(event, yaml.AliasEvent):
            return self._expanded(event, node)
        if event.tag not in _TAGS:
            raise _at(event, f"the tag {shown(event.tag)} is not allowed")
        value = tuple(node.value) if isinstance(node, yaml.MappingNode) else node.value
        is_key = parent is not None and index is None
        if isinstance(value, str) and not is_key:
            is_null = event.tag == f"{_CORE}null" or (event.implicit[0] and value in _NULLS)
            value = None if is_null else value
        if event.anchor:
            written = node.end_mark.index - node.start_mark.index
            self._anchored[node] = value, written + self._size - size
        return value

    def _expanded(self, alias: Any, node: yaml.Node) -> Any:
        if node not in self._anchored:
            raise _at(alias, f"the alias *{alias.anchor} is inside its own anchor")
        value, size = self._anchored[node]
        self._size += size
        if self._size > MAX_BYTES:
            raise _at(alias, "aliases expand the file past the limit of 16 MB")
        return value


def load_yaml(text: str) -> Any:
    try:
        loader = _Values(text)
        value = loader.root()
        while loader.check_node():
            start = loader.peek_event()
            if loader.get_node() is not None:
                raise _at(start, "a second YAML document; a file holds one")
    except yaml.MarkedYAMLError as error:
        raise _in_words(error, text) from None
    except yaml.reader.ReaderError as error:
        character = chr(error.character)
        line = text.count("\n", 0, text.find(character)) + 1
        raise Unreadable(line, f"a control character: {shown(character)}") from None
    return value


def load_json(text: str) -> tuple[Any, str]:
    """The value, and YAML with each part in the same place, since `json` tells no places."""
    try:
        value = json.loads(
            text, object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str
        )
        return value, _JSON_STRING.sub(_outlined, text).replace("\t", " ")
    except json.JSONDecodeError as error:
        cause = _NOT_JSON.get(text[error.pos : error.pos + 1], error.msg)
        fault = Unreadable(error.lineno, f"not valid JSON: {cause}")
    # A file that opens in one release opens in the next, so comments and trailing commas must.
    joined = _SURROGATE_PAIR.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text)
    try:
        return load_yaml(joined), _SURROGATE_PAIR.sub(lambda m: "_" * len(m[0]), text)
    except Unreadable:
        raise fault from None


def _outlined(match: re.Match[str]) -> str:
    """A string that YAML can read, blank if need be, and next to its colon."""
    string, gap = match.groups()
    if len(string) > 1000 or "\\ud" in string.lower() or not string.isprintable():
        string = '"' + " " * (len(string) - 2) + '"'
    return string if gap is None else f"{string}:{gap}"


def _at(event: Any, message: str) -> Unreadable:
    return Unreadable(event.start_mark.line + 1, message)


def _in_words(error: Any, text: str) -> Unreadable:
    line, place = error.problem_mark.line + 1, error.problem_mark.index
    sign, before = text[place : place + 1], text[:place].rpartition("\n")[2]
    if pasted := _NO_BREAK_SPACE.search(text, 0, place + 1):
        line = text.count("\n", 0, pasted.end()) + 1
        return Unreadable(line, "a no-break space where YAML needs a plain one")
    if re.match(r"[ -]*\t", before + sign):
        return Unreadable(line, "a tab in the indentation; YAML needs spaces")
    if sum(map(before.count, "[{")) - sum(map(before.count, "]}")) > MAX_DEPTH:
        return Unreadable(line, TOO_DEEP)  # The parser looks ahead, and has a limit of its own.
    message = f"not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        message += f" ({error.context} from line {error.context_mark.line + 1})"
    if text.startswith("```", place):
        message = 'not valid YAML: remove the lines that begin with "`", which belong to Markdown'
    elif sign in ("`", "@", "%"):
        message = f"not valid YAML: text that begins with {shown(sign)} must be in quotes"
    elif sign == ":":
        message += '; check the indentation, and put text that has ": " in quotes'
    return Unreadable(line, message)
