"""Takes the specification's Markdown apart, and renders it as HTML."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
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


class SourcePage(NamedTuple):
    """A game's source.md, whose numbered statements the rules cite."""

    game: str
    markdown: str

    def bearing_on(self, ruling: spec.Ruling) -> dict[str, str]:
        """Return the source's statements that concern a ruling, by their numbers.

        Those are the ones that name it, or else the first that its rule cites.
        """
        found = _STATEMENT.findall(self.markdown)
        nearest = _CITATION.findall(spec.rules(self.game)[ruling.rule].markdown)[0]
        named = [number for number, _, links in found if f"`{ruling.name}`" in links]
        return {number: text for number, text, _ in found if number in (named or [nearest])}

    def as_html(self) -> Markup:
        """Render the page with an anchor on each statement, and a link on each ruling's name."""
        names = "|".join(spec.rulings(self.game))
        linked = re.sub(f"`({names})`", r"[`\1`](ruling-\1.html)", self.markdown)
        page = str(as_html(linked))
        return Markup(re.sub(r"<li>(?=<strong>(\w+)\.<)", r'<li id="\1">', page))


def source(game: str) -> SourcePage:
    """Read a game's source.md."""
    return SourcePage(game, (spec.ROOT / game / "source.md").read_text(encoding="utf-8"))


def rulebook(game: str) -> Rulebook:
    """Read the opening parts of a game's rules.md."""
    page = (spec.ROOT / game / "rules.md").read_text(encoding="utf-8").split("\n### ")[0]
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


def as_html(markdown: str, game: Game | None = None, anchor: Callable[[str], str] = str) -> Markup:
    """Render Markdown as HTML, with its links leading to the book's pages.

    Given a game, its card names are styled as cards. `anchor` turns a `#name` link into its URL.
    """
    tokens = _MARKDOWN.parse(_CITATION.sub(r"[\1](source.md#\1)", markdown))
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", slug(following.content))
        for child in following.children or ():
            if child.type == "link_open":
                link = str(child.attrGet("href"))
                child.attrSet("href", anchor(link) if link.startswith("#") else address(link))
            elif child.type == "code_inline" and game:
                _set_as_cards(child, game)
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


def _set_as_cards(code: Token, game: Game) -> None:
    """Change a code token, in place, to the HTML of small cards, if it has only card names."""
    if set(code.content.split()) <= set(game.reference.DECK):
        code.type, code.content = "html_inline", str(with_cards(code.content, game))
