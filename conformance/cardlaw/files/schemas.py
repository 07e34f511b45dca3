"""Checking values against the specification's JSON Schemas, and saying what is wrong in words.

jsonschema is the validator of record. Alone it is too slow (see docs/figures.md), so
jsonschema-rs is asked first whether there is anything to say; a test holds the two to one verdict.
"""

import json
import re
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urldefrag, urljoin

import jsonschema_rs

import cardlaw_spec
from cardlaw.files.documents import Where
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
    where: Where
    message: str

    def __str__(self) -> str:
        return f"{dotted(self.where)}: {self.message}" if self.where else self.message


def dotted(where: Where) -> str:
    """A place in a value, as in `reports[0].position.out`."""
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in where).lstrip(".")


def misspelt(kind: str, word: object, known: Iterable[str]) -> str:
    """Says that a word is unknown, and why. A card is never guessed at: most are a letter apart."""
    if cause := _cyrillic(word):
        return f"unknown {kind} {shown(word)}{cause}"
    if kind != "card" or str(word).upper() in (known := list(known)):
        return unknown(kind, word, known)
    examples = f"{known[0]}, {known[len(known) // 2 - 1]} or {known[-4]}"
    return f"unknown card {shown(word)}; a card is written like {examples}"


def _cyrillic(word: object) -> str:
    """Such a letter can look just like the Latin one that is due."""
    letter = re.search("[\u0400-\u04ff]", word) if isinstance(word, str) else None
    return f"; {shown(letter[0])} is a Cyrillic letter, and a Latin one is due" if letter else ""


def names() -> list[str]:
    """Each schema's name: `request`, `flanga/position` and so on."""
    paths = (path.relative_to(ROOT).as_posix() for path in ROOT.glob(f"*/*{_ENDING}"))
    return sorted(path.removeprefix("schemas/").removesuffix(_ENDING) for path in paths)


def bundled(name: str) -> Json:
    """The schema, with each file that it refers to under `$defs`. `name#/pointer` gives a part.

    Every reference is a pointer within the result, the form that editors follow.
    `jsonschema_rs.bundle` links by `$id` instead, and leaves some references dangling.
    """
    files: Json = {}

    def pointer_to(address: str) -> str:
        path, pointer = urldefrag(address)
        key = path.removesuffix(_ENDING).replace("/", "-")
        if key not in files:
            files[key] = {}  # Files refer to each other in circles.
            files[key] = json.loads((ROOT / path).read_bytes(), object_hook=partial(relinked, path))
            del files[key]["$schema"]  # Only the root may name the dialect.
        return f"#/$defs/{key}{pointer}"

    def relinked(path: str, part: Json) -> Json:
        return part | {"$ref": pointer_to(urljoin(path, part["$ref"]))} if "$ref" in part else part

    name, _, pointer = name.partition("#")
    root = pointer_to(f"{name if '/' in name else 'schemas/' + name}{_ENDING}#{pointer}")
    return {"$schema": _DIALECT, "$ref": root, "$defs": files}


def violations(name: str, value: object, optional: Container[str] = ()) -> Iterator[Violation]:
    """What is wrong with the value, if anything. An `optional` key may be missing anywhere."""
    return iter(()) if fits(name, value) else violations_of_record(name, value, optional)


def fits(name: str, value: object) -> bool:
    """The quick verdict. Only its yes is final."""
    return _is_valid(_quick(name), value)


def fits_each(name: str, demands: Json) -> Callable[[object], bool]:
    """As `fits`, for every item of a list, which must meet these further demands."""
    schema = bundled(name)
    schema["items"] = demands | {"$ref": schema.pop("$ref")}
    return partial(_is_valid, jsonschema_rs.Draft202012Validator(schema))


def _is_valid(validator: jsonschema_rs.Draft202012Validator, value: object) -> bool:
    try:
        return validator.is_valid(value)
    except ValueError:  # A value that Rust cannot hold, such as half a surrogate pair.
        return False


def violations_of_record(
    name: str, value: object, optional: Container[str] = ()
) -> Iterator[Violation]:
    told: set[Violation] = set()
    try:
        for error in _of_record(name).iter_errors(value):
            yield from (found := [each for each in _in_words(error, optional) if each not in told])
            told.update(found)
    except RecursionError:
        yield Violation((), "is nested too deeply")


@cache
def _quick(name: str) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(bundled(name))


@cache
def _of_record(name: str) -> Any:
    from jsonschema import Draft202012Validator

    return Draft202012Validator(bundled(name))


def _in_words(error: "ValidationError", optional: Container[str]) -> Iterator[Violation]:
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
            message += _cyrillic(value)
        case "minimum" | "maximum":
            bound = "least" if error.validator == "minimum" else "most"
            message = f"must be at {bound} {due}, not {shown(value)}"
        case "minItems" | "minProperties" | "minLength":
            message = "must not be empty"
        case "maxItems":
            message = f"has more than the limit of {counted(due, 'item')}"
        case "uniqueItems":
            message = "names something twice"
        case _:
            message = f"does not fit the schema: {shown(value)}"
    yield Violation(where, message)
