"""Checking values against the specification's JSON Schemas, and saying what is wrong in words.

jsonschema-rs says quickly whether a value fits, and jsonschema lists what is wrong with one that
does not; a test holds the two to one verdict. jsonschema alone is too slow for every answer.
jsonschema-rs builds all its errors at once, at 3 to 6 kB each, so a large bad file or answer would
exhaust the memory; and their order differs by version, while a baseline records the first.
"""

import json
import re
from collections.abc import Container, Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urldefrag, urljoin

import cardlaw_spec
from cardlaw.files.tree import Where
from cardlaw.text import Json, counted, shown, unknown

if TYPE_CHECKING:
    from jsonschema import ValidationError

ROOT = Path(cardlaw_spec.__file__).parent
_ENDING = ".schema.json"
_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_TYPES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "a mapping",
    "string": "text",
}


class Violation(NamedTuple):
    """Something wrong in a JSON value: the path of keys to it, and a message.

    `Document.problem` gives it a file and a line number.
    """

    where: Where
    message: str

    def __str__(self) -> str:
        """Return the message, after the dotted path if there is one."""
        return f"{dotted(self.where)}: {self.message}" if self.where else self.message


def dotted(where: Where) -> str:
    """Return a path of keys and indexes as text, as in `reports[0].position.out`."""
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in where).lstrip(".")


def misspelt(kind: str, word: object, known: Iterable[str]) -> str:
    """Return the message that `word` is an unknown `kind` of thing, with a hint from `known`.

    A card is never guessed at, since most cards are one letter apart.
    """
    if cause := _cyrillic_hint(word):
        return f"unknown {kind} {shown(word)}{cause}"
    known = list(known)
    if kind != "card" or str(word).upper() in known:
        return unknown(kind, word, known)
    first, last = ", ".join(known[:3]), known[-1]
    return f"unknown card {shown(word)}; the cards are {first} and so on, up to {last}"


def _cyrillic_hint(word: object) -> str:
    """Return a hint if the word has a Cyrillic letter, which can look Latin; or else ""."""
    if isinstance(word, str) and (letter := re.search("[\u0400-\u04ff]", word)):
        return f"; {shown(letter[0])} is a Cyrillic letter, and a Latin one is due"
    return ""


def names() -> list[str]:
    """List the schemas by name: `request`, `flanga/position` and so on."""
    paths = (path.relative_to(ROOT).as_posix() for path in ROOT.glob(f"*/*{_ENDING}"))
    return sorted(path.removeprefix("schemas/").removesuffix(_ENDING) for path in paths)


def bundled(name: str) -> Json:
    """Return a schema with each file that it refers to under `$defs`.

    `name#/pointer` gives a part of it. Every reference is a pointer within the result, the form
    that editors follow. `jsonschema_rs.bundle` links by `$id` instead, and leaves some references
    dangling.
    """
    files: Json = {}

    def pointer_to(address: str) -> str:
        """Add the file at this address to the bundle, and return the address within the bundle."""
        path, pointer = urldefrag(address)
        key = path.removesuffix(_ENDING).replace("/", "-")
        if key not in files:
            files[key] = {}  # Files refer to each other in circles.
            files[key] = json.loads((ROOT / path).read_bytes(), object_hook=partial(relink, path))
            del files[key]["$schema"]  # Only the root may name the dialect.
        return f"#/$defs/{key}{pointer}"

    def relink(path: str, part: Json) -> Json:
        """Return a part of the file at `path`, with its `$ref` pointing into the bundle."""
        return part | {"$ref": pointer_to(urljoin(path, part["$ref"]))} if "$ref" in part else part

    name, _, pointer = name.partition("#")
    root = pointer_to(f"{name if '/' in name else 'schemas/' + name}{_ENDING}#{pointer}")
    return {"$schema": _DIALECT, "$ref": root, "$defs": files}


def violations(name: str, value: object, optional: Container[str] = ()) -> Iterator[Violation]:
    """Yield each way in which the value breaks the schema. `optional` keys may be missing."""
    if not fits(name, value):
        yield from full_violations(name, value, optional)


def fits(name: str, value: object) -> bool:
    """Say quickly whether the value fits the named schema. A valid value may still get a no."""
    try:
        return bool(_fast_validator(name).is_valid(value))
    except ValueError:  # A value that Rust cannot hold, such as half a surrogate pair.
        return False


def full_violations(name: str, value: object, optional: Container[str] = ()) -> Iterator[Violation]:
    """Yield each way in which the value breaks the named schema, using only the slow validator.

    Each is yielded once. The keys in `optional` may be missing.
    """
    told: set[Violation] = set()
    try:
        for error in _full_validator(name).iter_errors(value):
            for violation in _describe(error, optional):
                if violation not in told:
                    told.add(violation)
                    yield violation
    except RecursionError:
        yield Violation((), "is nested too deeply")


@cache
def _fast_validator(name: str) -> Any:
    """Return the jsonschema-rs validator for a schema. Many commands never need the library."""
    from jsonschema_rs import Draft202012Validator

    return Draft202012Validator(bundled(name))


@cache
def _full_validator(name: str) -> Any:
    """Return the jsonschema validator for a schema. The library is slow to import."""
    from jsonschema import Draft202012Validator

    return Draft202012Validator(bundled(name))


def _describe(error: "ValidationError", optional: Container[str]) -> Iterator[Violation]:
    """Put one of jsonschema's errors into words, as a violation for each key concerned."""
    where = tuple(error.absolute_path)
    value: Any = error.instance
    due: Any = error.validator_value
    schema: Any = error.schema
    match error.validator:
        case "additionalProperties":
            for key in value:
                if key not in schema["properties"]:
                    yield Violation((*where, key), misspelt("key", key, schema["properties"]))
            return
        case "enum":
            message = misspelt(schema["title"], value, due)
            if "propertyNames" in error.absolute_schema_path:
                where = (*where, value)
        case "required":
            # Each missing key has an error, which says only in words which key it is.
            missing = (key for key in due if key not in value and key not in optional)
            yield from (Violation(where, f"the key `{key}` is missing") for key in missing)
            return
        case "type":
            types = " or ".join(_TYPES[each] for each in ([due] if isinstance(due, str) else due))
            message = f"must be {types}, not {shown(value)}"
        case "const":
            message = f"must be {shown(due)}, not {shown(value)}"
        case "pattern":
            message = f"must be {schema['description'].lower().rstrip('.')}, not {shown(value)}"
            message += _cyrillic_hint(value)
        case "minimum" | "maximum":
            bound = "least" if error.validator == "minimum" else "most"
            message = f"must be at {bound} {due}, not {shown(value)}"
        case "exclusiveMinimum":
            message = f"must be above {due}, not {shown(value)}"
        case "minItems" | "minProperties" | "minLength":
            message = "must not be empty"
        case "maxItems":
            message = f"has more than the limit of {counted(due, 'item')}"
        case "uniqueItems":
            message = "names something twice"
        case _:
            message = f"does not fit the schema: {shown(value)}"
    yield Violation(where, message)
