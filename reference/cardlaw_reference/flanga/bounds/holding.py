"""Says who may fairly be taken to hold a zone, given the rulings that are left to the engine."""

from cardlaw_reference.flanga.bounds.moves import GameMoment
from cardlaw_reference.flanga.cards import numbers
from cardlaw_reference.flanga.flanking import holder
from cardlaw_reference.flanga.position import Position


def may_hold(now: GameMoment, seat: int, zone: str) -> bool:
    """Say whether the seat has number cards in the zone, and holds it under some fair reading."""
    return bool(numbers(now.position.up[zone][seat])) and (
        holder(now.position, zone, now.rulings) == seat
        or ("presence" in now.own and alone_has_numbers(now.position, seat, zone))
        or ("flank_rivals" in now.own and faces_only_some_rivals(now.position, seat, zone))
        or ("flank_timing" in now.own and held_part_of_the_time(now, seat, zone))
    )


def alone_has_numbers(position: Position, seat: int, zone: str) -> bool:
    """Say whether the seat, and no other, has a face-up number card in the zone."""
    return [each for each, pile in enumerate(position.up[zone]) if numbers(pile)] == [seat]


def faces_only_some_rivals(position: Position, seat: int, zone: str) -> bool:
    """Say whether some of the seat's rivals have a face-up card in the zone, and some have none."""
    are_present = [bool(position.up[zone][each]) for each in position.still_in if each != seat]
    return any(are_present) and not all(are_present)


def held_part_of_the_time(now: GameMoment, seat: int, zone: str) -> bool:
    """Say whether the seat has held the zone in this battle, but not whenever it had cards up."""
    positions = [each for each in (*earlier_in_battle(now), now.position) if any(each.up[zone])]
    held = [holder(each, zone, now.rulings) == seat for each in positions]
    return any(held) and not all(held)


def earlier_in_battle(now: GameMoment) -> list[Position]:
    """List the earlier positions of the battle, as far as they are known."""
    start = max((n + 1 for n, each in enumerate(now.past) if each.to_move is None), default=0)
    return list(now.past[start:])
