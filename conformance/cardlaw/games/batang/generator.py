"""Batang positions near the ends of rounds and of the deck, rich in ties and in huge scores.

Each keeps the invariants of real play, which the specification lists in batang/real-play.md.
"""

from collections import Counter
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
_MOST_DRAWS = ABACUS_SIZE + STASH_SIZE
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

    in_turn = sorted(still_in, key=lambda seat: seat < starter)
    runs_low = roll > (0.55 if len(still_in) > 3 else 0.8) and len(still_in) > 2
    turns = _plan_turns(rng, in_turn, runs_low)
    if runs_low:
        may_fill = rulings.empty_deck == "fill" and len(turns) > len(DECK)
        taken = len(DECK) - (0 if may_fill and rng.random() < 0.45 else rng.choice((1, 1, 2)))
    elif roll < 0.3:  # The round is at any stage.
        taken = rng.randrange(len(turns))
    else:  # The round is about to end.
        taken = len(turns) - rng.choice((1, 1, 1, 1, 1, 2))

    drawn, waiting = Counter(turns[:taken]), list(dict.fromkeys(turns[taken:]))
    if taken == len(DECK):  # Some seats may have filled already.
        waiting = waiting[rng.choice((0, rng.randrange(len(waiting)), -1)) :]
    abacuses = dict.fromkeys(still_in, ABACUS_SIZE)
    for seat in waiting:
        least, most = max(drawn[seat] - STASH_SIZE, 0), min(drawn[seat], ABACUS_SIZE - 1)
        abacuses[seat] = rng.choice((least, most, rng.randint(least, most)))
        if len(waiting) == 1 and rng.random() < 0.5:  # The next card may end the round.
            abacuses[seat] = most
    stashes = {seat: drawn[seat] - abacuses[seat] for seat in still_in}
    return _deal(rng, table._replace(to_move=waiting[0]), stashes, abacuses), rng.randint(1, 5)


def _plan_turns(rng: Random, in_turn: Sequence[int], runs_low: bool) -> list[int]:
    """List the seat that takes each turn of a round, if the deck were to last.

    There are at least as many turns as cards if `runs_low`, and otherwise at most as many.
    """
    draws = {seat: rng.randint(ABACUS_SIZE, _MOST_DRAWS) for seat in in_turn}
    if runs_low:
        wanted = min(len(DECK) + rng.randrange(2 * len(in_turn)), _MOST_DRAWS * len(in_turn))
        while sum(draws.values()) < wanted:
            draws[rng.choice([seat for seat in in_turn if draws[seat] < _MOST_DRAWS])] += 1
    else:
        while sum(draws.values()) > len(DECK):
            draws[rng.choice([seat for seat in in_turn if draws[seat] > ABACUS_SIZE])] -= 1
    return [seat for lap in range(_MOST_DRAWS) for seat in in_turn if lap < draws[seat]]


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
    """Name an invariant of real play that the position breaks, if there is one."""
    laid = chain(*position.stashes, *position.abacuses)
    if position.penny is None and any(SUIT[card] != NEUTRAL for card in laid):
        return "a Good or Evil card has been drawn, and there is no penny"
    if position.to_move is None:
        return None
    # Once the deck is empty, `to_move` no longer says where the drawing stopped.
    next_drawers = [position.to_move] if position.deck else position.still_in
    if not any(_has_drawn_in_turn(position, seat) for seat in next_drawers):
        return "the seats cannot have drawn these numbers of cards in turn"
    return None


def head_starts(seats: int, starter: int, next_drawer: int) -> list[int]:
    """List by seat how many more turns it has had than the next to draw, unless it is done."""
    place = (next_drawer - starter) % seats
    return [1 if (seat - starter) % seats < place else 0 for seat in range(seats)]


def _has_drawn_in_turn(position: Position, next_drawer: int) -> bool:
    """Say whether each seat has a card for every turn that came to it until it was done."""
    ahead = head_starts(position.seats, position.starter, next_drawer)
    laps = {
        seat: len(position.stashes[seat]) + len(position.abacuses[seat]) - ahead[seat]
        for seat in position.still_in
    }
    return all(laps[seat] == max(laps.values()) for seat in laps if position.room(seat))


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
