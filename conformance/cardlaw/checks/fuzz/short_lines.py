"""Simpler cases to try in place of one, worked on in the short form that a scenario file has."""

from collections.abc import Iterator
from itertools import combinations

from cardlaw.games import Game
from cardlaw.games.fields import Field, cards_in
from cardlaw.games.game import BadShortForm, ShortLine
from cardlaw.referee.comparison import fields
from cardlaw.referee.seats import by, split_seat
from cardlaw.text import Json


def short_line_of(game: Game, position: Json, actions: tuple[str, ...]) -> ShortLine:
    return ShortLine(_without_empties(game, position), game.layout.players(position), actions)


def position_of(game: Game, sketch: ShortLine) -> Json | None:
    """The whole position, which may be ill-formed; None if the short form makes none."""
    try:
        return game.notation.expand(
            sketch.given, sketch.players, game.layout.spare(game.layout.cards(sketch.given))
        )
    except BadShortForm:
        return None


def size(game: Game, sketch: ShortLine) -> tuple[int, ...]:
    words = sum(len(action.split()) for action in sketch.actions)
    return len(sketch.actions), len(game.layout.cards(sketch.given)), sketch.players, words


def simpler(game: Game, sketch: ShortLine, seat_counts: list[int]) -> list[ShortLine]:
    """Sketches with less in them, the boldest first. Many are ill-formed, even once `tidied`."""
    return [
        *_fewer_actions(sketch),
        *game.generator.simpler(sketch),
        *_fewer_seats(game, sketch, seat_counts),
        *(sketch._replace(given=given) for given in _smaller(game, sketch.given)),
        *_plainer_actions(game, sketch),
    ]


def tidied(game: Game, sketch: ShortLine) -> ShortLine:
    given = game.generator.mended(_without_empties(game, sketch.given))
    return sketch._replace(given=given)


def _fewer_actions(sketch: ShortLine) -> Iterator[ShortLine]:
    actions = sketch.actions
    if (bare := tuple(split_seat(action)[0] for action in actions)) != actions:
        yield sketch._replace(actions=bare)
    for index in range(len(actions)) if len(actions) < 30 else ():
        yield sketch._replace(actions=actions[:index] + actions[index + 1 :])


def _fewer_seats(game: Game, sketch: ShortLine, seat_counts: list[int]) -> Iterator[ShortLine]:
    fewer = [count for count in seat_counts if count < sketch.players]
    for count in dict.fromkeys(fewer[:1] + fewer[-1:]):
        for kept in combinations(range(sketch.players), count):
            attempts = list(map(split_seat, sketch.actions))
            if {sketch.given.get("to_move"), *(seat for _, seat in attempts)} <= {None, *kept}:
                actions = (
                    by(a, seat if seat is None else kept.index(seat)) for a, seat in attempts
                )
                yield ShortLine(_with_seats(game, sketch.given, kept), count, tuple(actions))


def _with_seats(game: Game, given: Json, kept: tuple[int, ...]) -> Json:
    for field, by_seat in game.layout.lists_by_seat(given):
        given = _replaced(given, field, [by_seat[seat] for seat in kept])
    for key in game.layout.seat_keys:
        value = given.get(key)
        if isinstance(value, list):
            given = given | {key: [kept.index(seat) for seat in value if seat in kept]}
        elif value is not None:
            given = given | {key: kept.index(value) if value in kept else None}
    return given


def _smaller(game: Game, given: Json) -> Iterator[Json]:
    """Without a key, a zone, a pile, half a pile, or a card."""
    yield from (given | {key: None} for key in given if key != "to_move")
    for key, value in given.items():
        if isinstance(value, dict) and len(value) > 1:
            yield from (_replaced(given, Field(key, zone), []) for zone in value)
    # A list by seat of single cards, as sealed bids are, must keep its length.
    by_seat = {field for field, _ in game.layout.lists_by_seat(given)}
    parts = (
        part
        for key in game.layout.card_keys
        if key in given
        for part in fields(game, key, given[key])
    )
    piles = {part: cards_in([part.value_in(given)]) for part in parts if part not in by_seat}
    for field, pile in piles.items():
        for kept in dict.fromkeys((0, 1, len(pile) // 2)):
            if kept < len(pile) - 1:
                yield _replaced(given, field, pile[:kept])
    for field, pile in piles.items():
        for index in range(len(pile)):
            yield _replaced(given, field, pile[:index] + pile[index + 1 :])


def _plainer_actions(game: Game, sketch: ShortLine) -> Iterator[ShortLine]:
    """A word fewer; or, where an action names the deck, more of it in deck order."""
    deck = game.reference.DECK
    for index, action in enumerate(sketch.actions[-3:], max(len(sketch.actions) - 3, 0)):
        action, seat = split_seat(action)
        verb, *words = action.split()
        options = [words[:place] + words[place + 1 :] for place in range(len(words))]
        if verb in game.notation.chance_verbs:
            top = top_cards(game, words)
            tops = [[], *([card] for card in top[:8]), top[: len(top) // 2]]
            tops += [top[:place] + top[place + 1 :] for place in range(len(top)) if len(top) < 9]
            options = [each + game.layout.spare(each) for each in tops]
            if sorted(words) != sorted(deck):
                options = [[], words[:1], sorted(words, key=deck.index)]
        for option in options:
            actions = list(sketch.actions)
            actions[index] = by(" ".join([verb, *option]), seat)
            yield sketch._replace(actions=tuple(actions))


def top_cards(game: Game, order: list[str]) -> list[str]:
    """The cards that a short `shuffle` must name, since the rest follow in deck order."""
    places = [game.reference.DECK.index(card) for card in order]
    count = max(len(order) - 1, 0)
    while count and places[count - 1] < places[count]:
        count -= 1
    return order[:count]


def _replaced(given: Json, field: Field, part: object) -> Json:
    key, zone, seat = field
    if seat is not None:
        piles = given[key][zone] if zone else given[key]
        part = [*piles[:seat], part, *piles[seat + 1 :]]
    return given | {key: given[key] | {zone: part} if zone else part}


def _without_empties(game: Game, given: Json) -> Json:
    kept = {}
    for key, value in given.items():
        if isinstance(value, dict):
            value = {zone: value[zone] for zone in game.layout.zones if any(value.get(zone, ()))}
        is_empty = (
            value is None or (key in game.layout.card_keys and not any(value)) or value in ([], {})
        )
        if not is_empty:
            kept[key] = value
    return kept
