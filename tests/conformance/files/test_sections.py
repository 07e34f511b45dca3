"""A baseline's comments outlast an update, in any layout."""

import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import yaml

from cardlaw.files import documents, syntax
from cardlaw.files.sections import rewrite_sections

LAYOUTS = [
    "format: 1\nfailed:\n  a: x\n  b:\n\n  d: 'y'\nerrored:\n",
    "%YAML 1.1\n---\nfailed:\n    d:\n      y\n    ? a\n    : x\n...\n",
    "{failed: {\n  a: x,\n  b: ,\n  d: y\n  },\n errored: {}\n}\n",
    "errored: &both\n  a: &why x\n  b: *why\nfailed:\n  <<: *both\n  d: y\n",
    "failed:\n  a:\n    >-\n    x\n  d: |-\n    y\nerrored: null\n---\n",
    "  failed:\n     a: x\n     d: !!str y\n",
]
DUE = {"failed": {"a": "x", "b": None, "c": None}, "errored": {"d": "y"}}
NOTES = ["", "  # @", "\n# @", "\n  #@", "\n\n # @"]


def loaded(text):
    return next(yaml.load_all(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def with_comments(layout):
    """The layout with comments strewn in, wherever they leave its meaning as it is."""
    random, rows = Random(1), list(enumerate(["", *layout.splitlines()]))
    for _ in range(60):
        text = "".join(
            f"{row}{random.choice(NOTES)}\n".replace("@", f"note{n}.") for n, row in rows
        )
        with suppress(yaml.YAMLError):
            if loaded(text) == loaded(layout):
                yield text


@pytest.mark.parametrize("layout", LAYOUTS, ids=range(len(LAYOUTS)))
def test_every_comment_stays(layout):
    texts = list(with_comments(layout))
    assert texts
    for text in texts:
        result = rewrite_sections(text, 1, DUE, "")
        assert sorted(re.findall(r"# ?note\d+", result)) == sorted(re.findall(r"# ?note\d+", text))
        data = loaded(result)
        assert (data["failed"].keys(), data["errored"]) == ({*"abc"}, {"d": "y"})
        assert data["failed"]["a"] == "x"


@pytest.mark.skipif(syntax.Parser is yaml.BaseLoader, reason="only libyaml reads such tabs")
def test_tabs_cost_no_comment_and_no_reason():
    text = "format: 1\t# ours\nfailed:\n  a:\tx\ty\t# 1\t2\n"
    result = rewrite_sections(text, 1, {"failed": {"a": "x\ty"}}, "")
    assert re.findall("#.*", result) == ["# ours", "# 1\t2"]
    assert loaded(result) == {"format": 1, "failed": {"a": "x\ty"}}


@pytest.mark.parametrize("reason", ["010", "1_0", "True", "2024-13-45", '"ü"', ">\n    a\n    b"])
def test_a_file_that_is_up_to_date_does_not_change(reason, parser):
    text = (
        f"---\n# Ours.\nformat: 1\n\nfailed:\n  # Why.\n  b: {reason}\n\n  a:  # Later.\n# End.\n"
    )
    due = yaml.load(text, yaml.BaseLoader)["failed"]["b"]
    assert rewrite_sections(text, 1, {"failed": {"a": None, "b": due}}, "") == text


def test_a_file_of_comments_gets_the_opening_below_them():
    result = rewrite_sections("# Ours.", 1, {"failed": {"a": None}}, "# Kept.\n")
    assert result == "# Ours.\n# Kept.\nformat: 1\nfailed:\n  a:\n"


@pytest.mark.parametrize("reason", ["", "mended", "'a\n    b'"])
def test_a_comment_beside_a_removed_entry_stays_and_says_where_it_was(reason):
    result = rewrite_sections(
        f"failed:\n  a: {reason}  # Ours.\n  b:\n", 2, {"failed": {"b": None}}, ""
    )
    assert result == "format: 2\nfailed:\n  # Was beside a:  # Ours.\n  b:\n"


def test_a_comment_on_the_first_line_of_a_removed_block_stays():
    result = rewrite_sections("failed:\n  a: >  # Ours.\n    # Text.\n", 2, {"failed": {}}, "")
    assert result == "format: 2\nfailed:\n  # Was beside a:  # Ours.\n"


@pytest.mark.parametrize(
    "entries",
    [
        "a: !!int twelve",
        "a: !!float x",
        "a: |+\n    x\n\n  gone:\n",
        "a: |2\n      x",
        "a: >\n  b: ''",
        "{a: x\n y}",
        f"? {'k' * 2000}\n  : x",
    ],
    ids=lambda entries: entries[:12],
)
def test_every_reason_that_can_be_read_outlasts_an_update(entries, parser):
    text = f"failed:\n  {entries}\n"
    due = documents.parse(Path(), text).data["failed"] | {"new": "# a\nb: c"}
    due.pop("gone", None)
    assert (
        documents.parse(Path(), rewrite_sections(text, 2, {"failed": due}, "")).data["failed"]
        == due
    )
