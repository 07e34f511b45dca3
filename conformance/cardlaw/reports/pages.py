"""Renders the Jinja templates of every HTML page, with their styles and cards."""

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
    """Fill a template, which is named by its path in the package. Every value is escaped."""
    return _environment().get_template(template).render(values)


def asset(path: str) -> str:
    """Return the text of a file, which is named by its path in the package."""
    return (_PACKAGE / path).read_text(encoding="utf-8")


def stylesheet(games: Iterable[Game], *own: str) -> str:
    """Return the shared CSS, then the CSS files at the paths `own`, then the games' card faces."""
    sheets = [asset(f"reports/templates/{name}.css") for name in ("page", "table")]
    faces = (_card_face_css(game, name) for game in games for name in game.reference.DECK)
    return "\n".join([*sheets, *map(asset, own), *faces]) + "\n"


def with_cards(text: str, game: Game) -> Markup:
    """Return text as HTML, with each card that it names as a small card, and `code` as code."""
    chips = _card_chips(game)
    parts = (
        Markup("<code>{}</code>").format(part[1:-1])
        if re.fullmatch(_CODE, part)
        else chips.get(part, part)
        for part in re.split(rf"({_CODE}|\w+)", printable(text))
    )
    return Markup("").join(parts)


@cache
def _card_chips(game: Game) -> dict[str, Markup]:
    """Return the HTML of each card as it is set within a sentence, by the card's name."""
    chip = Markup('<span class="chip {0.ink}">{0.label}</span>')
    return {name: chip.format(game.display.card(name)) for name in game.reference.DECK}


def _card_face_css(game: Game, name: str) -> str:
    """Return the CSS rule that paints one card's face from the game's `card.svg`."""
    picture = render(f"games/{game.name}/card.svg", name=name).replace("\n", "").replace('"', "'")
    address = "data:image/svg+xml," + quote(picture, safe=" '=/:,()")
    return f'.{game.name}-{name} {{ background-image: url("{address}"); }}'


def _is_new_to(card: Card, other: Pile | None) -> bool:
    """Say whether a card has arrived, turned or gained a token, compared with the pile `other`."""
    if card.is_unseen or other is None:
        return not card.is_unseen
    return not any(card in (old, old._replace(token="")) for old in other.cards)


def _score_text(score: float) -> str:
    """Return a score as it is printed. An engine may write 5 as 5.0, or send a huge number."""
    whole = int(score) if isinstance(score, float) and score.is_integer() else score
    return one_line(str(whole), 12).replace("-", "\N{MINUS SIGN}")


def _escape_text(value: object) -> object:
    """Escape a string and its control characters for a page. Markup and other values pass."""
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return escape(printable(str(value))) if is_text else value


@cache
def _environment() -> Environment:
    """Return the Jinja environment, with the filters and tests that the templates use."""
    environment = Environment(
        loader=FileSystemLoader(_PACKAGE),
        autoescape=True,
        finalize=_escape_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(
        counted=counted, figure=_score_text, plain=plain, with_cards=with_cards
    )
    environment.tests.update(new_to=_is_new_to)
    return environment
