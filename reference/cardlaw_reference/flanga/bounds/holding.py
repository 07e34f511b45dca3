"""Who may fairly be said to hold a zone, given the rulings that are left to the engine."""

from cardlaw_reference.flanga.bounds.moves import Now
from cardlaw_reference.flanga.cards import numbers
from cardlaw_reference.flanga.flanking import holder
from cardlaw_reference.flanga.position import Position


def may_hold(now: Now, seat: int, zone: str) -> bool:
    return bool(numbers(now.position.up[zone][seat])) and (
        holder(now.position, zone, now.rulings) == seat
        or ("presence" in now.own and counts_alone(now.position, seat, zone))
        or ("flank_rivals" in now.own and lacks_a_rival(now.position, seat, zone))
        or ("flank_timing" in now.own and was_held(now, seat, zone))
    )


def counts_alone(position: Position, seat: int, zone: str) -> bool:
    """Whether the seat, and no other, has a face-up number card in the zone."""
    return [each for each, pile in enumerate(position.up[zone]) if numbers(pile)] == [seat]


def lacks_a_rival(position: Position, seat: int, zone: str) -> bool:
    """Whether some of the seat's rivals are in the zone, and some are not."""
    rivals = [each for each in position.still_in if each != seat]
    return {bool(position.up[zone][each]) for each in rivals} == {True, False}


def was_held(now: Now, seat: int, zone: str) -> bool:
    """Whether the seat has held the zone in this battle, but not all the time that it lay there."""
    table = [each for each in (*this_battle(now), now.position) if any(each.up[zone])]
    return {holder(each, zone, now.rulings) == seat for each in table} == {True, False}


def this_battle(now: Now) -> list[Position]:
    """The earlier positions of the battle, as far as they are known."""
    start = max((n + 1 for n, each in enumerate(now.past) if each.phase != "play"), default=0)
    return list(now.past[start:])
