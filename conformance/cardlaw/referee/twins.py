"""Makes the twins of a line of play, with which an engine's views are tested.

A twin differs from its line in one secret, which a view must not give away, or in one card that is
in sight, which a view must show. Which cards are secret is read off the game's `view` alone.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import cycle, islice, pairwise, takewhile
from typing import NamedTuple

import orjson

from cardlaw.games import Game
from cardlaw.games.fields import Field, cards_in
from cardlaw.referee.comparison import fields
from cardlaw.referee.replay import Line, Referee, Step
from cardlaw.text import Json
from cardlaw_reference.table import UNSEEN

_SMALL_TABLE = 3
"""With up to this many seats, each seat's pile is varied in every way."""
_WAYS_AT_A_LARGE_TABLE = 2
"""With more, the seats share out the ways, and each takes this many."""
_LIKENESSES = (True, False), (False, True), (False, False)
"""Which halves of its name a card in sight shares with the one that replaces it, if it can."""

Renaming = Mapping[str, str]
"""For each card that is replaced, the card that takes its place."""
Piles = Mapping[Field, list[str]]


class Twin(NamedTuple):
    """A line of play that differs from another in the cards of one pile."""

    line: Line
    pile: Field
    step: int
    """The first step at which the two lines differ."""
    is_secret: bool
    """Whether the pile is secret. If not, a seat that sees it must be shown the difference."""

    @property
    def key(self) -> str:
        return self.pile.key

    @property
    def subject(self) -> str:
        """The pile in words, such as "seat 1's hand"."""
        secrecy = self.line.game.secrecy
        words = secrecy.secrets if self.is_secret else secrecy.in_sight
        return words[self.key].format(self.pile.seat)


def twins(referee: Referee, line: Line) -> Iterator[Twin]:
    """Yield the twins of a line: those that vary a secret, then those that vary a card in sight.

    The secrets come in the game's order, since varying a later one also changes an earlier one.
    """
    steps = referee.replay(line)
    hidden = [_hidden_cards(step) for step in steps]
    found: list[Twin] = []
    for step in steps:
        if step.number == 0 or _names_a_secret(step, hidden[step.number]):
            rest = takewhile(lambda each: each.position.to_move is not None, steps[step.number :])
            found += _vary_secrets(line, step, [hidden[each.number] for each in rest])
    keys = list(line.game.secrecy.secrets)
    yield from sorted(found, key=lambda twin: keys.index(twin.key))
    yield from _vary_cards_in_sight(referee, line.until(0), hidden[0])


def _piles(game: Game, position: Json, keys: Collection[str]) -> Piles:
    """Return the cards of each pile under these keys. A seat's one card, as a bid, is a pile."""
    piles: list[Field] = []
    for key in keys:
        for field in fields(game, key, position[key]):
            if field.seat is None and key in game.layout.by_seat_keys:
                seats = range(game.layout.players(position))
                piles += [field._replace(seat=seat) for seat in seats]
            else:
                piles.append(field)
    return {pile: cards_in([pile.value_in(position)]) for pile in piles}


def _hidden_cards(step: Step) -> Piles:
    """Return, for each secret pile, the cards that some seat may not see."""
    game, keys = step.referee.game, step.referee.game.secrecy.secrets
    views = [
        _piles(game, game.dump(game.secrecy.view(step.position, seat)), keys) for seat in (0, 1)
    ]
    hidden = {}
    for pile, cards in _piles(game, game.dump(step.position), keys).items():
        as_seen = zip(cards, views[0][pile], views[1][pile], strict=True)
        hidden[pile] = [card for card, *seen in as_seen if UNSEEN in seen]
    return hidden


def _names_a_secret(step: Step, hidden: Piles) -> bool:
    """Say whether the step's action names a card that stays secret, in a round under way."""
    if step.refusal or step.position.to_move is None:
        return False
    return not set(step.action.split(" ")).isdisjoint(cards_in(hidden.values()))


def _vary_secrets(line: Line, step: Step, hidden: Sequence[Piles]) -> Iterator[Twin]:
    """Yield the twins that first differ at this step, each in one secret pile.

    `hidden` has the hidden cards at this step and each later one of the round. A card that a later
    action names must stay put.
    """
    if not hidden:
        return
    game, number, position = line.game, step.number, line.game.dump(step.position)
    named: set[str] = set()
    for action in line.actions[number:]:
        words = action.split(" ")
        if words[0] not in game.notation.chance_verbs:
            named.update(words)
    movable = {
        pile: [card for card in cards if card not in named] for pile, cards in hidden[0].items()
    }
    # Each secret is drawn from the one before it, as a hand is from a reserve.
    drawn_from = {key: source for source, key in pairwise(game.secrecy.secrets)}
    for pile, cards in movable.items():
        is_ordered = game.layout.is_ordered(pile, position)
        if is_ordered:
            # A card that comes into sight before the round ends must stay put too.
            unseen = [card for card in cards if all(card in each[pile] for each in hidden)]
            renamings = _reorderings(unseen)
        elif pile.key in drawn_from:
            renamings = _exchanges(game, cards, movable[pile._replace(key=drawn_from[pile.key])])
        else:
            renamings = _exchanges(game, cards, [])
        if step.position.seats > _SMALL_TABLE and pile.seat is not None:
            turns = range(pile.seat, pile.seat + _WAYS_AT_A_LARGE_TABLE)
            renamings = [renamings[turn % len(renamings)] for turn in turns]
        lines = (_rename_cards(line, number, renaming) for renaming in renamings)
        unique = {
            orjson.dumps((each.position, each.actions)): each for each in lines if each != line
        }
        yield from (Twin(each, pile, number, is_secret=True) for each in unique.values())
        if is_ordered:
            yield from _vary_top_card(line, number, pile, hidden)


def _vary_top_card(line: Line, number: int, pile: Field, hidden: Sequence[Piles]) -> Iterator[Twin]:
    """Yield a twin for each top card that comes into sight, with the bottom card in its place.

    The twin stops just before the card shows. Until then it is the secret most likely to leak.
    """
    for offset, (cards, later) in enumerate(pairwise(each[pile] for each in hidden)):
        if len(cards) > 1 and cards[0] not in later:
            top, bottom = cards[0], cards[-1]
            swapped = _rename_cards(line, number, {top: bottom, bottom: top})
            yield Twin(swapped.until(number + offset), pile, number, is_secret=True)


def _reorderings(cards: list[str]) -> list[Renaming]:
    """List the renamings that reverse these cards, rotate them, and put every second one first."""
    orders = cards[::-1], cards[1:] + cards[:1], cards[1::2] + cards[::2]
    return [dict(zip(cards, order, strict=True)) for order in orders]


def _exchanges(game: Game, cards: list[str], others: list[str]) -> list[Renaming]:
    """List renamings that exchange some of a pile's cards for the others.

    The pile becomes the first, last or middle cards of both together. That is done in deck order
    and in alphabetical order, so that any sum over the pile differs too.
    """
    renamings: list[Renaming] = []
    both = [*cards, *others]
    for pool in (sorted(both, key=game.reference.DECK.index), sorted(both)):
        for start in (0, len(others), len(others) // 2):
            chosen = pool[start : start + len(cards)]
            going = [card for card in cards if card not in chosen]
            coming = [card for card in chosen if card not in cards]
            renamings.append(dict(zip([*going, *coming], [*coming, *going], strict=True)))
    return renamings


def _vary_cards_in_sight(referee: Referee, line: Line, hidden: Piles) -> Iterator[Twin]:
    """Yield twins in which a pile in sight has its first, middle or last card exchanged.

    The cards take turns at each likeness. At a large table, the piles share out the three places.
    """
    game = line.game
    if line.position["to_move"] is None:
        return

    def why_unreachable(each: Line) -> str | None:
        """Name an invariant of real play that a line's position breaks, if there is one."""
        return game.generator.why_unreachable(game.load(each.position), referee.rulings)

    allowed = None, why_unreachable(line)
    first_secret = next(iter(game.secrecy.secrets), None)
    stock = {pile.seat: cards for pile, cards in hidden.items() if pile.key == first_secret}
    piles = _piles(game, line.position, game.secrecy.in_sight)
    for turn, pile in enumerate(filter(piles.get, piles)):
        cards, spare = piles[pile], stock.get(pile.seat, stock.get(None, []))
        chosen = list(dict.fromkeys([cards[0], cards[len(cards) // 2], cards[-1]]))
        changes = list(zip(chosen, islice(cycle(_LIKENESSES), turn, None), strict=False))
        if game.layout.players(line.position) > _SMALL_TABLE:
            changes = [changes[turn % len(changes)]]
        for card, likeness in changes:
            for other in sorted(spare, key=lambda each: _likeness(each, card) != likeness):
                swapped = _rename_cards(line, 0, {card: other, other: card})
                if not referee.flaws(swapped.position) and why_unreachable(swapped) in allowed:
                    yield Twin(swapped, pile, 0, is_secret=False)
                    break


@cache
def _likeness(one: str, other: str) -> tuple[bool, ...]:
    """Say for each half of two cards' names, the rank and the suit, whether they share it."""
    halves = (re.findall(r"\d+|\D", card) for card in (one, other))
    return tuple(ours == theirs for ours, theirs in zip(*halves, strict=False))


def cards_in_sight(game: Game, position: Json, seat: int) -> Piles:
    """Return the cards that a seat must be shown, by pile."""
    view = game.dump(game.secrecy.view(game.load(position), seat))
    piles = _piles(game, view, game.secrecy.in_sight)
    return {pile: sorted(set(cards) - {UNSEEN}) for pile, cards in piles.items()}


def _rename_cards(line: Line, step: int, renaming: Renaming) -> Line:
    """Return the line with cards renamed in this step's action, or in the position for step 0."""

    def rename(value: object) -> object:
        """Rename the cards in any part of a position."""
        if isinstance(value, list):
            if value and isinstance(value[0], str):
                return [renaming.get(card, card) for card in value]
            return [rename(part) for part in value]
        if isinstance(value, dict):
            return {key: rename(part) for key, part in value.items()}
        return renaming.get(value, value) if isinstance(value, str) else value

    if step == 0:
        return line._replace(position={key: rename(part) for key, part in line.position.items()})
    action = " ".join(renaming.get(word, word) for word in line.actions[step - 1].split(" "))
    return line._replace(actions=(*line.actions[: step - 1], action, *line.actions[step:]))
