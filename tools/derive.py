"""Rewrites every file that follows from the games' rulings.yaml and rules.md.

Run it in a checkout, with the kit installed: `python tools/derive.py`.
"""

import hashlib
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

COMMAND = "python tools/derive.py"
CHECKOUT = Path(__file__).resolve().parent.parent
SPEC = CHECKOUT / "spec" / "cardlaw_spec"
REFERENCE = CHECKOUT / "reference" / "cardlaw_reference"
MEASURED = CHECKOUT / "tools" / "measured.json"
"""By game, the fingerprint of its play when its measurements.json was made."""
WIDTH = 100

Json = dict[str, Any]


def main() -> None:
    """Rewrite each stale file, and measure each game whose play has changed."""
    for path, text in stale_files().items():
        _write(path, text)
    # The kit measures, so the files above must be in place first.
    for game, fingerprint in stale_measurements().items():
        print(f"measuring {game}, which takes some minutes of one processor", flush=True)
        _measure(game, SPEC)
        print(f"wrote {SPEC / game / 'measurements.json'}")
        _write(MEASURED, _json(json.loads(MEASURED.read_bytes()) | {game: fingerprint}) + "\n")


def stale_files(spec: Path = SPEC, reference: Path = REFERENCE) -> dict[Path, str]:
    """Return each derived file that is missing or out of date, with the text that it needs."""
    return {
        path: text
        for path, text in _derived(spec, reference)
        if not path.exists() or path.read_text(encoding="utf-8") != text
    }


def stale_measurements() -> dict[str, str]:
    """Return the new fingerprint of each game whose options or play changed since measuring."""
    measured = json.loads(MEASURED.read_bytes())
    now = {game: _fingerprint(game) for game in _games(SPEC)}
    return {game: digest for game, digest in now.items() if measured.get(game) != digest}


def _games(spec: Path) -> list[str]:
    """List the folders that have a rulings.yaml, in the order of games.yaml and new ones last."""
    found = sorted(path.parent.name for path in spec.glob("*/rulings.yaml"))
    listed = _yaml(spec / "games.yaml") if (spec / "games.yaml").exists() else []
    return [game for game in dict.fromkeys([*listed, *found]) if game in found]


def _derived(spec: Path, reference: Path) -> Iterator[tuple[Path, str]]:
    """Yield the path of every derived file, with the text that it should have."""
    games = _games(spec)
    yield spec / "games.yaml", _games_yaml(games)
    yield spec / "schemas" / "game.schema.json", _game_schema(games)
    for game in games:
        rulings = _yaml(spec / game / "rulings.yaml") or {}
        page = (spec / game / "rules.md").read_text(encoding="utf-8")
        yield spec / game / "rule.schema.json", _rule_schema(game, page)
        yield spec / game / "options.schema.json", _options_schema(game, rulings)
        yield reference / game / "rulings.py", _rulings_module(game, rulings)


def _games_yaml(games: list[str]) -> str:
    """Return the text of games.yaml."""
    return (
        "# The games, in the order in which they are checked and shown.\n"
        f"# `{COMMAND}` adds each new game's folder, and keeps this order.\n"
    ) + "".join(f"- {game}\n" for game in games)


def _rulings_module(game: str, rulings: Json) -> str:
    """Return the source of the reference's `Rulings` dataclass for a game."""
    lines = [
        f'"""Where {game.title()}\'s source can be read more than one way, or is silent.',
        "",
        f"`{COMMAND}` writes this file from rulings.yaml.",
        '"""',
        "",
        "from dataclasses import dataclass",
    ]
    if rulings:
        lines.append("from typing import Literal")
    lines += [
        "",
        "from cardlaw_reference.options import Options",
        "",
        "",
        "@dataclass(frozen=True)",
        "class Rulings(Options):",
        '    """The option in force for each ruling. One that is not given has its default."""',
        "",
    ]
    lines += [_field(name, ruling) for name, ruling in rulings.items()]
    return "\n".join(lines) + "\n"


def _field(name: str, ruling: Json) -> str:
    """Return the source of the dataclass field for one ruling."""
    options = [json.dumps(option) for option in ruling["options"]]
    start, end = f"    {name}: Literal[", f"] = {json.dumps(ruling['default'])}"
    if len(line := start + ", ".join(options) + end) <= WIDTH:
        return line
    # The trailing comma makes `ruff format` keep this layout.
    return "\n".join([start, *(f"        {option}," for option in options), f"    {end}"])


def _rule_schema(game: str, page: str) -> str:
    """Return the schema of a game's rule ids, which are the third-level headings of rules.md."""
    rules = re.findall(r"^### (.+)", page, re.MULTILINE)
    about = f"The id of a rule of {game.title()}."
    return _schema("rules.md", {"title": "rule", "description": about, "enum": rules})


def _options_schema(game: str, rulings: Json) -> str:
    """Return the schema of a game's options, with a variant that also allows `own`."""
    options = {
        name: {"title": "option", "enum": list(ruling["options"])}
        for name, ruling in rulings.items()
    }
    named = {
        name: each | {"enum": [*each["enum"], "own_way" if "own" in each["enum"] else "own"]}
        for name, each in options.items()
    }
    body = {
        "title": f"{game.title()} options",
        "description": "An option for each ruling. rulings.yaml says what they mean.",
        "type": "object",
        "properties": options,
        "$defs": {
            "ruling": {"title": "ruling", "enum": list(rulings)},
            "named": {"type": "object", "properties": named},
        },
    }
    return _schema("rulings.yaml", body)


def _game_schema(games: list[str]) -> str:
    """Return the schema of a game's name, with the parts of other schemas that differ by game."""

    def ref(game: str, name: str) -> Json:
        """Refer to a schema in a game's folder."""
        return {"$ref": f"../{game}/{name}.schema.json"}

    def when(game: str, **properties: Json) -> Json:
        """Apply these properties to an object only if it names this game."""
        is_named = {"required": ["game"], "properties": {"game": {"const": game}}}
        return {"if": is_named, "then": {"properties": properties}}

    plays = [when(g, rulings=ref(g, "options"), position=ref(g, "position")) for g in games]
    files = [when(game, scenarios={"items": ref(game, "scenario")}) for game in games]
    offer = {"$ref": "answer.schema.json#/$defs/game"}
    body = {
        "title": "game",
        "description": "The name of a game. $defs has the parts of other schemas that go by game.",
        "enum": games,
        "$defs": {
            "offers": {"properties": dict.fromkeys(games, offer)},
            "play": {"allOf": plays},
            "report": {"anyOf": [ref(game, "report") for game in games]},
            "scenario-file": {"allOf": files},
            "claims": {"anyOf": [ref(game, "claims") for game in games]},
        },
    }
    return _schema("the games' folders", body)


def _schema(source: str, body: Json) -> str:
    """Return the text of a schema file, with a comment that names its source."""
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": f"`{COMMAND}` writes this file from {source}.",
    }
    return _json(head | body) + "\n"


def _json(value: object, indent: str = "", label: str = "") -> str:
    """Format a value as JSON, with each object and list on one line if it fits there."""
    line = indent + label + json.dumps(value)
    if len(line) < WIDTH or not isinstance(value, dict | list):
        return line
    if isinstance(value, dict):
        opening, closing = "{}"
        items = [_json(item, indent + "  ", f"{json.dumps(key)}: ") for key, item in value.items()]
    else:
        opening, closing = "[]"
        items = [_json(item, indent + "  ") for item in value]
    return "\n".join([indent + label + opening, ",\n".join(items), indent + closing])


def _fingerprint(game: str) -> str:
    """Return a digest of the figures for a few games. The full sample would take minutes."""
    with TemporaryDirectory() as folder:
        _measure(game, Path(folder), "--sample", "2")
        figures = Path(folder, game, "measurements.json").read_text(encoding="utf-8")
    return hashlib.sha256(figures.encode()).hexdigest()[:16]


def _measure(game: str, out: Path, *options: str) -> None:
    """Run tools.measure on a game, in a new process that imports the files just derived."""
    words = ["-m", "tools.measure", "--game", game, "--out", str(out), *options]
    done = subprocess.run([sys.executable, *words], cwd=CHECKOUT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr}{game} cannot be measured yet. Mend that, and run `{COMMAND}`.")


def _yaml(path: Path) -> Any:
    """Read a YAML file with every scalar as text, since an option may be called `no` or `off`."""
    return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


def _write(path: Path, text: str) -> None:
    """Write a file, and print its path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"wrote {path}")


if __name__ == "__main__":
    main()
