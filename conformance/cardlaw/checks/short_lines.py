"""Lines of play in short form: a position as a scenario's `given`, and the actions from it."""

from cardlaw.games import Game
from cardlaw.games.game import BadShortForm, ShortLine
from cardlaw.referee.replay import Line
from cardlaw.text import Json


def shorten(line: Line) -> ShortLine:
    """Return a line of play in short form, whose position leaves out empty piles and keys."""
    game, position, actions = line
    return ShortLine(without_empties(game, position), game.layout.players(position), actions)


def lengthen(game: Game, short: ShortLine) -> Line | None:
    """Return the full line of play for a short one, or None if no position can be made of it.

    The position may be ill-formed.
    """
    spare = game.layout.spare(game.layout.cards(short.given))
    try:
        return Line(game, game.notation.expand(short.given, short.players, spare), short.actions)
    except BadShortForm:
        return None


def without_empties(game: Game, given: Json) -> Json:
    """Return a position or a short form without its null keys, and its empty piles and zones."""
    kept = {}
    for key, value in given.items():
        if isinstance(value, dict):
            value = {zone: value[zone] for zone in game.layout.zones if any(value.get(zone, ()))}
        if value not in (None, [], {}) and (key not in game.layout.card_keys or any(value)):
            kept[key] = value
    return kept


def top_cards(game: Game, order: list[str]) -> list[str]:
    """Return the first cards of a shuffled `order`, up to where the rest are in deck order.

    A scenario's `shuffle` need name only these.
    """
    places = [game.reference.DECK.index(card) for card in order]
    count = max(len(order) - 1, 0)
    while count and places[count - 1] < places[count]:
        count -= 1
    return order[:count]
