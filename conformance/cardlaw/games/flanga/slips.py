"""The slips in Flanga that the terms of the arithmetic do not point to by themselves."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import permutations, product

from cardlaw.games.slips import Slip, by_place, slips_between
from cardlaw_reference import Event
from cardlaw_reference.bounds import Place
from cardlaw_reference.flanga import ZONES, Position, Rulings, reckoning, scores
from cardlaw_reference.flanga.cards import JACKS, RANK, SUIT, VALUE, numbers
from cardlaw_reference.flanga.position import NEIGHBOURS
from cardlaw_reference.flanga.totals import totals
from cardlaw_reference.table import Card

_TURNING = ("bid-effects", "queen", "king", "lone-king")
_FACE_VALUES = {"J": 11, "Q": 12, "K": 13}
_Group = tuple[str, str, Collection[Card]]
"""A rule, words for some cards that it might treat wrongly, and those cards."""


def slips(
    key: str, table: Position, action: str, events: Sequence[Event], rulings: Rulings
) -> Iterator[Slip]:
    """Yield the slips that could put this key wrong at a table, after the battle's events."""
    if key == "scores":
        terms = reckoning(table, rulings)
        yield from _in_turning(table, events, terms, rulings)
        yield from _in_cards(table)
        yield from _in_flanks(table, terms)
        yield from _in_further_flanks(table, terms)
    elif key == "reserves":
        yield from _in_loot(table, events)
    elif key == "phase":
        yield from _in_ending(table)
    elif key == "to_move":
        strongest = {event.cards[0] for event in events if event.rule == "lead"}
        if action.startswith("bid") and strongest.intersection(sum(table.down["center"], ())):
            yield Slip("bid-effects", "where the strongest bid has turned face down")
    elif key == "rejected":
        for event in events:
            if event.rule in _TURNING and {*action.split(" ")[3:]} & {*event.cards}:
                yield Slip(event.rule, f"where `{event.rule}` has turned the target face down")


def _in_turning(
    table: Position, events: Sequence[Event], terms: list[Event], rulings: Rulings
) -> Iterator[Slip]:
    """Yield the slips in which cards lie face up and which face down."""
    due = by_place(totals(terms, table.seats))
    turnings = [event for event in events if event.rule in _TURNING]

    @cache
    def totals_with(zone: str, turned: frozenset[Card]) -> dict[Place, int]:
        """Return the totals with these cards of a zone the other way up."""
        piles = list(zip(table.up[zone], table.down[zone], strict=True))
        up = tuple(tuple(c for c in a + b if (c in a) != (c in turned)) for a, b in piles)
        down = tuple(tuple(c for c in a + b if (c in b) != (c in turned)) for a, b in piles)
        other = table._replace(up={**table.up, zone: up}, down={**table.down, zone: down})
        return by_place(scores(other, rulings))

    for zone in ZONES:
        in_zone = [event for event in turnings if event.zone == zone]
        for groups, fate in (
            (_left_up(table, zone, in_zone), "stayed face up"),
            (_not_counted(table, zone, events), "did not count"),
        ):
            for rule, which, cards in groups:
                if cards:
                    instead = totals_with(zone, frozenset(cards))
                    yield from slips_between(rule, f"as if {which} {fate}", due, instead)
    yield Slip("bid", "where the bids lie", "center")
    for rule, _, seat, place, _, _ in turnings:
        yield Slip(rule, f"where `{rule}` has been at work")
        yield Slip(rule, f"where `{rule}` has been at work in the zone", place)
        yield Slip(rule, f"where `{rule}` has been at work for the seat", place, seat)


def _not_counted(table: Position, zone: str, events: Sequence[Event]) -> Iterator[_Group]:
    """Yield the groups of a zone's face-up cards that a rule might have kept from counting."""
    up = {*sum(table.up[zone], ())}
    bids = {card for event in events if event.rule == "lead" for card in event.cards} & up
    yield "bid", "the bids", bids
    yield "bid-effects", "a Jack that was bid", bids & JACKS
    for event in (each for each in events if each.zone == zone):
        if event.rule == "bid-effects":
            yield event.rule, "the bids beside a Queen or a King", bids
        elif event.rule == "queen":
            yield event.rule, "the cards played after a Queen", up


def _left_up(table: Position, zone: str, turnings: Sequence[Event]) -> Iterator[_Group]:
    """Yield the groups of a zone's face-down cards that a rule might have left face up."""
    down = sum(table.down[zone], ())
    yield "face-down", "every card", down
    yield "face-down", "every Jack", JACKS.intersection(down)
    for event in reversed(turnings):
        rule = event.rule
        cards = {card for each in turnings if each.rule == rule for card in each.cards}
        own = cards.intersection(table.down[zone][event.seat or 0])
        yield rule, f"the cards that `{rule}` turns", cards
        yield rule, f"the seat's own cards under `{rule}`", own
        yield rule, f"the other seats' cards under `{rule}`", cards - own
        yield rule, f"the Jacks that `{rule}` turns", cards & JACKS
        yield rule, f"the Queens and Kings that `{rule}` turns", cards - JACKS - {*numbers(down)}
        if rule == "queen":
            break  # She would have turned down whatever an earlier card had left up.
        for card in event.cards:
            yield rule, f"a card that `{rule}` turns", [card]


def _in_cards(table: Position) -> Iterator[Slip]:
    """Yield the slips in what a seat's cards in a zone are worth, and in which count twice."""
    for zone, seat in product(ZONES, table.still_in):
        pile = table.up[zone][seat]
        cards = numbers(pile)
        values = [VALUE[card] for card in cards]
        if len(cards) > 1:
            yield Slip("suit-doubling", "as if one more card counted twice", zone, seat, values)
        for rule, other, others in (
            ("suit-doubling", "a face", [card for card in pile if card not in cards]),
            ("face-down", "a face-down card", numbers(table.down[zone][seat])),
        ):
            suits = {SUIT[card] for card in others}
            if highest := {SUIT[card]: VALUE[card] for card in cards if SUIT[card] in suits}:
                amounts = {*highest.values(), sum(highest.values())}
                yield Slip(rule, f"as if {other} made a suit", zone, seat, amounts)
        if JACKS.intersection(pile):
            swaps = {one - other for one, other in permutations([0, *values], 2)}
            yield Slip("jack", "as if a Jack doubled another card", zone, seat, swaps)
        if faces := [_FACE_VALUES[card[0]] for card in pile if card not in cards]:
            yield Slip("values", "as if faces were worth 11 to 13", zone, seat, [sum(faces)])
            yield Slip("values", "as if faces were worth 10", zone, seat, [10 * len(faces)])


def _in_flanks(table: Position, terms: list[Event]) -> Iterator[Slip]:
    """Yield the ways to misvalue a card, or to lose or misvalue the points from a next zone."""
    due = totals(terms, table.seats)
    flanks = [each for each in terms if each.rule == "flank"]
    for rule, _, seat, zone, cards, _ in terms:
        for card in cards if rule in ("values", "flank") else ():
            yield Slip("values", f"where a card of rank {RANK[card]} counts", zone, seat)
    for _, _, seat, zone, cards, points in flanks:
        if seat is None or zone is None or not (cards and points):
            continue
        origin = next(each for each in ZONES if cards[0] in table.up[each][seat])
        yield Slip("flank-value", "where a flank comes in", zone, seat)
        if len(table.up[origin][seat]) > 1:
            yield Slip("flank-value", "where several cards flank", zone, seat)
        if own := due[zone][seat] - points:
            yield Slip(
                "total", "as if only the greater part counted", zone, seat, [-min(own, points)]
            )
            yield Slip("total", "as if a flank replaced the rest", zone, seat, [-own])
        if sum((each.zone, each.seat) == (zone, seat) for each in flanks) > 1:
            yield Slip("total", "as if two flanks did not add up", zone, seat, [-points])
        if origin == "center":
            yield Slip("center-flank", "by the flank from center", zone, seat, [-points])
            yield Slip("center-flank", "where a flank comes from center", zone, seat)
        rivals = [each for each in table.still_in if each != seat]
        for rule, blocker, piles in (
            ("jack-block", "a seat's own Jack", [table.up[zone][seat]]),
            (
                "jack-block",
                "a Jack in another zone",
                [table.up[z][r] for z in ZONES for r in rivals],
            ),
            ("face-down", "a face-down Jack", table.down[zone]),
        ):
            if any(map(JACKS.intersection, piles)):
                yield Slip(rule, f"as if {blocker} blocked a flank", zone, seat, [-points])


def _in_further_flanks(table: Position, terms: list[Event]) -> Iterator[Slip]:
    """Yield the slips that let cards flank where they should not."""
    holders = {(each.zone, each.seat) for each in terms if each.rule == "flank-value"}
    flanking = {(each.zone, c) for each in terms if each.rule == "flank" for c in each.cards}
    for (origin, zone), seat in product(permutations(ZONES, 2), table.still_in):
        cards = numbers(table.up[origin][seat])
        if cards and (zone, cards[-1]) in flanking:
            if buried := sum(VALUE[card] for card in table.down[origin][seat]):
                yield Slip("face-down", "as if face-down cards flanked", zone, seat, [buried])
        elif value := sum(VALUE[card] for card in cards):
            yield Slip(
                "flank", f"by the value of the seat's cards in {origin}", zone, seat, [value]
            )
            if zone not in NEIGHBOURS[origin]:
                yield Slip(
                    "flank", "by the value of the cards on the far side", zone, seat, [value]
                )
            elif (origin, seat) in holders:
                words = "by a flank that a Jack blocks"
                yield Slip("jack-block", words, zone, seat, [value], is_telling=True)
            else:
                yield Slip("flank", "as if a seat flanked that is not alone", zone, seat, [value])


def _in_loot(table: Position, events: Sequence[Event]) -> Iterator[Slip]:
    """Yield the slips in how many cards each seat has after a battle."""
    takings = [each for each in events if each.rule in ("capture", "tie", "flank-return")]
    groups: dict[tuple[str, str], list[Collection[Card]]] = {}
    for rule, which, cards in _misgiven(table, events):
        groups.setdefault((rule, which), []).append(cards)
    for seat in table.still_in:
        laid = {card for z in ZONES for card in (*table.up[z][seat], *table.down[z][seat])}
        taken = {card for each in takings if each.seat == seat for card in each.cards}
        for (rule, which), parts in groups.items():
            whole = {card for part in parts for card in part}
            due = len(whole & taken)
            yield Slip(rule, f"as if {which} were lost", None, seat, [-due])
            yield Slip(rule, f"as if {which} went back", None, seat, [len(whole & laid) - due])
            for part in parts:
                due = len(taken.intersection(part))
                yield Slip(
                    rule, f"as if {which} changed hands", None, seat, [-due, len(part) - due]
                )
    for rule in {each.rule for each in events}.intersection([*_TURNING, "deal"]):
        yield Slip(rule, f"where `{rule}` has been at work")
    for seat in table.out:
        yield Slip("reshuffle", "for a seat that is out", None, seat)


def _misgiven(table: Position, events: Sequence[Event]) -> Iterator[_Group]:
    """Yield the groups of a settled battle's cards that a rule might give to the wrong seat."""
    due = totals(list(events), table.seats)
    for rule, _, seat, zone, cards, _ in events:
        if seat is None or zone is None:
            continue
        if rule == "capture":
            down = {*sum(table.down[zone], ())}
            yield rule, "the loot", cards
            yield rule, "the face-down loot", down
            yield rule, "the face-up faces", {*cards} - down - {*numbers(cards)}
            if not table.has_card(seat, zone):
                yield rule, "the loot of a flank alone", cards
            scored = [total for total in due[zone] if total]
            if len(set(scored)) < len(scored):
                yield "tie", "the cards of a zone with equal totals", cards
        elif rule == "tie":
            yield rule, "a seat's cards in a tie", cards
            yield rule, "the cards of a tie", sum((*table.up[zone], *table.down[zone]), ())
        elif rule == "flank-return":
            yield rule, "the flanking cards in a lost zone", cards
            yield rule, "a holder's cards in a lost zone", table.up[zone][seat]
        elif rule == "flank":
            yield "flank-return", "the flanking cards", cards
        elif rule == "king":
            yield rule, "a King's target", cards[1:]
        if rule in _TURNING:
            yield rule, f"the cards that `{rule}` turns", cards


def _in_ending(table: Position) -> Iterator[Slip]:
    """Yield the slips that end a battle early."""
    sizes = {len(table.hands[seat]) for seat in table.still_in}
    if sizes == {1}:
        yield Slip("draw", "where each seat has a card left")
    if sizes == {0, 1}:
        yield Slip("turns", "where only some seats have a card left")
        if not all(table.reserves[seat] for seat in table.still_in):
            yield Slip("draw", "where a seat has drawn its whole reserve")
