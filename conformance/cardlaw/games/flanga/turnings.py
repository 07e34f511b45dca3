"""Finds which cards may lie face down on a table whose order of play is not known.

Each zone is taken by itself, in every order of its cards that the rules allow.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, product
from math import prod
from typing import NamedTuple

from cardlaw.games.words import NoVerdict
from cardlaw_reference.flanga import ZONES, Position, Rulings
from cardlaw_reference.flanga.bidding import bid_effects, strongest_first
from cardlaw_reference.flanga.cards import KINGS, QUEENS

TURNERS = QUEENS | KINGS
"""The cards that turn others face down."""
ADVICE = "Put the cards that lie face down in brackets, or give the `moves:` in order."
_MOST_WAYS = 2**13
"""How many ways are tried. A Queen among all 14 cards of two seats makes this many."""

_Cards = frozenset[str]


class _Stage(NamedTuple):
    """A zone part of the way through a battle."""

    laid: _Cards
    down: _Cards


def ways(position: Position, rulings: Rulings) -> list[Position]:
    """List each way in which the Queens and Kings on a table may have turned cards face down.

    If the table shows face-down cards already, and play can leave them so, that is the only way.
    Raises `NoVerdict` if no play leads to the table, or if there are too many ways to try.
    """
    shows_faces_down = any(any(position.down[zone]) for zone in ZONES)
    by_zone = []
    for zone in ZONES:
        given = frozenset(sum(position.down[zone], ()))
        found = _turnings(position, zone, rulings)
        if not found:
            named = " ".join(sum(position.down[zone], ()))
            why = f"no Queen or King could have turned just {named} face down in {zone}"
            raise NoVerdict(f"This table cannot arise: {why}.")
        if shows_faces_down and given in found:
            found = {given}
        by_zone.append(sorted(found, key=lambda cards: (len(cards), sorted(cards))))
    _check_count(prod(map(len, by_zone)))
    return [_turned(position, frozenset().union(*each)) for each in product(*by_zone)]


def _turnings(position: Position, zone: str, rulings: Rulings) -> set[_Cards]:
    """Return each set of cards that may end face down in a zone, with all that are so already."""
    up, down = position.up[zone], position.down[zone]
    piles = [up[seat] + down[seat] for seat in position.still_in]
    owners = {card: seat for seat, pile in enumerate(piles) for card in pile}
    cards, given = frozenset(owners), frozenset(sum(down, ()))
    if cards.isdisjoint(TURNERS):
        return set() if given else {given}

    stages = {_Stage(frozenset(), frozenset())}
    if zone == "center" and all(piles):
        stages = {_after_bids(bids, rulings) for bids in product(*piles)}
    stages = _gathered(after for each in stages for after in _after_queens(each, cards, given))
    for _ in cards & KINGS:
        stages = _gathered(
            after for each in stages for after in _after_a_king(each, owners, given, rulings)
        )
    may_turn = given if TURNERS.isdisjoint(cards - given) else cards
    return {stage.down for stage in stages if given <= stage.down <= may_turn}


def _after_bids(bids: Iterable[str], rulings: Rulings) -> _Stage:
    """Return the center as these bids leave it."""
    ranked = strongest_first(list(bids), rulings)
    return _Stage(frozenset(ranked), frozenset(bid_effects(ranked, rulings)[0]))


def _after_queens(stage: _Stage, cards: _Cards, given: _Cards) -> Iterator[_Stage]:
    """Yield each way in which the last Queen may leave a zone, or the stage if none is to come.

    She turns those of its `cards` that came before her, as those `given` as face down may have.
    If she is among those herself, no other came before her.
    """
    queens = (cards - stage.laid) & QUEENS
    if not queens:
        yield stage
        return
    certain = stage.laid | queens | given
    for early in _subsets(() if queens <= given else cards - certain):
        yield _Stage(certain.union(early), certain.union(early))


def _after_a_king(
    stage: _Stage, owners: Mapping[str, int], given: _Cards, rulings: Rulings
) -> Iterator[_Stage]:
    """Yield each way in which one more King may leave a zone, or the stage if none is to come.

    His target may be laid just before him. If he is `given` as face down, so is his target.
    """
    kings = (owners.keys() - stage.laid) & KINGS
    if not kings:
        yield stage
    for king in kings:
        rivals = {card for card in owners if owners[card] != owners[king]} - stage.down - kings
        for target in rivals & given if king in given else rivals:
            yield _Stage(stage.laid | {king, target}, stage.down | {king, target})
        if stage.laid.isdisjoint(rivals) or rulings.king_declines == "freely":
            turned = set() if rulings.lone_king == "face_up" else {king}
            yield _Stage(stage.laid | {king}, stage.down | turned)


def _subsets(cards: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """Yield every choice among these cards, from none to all."""
    listed = sorted(cards)
    for size in range(len(listed) + 1):
        yield from combinations(listed, size)


def _gathered(stages: Iterable[_Stage]) -> set[_Stage]:
    """Return the distinct stages, or raise `NoVerdict` as soon as there are too many."""
    found = set()
    for stage in stages:
        found.add(stage)
        _check_count(len(found))
    return found


def _check_count(count: int) -> None:
    """Raise `NoVerdict` if this is more ways than are tried."""
    if count > _MOST_WAYS:
        raise NoVerdict(f"The Queens and Kings may have acted in too many ways to list. {ADVICE}")


def _turned(position: Position, cards: _Cards) -> Position:
    """Return the position with these cards face down, if they are not already."""
    up, down = {}, {}
    for zone in ZONES:
        piles = list(zip(position.up[zone], position.down[zone], strict=True))
        up[zone] = tuple(tuple(c for c in shown if c not in cards) for shown, _ in piles)
        down[zone] = tuple(under + tuple(c for c in shown if c in cards) for shown, under in piles)
    return position._replace(up=up, down=down)
