"""Holds the two ways from the README to a first verdict to their word budgets.

A reader takes the README as far as its second use, then a guide as far as its verdict, and each
part of the specification that these link to. Words are counted as `wc -w` does, code included.
"""

import re

from tests.support import ROOT
from tests.test_docs import headings

SPEC = ROOT / "spec"


def before(mark, page):
    text, found, _ = page.read_text(encoding="utf-8").partition(mark)
    assert found, f"{page} has no {mark!r}"
    return text


def section(page, anchor):
    """With its subsections. A link with no anchor asks for the whole page."""
    lines = page.read_text(encoding="utf-8").splitlines()
    if not anchor:
        return "\n".join(lines)
    found = headings(page)
    first = found[anchor]
    ends = (
        each.map[0] for each in found.values() if each.map > first.map and each.tag <= first.tag
    )
    return "\n".join(lines[first.map[0] : next(ends, None)])


def reading(page, end):
    """The page up to `end`, and the specification that it sends the reader to."""
    text = before(end, page)
    links = {
        ((page.parent / path).resolve(), anchor)
        for path, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", text)
    }
    return [text, *(section(path, anchor) for path, anchor in links if path.is_relative_to(SPEC))]


def words(*texts):
    return sum(len(text.split()) for text in texts)


def readme():
    return reading(ROOT / "README.md", "\n## Clarify a rule")


def test_the_way_to_a_verdict_by_audit():
    guide = reading(ROOT / "docs" / "audit-your-logs.md", "\n## What a pass is worth")
    assert words(*readme(), *guide) < 1_500


def test_the_way_to_a_verdict_by_an_adapter():
    """For an engine of both games, in the language whose adapter has the most to read."""
    guide = reading(ROOT / "docs" / "check-your-engine.md", "\n## 5. ")
    templates = (ROOT / "conformance" / "cardlaw" / "adapters").glob("*.template")
    files = (each.read_text(encoding="utf-8") for each in templates)
    to_fill_in = max(words(text.partition("Nothing below needs to change")[0]) for text in files)
    assert words(*readme(), *guide) + to_fill_in < 4_000


def test_a_link_into_the_specification_counts_its_section(tmp_path):
    protocol = SPEC / "cardlaw_spec" / "protocol.md"
    page = tmp_path / "page.md"
    page.write_text(f"[a]({protocol}#actions) [b](other.md) END [c]({protocol})", encoding="utf-8")
    _, actions = reading(page, "END")
    assert re.findall(r"(?m)^#.*", actions) == ["## Actions", "### Chance"]
