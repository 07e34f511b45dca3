"""Tables and cards in HTML, and the templates from which every page is made."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from cardlaw.games import Game
from cardlaw.games.table import Card, Pile
from cardlaw.text import counted, one_line, plain, printable

_PACKAGE = Path(__file__).parent.parent
_CODE = "`[^`]+`"


def render(template: str, **values: Any) -> str:
    """Fills a template, named by its path in the package. Every value is escaped."""
    return _environment().get_template(template).render(values)


def asset(path: str) -> str:
    return (_PACKAGE / path).read_text(encoding="utf-8")


def stylesheet(games: Iterable[Game], *own: str) -> str:
    """The shared style, a page's own, and the faces of these games' cards."""
    sheets = [asset(f"reports/templates/{name}.css") for name in ("page", "table")]
    faces = (_face(game, name) for game in games for name in game.reference.DECK)
    return "\n".join([*sheets, *map(asset, own), *faces]) + "\n"


def with_cards(text: str, game: Game) -> Markup:
    """The text, with each card that it names set as a small card, and `code` set as code."""
    chips = _chips(game)
    parts = (
        Markup("<code>{}</code>").format(part[1:-1])
        if re.fullmatch(_CODE, part)
        else chips.get(part, part)
        for part in re.split(rf"({_CODE}|\w+)", printable(text))
    )
    return Markup("").join(parts)


@cache
def _chips(game: Game) -> dict[str, Markup]:
    chip = Markup('<span class="chip {0.ink}">{0.label}</span>')
    return {name: chip.format(game.display.card(name)) for name in game.reference.DECK}


def _face(game: Game, name: str) -> str:
    picture = render(f"games/{game.name}/card.svg", name=name).replace("\n", "").replace('"', "'")
    address = "data:image/svg+xml," + quote(picture, safe=" '=/:,()")
    return f'.{game.name}-{name} {{ background-image: url("{address}"); }}'


def _is_new(card: Card, other: Pile | None) -> bool:
    """Whether the card has come to its pile, or turned, or been given a token."""
    if card.is_unseen or other is None:
        return not card.is_unseen
    return not any(card in (old, old._replace(token="")) for old in other.cards)


def _figure(score: float) -> str:
    """An engine may write 5 as 5.0, or send a number of any length."""
    whole = int(score) if isinstance(score, float) and score.is_integer() else score
    return one_line(str(whole), 12).replace("-", "\N{MINUS SIGN}")


def _inert(value: object) -> object:
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return escape(printable(str(value))) if is_text else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_PACKAGE),
        autoescape=True,
        finalize=_inert,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(counted=counted, figure=_figure, plain=plain, with_cards=with_cards)
    environment.tests.update(new_to=_is_new)
    return environment
