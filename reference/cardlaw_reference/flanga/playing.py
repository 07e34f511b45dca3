"""Rules `turns`, `queen`, `king` and `lone-king`: playing out the hands."""

from functools import cache
from itertools import filterfalse

from cardlaw_reference.events import Event, Illegal
from cardlaw_reference.flanga.cards import DECK, KINGS, QUEENS
from cardlaw_reference.flanga.position import ZONES, Outcome, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.flanga.settling import settle
from cardlaw_reference.table import Card, Cards, Piles, next_seat, put, without

_ANYWHERE = {card: [f"play {card} {zone}" for zone in ZONES] for card in DECK}


def legal_plays(position: Position, seat: int, rulings: Rulings) -> list[str]:
    """List the seat's `play` actions: each card to each zone, and a King with each target."""
    plays = []
    for card in position.hands[seat]:
        if card not in KINGS:
            plays += _ANYWHERE[card]
            continue
        for zone in ZONES:
            in_reach = targets(position, seat, zone)
            for target in in_reach:
                plays.append(f"play {card} {zone} {target}")
            if king_may_go_alone(position, seat, in_reach, rulings):
                plays.append(f"play {card} {zone}")
    return plays


def play(position: Position, seat: int, words: Cards, rulings: Rulings) -> Outcome:
    """Play a card as `lay` does, and settle the battle if it was the last, by rule `turns`.

    Return the next position and the events.
    """
    played, events = lay(position, seat, words, rulings)
    if any(played.hands):
        return played, events
    settled, settlement = settle(played, rulings)
    return settled, events + settlement


def lay(position: Position, seat: int, words: Cards, rulings: Rulings) -> Outcome:
    """Move one card from the seat's hand into a zone, by rule `turns`; or raise `Illegal`.

    `words` are the card, the zone and any King's target. Return the next position and the events,
    with any Queen's or King's effect, but without settling the battle.
    """
    match words:
        case (card, zone) if zone in ZONES:
            target = None
        case (card, zone, target) if zone in ZONES and card in KINGS:
            pass
        case _:
            raise Illegal("turns", "a play names a card, a zone and, only for a King, a target")
    if card not in position.hands[seat]:
        raise Illegal("turns", f"seat {seat} does not hold {card}")

    laid = put(position.up[zone], seat, (*position.up[zone][seat], card))
    up, down = {**position.up, zone: laid}, position.down
    events = [_played(seat, card, zone)]
    if card in QUEENS or card in KINGS:
        effect = (
            queen(card, seat, zone, laid)
            if card in QUEENS
            else king(position, card, seat, zone, target, rulings)
        )
        up[zone], turned = _turn_down(effect.cards, laid, down[zone])
        down = {**down, zone: turned}
        events.append(effect)

    hands = put(position.hands, seat, without(position.hands[seat], card))
    following = _next_player(seat, hands, position.out)
    played = Position(
        "play", following, position.out, position.reserves, hands, position.bids, up, down
    )
    return played, events


def _next_player(seat: int, hands: Piles, out: tuple[int, ...]) -> int:
    """Return the first seat after this one, going round, that has yet to play in the exchange.

    In seat order that is the next seat still in. It is another only after an engine's own order.
    """
    most = max(map(len, hands))
    following = next_seat(seat, len(hands), out)
    while len(hands[following]) < most:
        following = (following + 1) % len(hands)
    return following


@cache
def _played(seat: int, card: Card, zone: str) -> Event:
    """Return the event for a seat's playing a card to a zone."""
    return Event("turns", f"Seat {seat} plays {card} to {zone}", seat, zone, (card,))


def queen(card: Card, seat: int, zone: str, laid: Piles) -> Event:
    """Return the event in which a Queen turns her whole zone face down, by rule `queen`.

    `laid` has the zone's face-up piles, with the Queen among them.
    """
    turned = sum(laid, ())
    return Event("queen", f"{card} turns {' '.join(turned)} face down", seat, zone, turned)


def king(
    position: Position, card: Card, seat: int, zone: str, target: Card | None, rulings: Rulings
) -> Event:
    """Return the event in which a King and his target turn face down, by rule `king`.

    With no target, rule `lone-king` may apply instead. Raises `Illegal` for a wrong or missing
    target.
    """
    in_reach = targets(position, seat, zone)
    if target is None and (not in_reach or rulings.king_declines == "freely"):
        return lone_king(position, card, seat, zone, rulings)
    if target is None:
        raise Illegal("king", f"the King must take a target in {zone}: {' or '.join(in_reach)}")
    if target not in in_reach:
        raise Illegal("king", f"{target} is not a face-up card of another seat in {zone}")
    return Event("king", f"{card} and {target} turn face down", seat, zone, (card, target))


def targets(position: Position, seat: int, zone: str) -> Cards:
    """Return the cards that the seat's King could take in a zone: any face up of other seats."""
    return sum(put(position.up[zone], seat, ()), ())


def lone_king(position: Position, card: Card, seat: int, zone: str, rulings: Rulings) -> Event:
    """Return the event for a King who takes no target, by rule `lone-king`; or raise `Illegal`."""
    if not king_may_go_alone(position, seat, targets(position, seat, zone), rulings):
        raise Illegal("lone-king", f"{zone} has no target, and seat {seat} has another play")
    if rulings.lone_king == "face_up":
        return Event("lone-king", f"{card} takes no target and stays face up", seat, zone)
    return Event("lone-king", f"{card} takes no target and turns face down", seat, zone, (card,))


def king_may_go_alone(position: Position, seat: int, in_reach: Cards, rulings: Rulings) -> bool:
    """Say whether the seat may play a King with no target, where the targets are `in_reach`."""
    if in_reach:
        return rulings.king_declines == "freely"
    if rulings.lone_king != "illegal":
        return True
    # Without this exception a seat could be left with no move at all.
    only_kings = KINGS.issuperset(position.hands[seat])
    return only_kings and not any(targets(position, seat, each) for each in ZONES)


def _turn_down(cards: Cards, up: Piles, down: Piles) -> tuple[Piles, Piles]:
    """Return a zone's face-up and face-down piles once these cards are turned face down.

    Each card stays with the seat that played it.
    """
    staying, turned = [], []
    for pile, under in zip(up, down, strict=True):
        staying.append(tuple(filterfalse(cards.__contains__, pile)))
        turned.append((*under, *filter(cards.__contains__, pile)))
    return tuple(staying), tuple(turned)
