"""Holds README.md and the pages of docs/ to what the product does.

A page's fenced blocks run in order, in one new folder, which has a copy of `docs/examples/`.
`cardlaw`, `pytest` and `python` are this interpreter's.

```console
    Each `$ command` is run by bash, and goes on to the next line if it ends in a backslash. `cd`
    and `$?` carry over to the next command; variables do not. The lines below a command are all
    that it prints, on both streams. `...` matches anything, and alone on a line, any number of
    lines. A command must exit with 0, unless `$ echo $?` comes next or the output shown tells of a
    failure (see `FAILURE`).
```pycon
    A doctest, in which `...` matches anything. Names carry over to the next block.
```LANGUAGE title="PATH"
    Is written to that file.

Any other block, such as ```sh, is left alone. On these pages and those of spec/, every relative
link must lead to a file outside tests/, and every anchor to a heading.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.support import ROOT

DOCS = sorted(page for page in (ROOT / "docs").rglob("*.md") if "node_modules" not in page.parts)
MANUAL = [ROOT / "README.md", *DOCS]
PAGES = [*MANUAL, ROOT / "CONTRIBUTING.md", *sorted((ROOT / "spec").rglob("*.md"))]
FAILURE = re.compile(r"(?<!\b0 )\b(error|errored|failed|stale|disagree\w*|differs?)\b", re.I)


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page):
    return [token for token in tokens(page) if token.type == "fence"]


def language(block):
    return block.info.strip().partition(" ")[0]


def matches(shown, printed):
    def tidy(text):
        # The mark keeps a line that follows `...` from matching only the end of another.
        return "".join(f"\0{line.rstrip()}\n" for line in text.rstrip().splitlines())

    pattern = re.sub(r"\0 *\.\.\.\n", "...", tidy(shown))
    return doctest.OutputChecker().check_output(pattern, tidy(printed), doctest.ELLIPSIS)


class Reader:
    """Follows a page in the current folder."""

    def __init__(self, page, scratch):
        self.page, self.scratch = page, scratch
        self.status, self.names = 0, {}

    def follow(self):
        for block in blocks(self.page):
            if title := re.search(r'title="(.+?)"', block.info):
                Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
                Path(title[1]).write_text(block.content, encoding="utf-8")
            elif language(block) == "console":
                self.console(block)
            elif language(block) == "pycon":
                self.pycon(block)

    def console(self, block):
        place = f"{self.page}:{block.map[0] + 1}"
        before, *parts = re.split(r"(?m)^\$ ((?:.*\\\n)*.*)\n", block.content)
        assert not before, f"{place}: a console block must begin with `$ `"
        commands = parts[::2]
        for command, shown, then in zip(commands, parts[1::2], [*commands[1:], ""], strict=True):
            printed = self.shell(command)
            told = f"{place}: `{command}` exited with {self.status}, and printed:\n{printed}"
            assert matches(shown, printed), f"{told}\nbut the page shows:\n{shown}"
            assert self.status == 0 or then == "echo $?" or FAILURE.search(shown), told

    def shell(self, command):
        folder = self.scratch / "folder"
        script = f"trap 'pwd > \"$0\"' EXIT; set -o pipefail; (exit {self.status})\n{command}"
        done = subprocess.run(
            ["bash", "-c", script, folder],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=120,
        )
        self.status = done.returncode
        os.chdir(folder.read_text().removesuffix("\n"))
        return done.stdout

    def pycon(self, block):
        name, told = str(self.page), []
        test = doctest.DocTestParser().get_doctest(
            block.content, self.names, name, name, block.map[0] + 1
        )
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
        result = runner.run(test, out=told.append, clear_globs=False)
        self.names = test.globs
        assert result.attempted, f"{name}:{block.map[0] + 1}: a pycon block must have `>>> `"
        assert not result.failed, "".join(told)


@pytest.fixture
def follow(tmp_path_factory, monkeypatch):
    scratch = tmp_path_factory.mktemp("bin")
    commands = {"python": "", "cardlaw": "-P -m cardlaw", "pytest": "-P -m pytest"}
    for name, words in commands.items():
        (scratch / name).write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} {words} "$@"\n')
        (scratch / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(scratch), prepend=os.pathsep)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    for name in [name for name in os.environ if name.startswith(("PYTEST_", "FORCE_COLOR"))]:
        monkeypatch.delenv(name)
    Path(".git").mkdir()  # The search for settings ends here, before those of the other tests.
    shutil.copytree(
        ROOT / "docs" / "examples", "docs/examples", ignore=shutil.ignore_patterns("node_modules")
    )
    return lambda page: Reader(page, scratch).follow()


@cache
def headings(page):
    """The page's headings, by the anchors that GitHub gives them."""
    found, seen, named = tokens(page), Counter(), {}
    for index, token in enumerate(found):
        if token.type == "heading_open":
            text = "".join(part.content for part in found[index + 1].children)
            name = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
            named[f"{name}-{seen[name]}" if seen[name] else name] = token
            seen[name] += 1
    return named


def relative_links(page):
    """Yield each link or image of the page that has no scheme, with the path that it names."""
    parts = (part for token in tokens(page) for part in token.children or ())
    for link in filter(None, (part.attrs.get("href") or part.attrs.get("src") for part in parts)):
        url = urlsplit(link)
        if not url.scheme:
            yield link, page.parent / unquote(url.path) if url.path else page


def links_into(folder, page):
    return [link for link, path in relative_links(page) if path.resolve().is_relative_to(folder)]


def broken_links(page):
    for link, target in relative_links(page):
        url = urlsplit(link)
        names_heading = url.fragment and target.suffix == ".md"
        if not target.exists() or (names_heading and unquote(url.fragment) not in headings(target)):
            yield link


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.extended
@pytest.mark.parametrize(
    "page",
    [page for page in MANUAL if {"console", "pycon"} & set(map(language, blocks(page)))],
    ids=name_of,
)
def test_a_page_shows_what_happens(page, follow):
    follow(page)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_pages_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_page_does_not_link_into_the_tests(page):
    assert links_into((ROOT / "tests").resolve(), page) == []


def page_with(text):
    Path("page.md").write_text(text, encoding="utf-8")
    return Path("page.md").resolve()


def test_the_conventions_work_together(follow):
    file = '```text title="a/b.txt"\none\ntwo\n```\n'
    console = "```console\n$ cd a\n$ cat \\\n  b.txt\n...\no...\n...\n$ false\n$ echo $?\n1\n```\n"
    pycon = "```pycon\n>>> import os\n```\n```pycon\n>>> os.listdir()\n['b...']\n```\n"
    follow(page_with(file + console + pycon))


@pytest.mark.parametrize(
    "block",
    [
        "console\n$ echo one\ntwo",
        "console\n$ echo one",
        "console\n$ echo 10 failed\n...\n0 failed",
        "console\n$ false\n...",
        "console\n$ echo 0 failed; false\n0 failed",
        "console\necho one",
        "pycon\n>>> 1 + 1\n3",
        "pycon\n1 + 1",
    ],
)
def test_an_untrue_page_is_caught(block, follow):
    with pytest.raises(AssertionError, match=r"page\.md"):
        follow(page_with(f"```{block}\n```\n"))


def test_a_broken_link_is_caught():
    good = "[a](#the---k-option) [b](page.md#the---k-option-1) [c](https://example.org/x)"
    page = page_with(f"# The `--k` option\n# The `--k` option\n{good} [d](#k) ![e](no.png)")
    assert list(broken_links(page)) == ["#k", "no.png"]


def test_a_link_into_a_folder_is_caught():
    page = page_with("[a](docs/../tests/a.py#b) [b](tests) [c](tests.md) `tests/d`")
    assert links_into(page.parent / "tests", page) == ["docs/../tests/a.py#b", "tests"]
