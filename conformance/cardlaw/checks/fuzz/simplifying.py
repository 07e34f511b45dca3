"""Making simpler versions of a short line, for the shrinker to try in its place."""

from collections.abc import Iterator
from itertools import combinations

from cardlaw.checks.short_lines import top_cards, without_empties
from cardlaw.games import Game
from cardlaw.games.fields import Field, cards_in
from cardlaw.games.game import ShortLine
from cardlaw.referee.comparison import fields
from cardlaw.referee.seats import split_seat, with_seat
from cardlaw.text import Json

_MOST_ACTIONS_TO_DROP = 30


def size(game: Game, short: ShortLine) -> tuple[int, ...]:
    """Measure a short line by its actions, cards, seats and words, in that order."""
    words = sum(len(action.split()) for action in short.actions)
    return len(short.actions), len(game.layout.cards(short.given)), short.players, words


def simpler_lines(game: Game, short: ShortLine, seat_counts: list[int]) -> list[ShortLine]:
    """List tidied lines with less in them than this one, the boldest first. Many are ill-formed."""
    lines, old_size = [], size(game, short)
    for rough in (
        *_with_fewer_actions(short),
        *game.generator.simpler(short),
        *_with_fewer_seats(game, short, seat_counts),
        *(short._replace(given=given) for given in _with_fewer_cards(game, short.given)),
        *_with_plainer_actions(game, short),
    ):
        untidied = rough._replace(given=without_empties(game, rough.given))
        tidied = tidy(game, untidied)
        # Tidying may put back as many cards as were taken out.
        if (new_size := size(game, tidied)) < old_size or new_size <= size(game, untidied):
            lines.append(tidied)
    return lines


def tidy(game: Game, short: ShortLine) -> ShortLine:
    """Put a short line right, as far as that can be done, after cards or seats were taken out."""
    repaired = game.generator.repair(short._replace(given=without_empties(game, short.given)))
    return short._replace(given=without_empties(game, repaired))


def _with_fewer_actions(short: ShortLine) -> Iterator[ShortLine]:
    """Yield the line without the seats of its actions, and then without each action in turn."""
    actions = short.actions
    if (bare := tuple(split_seat(action)[0] for action in actions)) != actions:
        yield short._replace(actions=bare)
    if len(actions) < _MOST_ACTIONS_TO_DROP:
        for index in range(len(actions)):
            yield short._replace(actions=actions[:index] + actions[index + 1 :])


def _with_fewer_seats(game: Game, short: ShortLine, seat_counts: list[int]) -> Iterator[ShortLine]:
    """Yield the line at the smallest table, and the next smaller, keeping each seat that acts."""
    fewer = [count for count in seat_counts if count < short.players]
    attempts = list(map(split_seat, short.actions))
    acting = {short.given.get("to_move"), *(seat for _, seat in attempts)} - {None}
    for count in dict.fromkeys(fewer[:1] + fewer[-1:]):
        for kept in combinations(range(short.players), count):
            if acting.issubset(kept):
                actions = (with_seat(a, None if s is None else kept.index(s)) for a, s in attempts)
                yield ShortLine(_keep_seats(game, short.given, kept), count, tuple(actions))


def _keep_seats(game: Game, given: Json, kept: tuple[int, ...]) -> Json:
    """Return a short form with only these seats, numbered afresh from 0."""
    for field, by_seat in game.layout.lists_by_seat(given):
        given = _replace_field(given, field, [by_seat[seat] for seat in kept])
    for key in game.layout.seat_keys:
        value = given.get(key)
        if isinstance(value, list):
            given = given | {key: [kept.index(seat) for seat in value if seat in kept]}
        elif value is not None:
            given = given | {key: kept.index(value) if value in kept else None}
    return given


def _with_fewer_cards(game: Game, given: Json) -> Iterator[Json]:
    """Yield a short form without one key, one zone, most of one pile, or one card."""
    yield from (given | {key: None} for key in given if key != "to_move")
    for key, value in given.items():
        if isinstance(value, dict) and len(value) > 1:
            yield from (_replace_field(given, Field(key, zone), []) for zone in value)
    # A list by seat of single cards, as sealed bids are, must keep its length.
    by_seat = {field for field, _ in game.layout.lists_by_seat(given)}
    keys = [key for key in game.layout.card_keys if key in given]
    parts = [part for key in keys for part in fields(game, key, given[key]) if part not in by_seat]
    piles = {part: cards_in([part.value_in(given)]) for part in parts}
    for field, pile in piles.items():
        for kept in dict.fromkeys((0, 1, len(pile) // 2)):
            if kept < len(pile) - 1:
                yield _replace_field(given, field, pile[:kept])
    for field, pile in piles.items():
        for index in range(len(pile)):
            yield _replace_field(given, field, pile[:index] + pile[index + 1 :])


def _with_plainer_actions(game: Game, short: ShortLine) -> Iterator[ShortLine]:
    """Yield the line with one of its last three actions made shorter or more orderly."""
    for index in range(len(short.actions))[-3:]:
        action, seat = split_seat(short.actions[index])
        verb, *words = action.split()
        is_chance = verb in game.notation.chance_verbs
        for plainer in _plainer_decks(game, words) if is_chance else _without_each(words):
            actions = list(short.actions)
            actions[index] = with_seat(" ".join([verb, *plainer]), seat)
            yield short._replace(actions=tuple(actions))


def _plainer_decks(game: Game, order: list[str]) -> list[list[str]]:
    """List orders of the deck in which more of it is in deck order than in this one."""
    deck = game.reference.DECK
    if sorted(order) != sorted(deck):
        return [[], order[:1], sorted(order, key=deck.index)]
    top = top_cards(game, order)
    tops = [[], *([card] for card in top[:8]), top[: len(top) // 2]]
    if len(top) <= 8:
        tops += _without_each(top)
    return [each + game.layout.spare(each) for each in tops]


def _without_each(words: list[str]) -> list[list[str]]:
    """List the words without the first, without the second, and so on."""
    return [words[:place] + words[place + 1 :] for place in range(len(words))]


def _replace_field(given: Json, field: Field, part: object) -> Json:
    """Return a copy of a short form that has this value in one field."""
    key, zone, seat = field
    if seat is not None:
        piles = given[key][zone] if zone else given[key]
        part = [*piles[:seat], part, *piles[seat + 1 :]]
    return given | {key: given[key] | {zone: part} if zone else part}
