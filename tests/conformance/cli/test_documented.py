import re

import click
import pytest

import cardlaw
from cardlaw.cli import COMMANDS
from cardlaw.cli import cardlaw as command_line
from tests.support import ROOT

PAGE = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")


def options_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_has_every_option_of_each_command(name):
    section = re.search(rf"^### {name}\n(.*?)(?=^##|\Z)", PAGE, re.S | re.M)[1]
    shared = re.findall(r"^\*\*.*?\*\* are taken by (.*?)\n\n(.*?)\n\n", PAGE, re.S | re.M)
    documented = options_in(section + "".join(table for by, table in shared if f"`{name}`" in by))
    parameters = command_line.get_command(click.Context(command_line), name).params
    assert {
        o for each in parameters if isinstance(each, click.Option) for o in each.opts
    } == documented


def test_the_manual_has_every_name_of_the_api():
    page = (ROOT / "docs" / "python-api.md").read_text(encoding="utf-8")
    assert [name for name in cardlaw.__all__ if f"| `{name}" not in page] == []
