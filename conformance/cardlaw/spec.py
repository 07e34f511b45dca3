"""The rules and rulings of the installed specification."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

import cardlaw_spec
from cardlaw.files import compiled, documents
from cardlaw.text import Json, unknown

ROOT = Path(cardlaw_spec.__file__).parent

Options = Mapping[str, str]
"""An option for each of some rulings, by the ruling's name."""

OFFERS = {"seats": "out-of-turn", "views": "secrecy"}
"""The optional parts of the protocol, each with the rule that only it can check."""


class Rule(NamedTuple):
    """One rule of a game: a section of its rules.md."""

    game: str
    name: str
    markdown: str

    @property
    def id(self) -> str:
        """The rule's full name, as in `flanga/king`."""
        return f"{self.game}/{self.name}"

    @property
    def statement(self) -> str:
        """The paragraph that states the rule, as plain text. The one before it gives its basis."""
        return _strip_markdown(self.markdown.split("\n\n")[1])

    @property
    def source(self) -> str | None:
        """The first statement of source.md that the rule cites, with its number; None if none."""
        cited = re.search(r"\[(\w+)\]\(source\.md", self.markdown)
        return source_statement(self.game, cited[1]) if cited else None


def source_statement(game: str, number: str) -> str | None:
    """Return a statement of a game's source.md as `NUMBER: plain text`, or None if not found."""
    page = (ROOT / game / "source.md").read_text(encoding="utf-8")
    found = re.search(rf"- \*\*{number}\.\*\* (.*?) Rules: ", page)
    return f"{number}: {_strip_markdown(found[1])}" if found else None


def _strip_markdown(markdown: str) -> str:
    """Return Markdown as one line of plain text, without links or emphasis."""
    return re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", " ".join(markdown.split())).replace("*", "")


class Ruling(NamedTuple):
    """A question that the source leaves open, with its options: an entry of rulings.yaml."""

    game: str
    name: str
    rule: str
    question: str
    source: str
    options: Mapping[str, str]
    default: str
    why: str
    arises: str
    decides: str
    bounds: str
    no_variants: Sequence[str] = ()
    strained: Mapping[str, str] = MappingProxyType({})
    """The options that go against the plain sense of a statement, each with its number."""

    @property
    def own(self) -> str:
        """The option name that means an answer of the engine's own, which is not listed.

        It is `own`, except for a ruling that lists an option of that name.
        """
        return "own_way" if "own" in self.options else "own"


@cache
def game_names() -> list[str]:
    """List the names of the games."""
    return list(raw_rulings())


@cache
def raw_rulings() -> dict[str, Json]:
    """Return the data of each game's rulings.yaml, from the compiled copy unless that is stale."""
    return compiled.load("rulings") or {
        game: documents.read(ROOT / game / "rulings.yaml").data
        for game in documents.read(ROOT / "games.yaml").data
    }


@cache
def rules(game: str) -> Mapping[str, Rule]:
    """Return the game's rules by name, in the rulebook's order."""
    page = (ROOT / game / "rules.md").read_text(encoding="utf-8")
    sections = (section.partition("\n") for section in page.split("\n### ")[1:])
    return {name: Rule(game, name, body.strip()) for name, _, body in sections}


@cache
def rulings(game: str) -> Mapping[str, Ruling]:
    """Return the game's rulings by name."""
    return {name: Ruling(game, name, **entry) for name, entry in raw_rulings()[game].items()}


@cache
def defaults(game: str) -> Options:
    """Return the default option of each of the game's rulings."""
    return {name: ruling.default for name, ruling in rulings(game).items()}


@cache
def all_rules() -> Mapping[str, Rule]:
    """Return every game's rules, by full name."""
    return {rule.id: rule for game in game_names() for rule in rules(game).values()}


@cache
def all_rulings() -> Mapping[str, Ruling]:
    """Return every game's rulings, by name."""
    return {name: ruling for game in game_names() for name, ruling in rulings(game).items()}


def option_problem(name: str, option: str, or_own: bool = True) -> str | None:
    """Return why `name=option` is not a ruling with one of its options, or None if it is.

    With `or_own`, the ruling's word for an own answer counts as an option.
    """
    known = all_rulings()
    if name not in known:
        return unknown("ruling", name, known)
    options = list(known[name].options)
    if or_own:
        options.append(known[name].own)
    if option not in options:
        return f"{name}: {unknown('option', option, options)}"
    return None


def spelled(options: Options) -> str:
    """Return options as text in the command line's form, as in `tie=all, match=one_round`."""
    return ", ".join(f"{name}={option}" for name, option in options.items())
