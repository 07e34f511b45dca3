"""The bounds of the rulings on which cards a suit or a Jack doubles.

A *candidate* is a face-up number card that its suit does not double, so that a Jack may.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, combinations

from cardlaw_reference.bounds import ScoreRange
from cardlaw_reference.flanga.bounds.holding import earlier_in_battle
from cardlaw_reference.flanga.bounds.loot import LootBounds
from cardlaw_reference.flanga.bounds.moves import GameMoment
from cardlaw_reference.flanga.cards import JACKS, SUIT, SUITS, VALUE, numbers
from cardlaw_reference.flanga.doubling import suit_doubled
from cardlaw_reference.flanga.position import ZONES
from cardlaw_reference.flanga.totals import face_up
from cardlaw_reference.table import Card


class LongSuitBounds(LootBounds):
    """Limits the totals of a seat with five or more cards of one suit (ruling `long_suit`)."""

    def score_ranges(self, now: GameMoment) -> Iterator[ScoreRange]:
        """Yield the ranges if each card above the three lowest, but the top, may double or not."""
        for zone, seat, cards in number_piles(now):
            for suit in SUITS:
                of_suit = [card for card in cards if SUIT[card] == suit]
                if len(of_suit) >= 5:
                    yield from _suit_ranges(now, zone, seat, of_suit[3:-1])


class SuitScopeBounds(LootBounds):
    """Limits the totals where cards of different seats share a suit (ruling `suit_scope`)."""

    def score_ranges(self, now: GameMoment) -> Iterator[ScoreRange]:
        """Yield the ranges if each candidate below a rival's card of its suit may double or not."""
        for zone, seat, cards in number_piles(now):
            in_zone = numbers(tuple(chain(*now.position.up[zone])))
            # The cards come lowest first, so the last of each suit is kept.
            highest_rival = {SUIT[card]: VALUE[card] for card in in_zone if card not in cards}
            candidates = _candidates(now, zone, seat)
            lower = [card for card in candidates if VALUE[card] < highest_rival.get(SUIT[card], 0)]
            if lower:
                yield from _suit_ranges(now, zone, seat, lower)


class JackTargetBounds(LootBounds):
    """Limits the totals where a Jack might double another seat's card (ruling `jack_target`)."""

    def score_ranges(self, now: GameMoment) -> Iterator[ScoreRange]:
        """Yield each seat's range in a zone where a Jack is idle, or a rival has a card as low."""
        for zone in ZONES:
            by_seat = _candidate_values(now, zone)
            for seat, pile in enumerate(now.position.up[zone]):
                jacks = _count_jacks(pile)
                doubled = by_seat[seat][:jacks]
                rivals = list(chain(*by_seat[:seat], *by_seat[seat + 1 :]))
                if jacks and rivals and (len(doubled) < jacks or min(rivals) <= doubled[-1]):
                    yield from _jack_ranges_from_lowest(now, zone)


class JackTieBounds(LootBounds):
    """Limits the totals where a Jack could double either of two seats' equal cards (`jack_tie`)."""

    def score_ranges(self, now: GameMoment) -> Iterator[ScoreRange]:
        """Yield each seat's range in a zone where two seats have a value that the Jacks reach."""
        for zone in ZONES:
            by_seat = _candidate_values(now, zone)
            reached = sorted(chain(*by_seat))[: _count_jacks(chain(*now.position.up[zone]))]
            is_tied = any(sum(value in values for values in by_seat) > 1 for value in reached)
            if is_tied and now.rulings.jack_target == "any":
                yield from _jack_ranges_from_lowest(now, zone)


class JackTimingBounds(LootBounds):
    """Limits the totals where cards came or went after a Jack was laid (ruling `jack_timing`)."""

    def score_ranges(self, now: GameMoment) -> Iterator[ScoreRange]:
        """Yield the ranges if Jacks may double any card, in a zone that changed around a Jack."""
        for zone in ZONES:
            cards = set(chain(*now.position.up[zone]))
            for earlier in earlier_in_battle(now):
                cards_then = set(chain(*earlier.up[zone]))
                if cards_then & cards & JACKS and cards_then - JACKS != cards - JACKS:
                    yield from _jack_ranges_for_any_cards(now, zone)
                    break


class MoreJacksBounds(LootBounds):
    """Limits the total of a seat whose cards several Jacks may double (ruling `more_jacks`)."""

    def score_ranges(self, now: GameMoment) -> Iterator[ScoreRange]:
        """Yield the ranges if several Jacks may add any bonus from the lowest candidate up."""
        for zone, seat, _ in number_piles(now):
            if _jacks_reaching(now, zone, seat) > 1:
                bonuses = jack_bonuses(now, zone, seat)
                # A seat may get nothing only if the Jacks could double another seat's cards.
                if not (_jacks_are_shared(now) and _count_seats_with_candidates(now, zone) > 1):
                    bonuses.discard(0)
                yield _jack_range(now, zone, seat, bonuses)


def number_piles(
    now: GameMoment, zones: Iterable[str] = ZONES
) -> Iterator[tuple[str, int, list[Card]]]:
    """Yield (zone, seat, cards) wherever a seat has face-up number cards, each lowest first."""
    for zone in zones:
        for seat, pile in enumerate(now.position.up[zone]):
            if cards := numbers(pile):
                yield zone, seat, cards


def subset_sums(values: list[int], most: int | None = None) -> set[int]:
    """Return every sum of some or none of these values, taking at most `most` of them."""
    sizes = range((len(values) if most is None else most) + 1)
    return {sum(some) for size in sizes for some in combinations(values, size)}


def jack_bonuses(now: GameMoment, zone: str, seat: int) -> set[int]:
    """Return every bonus that Jacks can give a seat by doubling its candidates from the lowest up.

    Several Jacks may take a card each, or all add the lowest again, or double it over and over.
    """
    values, jacks = _candidate_values(now, zone)[seat], _jacks_reaching(now, zone, seat)
    bonuses = {0, *accumulate(values[:jacks])}
    for count in range(1, jacks + 1):
        bonuses |= {values[0] * count, values[0] * (2**count - 1)}
    return bonuses


def _jack_bonuses_for_any_cards(now: GameMoment, zone: str, seat: int) -> set[int]:
    """Return every bonus that the Jacks who reach a seat can give, if any card is a candidate."""
    values = [VALUE[card] for card in numbers(now.position.up[zone][seat])]
    jacks = _jacks_reaching(now, zone, seat)
    on_one_card = {value * times for value in values for times in (2, jacks, 2**jacks - 1)}
    return subset_sums(values, jacks) | on_one_card


def _count_jacks(cards: Iterable[Card]) -> int:
    """Count the Jacks among these cards."""
    return len(JACKS.intersection(cards))


def _jacks_are_shared(now: GameMoment) -> bool:
    """Say whether a Jack may double the cards of other seats."""
    return "jack_target" in now.own or now.rulings.jack_target == "any"


def _jacks_reaching(now: GameMoment, zone: str, seat: int) -> int:
    """Count the face-up Jacks in the zone that may double this seat's cards."""
    up = now.position.up[zone]
    return _count_jacks(chain(*up) if _jacks_are_shared(now) else up[seat])


def _candidates(now: GameMoment, zone: str, seat: int) -> list[Card]:
    """List the seat's candidates in the zone, lowest first."""
    cards = numbers(now.position.up[zone][seat])
    doubled = suit_doubled(cards, now.rulings)
    return [card for card in cards if card not in doubled]


def _candidate_values(now: GameMoment, zone: str) -> list[list[int]]:
    """List, by seat, the values of its candidates in the zone, lowest first."""
    seats = range(now.position.seats)
    return [[VALUE[card] for card in _candidates(now, zone, seat)] for seat in seats]


def _count_seats_with_candidates(now: GameMoment, zone: str) -> int:
    """Count the seats that have a candidate in the zone."""
    return len([values for values in _candidate_values(now, zone) if values])


def _jack_range(now: GameMoment, zone: str, seat: int, bonuses: Iterable[int]) -> ScoreRange:
    """Return the range of a seat's total, if Jacks give any of these bonuses for the due one."""
    terms = (each for each in face_up(now.position, zone, now.rulings) if each.seat == seat)
    due = sum(term.points or 0 for term in terms if term.rule in ("jack", "jack-pair"))
    return ScoreRange((zone, seat), "jack", {bonus - due for bonus in bonuses})


def _jack_ranges_from_lowest(now: GameMoment, zone: str) -> Iterator[ScoreRange]:
    """Yield each seat's range in the zone, if Jacks double its candidates from the lowest up."""
    for _, seat, _ in number_piles(now, [zone]):
        yield _jack_range(now, zone, seat, jack_bonuses(now, zone, seat))


def _jack_ranges_for_any_cards(
    now: GameMoment, zone: str, except_seat: int | None = None
) -> Iterator[ScoreRange]:
    """Yield each seat's range in the zone, if Jacks double any of its number cards."""
    for _, seat, _ in number_piles(now, [zone]):
        if seat != except_seat and _jacks_reaching(now, zone, seat):
            yield _jack_range(now, zone, seat, _jack_bonuses_for_any_cards(now, zone, seat))


def _suit_ranges(now: GameMoment, zone: str, seat: int, cards: list[Card]) -> Iterator[ScoreRange]:
    """Yield the zone's ranges, if each of these cards of a seat is doubled by its suit or not.

    That changes the candidates, and so what Jacks add for every seat.
    """
    doubled = suit_doubled(numbers(now.position.up[zone][seat]), now.rulings)
    changes = subset_sums([-VALUE[card] if card in doubled else VALUE[card] for card in cards])
    if _jacks_reaching(now, zone, seat):
        # A Jack has other candidates here only if the suit has doubled other cards.
        bonuses = _jack_bonuses_for_any_cards(now, zone, seat)
        together = {change + bonus for change in changes - {0} for bonus in bonuses}
        yield _jack_range(now, zone, seat, together)
    else:
        yield ScoreRange((zone, seat), f"suit {' '.join(cards)}", changes)
    yield from _jack_ranges_for_any_cards(now, zone, except_seat=seat)
