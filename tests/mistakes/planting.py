"""Mistakes that an engine's author might make, and a way to plant one in a JavaScript engine.

The engine is the frozen one in tests/release/engine, so the example can change freely.

An entry of flanga.yaml or batang.yaml names the `rules` that it misreads and, if it shows only
under certain options, those `rulings`. It puts `with` in place of `replace` in the game's file;
both are lists if the mistake is in several places. An edit may export `accepts` (see planted.js)
to make the engine accept other actions than it lists.

An entry also has one label, `contradicts` or `departs`, which the files' headers explain.
"""

import json
import shlex
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import yaml

HERE = Path(__file__).resolve().parent
ENGINE = HERE.parent / "release" / "engine"


@dataclass(frozen=True)
class Mistake:
    game: str
    id: str
    rules: tuple[str, ...]
    mistake: str
    rulings: Mapping[str, str] = field(hash=False)
    edits: tuple[tuple[str, str], ...]
    contradicts: str | None = None
    departs: str | None = None


def _listed(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts


def _read(game: str) -> list[Mistake]:
    return [
        Mistake(
            game=game,
            id=entry["id"],
            rules=tuple(f"{game}/{rule}" for rule in entry["rules"]),
            mistake=entry["mistake"],
            rulings=entry.get("rulings", {}),
            edits=tuple(zip(_listed(entry["replace"]), _listed(entry["with"]), strict=True)),
            contradicts=entry.get("contradicts"),
            departs=entry.get("departs"),
        )
        for entry in yaml.load((HERE / f"{game}.yaml").read_bytes(), yaml.CSafeLoader)
    ]


MISTAKES = _read("flanga") + _read("batang")


def plant(mistake: Mistake, folder: Path, declares: bool = True) -> str:
    """Copy the engine into `folder` with the mistake made, and return its command line.

    The engine plays only the mistake's game. If it `declares`, it offers every option that it
    knows, the mistake's own first. If not, it plays the defaults but for those, whatever a request
    says. Either way it ignores a ruling that it does not know, and the runner learns that reading.
    """
    name = f"{mistake.game}.js"
    source = (ENGINE / name).read_text(encoding="utf-8")
    for old, new in mistake.edits:
        if (count := source.count(old)) != 1:
            raise ValueError(f"{mistake.id}: {old!r} occurs {count} times in {name}, not once")
        source = source.replace(old, new)

    folder = Path(folder).resolve()
    shutil.copytree(ENGINE, folder, dirs_exist_ok=True)
    (folder / name).write_text(source, encoding="utf-8")
    settings = {"name": mistake.game, "preferred": dict(mistake.rulings), "declares": declares}
    (folder / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    return shlex.join(["node", str(shutil.copy(HERE / "planted.js", folder))])
