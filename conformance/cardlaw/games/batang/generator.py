"""Batang positions near the ends of rounds and of the deck, rich in ties and in huge scores.

As in real play, the penny lies on the table whenever a Good or Evil card does. No line of play from
such a position ends a round without one.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import chain, islice, permutations
from random import Random

from cardlaw.games.chance import shuffled, some_out
from cardlaw_reference.batang import DECK, Position, Rulings, start
from cardlaw_reference.batang.cards import EVIL, GOOD, NEUTRAL, SUIT, VALUE
from cardlaw_reference.batang.position import ABACUS_SIZE, STASH_SIZE
from cardlaw_reference.batang.scoring import count
from cardlaw_reference.table import Card, Cards, seats_in

_TRIES_FOR_A_TIE = 120
_CARD_ADDING = {count(0, card): card for card in DECK if SUIT[card] != NEUTRAL}
"""The Good and Evil cards, by what each adds to a score."""

_Sizes = dict[int, int]
"""How many cards a pile has, for each seat that is still in."""


def compose(rng: Random, seat_counts: Sequence[int], rulings: Rulings) -> tuple[Position, int]:
    """Make up a position, most often late in a round, and say how many actions to play from it."""
    seats = max(rng.choices(seat_counts, k=rng.choice((1, 2))))
    out = () if rulings.match == "one_round" else some_out(rng, seats)
    still_in = seats_in(seats, out)
    starter = still_in[0] if rulings.starter == "lowest" else rng.choice(still_in)
    table, roll = start(seats)._replace(out=out, starter=starter), rng.random()
    if roll < 0.05:  # The round is yet to begin.
        return table._replace(deck=tuple(shuffled(rng, DECK))), rng.randint(2, 5)
    if roll < 0.06:  # The game is over.
        losers = rng.randint(1, seats - 1) if rulings.match == "one_round" else seats - 1
        return table._replace(phase="over", out=tuple(sorted(rng.sample(range(seats), losers)))), 2

    to_move = rng.choice(still_in)
    stashes = {seat: rng.choice((0, 1, 2, STASH_SIZE, STASH_SIZE)) for seat in still_in}
    if roll < 0.3:  # The round is at any stage.
        abacuses = {seat: rng.randint(0, ABACUS_SIZE) for seat in still_in}
        abacuses[to_move] = rng.randrange(ABACUS_SIZE)
    else:  # Only the mover's abacus has room.
        abacuses = dict.fromkeys(still_in, ABACUS_SIZE)
        abacuses[to_move] = rng.choice((3, 3, 3, 3, 2, 1))
    in_deck = 1
    if roll > (0.55 if len(still_in) > 3 else 0.8) and len(still_in) > 2:  # The deck runs low.
        may_fill = rulings.empty_deck == "fill" and len(still_in) > 3
        stashes = dict.fromkeys(still_in, STASH_SIZE)
        in_deck = 0 if may_fill and rng.random() < 0.45 else rng.choice((1, 1, 2))
        _trim(rng, in_deck, to_move, stashes, abacuses, from_abacus=rng.choice((0, 0.3, 0.7)))
    _trim(rng, in_deck, to_move, stashes, abacuses, from_abacus=0)
    return _deal(rng, table._replace(to_move=to_move), stashes, abacuses), rng.randint(1, 5)


def _trim(
    rng: Random, in_deck: int, to_move: int, stashes: _Sizes, abacuses: _Sizes, from_abacus: float
) -> None:
    """Lower the sizes of random piles, in place, until they leave `in_deck` cards in the deck.

    `from_abacus` is the chance that a card comes from an abacus. A seat that is to fill its abacus
    keeps a card in its stash.
    """
    seats = list(stashes)
    excess = sum(stashes.values()) + sum(abacuses.values()) + in_deck - len(DECK)
    while excess > 0:
        seat = rng.choice(seats)
        sizes = abacuses if rng.random() < from_abacus else stashes
        least = 1 if sizes is stashes and seat == to_move and not in_deck else 0
        if sizes[seat] > least:
            sizes[seat] -= 1
            excess -= 1


def _deal(rng: Random, table: Position, stashes: _Sizes, abacuses: _Sizes) -> Position:
    """Return the table with piles of these sizes, the rest in the deck, and the penny placed."""
    cards = shuffled(rng, DECK)
    if rng.random() < 0.15:  # The abacuses are rich in Neutral cards.
        cards.sort(key=lambda card: SUIT[card] != NEUTRAL and rng.random() < 0.8)
    has_deck = sum(stashes.values()) + sum(abacuses.values()) < len(DECK)
    laid = _choose_abacuses(rng, cards, abacuses, table.to_move if has_deck else None)
    used = set(chain(*laid.values()))
    top = [card for seat, pile in laid.items() for card in pile[abacuses[seat] :]]
    rest = (card for card in cards if card not in used)
    table = table._replace(
        phase="play" if has_deck else "fill",
        abacuses=tuple(laid.get(s, ())[: abacuses.get(s)] for s in range(table.seats)),
        stashes=tuple(tuple(islice(rest, stashes.get(s, 0))) for s in range(table.seats)),
    )
    bearers = [card for card in chain(*table.stashes, *table.abacuses) if SUIT[card] != NEUTRAL]
    return table._replace(deck=(*top, *rest), penny=rng.choice(bearers) if bearers else None)


def _choose_abacuses(
    rng: Random, cards: list[Card], sizes: _Sizes, drawer: int | None
) -> dict[int, Cards]:
    """Choose each seat's abacus from the cards, often so that scores tie, nearly tie or are huge.

    The abacus of `drawer` ends with the card that it is about to draw, which may end the round.
    """
    seats = list(sizes)
    tied = rng.choice((0, 0, 2, *[len(seats) - 1, len(seats)] * 2))
    sign, miss = rng.choice(((1, 0),) * 6 + ((-1, 0), (1, 1), (1, -1)))
    extreme = rng.choice((GOOD, EVIL)) if rng.random() < 0.15 else None
    rng.shuffle(seats)
    if drawer is None:
        # A seat that has yet to fill would not stay tied.
        seats.sort(key=lambda seat: sizes[seat] < ABACUS_SIZE)

    laid: dict[int, Cards] = {}
    for place, seat in enumerate(seats):
        size = sizes[seat] + 1 if seat == drawer else sizes[seat]
        if extreme:
            laid[seat] = _extreme_abacus(cards, size, extreme, 3 if place == 0 else 6 // len(seats))
        elif place == 0 and tied > 2:
            # Only a small score can be made by many seats from one deck.
            laid[seat] = _abacus_scoring(cards, size, rng.randrange(-6, 8, 2))
        elif 0 < place < tied:
            laid[seat] = _abacus_scoring(cards, size, sign * _score(laid[seats[0]]) + miss)
        else:
            laid[seat] = tuple(cards[:size])
        cards = [card for card in cards if card not in laid[seat]]
    return laid


def _abacus_scoring(cards: list[Card], size: int, target: int) -> Cards:
    """Return `size` of the cards that score the target, or the first if none are soon found."""
    if size:
        for begun in islice(permutations(cards[: size + 2], size - 1), _TRIES_FOR_A_TIE):
            last = _CARD_ADDING.get(target - _score(begun))
            if last in cards and last not in begun:
                return (*begun, last)
    return tuple(cards[:size])


def _extreme_abacus(cards: list[Card], size: int, suit: str, neutrals: int) -> Cards:
    """Return an abacus of high cards of the suit, multiplied by so many high Neutral cards."""
    high = sorted(cards, key=lambda card: VALUE[card] < 7)
    factors = [card for card in high if SUIT[card] == NEUTRAL][: min(neutrals, max(size - 1, 0))]
    terms = sorted((card for card in high if card not in factors), key=lambda c: SUIT[c] != suit)
    return (*terms[: size - len(factors)], *factors)


def _score(abacus: Cards) -> int:
    """Return what an abacus scores."""
    return reduce(count, abacus, 0)


def why_unreachable(position: Position, rulings: Rulings) -> str | None:
    """Return why no play leads to the position, if a seat can no longer complete its abacus."""
    for seat in position.still_in:
        if len(position.stashes[seat]) + len(position.deck) < position.room(seat):
            return f"seat {seat} has had too few turns to complete its abacus"
    return None


def near_miss(rng: Random, position: Position) -> str:
    """Make up an action that is nearly right: it has a wrong verb, or wrong or too many cards."""
    seat = position.to_move or 0
    own = shuffled(rng, position.stashes[seat])
    piles = (position.deck[:2], position.abacuses[seat], *position.stashes)
    stranger = rng.choice(rng.choice([pile for pile in piles if pile]))
    drawn = position.deck[0] if position.deck else stranger
    moved = own[: rng.randint(0, STASH_SIZE)]
    moved = rng.choice(([], moved, moved, own, [*moved[1:], stranger], moved[:1] * 2, [drawn]))
    verb = rng.choice(("stash", "abacus"))
    if rng.random() < (0.85 if position.phase == "fill" else 0.1):
        return " ".join(["fill", *moved])
    if rng.random() < 0.25 or not position.deck:
        return f"{verb} {rng.choice([stranger, *own[:1]])}"
    return " ".join([verb, drawn, *moved])
