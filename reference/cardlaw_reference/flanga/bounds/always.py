"""The bounds that hold in Flanga under every reading, for play that the reference cannot follow.

An engine's reports and its logs are both held to them. A *table* has each card of the battle with
what is known of where it lies. A card stays with its seat and zone, and turns only down.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, product
from typing import NamedTuple

from cardlaw_reference.bounds import Moment, score_changes
from cardlaw_reference.events import Illegal
from cardlaw_reference.flanga.cards import JACKS, KINGS, QUEENS, VALUE
from cardlaw_reference.flanga.position import ZONES, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.flanga.totals import scores
from cardlaw_reference.table import Card, Cards, Piles, put

UP, DOWN, EITHER = ("up",), ("down",), ("down", "up")
SEALED = ("bids", "down", "up")
"""A bid of an exchange that is not complete, which an engine may have shown already."""

_MOST_WAYS = 32
"""If the cards of a table may lie in no more ways than this, each way is scored."""


class Laid(NamedTuple):
    """Where a card lies: its zone, its seat if that is known, and the keys that it may be under."""

    zone: str
    seat: int | None
    keys: tuple[str, ...]


Table = Mapping[Card, Laid]
Total = tuple[str, int, float]
"""A zone, a seat, and the points that the engine gives that seat there."""


def table_of(position: Position) -> Table:
    """Return the table of a position."""
    table = {bid: Laid("center", seat, SEALED) for seat, bid in enumerate(position.bids) if bid}
    for zone, seat in product(ZONES, range(position.seats)):
        table |= dict.fromkeys(position.up[zone][seat], Laid(zone, seat, UP))
        table |= dict.fromkeys(position.down[zone][seat], Laid(zone, seat, DOWN))
    return table


def read_move(action: str) -> tuple[Card, str, Card | None]:
    """Return the card, zone and target of a bid or a play. Raise `Illegal` for any other action."""
    match action.split(" "):
        case ["bid", card] if card in VALUE:
            return card, "center", None
        case ["play", card, zone] if card in VALUE and zone in ZONES:
            return card, zone, None
        case ["play", card, zone, target] if card in KINGS and zone in ZONES:
            return card, zone, target
    raise Illegal("turns", "a move in a battle names a card, a zone if played, and a King's target")


def yet_to_play(position: Position) -> list[int]:
    """List the seats that have yet to play in this exchange: those with the largest hand."""
    most = max(map(len, position.hands))
    return [seat for seat in position.still_in if len(position.hands[seat]) == most]


def check_mover(position: Position, waiting: Collection[int], seat: int, card: Card) -> None:
    """Raise `Illegal` unless the seat is one of those yet to play, and holds the card."""
    if seat not in waiting:
        raise Illegal("turns", f"seat {seat} plays again before every other seat has")
    if card not in position.hands[seat]:
        raise Illegal("turns", f"seat {seat} does not hold {card}")


def check_target(table: Table, seat: int | None, action: str) -> None:
    """Raise `Illegal` if a King names a card that is not another seat's in his zone."""
    _, zone, target = read_move(action)
    hit = table.get(target or "")
    if target and (hit is None or hit.zone != zone or (seat is not None and hit.seat == seat)):
        raise Illegal("king", f"{target} is not a card of another seat in {zone}")


def after_move(table: Table, seat: int | None, action: str, shows_bids: bool) -> Table:
    """Return the table after a bid or a play. `shows_bids` says whether a bid is the last one.

    A Queen turns her zone down, and a King his victim and himself. A King with no sure victim may
    lie either way up.
    """
    card, zone, target = read_move(action)
    if action.startswith("bid"):
        return _after_bids({**table, card: Laid(zone, seat, SEALED)}, shows_bids)
    after = _after_bids(table, are_shown=True)
    has_victim = target in after and after[target].keys == UP
    after[card] = Laid(zone, seat, EITHER if card in KINGS else UP)
    for other, laid in after.items():
        is_hit = other == target or (other == card and has_victim)
        if laid.zone == zone and (is_hit or card in QUEENS):
            after[other] = laid._replace(keys=DOWN)
    return after


def _after_bids(table: Table, are_shown: bool) -> dict[Card, Laid]:
    """Return the table with its bids shown, if they are. A Queen or King bid may turn any card."""
    bids = {card for card, laid in table.items() if laid.keys == SEALED}
    keys = UP if bids.isdisjoint(QUEENS | KINGS) else EITHER
    after = dict(table)
    for card, laid in table.items():
        if laid.zone == "center" and (laid.keys == UP or (are_shown and card in bids)):
            after[card] = laid._replace(keys=keys)
    return after


def mend_piles(table: Table, key: str, zone: str, theirs: Sequence[Collection[Card]]) -> Piles:
    """Return a zone's piles under `up` or `down`, as like the engine's as the table allows."""
    piles: list[Cards] = [()] * len(theirs)
    for (card, laid), seat in product(table.items(), range(len(theirs))):
        may_be_here = laid.zone == zone and laid.seat in (seat, None) and key in laid.keys
        if laid == Laid(zone, seat, (key,)) or (may_be_here and card in theirs[seat]):
            piles[seat] += (card,)
    return tuple(piles)


def mend_position(table: Table, theirs: Position) -> Position:
    """Return the engine's position with each card of the table where it belongs."""
    down = set(chain.from_iterable(chain(*theirs.down.values())))
    table = {
        card: laid._replace(keys=DOWN if card in down else UP) if laid.keys == EITHER else laid
        for card, laid in table.items()
    }
    return theirs._replace(
        up={zone: mend_piles(table, "up", zone, theirs.up[zone]) for zone in ZONES},
        down={zone: mend_piles(table, "down", zone, theirs.down[zone]) for zone in ZONES},
    )


def check_totals(
    start: Moment[Position, Rulings], tables: Sequence[Table], totals: Collection[Total]
) -> None:
    """Raise `Illegal` if a total does not follow from the last of the tables since `start`.

    It is held to the rules if little is in doubt, and otherwise to what the cards add up to.
    """
    table, rulings = tables[-1], start.rulings
    choices = list(islice(product(*(laid.keys for laid in table.values())), _MOST_WAYS + 1))
    if len(choices) > _MOST_WAYS or any(laid.seat is None for laid in table.values()):
        for zone, seat, total in totals:
            least, most = _least_total(table, zone, seat), _most_total(table, seat)
            if not least <= total <= (0 if seat in start.position.out else most):
                reason = f"seat {seat} has {total} in {zone}; its cards make {least} to {most}"
                raise Illegal("total", reason)
        return
    ways = [_lay_out(start.position, table, keys) for keys in choices]
    due = [scores(position, rulings) for position in ways]
    odd = [(zone, seat, n) for zone, seat, n in totals if all(n != d[zone][seat] for d in due)]
    past = [*start.past, *_earlier_positions(start.position, tables[:-1])] if odd else []
    for position, usual in zip(ways, due, strict=True):
        changes = score_changes(start._replace(past=past, position=position)) if odd else {}
        odd = [(z, s, n) for z, s, n in odd if n - usual[z][s] not in changes.get((z, s), ())]
    if odd:
        zone, seat, total = odd[0]
        raise Illegal("total", f"seat {seat} has {total} in {zone}, which its cards do not make")


def _lay_out(start: Position, table: Table, keys: Iterable[str]) -> Position:
    """Return a position with each card of the table, in turn, under one of these keys."""
    nothing: Piles = ((),) * start.seats
    piles = {key: dict.fromkeys(ZONES, nothing) for key in SEALED}
    for (card, (zone, seat, _)), key in zip(table.items(), keys, strict=True):
        assert seat is not None
        by_seat = piles[key][zone]
        piles[key][zone] = put(by_seat, seat, (*by_seat[seat], card))
    return start._replace(up=piles["up"], down=piles["down"])


def _earlier_positions(start: Position, tables: Sequence[Table]) -> Iterator[Position]:
    """Yield each table with all its doubtful cards face up, and with only each seat's own.

    Whoever may have held a zone, or not held it, does so in one of those.
    """
    for table in tables:
        is_certain = all(len(laid.keys) == 1 for laid in table.values())
        showing = [] if is_certain else [[seat] for seat in start.still_in]
        for seats in (start.still_in, *showing):
            keys = (laid.keys[-1 if laid.seat in seats else 0] for laid in table.values())
            yield _lay_out(start, table, keys)


def _least_total(table: Table, zone: str, seat: int) -> int:
    """Return the sum of the seat's face-up cards in a zone, unless they may leave it to flank."""
    up = {card: laid.seat for card, laid in table.items() if laid.zone == zone and laid.keys == UP}
    is_opposed = any(VALUE[card] and owner not in (seat, None) for card, owner in up.items())
    return sum(VALUE[card] for card, owner in up.items() if owner == seat) if is_opposed else 0


def _most_total(table: Table, seat: int) -> int:
    """Return the seat's total if all its cards counted in one zone, doubled in every way."""
    total = 0
    for card, laid in table.items():
        if laid.seat in (seat, None) and laid.keys != DOWN:
            jacks = [jack for jack in JACKS & table.keys() if table[jack].zone == laid.zone]
            total += VALUE[card] * 2 * int(2 ** len(jacks))
    return total
