"""Takes the specification's Markdown apart, and renders it as HTML."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.reports.pages import with_cards
from cardlaw.text import Json

_MARKDOWN = MarkdownIt("commonmark", {"html": False, "typographer": True})
_MARKDOWN.enable(["table", "smartquotes"])

_RULING = re.compile(r"Ruling `(\w+)`:")
_OPTION = re.compile(r"^- `(\w+)`(?: \(default\))?: ", re.MULTILINE)
_STATEMENT = re.compile(r"^- \*\*(\w+)\.\*\* (.*) Rules: (.*)", re.MULTILINE)
_CITATION = re.compile(r"\[([A-Z]\d+)\]\(source\.md\)")
_HAS_A_PAGE = re.compile(r"\.md(?=#|$)|(?<=rulings)\.yaml$|(?<=scenarios)/$")
"""The ending of a link into the specification for which the book has a page of HTML."""


class Section(NamedTuple):
    """A heading of rules.md, with the text under it."""

    title: str
    markdown: str


class Rulebook(NamedTuple):
    """The parts of a game's rules.md that come before its first rule."""

    title: str
    introduction: str
    how_to_play: Section
    cards: Section
    preface: Section

    @property
    def position(self) -> Json:
        """The position that the page gives as an example."""
        position: Json = json.loads(self.cards.markdown.split("```json")[1].split("```")[0])
        return position

    @property
    def for_any_options(self) -> str:
        """The Markdown of "How to play", less its last paragraph, which says it is for defaults."""
        return self.how_to_play.markdown.rpartition("\n\n")[0]


class Block(NamedTuple):
    """A paragraph of a rule, or a ruling's name with the exact wording of each option."""

    kind: Literal["basis", "statement", "example", "ruling"]
    text: str
    options: Mapping[str, str] = {}


def statements_on(ruling: spec.Ruling) -> dict[str, str]:
    """Return the source's statements that concern a ruling, by their numbers.

    Those are the ones that name it, or else the first that its rule cites.
    """
    found = _STATEMENT.findall(_read(ruling.game, "source.md"))
    nearest = _CITATION.findall(spec.rules(ruling.game)[ruling.rule].markdown)[0]
    named = [number for number, _, links in found if f"`{ruling.name}`" in links]
    return {number: text for number, text, _ in found if number in (named or [nearest])}


def source_as_html(game: str) -> Markup:
    """Render a game's source.md, with an anchor on each statement and a link on each ruling."""
    names = "|".join(spec.rulings(game))
    linked = re.sub(f"`({names})`", r"[`\1`](ruling-\1.html)", _read(game, "source.md"))
    return Markup(re.sub(r"<li>(?=<strong>(\w+)\.<)", r'<li id="\1">', str(as_html(linked))))


def rulebook(game: str) -> Rulebook:
    """Read the opening parts of a game's rules.md."""
    page = _read(game, "rules.md").split("\n### ")[0]
    parts = (part.partition("\n") for part in page.removeprefix("# ").split("\n## "))
    top, *sections = (Section(heading, body.strip()) for heading, _, body in parts)
    return Rulebook(top.title, top.markdown, *sections)


def blocks(rule: spec.Rule) -> Iterator[Block]:
    """Yield the paragraphs of a rule by kind. A ruling and its list of options are one block."""
    paragraphs = iter(rule.markdown.split("\n\n"))
    yield Block("basis", next(paragraphs))
    for paragraph in paragraphs:
        if ruling := _RULING.fullmatch(paragraph):
            _, *parts = _OPTION.split(next(paragraphs))
            yield Block("ruling", ruling[1], dict(zip(parts[::2], parts[1::2], strict=True)))
        else:
            yield Block("example" if paragraph.startswith(">") else "statement", paragraph)


def as_html(markdown: str, game: Game | None = None, is_excerpt: bool = False) -> Markup:
    """Render Markdown as HTML, with its links leading to the book's pages.

    Given a game, its card names are styled as cards. An excerpt is a part of that game's rules.md
    on another page, so its `#name` links must lead elsewhere.
    """
    tokens = _MARKDOWN.parse(_CITATION.sub(r"[\1](source.md#\1)", markdown))
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", slug(following.content))
        for child in following.children or ():
            if child.type == "link_open":
                link = str(child.attrGet("href"))
                if game and is_excerpt and link.startswith("#"):
                    link = f"rule-{link[1:]}.md" if link[1:] in game.rules else f"rules.md{link}"
                child.attrSet("href", address(link))
            elif child.type == "code_inline" and game and _has_only_cards(child.content, game):
                child.type, child.content = "html_inline", str(with_cards(child.content, game))
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def inline(markdown: str) -> Markup:
    """Render one line of Markdown as HTML, with no paragraph around it."""
    return Markup(_MARKDOWN.renderInline(markdown))


def title(markdown: str) -> str:
    """Return the heading on the first line of a Markdown page."""
    return markdown.partition("\n")[0].removeprefix("# ")


def address(path: str) -> str:
    """Return the book's URL for a link to a file of the specification, such as `rules.md`.

    A link to another site is returned unchanged.
    """
    return path if "://" in path else _HAS_A_PAGE.sub(".html", path)


def slug(heading: str) -> str:
    """Return a heading's anchor, as code hosts make it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _has_only_cards(text: str, game: Game) -> bool:
    """Say whether every word of a text is the name of a card."""
    return set(text.split()) <= set(game.reference.DECK)


def _read(game: str, name: str) -> str:
    """Return the text of a file in a game's folder of the specification."""
    return (spec.ROOT / game / name).read_text(encoding="utf-8")
