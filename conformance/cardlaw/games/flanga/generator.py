"""Flanga positions in which rules meet that random play seldom brings together.

Each position leans on a few kinds of card and a few zones, so that long suits, several Jacks, equal
ranks and held zones are common. Nearly all keep the invariants of real play, which the
specification lists in flanga/real-play.md.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

from cardlaw.games.chance import shuffled, some_out
from cardlaw_reference.flanga import DECK, ZONES, Position, Rulings, scores, start
from cardlaw_reference.flanga.cards import JACKS, KINGS, QUEENS, SUIT, SUITS, VALUE
from cardlaw_reference.flanga.position import HAND_SIZE
from cardlaw_reference.table import Card, Piles, put

_FACES = JACKS | QUEENS | KINGS
_NUMBERS = frozenset(DECK) - _FACES
_OF_SUIT = [frozenset(card for card in _NUMBERS if SUIT[card] == suit) for suit in SUITS]
_OF_VALUE = [frozenset(card for card in DECK if VALUE[card] == value) for value in range(11)]

_Palette = Sequence[frozenset[Card]]
"""The kinds of card to pick from. A kind that is listed twice is picked twice as often."""


class _Pack:
    """A shuffled deck from which cards of a wanted kind can be picked."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.cards = shuffled(rng, DECK)

    def pick(self, kinds: _Palette) -> Card:
        """Take a card of one of these kinds, or any card if the kind chosen has run out."""
        kind = kinds[int(self.rng.random() * len(kinds))]
        card = next(filter(kind.__contains__, self.cards), self.cards[0])
        self.cards.remove(card)
        return card

    def take(self, count: int) -> tuple[Card, ...]:
        """Take so many cards from the top."""
        taken, self.cards = self.cards[:count], self.cards[count:]
        return tuple(taken)


def compose(rng: Random, seat_counts: Sequence[int], rulings: Rulings) -> tuple[Position, int]:
    """Make up a position in any phase, and say how many actions to play from it."""
    roll = rng.random()
    # A battle's rules show best with few seats, and the bids' with many.
    seats = min(rng.choices(seat_counts, k=rng.choice((1, 2, 3) if roll < 0.68 else (1, 1, 3))))
    table, pack = start(seats)._replace(out=some_out(rng, seats)), _Pack(rng)
    if roll < 0.68:
        return _compose_battle(pack, table, rulings)
    if roll < 0.9:
        return _compose_bidding(pack, table, rulings)
    if roll < 0.96:
        return _deal_reserves(pack, table._replace(phase="shuffle"), HAND_SIZE), rng.randint(1, 3)
    if roll < 0.99:
        return start(seats), rng.randint(1, 3)
    out = tuple(sorted(rng.sample(range(seats), seats - 1)))
    return _deal_reserves(pack, table._replace(phase="over", out=out), HAND_SIZE), 2


def _choose_palette(rng: Random) -> _Palette:
    """Choose the kinds of card that a battle is made of."""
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


def _compose_bidding(pack: _Pack, table: Position, rulings: Rulings) -> tuple[Position, int]:
    """Make up a position in the bidding, rich in faces and ties, and say how long to play."""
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
        wanted = size - 1 if bids[seat] else size
        hands[seat] += pack.take(wanted - len(hands[seat]))
    table = table._replace(phase="bid", to_move=to_move, hands=tuple(hands), bids=tuple(bids))
    bidders = len(still_in) - still_in.index(to_move)
    return _deal_reserves(pack, table, 0), bidders + rng.choice((0, 0, 1, 3))


@dataclass
class _BattlePlan:
    """The shape of a battle under way, before its cards are picked."""

    in_turn: Sequence[int]
    """The seats that are still in, from the one to move."""
    palette: _Palette
    """The kinds of card that most seats have laid."""
    hand_palette: _Palette
    hand_size: int
    full_hands: int
    """How many seats, from the one to move, hold `hand_size` cards. The others hold one fewer."""
    most_laid: int
    """The most cards that a seat has laid."""
    open_to: dict[str, list[int]]
    """By zone, the seats that have laid cards there."""
    palettes: dict[int, _Palette]
    """By seat, the kinds of card that it has laid."""


def _plan_battle(rng: Random, still_in: Sequence[int], rulings: Rulings) -> _BattlePlan:
    """Choose the shape of a battle at random, and in about half of them give it a theme."""
    first = rng.randrange(len(still_in))
    in_turn = [*still_in[first:], *still_in[:first]]
    palette = _choose_palette(rng)
    held = rng.choice((palette, palette, palette, [KINGS], [KINGS, _NUMBERS], [_FACES, _NUMBERS]))
    hand_size = rng.choice((1, 1, 1, 1, 1, 2, 2, 3, rng.randint(4, 6)))
    full_hands = rng.choice((1, rng.randint(1, len(in_turn)), 2))
    most_laid, roll = rng.choice((1, 2, 4, HAND_SIZE, HAND_SIZE)), rng.random()
    open_to = {z: rng.sample(in_turn, rng.choice((0, 1, 1, 2, 2, len(in_turn)))) for z in ZONES}
    palettes = {seat: palette if rng.random() < 0.7 else _choose_palette(rng) for seat in in_turn}
    plan = _BattlePlan(in_turn, palette, held, hand_size, full_hands, most_laid, open_to, palettes)
    if roll < 0.35:
        _plan_flanks(rng, plan)
    elif roll < 0.5:
        _plan_one_zone(rng, plan)
    elif roll < (0.66 if rulings.lone_king == "illegal" else 0.55):
        _plan_lone_kings(rng, plan)
    return plan


def _plan_flanks(rng: Random, plan: _BattlePlan) -> None:
    """Have rivals hold neighbouring zones as the battle ends, so each may lose the one it holds."""
    holder, *rivals = rng.sample(plan.in_turn, len(plan.in_turn))
    sides = rng.choice((["left"], ["right"], ["left", "right"]))
    plan.open_to |= {side: [rng.choice(rivals)] for side in sides} | {"center": [holder]}
    plan.hand_size, plan.full_hands, plan.hand_palette = 1, 1, plan.palette
    plan.most_laid = max(plan.most_laid, 3)
    if rng.random() < 0.5:
        # Only a weak holder loses its zone under every reading of a flank's points.
        weak, low = rng.choice((holder, *plan.open_to[sides[0]])), rng.choice(_OF_VALUE[1:4])
        plan.palettes = {seat: [*_OF_VALUE[7:], rng.choice(plan.palette)] for seat in plan.in_turn}
        extra = rng.choice((*plan.palette, _FACES, _FACES))
        plan.palettes[weak], plan.most_laid = [low, low, low, _OF_VALUE[1], extra], 3


def _plan_one_zone(rng: Random, plan: _BattlePlan) -> None:
    """Have one zone hold all the cards that a seat or two can play."""
    zone = rng.choice(ZONES)
    plan.open_to = {zone: rng.sample(plan.in_turn, rng.choice((1, 1, 2)))}
    plan.hand_size, plan.most_laid, plan.hand_palette = 1, 4 * HAND_SIZE, plan.palette
    if rng.random() < 0.2:
        # Two long suits meet as the battle ends, for the largest totals that there are.
        plan.open_to[zone], plan.full_hands = rng.sample(plan.in_turn, 2), 1
        for seat, suit in zip(plan.open_to[zone], rng.sample(_OF_SUIT, 2), strict=True):
            plan.palettes[seat] = [suit.difference(*_OF_VALUE[:4])]


def _plan_lone_kings(rng: Random, plan: _BattlePlan) -> None:
    """Give the seat to move Kings, and few targets or none."""
    plan.open_to = {rng.choice(ZONES): [rng.choice((plan.in_turn[0], *plan.in_turn[:2]))]}
    plan.hand_size, plan.most_laid = rng.randint(1, 3), 2
    plan.hand_palette = rng.choice(([KINGS], [KINGS, JACKS], [KINGS, _FACES]))


def _compose_battle(pack: _Pack, table: Position, rulings: Rulings) -> tuple[Position, int]:
    """Make up a battle under way, most often near its end, and say how many actions to play."""
    rng = pack.rng
    plan = _plan_battle(rng, table.still_in, rulings)
    sizes = dict.fromkeys(plan.in_turn, plan.hand_size)
    for seat in plan.in_turn[plan.full_hands :]:
        sizes[seat] -= 1
    counts = {}
    for seat in rng.sample(plan.in_turn, len(plan.in_turn)):
        wanted = max(rng.randint(1, plan.most_laid), rng.randint(1, plan.most_laid))
        counts[seat] = min(wanted, HAND_SIZE - sizes[seat])
    table = _lay_cards(pack, table, plan, counts, rulings)
    hands = list(table.hands)
    for seat, size in sizes.items():
        hands[seat] = tuple(pack.pick(plan.hand_palette) for _ in range(size))
    table = table._replace(phase="play", to_move=plan.in_turn[0], hands=tuple(hands))
    if rng.random() < 0.3:
        table = _level_a_zone(pack, table, rulings)
    table = _explain_face_down_cards(pack, _with_bids_in_center(table))
    left = sum(sizes.values())
    length = left + rng.choice((0, 0, 0, 0, 0, 1, 2)) if left <= 5 else rng.randint(2, 6)
    if left == 1 and rng.random() < 0.015:
        # What an engine fails to clear away shows only in the next battle.
        length = 2 + HAND_SIZE * len(plan.in_turn)
    return _deal_reserves(pack, table, 0), length


def _lay_cards(
    pack: _Pack, table: Position, plan: _BattlePlan, counts: dict[int, int], rulings: Rulings
) -> Position:
    """Lay so many cards for each seat, in the zones that are open to it.

    Some go face down at random, and so does each Queen or King that the rulings do not leave up.
    """
    rng, buried = pack.rng, pack.rng.choice((0, 0, 0, 0.15, 0.4))
    up = {zone: list(table.up[zone]) for zone in ZONES}
    down = {zone: list(table.down[zone]) for zone in ZONES}
    for seat, count in counts.items():
        zones = [zone for zone, seats in plan.open_to.items() if seat in seats]
        if not zones:
            continue
        has_inert_bid = rulings.bid_effects == "inert" and "center" in zones and rng.random() < 0.3
        for place in range(count):
            if has_inert_bid and place == 0:
                card, zone = pack.pick([QUEENS, KINGS]), "center"
            else:
                card, zone = pack.pick(plan.palettes[seat]), rng.choice(zones)
            if rng.random() < buried or not _may_lie_up((*up[zone][seat], card), zone, rulings):
                down[rng.choice((zone, rng.choice(ZONES)))][seat] += (card,)
            else:
                up[zone][seat] += (card,)
    return table._replace(
        up={zone: tuple(up[zone]) for zone in ZONES},
        down={zone: tuple(down[zone]) for zone in ZONES},
    )


def _outside_center(table: Position, seat: int) -> int:
    """Count a seat's cards in its hand and in the two side zones."""
    sides = (cards[zone][seat] for cards in (table.up, table.down) for zone in ("left", "right"))
    return len(table.hands[seat]) + sum(map(len, sides))


def _in_battle(table: Position, seat: int) -> int:
    """Count a seat's cards in its hand and in all the zones."""
    in_center = table.up["center"][seat] + table.down["center"][seat]
    return _outside_center(table, seat) + len(in_center)


def _with_bids_in_center(table: Position) -> Position:
    """Move a card to the center for each seat that has all its seven elsewhere, as its bid."""
    up, down = dict(table.up), dict(table.down)
    for seat in table.still_in:
        if _outside_center(table, seat) == HAND_SIZE:
            cards, zone = next((each, z) for each in (down, up) for z in ZONES if each[z][seat])
            pile = cards[zone][seat]
            cards[zone] = put(cards[zone], seat, pile[1:])
            cards["center"] = put(cards["center"], seat, pile[:1])
    return table._replace(up=up, down=down)


def _level_a_zone(pack: _Pack, table: Position, rulings: Rulings) -> Position:
    """Give seats that trail in one zone a card that brings their total level, or within 1."""
    rng = pack.rng
    zone, totals = rng.choice(list(scores(table, rulings).items()))
    piles, miss = table.up[zone], rng.choice((0, 0, 0, 1, -1))
    for seat in rng.sample(table.still_in, rng.choice((2, len(table.still_in)))):
        gap = max(totals) - totals[seat]
        if gap and 0 < gap + miss <= 10 and _in_battle(table, seat) < HAND_SIZE:
            piles = put(piles, seat, (*piles[seat], pack.pick([_OF_VALUE[gap + miss]])))
    return table._replace(up={**table.up, zone: piles})


def _deal_reserves(pack: _Pack, table: Position, least: int) -> Position:
    """Share out the rest of the pack as reserves, often so that some seats are near defeat.

    Each seat that is still in gets `least` cards or more.
    """
    rng, still_in = pack.rng, table.still_in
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


def why_unreachable(position: Position, rulings: Rulings) -> str | None:
    """Name an invariant of real play that the position breaks, if there is one."""
    if position.phase != "play":
        return None
    for seat in position.still_in:
        if _in_battle(position, seat) > HAND_SIZE:
            return f"seat {seat} has more than {HAND_SIZE} cards in the battle"
        if _outside_center(position, seat) == HAND_SIZE:
            return f"none of the {HAND_SIZE} cards of seat {seat} lies in center, as its bid would"
    for zone in ZONES:
        if not all(_may_lie_up(pile, zone, rulings) for pile in position.up[zone]):
            return f"a Queen or King lies face up in {zone}"
        if _lacks_a_cause(position, zone):
            return f"no Queen or King has turned the face-down cards in {zone}"
    return None


def _may_lie_up(pile: Sequence[Card], zone: str, rulings: Rulings) -> bool:
    """Say whether play can leave one seat with these cards face up in a zone."""
    as_bids = [c for c in pile if c in QUEENS or (c in KINGS and rulings.lone_king != "face_up")]
    if not as_bids:
        return True
    return len(as_bids) == 1 and zone == "center" and rulings.bid_effects == "inert"


def _lacks_a_cause(position: Position, zone: str) -> bool:
    """Say whether a zone has more face-down cards than its Queens and Kings can have turned."""
    down = list(chain(*position.down[zone]))
    return QUEENS.isdisjoint(down) and len(down) > 2 * len(KINGS.intersection(down))


def _explain_face_down_cards(pack: _Pack, table: Position) -> Position:
    """Add a Queen or a King to each zone whose cards would lie face down for no reason.

    It replaces one of those cards if the seat has no room for another.
    """
    for zone in ZONES:
        down = table.down[zone]
        if _lacks_a_cause(table, zone):
            seat = pack.rng.choice([seat for seat, pile in enumerate(down) if pile])
            kept = down[seat]
            if _in_battle(table, seat) == HAND_SIZE or (
                zone != "center" and _outside_center(table, seat) == HAND_SIZE - 1
            ):
                pack.cards.append(kept[0])
                kept = kept[1:]
            cause = pack.pick([QUEENS, KINGS] if sum(map(len, down)) == 1 else [QUEENS])
            table = table._replace(down={**table.down, zone: put(down, seat, (*kept, cause))})
    return table


def near_miss(rng: Random, position: Position) -> str:
    """Make up a bid or a play that is nearly right: it has a wrong verb, card or target."""
    seat = position.to_move if position.to_move is not None else rng.randrange(position.seats)
    hand, zone = position.hands[seat] or position.reserves[seat] or DECK, rng.choice(ZONES)
    card = rng.choice(hand)
    stranger = _card_from(rng, (*position.hands, *position.reserves, *position.up[zone]))
    if position.phase == "bid" or (position.phase != "play" and rng.random() < 0.5):
        sealed = rng.choice([bid for bid in position.bids if bid] or [stranger])
        words = (stranger, stranger, sealed, f"{card} {rng.choice(hand)}", f"{card} {zone}")
        return rng.choice([f"play {card} {zone}", f"bid {card}", *(f"bid {w}" for w in words)])
    kings = [each for each in hand if each in KINGS]
    if kings and rng.random() < 0.8:
        king, elsewhere = rng.choice(kings), position.up[rng.choice(ZONES)]
        targets = (position.up[zone][seat : seat + 1], position.down[zone], elsewhere, ((king,),))
        target, second = _card_from(rng, rng.choice(targets)), _card_from(rng, position.up[zone])
        ending = rng.choice(("", "", *[f" {target}"] * 5, f" {stranger}", f" {second} {target}"))
        return f"play {king} {zone}{ending}"
    target = _card_from(rng, position.up[zone])
    wrong_card, with_target = f"play {stranger} {zone}", f"play {card} {zone} {target}"
    return rng.choice((*[wrong_card, with_target] * 3, f"bid {card}", f"play {card}"))


def _card_from(rng: Random, piles: Sequence[Sequence[Card]]) -> Card:
    """Choose a card of one of these piles, often its first, or any card if all are empty."""
    pile = rng.choice([pile for pile in piles if pile] or [DECK])
    return rng.choice((pile[0], rng.choice(pile)))
