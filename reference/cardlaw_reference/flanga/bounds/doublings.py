"""The doubts about suits and Jacks."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, combinations

from cardlaw_reference.bounds import ScoreRange
from cardlaw_reference.flanga.bounds.holding import this_battle
from cardlaw_reference.flanga.bounds.loot import InTheReckoning
from cardlaw_reference.flanga.bounds.moves import Now
from cardlaw_reference.flanga.cards import JACKS, SUIT, SUITS, VALUE, numbers
from cardlaw_reference.flanga.doubling import suit_doubled
from cardlaw_reference.flanga.position import ZONES
from cardlaw_reference.flanga.totals import face_up
from cardlaw_reference.table import Card


class LongSuit(InTheReckoning):
    def points(self, now: Now) -> Iterator[ScoreRange]:
        for zone, seat, own in piles(now):
            for suit in SUITS:
                if len(long := [card for card in own if SUIT[card] == suit]) >= 5:
                    yield from _may_be_doubled(now, zone, seat, long[3:-1])


class SuitScope(InTheReckoning):
    def points(self, now: Now) -> Iterator[ScoreRange]:
        for zone, seat, own in piles(now):
            rivals = [card for card in numbers(sum(now.position.up[zone], ())) if card not in own]
            highest = {SUIT[card]: VALUE[card] for card in rivals}
            candidates = _candidates(now, zone, seat)
            if lower := [card for card in candidates if VALUE[card] < highest.get(SUIT[card], 0)]:
                yield from _may_be_doubled(now, zone, seat, lower)


class JackTarget(InTheReckoning):
    def points(self, now: Now) -> Iterator[ScoreRange]:
        for zone in ZONES:
            by_seat = _values_by_seat(now, zone)
            for seat, pile in enumerate(now.position.up[zone]):
                reach = by_seat[seat][: _jacks(pile)]
                rivals = list(chain(*by_seat[:seat], *by_seat[seat + 1 :]))
                if (
                    _jacks(pile)
                    and rivals
                    and (len(reach) < _jacks(pile) or min(rivals) <= reach[-1])
                ):
                    yield from _from_the_lowest(now, zone)


class JackTie(InTheReckoning):
    def points(self, now: Now) -> Iterator[ScoreRange]:
        for zone in ZONES:
            by_seat, jacks = _values_by_seat(now, zone), _jacks(chain(*now.position.up[zone]))
            reached = sorted(chain(*by_seat))[:jacks]
            is_shared = any(sum(value in each for each in by_seat) > 1 for value in reached)
            if is_shared and now.rulings.jack_target == "any":
                yield from _from_the_lowest(now, zone)


class JackTiming(InTheReckoning):
    def points(self, now: Now) -> Iterator[ScoreRange]:
        for zone in ZONES:
            laid = set(chain(*now.position.up[zone]))
            earlier = (set(chain(*each.up[zone])) for each in this_battle(now))
            if any(each & laid & JACKS and (each ^ laid) - JACKS for each in earlier):
                yield from _any_cards(now, zone)


class MoreJacks(InTheReckoning):
    def points(self, now: Now) -> Iterator[ScoreRange]:
        for zone, seat, _ in piles(now):
            if _jacks_reaching(now, zone, seat) > 1:
                # Only a candidate that is shared with other seats may be passed over.
                may_lack = _is_shared(now) and sum(map(bool, _values_by_seat(now, zone))) > 1
                bonuses = {each for each in jack_bonuses(now, zone, seat) if each or may_lack}
                yield _jack_term(now, zone, seat, bonuses)


def piles(now: Now) -> Iterator[tuple[str, int, list[Card]]]:
    """Each seat's face-up number cards in each zone, lowest first, where it has any."""
    for zone in ZONES:
        for seat, pile in enumerate(now.position.up[zone]):
            if own := numbers(pile):
                yield zone, seat, own


def sums(values: list[int], most: int | None = None) -> set[int]:
    """What any of these values come to, if at most so many are taken."""
    sizes = range((len(values) if most is None else most) + 1)
    return {sum(some) for size in sizes for some in combinations(values, size)}


def jack_bonuses(now: Now, zone: str, seat: int) -> set[int]:
    """All that Jacks can add for a seat by doubling its candidates from the lowest up."""
    values, jacks = _values_by_seat(now, zone)[seat], _jacks_reaching(now, zone, seat)
    times = (each for count in range(1, jacks + 1) for each in (count, 2**count - 1))
    return {0, *accumulate(values[:jacks]), *(values[0] * each for each in times)}


def _jacks(cards: Iterable[Card]) -> int:
    return len(JACKS.intersection(cards))


def _is_shared(now: Now) -> bool:
    return "jack_target" in now.own or now.rulings.jack_target == "any"


def _jacks_reaching(now: Now, zone: str, seat: int) -> int:
    up = now.position.up[zone]
    return _jacks(chain(*up) if _is_shared(now) else up[seat])


def _candidates(now: Now, zone: str, seat: int) -> list[Card]:
    own = numbers(now.position.up[zone][seat])
    doubled = suit_doubled(own, now.rulings)
    return [card for card in own if card not in doubled]


def _values_by_seat(now: Now, zone: str) -> list[list[int]]:
    """Of the candidates, lowest first."""
    seats = range(now.position.seats)
    return [[VALUE[card] for card in _candidates(now, zone, seat)] for seat in seats]


def _jack_term(now: Now, zone: str, seat: int, bonuses: Iterable[int]) -> ScoreRange:
    terms = (each for each in face_up(now.position, zone, now.rulings) if each.seat == seat)
    usual = sum(term.points or 0 for term in terms if term.rule in ("jack", "jack-pair"))
    return ScoreRange((zone, seat), "jack", {bonus - usual for bonus in bonuses})


def _from_the_lowest(now: Now, zone: str) -> Iterator[ScoreRange]:
    for _, seat, _ in (pile for pile in piles(now) if pile[0] == zone):
        yield _jack_term(now, zone, seat, jack_bonuses(now, zone, seat))


def _any_bonuses(now: Now, zone: str, seat: int) -> set[int]:
    """What Jacks add for a seat if they had other candidates, and so doubled any of its cards."""
    values = [VALUE[card] for card in numbers(now.position.up[zone][seat])]
    jacks = _jacks_reaching(now, zone, seat)
    times = (2, jacks, 2**jacks - 1) if jacks else ()
    return sums(values, jacks) | {value * each for value in values for each in times}


def _any_cards(now: Now, zone: str, but_for: int | None = None) -> Iterator[ScoreRange]:
    for _, seat, _ in (pile for pile in piles(now) if pile[0] == zone):
        if seat != but_for and _jacks_reaching(now, zone, seat):
            yield _jack_term(now, zone, seat, _any_bonuses(now, zone, seat))


def _may_be_doubled(now: Now, zone: str, seat: int, cards: list[Card]) -> Iterator[ScoreRange]:
    doubled = suit_doubled(numbers(now.position.up[zone][seat]), now.rulings)
    changes = sums([-VALUE[card] if card in doubled else VALUE[card] for card in cards])
    if _jacks_reaching(now, zone, seat):
        # A Jack has other candidates here only if the suit has doubled other cards.
        bonuses = _any_bonuses(now, zone, seat)
        yield _jack_term(now, zone, seat, {a + b for a in changes - {0} for b in bonuses})
    else:
        yield ScoreRange((zone, seat), f"suit {' '.join(cards)}", changes)
    yield from _any_cards(now, zone, but_for=seat)
