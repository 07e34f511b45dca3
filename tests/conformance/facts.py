"""What a test may hold on to, when wording changes and rulings are added."""

import json
import re

from tests.support import ROOT

RELEASED_OPTIONS = {
    (name, option)
    for name, ruling in json.loads((ROOT / "tests/release/names.json").read_text())[
        "rulings"
    ].items()
    for option in ruling["options"]
}
"""A test that says which options matter to a table can speak only for these."""


def names(text, *facts):
    """Whether each fact stands in the text as whole words, however the lines are broken."""
    text = " ".join(text.split())
    return all(re.search(_whole(str(fact)), text) for fact in facts)


def _whole(fact):
    return r"\b" * fact[0].isalnum() + re.escape(fact) + r"\b" * fact[-1].isalnum()


def assert_names(text, *facts):
    __tracebackhide__ = True
    missing = [fact for fact in facts if not names(text, fact)]
    assert not missing, f"{missing} not named in:\n{text}"


def lines_naming(text, *facts):
    return [line for line in text.splitlines() if names(line, *facts)]
