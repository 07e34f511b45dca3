"""What tools/derive.py writes is up to date, and follows its sources."""

import dataclasses
import json
import runpy
import typing
from pathlib import Path

import pytest
import yaml

from tools import derive

RULINGS = """\
trumps:
  options: {off: Never., on: Always.}
  default: off
lead:
  options:
    the_winner_of_the_last_trick: The winner.
    the_loser_of_the_last_trick: The loser.
    the_seat_after_the_dealer: The next seat.
  default: the_winner_of_the_last_trick
"""


def test_no_derived_file_is_stale():
    assert not derive.stale_files(), f"run `{derive.COMMAND}`"


@pytest.mark.extended
def test_no_games_measurements_are_stale():
    assert not derive.stale_measurements(), f"run `{derive.COMMAND}`"


def add_game(name, rulings):
    folder = Path("spec", name)
    folder.mkdir(parents=True)
    (folder / "rulings.yaml").write_text(rulings)
    (folder / "rules.md").write_text("# Title\n\n## Rules\n\n### deal\n\nText.\n\n### last-trick\n")


def derived():
    """Brings the files up to date, and gives the paths of those that were not."""
    stale = derive.stale_files(Path("spec"), Path("reference"))
    for path, text in stale.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return {path.as_posix() for path in stale}


def schema(name):
    return json.loads(Path(f"spec/{name}.schema.json").read_text())


@pytest.mark.parametrize("text", [RULINGS, "# No questions.\n"], ids=["two rulings", "none"])
def test_a_games_files_have_its_rules_options_and_defaults(text):
    add_game("whist", text)
    derived()
    register = yaml.load(text, yaml.BaseLoader) or {}
    options = {name: list(ruling["options"]) for name, ruling in register.items()}

    fields = dataclasses.fields(runpy.run_path("reference/whist/rulings.py")["Rulings"])
    assert {f.name: list(typing.get_args(f.type)) for f in fields} == options
    assert [f.default for f in fields] == [ruling["default"] for ruling in register.values()]
    in_schema = schema("whist/options")
    assert {name: each["enum"] for name, each in in_schema["properties"].items()} == options
    assert in_schema["$defs"]["ruling"]["enum"] == list(options)
    assert schema("whist/rule")["enum"] == ["deal", "last-trick"]


def test_a_new_game_comes_last():
    add_game("whist", RULINGS)
    derived()
    add_game("brag", "")
    derived()
    listed = yaml.safe_load(Path("spec/games.yaml").read_text())
    assert listed == schema("schemas/game")["enum"] == ["whist", "brag"]


def test_a_new_option_makes_only_its_own_files_stale():
    add_game("whist", RULINGS)
    derived()
    assert derived() == set()
    Path("spec/whist/rulings.yaml").write_text(RULINGS.replace("on: ", "late: Later., on: "))
    assert derived() == {"spec/whist/options.schema.json", "reference/whist/rulings.py"}
