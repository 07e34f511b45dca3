"""Lines of play that differ from a given one in a single secret, or in one card that is in sight.

Which cards are secret is read off the game's `view`, so that is the one place that says it.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

import orjson

from cardlaw.games import Game
from cardlaw.games.fields import Field, cards_in
from cardlaw.referee.comparison import fields
from cardlaw.referee.replay import Line, Referee, Step
from cardlaw.text import Json
from cardlaw_reference.table import UNSEEN

_SMALL_TABLE = 3
_WAYS_AT_A_LARGE_ONE = 2
"""There, the seats share out the ways in which a pile is varied."""

Renaming = Mapping[str, str]


class Twin(NamedTuple):
    line: Line
    pile: Field
    step: int
    """The first at which it differs."""
    is_secret: bool
    """If not, a seat that sees the pile must be shown the difference."""

    @property
    def key(self) -> str:
        return self.pile.key

    @property
    def subject(self) -> str:
        game = self.line.game
        return (game.secrecy.secrets if self.is_secret else game.secrecy.in_sight)[self.key].format(
            self.pile.seat
        )


def twins(referee: Referee, line: Line) -> Iterator[Twin]:
    """Those of the secrets come in the order of the game's, since a later one moves an earlier."""
    game, steps = line.game, referee.replay(line)
    hidden = [_hidden(step) for step in steps]
    found = [
        twin
        for step in steps
        if step.number == 0 or _is_sealed(step, hidden[step.number])
        for twin in _of_secrets(line, step, [hidden[n] for n in _rest_of_round(steps, step)])
    ]
    yield from sorted(found, key=lambda twin: list(game.secrecy.secrets).index(twin.key))
    yield from _of_things_in_sight(referee, line.until(0), hidden[0])


def _rest_of_round(steps: Sequence[Step], first: Step) -> Iterator[int]:
    later = takewhile(lambda step: step.position.to_move is not None, steps[first.number :])
    return (step.number for step in later)


def _piles(game: Game, position: Json, keys: Collection[str]) -> dict[Field, list[str]]:
    piles = {}
    for whole in (field for key in keys for field in fields(game, key, position[key])):
        is_flat = whole.seat is None and whole.key in game.layout.by_seat_keys
        for seat in range(game.layout.players(position)) if is_flat else [whole.seat]:
            pile = whole._replace(seat=seat)
            piles[pile] = cards_in([pile.value_in(position)])
    return piles


def _hidden(step: Step) -> dict[Field, list[str]]:
    """The cards of each pile that some seat may not see."""
    game, position = step.referee.game, step.position
    piles = _piles(game, game.dump(position), game.secrecy.secrets)
    views = [
        _piles(game, game.dump(game.secrecy.view(position, seat)), game.secrecy.secrets)
        for seat in (0, 1)
    ]
    return {
        pile: [c for n, c in enumerate(cards) if any(view[pile][n] == UNSEEN for view in views)]
        for pile, cards in piles.items()
    }


def _is_sealed(step: Step, hidden: Mapping[Field, list[str]]) -> bool:
    """Whether the action names a card that stays secret in a round under way."""
    is_open = step.refusal or step.position.to_move is None
    return not is_open and not {*step.action.split(" ")}.isdisjoint(cards_in(hidden.values()))


def _of_secrets(
    line: Line, step: Step, hidden: Sequence[Mapping[Field, list[str]]]
) -> Iterator[Twin]:
    """`hidden` is for the rest of the round. A card that a later action names must stay put."""
    game, number, position = line.game, step.number, line.game.dump(step.position)
    later = (action.split(" ") for action in line.actions[number:])
    named = {
        word for words in later if words[0] not in game.notation.chance_verbs for word in words
    }
    keys = list(game.secrecy.secrets)
    for pile, cards in hidden[0].items() if hidden else ():
        free = [card for card in cards if card not in named]
        if game.layout.is_ordered(pile, position):
            # Nor may one move that comes into sight before the round ends.
            ways = _orders([card for card in free if all(card in each[pile] for each in hidden)])
        else:
            source = pile._replace(key=keys[keys.index(pile.key) - 1])
            others = hidden[0][source] if pile.key != keys[0] else []
            ways = _choices(game, free, [card for card in others if card not in named])
        if step.position.seats > _SMALL_TABLE and pile.seat is not None and ways:
            ways = (ways * step.position.seats)[pile.seat :][:_WAYS_AT_A_LARGE_ONE]
        others_lines = (_renamed(line, number, way) for way in ways)
        unique = {orjson.dumps(each[1:]): each for each in others_lines if each != line}
        yield from (Twin(each, pile, number, True) for each in unique.values())
        # Until it does come into sight, such a card is the secret most likely to be let out.
        for offset, (now, then) in enumerate(pairwise(each[pile] for each in hidden)):
            if game.layout.is_ordered(pile, position) and now[1:] and now[0] not in then:
                swapped = _renamed(line, number, {now[0]: now[-1], now[-1]: now[0]})
                yield Twin(swapped.until(number + offset), pile, number, True)


def _orders(cards: list[str]) -> list[Renaming]:
    orders = cards[::-1], cards[1:] + cards[:1], cards[1::2] + cards[::2]
    return [dict(zip(cards, order, strict=True)) for order in orders]


def _choices(game: Game, cards: list[str], others: list[str]) -> list[Renaming]:
    """The pile as the first, middle or last few of both, in two orders, so that sums differ."""
    ways: list[Renaming] = []
    for pool in (
        sorted([*cards, *others], key=game.reference.DECK.index),
        sorted([*cards, *others]),
    ):
        for start in (0, len(others), len(others) // 2):
            chosen = pool[start : start + len(cards)]
            leaving = [card for card in cards if card not in chosen]
            coming = [card for card in chosen if card not in cards]
            ways.append(dict(zip([*leaving, *coming], [*coming, *leaving], strict=True)))
    return ways


def _of_things_in_sight(
    referee: Referee, line: Line, hidden: Mapping[Field, list[str]]
) -> Iterator[Twin]:
    game = line.game
    stock = {
        pile.seat: cards
        for pile, cards in hidden.items()
        if pile.key == next(iter(game.secrecy.secrets))
    }
    for pile, cards in _piles(game, line.position, game.secrecy.in_sight).items():
        for card in cards[-1:] if line.position["to_move"] is not None else ():
            spare = stock.get(pile.seat, stock.get(None, []))
            unlike = sorted(spare, key=lambda each: (each[0] == card[0]) + (each[-1] == card[-1]))
            lines = (_renamed(line, 0, {card: each, each: card}) for each in unlike)
            if other := next((each for each in lines if not referee.flaws(each.position)), None):
                yield Twin(other, pile, 0, False)


def _renamed(line: Line, step: int, renaming: Renaming) -> Line:
    """In the position if the step is 0, and otherwise in the step's action."""

    def renamed(value: object) -> object:
        if isinstance(value, list):
            is_a_pile = value and type(value[0]) is str
            return list(map(renaming.get, value, value) if is_a_pile else map(renamed, value))
        if isinstance(value, dict):
            return {key: renamed(part) for key, part in value.items()}
        return renaming.get(value, value) if isinstance(value, str) else value

    if step == 0:
        return line._replace(position={key: renamed(part) for key, part in line.position.items()})
    action = " ".join(renaming.get(word, word) for word in line.actions[step - 1].split(" "))
    return line._replace(actions=(*line.actions[: step - 1], action, *line.actions[step:]))
