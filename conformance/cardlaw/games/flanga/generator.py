"""Flanga positions in which rules meet that random play seldom brings together.

Each position leans on a few kinds of card and a few zones, so that long suits, several Jacks, equal
ranks and held zones are common. As in real play, no seat has more than seven cards in a battle.
"""

from collections.abc import Sequence
from itertools import chain
from random import Random

from cardlaw.games.chance import shuffled, some_out
from cardlaw_reference.flanga import DECK, ZONES, Position, Rulings, scores, start
from cardlaw_reference.flanga.cards import JACKS, KINGS, QUEENS, SUIT, SUITS, VALUE
from cardlaw_reference.flanga.position import HAND_SIZE
from cardlaw_reference.table import Card, Piles, put, seats_in

_FACES = JACKS | QUEENS | KINGS
_NUMBERS = frozenset(DECK) - _FACES
_OF_SUIT = [frozenset(card for card in _NUMBERS if SUIT[card] == suit) for suit in SUITS]
_OF_VALUE = [frozenset(card for card in DECK if VALUE[card] == value) for value in range(11)]


class _Pack:
    """A shuffled deck from which cards of a wanted kind can be picked."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.cards = shuffled(rng, DECK)

    def pick(self, kinds: Sequence[frozenset[Card]]) -> Card:
        """A card of one of these kinds, or any card if that kind has run out."""
        kind = kinds[int(self.rng.random() * len(kinds))]
        card = next(filter(kind.__contains__, self.cards), self.cards[0])
        self.cards.remove(card)
        return card

    def take(self, count: int) -> tuple[Card, ...]:
        taken, self.cards = self.cards[:count], self.cards[count:]
        return tuple(taken)


def compose(rng: Random, seat_counts: Sequence[int], rulings: Rulings) -> tuple[Position, int]:
    # A battle's rules show best with few seats, and the bids' with many.
    kind = rng.random()
    seats = min(rng.choices(seat_counts, k=rng.choice((1, 2, 3) if kind < 0.68 else (1, 1, 3))))
    table, pack = start(seats)._replace(out=some_out(rng, seats)), _Pack(rng)
    if kind < 0.68:
        return _battle(pack, table, rulings)
    if kind < 0.9:
        return _bidding(pack, table, rulings)
    if kind < 0.96:
        return _with_reserves(pack, table._replace(phase="shuffle"), HAND_SIZE), rng.randint(1, 3)
    if kind < 0.99:
        return start(seats), rng.randint(1, 3)
    out = tuple(sorted(rng.sample(range(seats), seats - 1)))
    return _with_reserves(pack, table._replace(phase="over", out=out), HAND_SIZE), 2


def _palette(rng: Random) -> list[frozenset[Card]]:
    """The kinds of card that a position is made of."""
    suit, other_suit = rng.sample(_OF_SUIT, 2)
    value, other_value = rng.choices(_OF_VALUE[1:], k=2)
    return rng.choice(
        (
            [_NUMBERS] * 5 + [_FACES],
            [_NUMBERS, _NUMBERS, JACKS],
            [_NUMBERS, JACKS],
            [suit],
            [value, other_value],
            [suit] * 6 + [JACKS],
            [suit | {jack for jack in JACKS if SUIT[jack] == SUIT[min(suit)]}],
            [suit, suit, other_suit, other_suit, JACKS],
            [suit, suit, _NUMBERS, JACKS, JACKS],
            [value, value, other_value, JACKS],
            [value, other_value, suit, _FACES],
            [*_OF_VALUE[1:4], JACKS],
        )
    )


def _bidding(pack: _Pack, table: Position, rulings: Rulings) -> tuple[Position, int]:
    rng, still_in = pack.rng, table.still_in
    value, other_value = rng.choices(_OF_VALUE[1:], k=2)
    kinds = rng.choice(
        (
            [_FACES],
            [_FACES],
            [_FACES, _OF_VALUE[1]],
            [value],
            [JACKS, KINGS],
            [KINGS, _NUMBERS],
            [KINGS, KINGS, JACKS, value, _OF_VALUE[1]],
            [_FACES, _NUMBERS],
            [value, value, other_value, _FACES],
            [_NUMBERS],
        )
    )
    if rulings.bid_effects == "in_order" and len(still_in) > 2 and rng.random() < 0.5:
        kinds = [_FACES]
    to_move = rng.choice((still_in[-1], still_in[-1], rng.choice(still_in)))
    size, hands, bids = rng.choice((2, 2, 2, 3, HAND_SIZE)), list(table.hands), list(table.bids)
    for seat in still_in:
        if seat < to_move:
            bids[seat] = pack.pick(kinds)
        else:
            hands[seat] = (pack.pick(kinds), pack.pick(kinds))
    for seat in still_in:
        hands[seat] += pack.take(size - len(hands[seat]) - (seat < to_move))
    table = table._replace(phase="bid", to_move=to_move, hands=tuple(hands), bids=tuple(bids))
    bidders = sum(seat >= to_move for seat in still_in)
    return _with_reserves(pack, table, 0), bidders + rng.choice((0, 0, 1, 3))


def _battle(pack: _Pack, table: Position, rulings: Rulings) -> tuple[Position, int]:
    rng, still_in = pack.rng, table.still_in
    first = rng.randrange(len(still_in))
    in_turn = still_in[first:] + still_in[:first]
    palette = _palette(rng)
    kinds = rng.choice((palette, palette, palette, [KINGS], [KINGS, _NUMBERS], [_FACES, _NUMBERS]))
    size = rng.choice((1, 1, 1, 1, 1, 2, 2, 3, rng.randint(4, 6)))
    with_more = rng.choice((1, rng.randint(1, len(in_turn)), 2))
    most, theme = rng.choice((1, 2, 4, HAND_SIZE, HAND_SIZE)), rng.random()
    open_to = {z: rng.sample(in_turn, rng.choice((0, 1, 1, 2, 2, len(in_turn)))) for z in ZONES}
    palettes = {seat: palette if rng.random() < 0.7 else _palette(rng) for seat in in_turn}
    if theme < 0.35:
        # Rivals hold neighbouring zones as the battle ends, so each may lose the one it holds.
        holder, *rivals = rng.sample(in_turn, len(in_turn))
        sides = rng.choice((["left"], ["right"], ["left", "right"]))
        open_to |= {side: [rng.choice(rivals)] for side in sides} | {"center": [holder]}
        size, with_more, most, kinds = 1, 1, max(most, 3), palette
        if rng.random() < 0.5:
            # Only a weak holder loses its zone under every reading of a flank's points.
            weak, low = rng.choice((holder, *open_to[sides[0]])), rng.choice(_OF_VALUE[1:4])
            palettes = {seat: [*_OF_VALUE[7:], rng.choice(palette)] for seat in in_turn}
            palettes[weak], most = (
                [low, low, low, _OF_VALUE[1], rng.choice((*palette, _FACES, _FACES))],
                3,
            )
    elif theme < 0.5:
        # One zone has all the cards that a seat or two can play.
        open_to = {rng.choice(ZONES): rng.sample(in_turn, rng.choice((1, 1, 2)))}
        size, most, kinds = 1, 4 * HAND_SIZE, palette
        if rng.random() < 0.2:
            # Two long suits meet as the battle ends, for the largest totals that there are.
            rivals, with_more = rng.sample(in_turn, 2), 1
            open_to = dict.fromkeys(open_to, rivals)
            for seat, suit in zip(rivals, rng.sample(_OF_SUIT, 2), strict=True):
                palettes[seat] = [suit.difference(*_OF_VALUE[:4])]
    elif theme < (0.66 if rulings.lone_king == "illegal" else 0.55):
        # The seat to move has Kings, and few targets or none.
        open_to = {rng.choice(ZONES): [rng.choice((in_turn[0], *in_turn[:2]))]}
        size, most = rng.randint(1, 3), 2
        kinds = rng.choice(([KINGS], [KINGS, JACKS], [KINGS, _FACES]))

    sizes = {seat: size - (place >= with_more) for place, seat in enumerate(in_turn)}
    counts = {
        seat: min(HAND_SIZE - sizes[seat], max(rng.randint(1, most), rng.randint(1, most)))
        for seat in rng.sample(in_turn, len(in_turn))
    }
    # Only some readings leave a Queen or a King face up, but the rest must meet one now and then.
    is_usual = rulings.bid_effects == "inert" or rulings.lone_king == "face_up"
    table = _laid(
        pack, table, open_to, counts, palettes, rng.random() < (0.7 if is_usual else 0.15)
    )
    hands = list(table.hands)
    for seat in in_turn:
        hands[seat] = tuple(pack.pick(kinds) for _ in range(sizes[seat]))
    table = table._replace(phase="play", to_move=in_turn[0], hands=tuple(hands))
    if rng.random() < 0.85:
        table = _with_causes(pack, table)
    if rng.random() < 0.3:
        table = _drawn_level(pack, table, rulings)
    left = sum(sizes.values())
    length = left + rng.choice((0, 0, 0, 0, 0, 1, 2)) if left <= 5 else rng.randint(2, 6)
    if left == 1 and rng.random() < 0.015:
        # What an engine fails to clear away shows only in the next battle.
        length = 2 + HAND_SIZE * len(still_in)
    return _with_reserves(pack, table, 0), length


def _laid(
    pack: _Pack,
    table: Position,
    open_to: dict[str, list[int]],
    counts: dict[int, int],
    palettes: dict[int, list[frozenset[Card]]],
    stay_up: bool,
) -> Position:
    """So many cards for each seat, in the zones that are open to it."""
    rng, buried = pack.rng, pack.rng.choice((0, 0, 0, 0.15, 0.4))
    up, down = ({zone: list(table.hands) for zone in ZONES} for _ in range(2))
    for seat, count in counts.items():
        zones = [zone for zone, seats in open_to.items() if seat in seats]
        for _ in range(count if zones else 0):
            card, zone, side = pack.pick(palettes[seat]), rng.choice(zones), up
            if rng.random() < buried or (not stay_up and (card in QUEENS or card in KINGS)):
                zone, side = rng.choice((zone, rng.choice(ZONES))), down
            side[zone][seat] += (card,)
    return table._replace(
        up={zone: tuple(up[zone]) for zone in ZONES},
        down={zone: tuple(down[zone]) for zone in ZONES},
    )


def _drawn_level(pack: _Pack, table: Position, rulings: Rulings) -> Position:
    """Gives seats that trail in a zone the card that ties it, or that misses by one."""
    rng = pack.rng
    zone, totals = rng.choice(list(scores(table, rulings).items()))
    piles, miss = table.up[zone], rng.choice((0, 0, 0, 1, -1))
    for seat in rng.sample(table.still_in, rng.choice((2, len(table.still_in)))):
        gap = max(totals) - totals[seat]
        in_battle = sum(len(side[z][seat]) for side in (table.up, table.down) for z in ZONES)
        if gap and 0 < gap + miss <= 10 and in_battle + len(table.hands[seat]) < HAND_SIZE:
            piles = put(piles, seat, (*piles[seat], pack.pick([_OF_VALUE[gap + miss]])))
    return table._replace(up={**table.up, zone: piles})


def _with_reserves(pack: _Pack, table: Position, least: int) -> Position:
    """Shares out the rest of the pack, often so that some seats are near defeat."""
    rng, still_in = pack.rng, seats_in(table.seats, table.out)
    reserves: Piles = tuple(
        pack.take(rng.choice((0, rng.randint(1, 6), 6)) if seat in table.out else least)
        for seat in range(table.seats)
    )
    order = rng.sample(still_in, len(still_in))
    poor = rng.choice((0, 1, len(order) - 1, rng.randrange(len(order)))) % len(order)
    for place, seat in enumerate(order):
        share = len(pack.cards) // (len(order) - place)
        size = rng.randint(0, max(HAND_SIZE - least, 1)) if place < poor else share
        reserves = put(reserves, seat, reserves[seat] + pack.take(size))
    return table._replace(reserves=reserves)


def oddity(position: Position, rulings: Rulings) -> str | None:
    for zone in ZONES:
        is_inert_bid = zone == "center" and rulings.bid_effects == "inert"
        for card in chain(*position.up[zone]):
            may_stay_up = is_inert_bid or (card in KINGS and rulings.lone_king == "face_up")
            if (card in QUEENS or card in KINGS) and not may_stay_up:
                return f"{card} lies face up in {zone}"
        if _lacks_a_cause(position, zone):
            return f"no Queen or King has turned the face-down cards in {zone}"
    return None


def _lacks_a_cause(position: Position, zone: str) -> bool:
    down = list(chain(*position.down[zone]))
    return QUEENS.isdisjoint(down) and len(down) > 2 * len(KINGS.intersection(down))


def _with_causes(pack: _Pack, table: Position) -> Position:
    """A Queen or a King joins, or replaces, a card that would lie face down for no reason."""
    for zone in ZONES:
        down = table.down[zone]
        if _lacks_a_cause(table, zone):
            seat = pack.rng.choice([seat for seat, pile in enumerate(down) if pile])
            laid = sum(len(side[z][seat]) for side in (table.up, table.down) for z in ZONES)
            kept = down[seat][laid + len(table.hands[seat]) >= HAND_SIZE :]
            pack.cards += down[seat][: len(down[seat]) - len(kept)]
            cause = pack.pick([QUEENS, KINGS] if sum(map(len, down)) == 1 else [QUEENS])
            table = table._replace(down={**table.down, zone: put(down, seat, (*kept, cause))})
    return table


def near_miss(rng: Random, position: Position) -> str:
    seat = position.to_move if position.to_move is not None else rng.randrange(position.seats)
    hand, zone = position.hands[seat] or position.reserves[seat] or DECK, rng.choice(ZONES)
    card = rng.choice(hand)
    stranger = _one_of(rng, (*position.hands, *position.reserves, *position.up[zone]))
    if position.phase == "bid" or (position.phase != "play" and rng.random() < 0.5):
        sealed = rng.choice([bid for bid in position.bids if bid] or [stranger])
        words = (stranger, stranger, sealed, f"{card} {rng.choice(hand)}", f"{card} {zone}")
        return rng.choice([f"play {card} {zone}", f"bid {card}", *(f"bid {w}" for w in words)])
    kings = [each for each in hand if each in KINGS]
    if kings and rng.random() < 0.8:
        king, elsewhere = rng.choice(kings), position.up[rng.choice(ZONES)]
        targets = (position.up[zone][seat : seat + 1], position.down[zone], elsewhere, ((king,),))
        target, second = _one_of(rng, rng.choice(targets)), _one_of(rng, position.up[zone])
        ending = rng.choice(("", "", *[f" {target}"] * 5, f" {stranger}", f" {second} {target}"))
        return f"play {king} {zone}{ending}"
    target = _one_of(rng, position.up[zone])
    wrong_card, with_target = f"play {stranger} {zone}", f"play {card} {zone} {target}"
    return rng.choice((*[wrong_card, with_target] * 3, f"bid {card}", f"play {card}"))


def _one_of(rng: Random, piles: Sequence[Sequence[Card]]) -> Card:
    """A card of one of these piles, often its first; any card if all are empty."""
    pile = rng.choice([pile for pile in piles if pile] or [DECK])
    return rng.choice((pile[0], rng.choice(pile)))
