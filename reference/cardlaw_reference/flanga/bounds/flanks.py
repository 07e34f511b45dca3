"""The bounds of the rulings on flanks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardlaw_reference.bounds import ScoreRange
from cardlaw_reference.events import Event
from cardlaw_reference.flanga.bounds import holding
from cardlaw_reference.flanga.bounds.doublings import jack_bonuses, number_piles, subset_sums
from cardlaw_reference.flanga.bounds.loot import LootBounds
from cardlaw_reference.flanga.bounds.moves import GameMoment
from cardlaw_reference.flanga.cards import VALUE, numbers
from cardlaw_reference.flanga.doubling import suit_doubled
from cardlaw_reference.flanga.flanking import (
    flank_value,
    flanking_cards,
    flanks_from,
    holder,
    jack_block,
    rival_jacks,
    worth,
)
from cardlaw_reference.flanga.position import NEIGHBOURS
from cardlaw_reference.flanga.totals import face_up
from cardlaw_reference.table import Card, put


class PossibleFlank(NamedTuple):
    """A flank that some fair reading makes, with a seat's number cards from `zone` into `side`."""

    now: GameMoment
    seat: int
    zone: str
    side: str
    """The neighbouring zone, which may be the center."""
    cards: list[Card]
    home: list[Event]
    """The arithmetic of the zone's own cards."""

    @property
    def values(self) -> list[int]:
        """The plain values of the flanking cards."""
        return [VALUE[card] for card in self.cards]

    @property
    def amounts(self) -> set[int]:
        """The points that the flank may add, if it is made.

        There are several only if `flank_value` is left to the engine: all the cards or any one may
        then flank, with or without doubling.
        """
        now, rulings = self.now, self.now.rulings
        amounts = {flank_value(flanking_cards(self.cards, rulings), self.home, rulings)}
        if "flank_value" not in now.own:
            return amounts
        doubled = [VALUE[card] for card in suit_doubled(self.cards, rulings)]
        for jack_bonus in jack_bonuses(now, self.zone, self.seat):
            for suit_bonus in (0, sum(doubled), sum(doubled[:3])):
                amounts.add(sum(self.values) + suit_bonus + jack_bonus)
        for card in self.cards:
            amounts |= {VALUE[card], worth((card,), self.home)}
        return amounts

    def due_in(self, zone: str) -> int:
        """Return what the reference's flanks from this zone add to the seat's total in a zone."""
        terms = flanks_from(self.now.position, self.zone, self.home, self.now.rulings)
        return sum(
            term.points or 0 for term in terms if (term.zone, term.seat) == (zone, self.seat)
        )

    def ranges_if_adding(self, amounts: Iterable[float]) -> Iterator[ScoreRange]:
        """Yield the ranges of the seat's totals, if the flank adds any of these amounts or none."""
        due = self.due_in(self.side)
        changes = {amount - due for amount in (0, *amounts)}
        yield ScoreRange((self.side, self.seat), f"flank from {self.zone}", changes)
        if self.now.rulings.flank_home == "leaves":
            yield self.range_at_home()

    def range_at_home(self) -> ScoreRange:
        """Return the range of the total in the flank's own zone, if its cards may leave or stay."""
        due = self.due_in(self.zone)
        losses = {0, worth(tuple(self.cards), self.home), *self.amounts}
        losses |= {worth((card,), self.home) for card in self.cards}
        return ScoreRange((self.zone, self.seat), "leaving", {-loss - due for loss in losses})


class FlankBounds(LootBounds):
    """The base for rulings on flanks. A subclass says which flanks it bears on, and how."""

    def score_ranges(self, now: GameMoment) -> Iterator[ScoreRange]:
        """Yield the ranges of each possible flank on which the ruling bears."""
        for zone, seat, cards in number_piles(now):
            if holding.may_hold(now, seat, zone):
                home = face_up(now.position, zone, now.rulings)
                for side in NEIGHBOURS[zone]:
                    flank = PossibleFlank(now, seat, zone, side, cards, home)
                    if self.bears_on(flank):
                        yield from self.ranges(flank)

    def bears_on(self, flank: PossibleFlank) -> bool:
        """Say whether the ruling arises for this flank."""
        return True

    def ranges(self, flank: PossibleFlank) -> Iterator[ScoreRange]:
        """Yield what the ruling may do to the totals. Most only say whether the flank is made."""
        return flank.ranges_if_adding(flank.amounts)


class PresenceBounds(FlankBounds):
    """Lets a flank count or not if rivals there have no face-up number (ruling `presence`)."""

    def bears_on(self, flank: PossibleFlank) -> bool:
        """Say whether other seats are in the zone, but with only faces or face-down cards."""
        position, seat, zone = flank.now.position, flank.seat, flank.zone
        has_rivals = any(
            position.has_card(each, zone) for each in position.still_in if each != seat
        )
        return has_rivals and holding.alone_has_numbers(position, seat, zone)


class FlankTimingBounds(FlankBounds):
    """Limits the points of a flank from a zone held only for a time (ruling `flank_timing`)."""

    def bears_on(self, flank: PossibleFlank) -> bool:
        """Say whether the seat has held the zone for only part of the battle."""
        return holding.held_part_of_the_time(flank.now, flank.seat, flank.zone)

    def ranges(self, flank: PossibleFlank) -> Iterator[ScoreRange]:
        """Yield the ranges if any of the cards may flank."""
        return flank.ranges_if_adding(flank.amounts | subset_sums(flank.values))


class FlankRivalsBounds(FlankBounds):
    """Lets a flank count or not if only some rivals are in its zone (ruling `flank_rivals`)."""

    def bears_on(self, flank: PossibleFlank) -> bool:
        """Say whether one rival is in the zone, and another is not."""
        return holding.faces_only_some_rivals(flank.now.position, flank.seat, flank.zone)


class FlankChainBounds(FlankBounds):
    """Lets a flank into the center also count on the far side, or not (ruling `flank_chain`)."""

    def bears_on(self, flank: PossibleFlank) -> bool:
        """Say whether the flank is into the center, where no other seat has a face-up card."""
        rival_piles = put(flank.now.position.up["center"], flank.seat, ())
        return flank.side == "center" and not any(rival_piles)

    def ranges(self, flank: PossibleFlank) -> Iterator[ScoreRange]:
        """Yield the range of the seat's total on the far side, which may gain the points."""
        far_side = "left" if flank.zone == "right" else "right"
        yield ScoreRange((far_side, flank.seat), "passed on", flank.amounts)


class FlankEntryBounds(FlankBounds):
    """Lets a flank count or not where its seat has no face-up number (ruling `flank_entry`)."""

    def bears_on(self, flank: PossibleFlank) -> bool:
        """Say whether the seat has no face-up number card in the zone that it flanks into."""
        return not numbers(flank.now.position.up[flank.side][flank.seat])


class FlankHomeBounds(FlankBounds):
    """Lets flanking cards count or not in the zone where they lie (ruling `flank_home`)."""

    def ranges(self, flank: PossibleFlank) -> Iterator[ScoreRange]:
        """Yield the range of the seat's total in the cards' own zone, which may lose them."""
        yield flank.range_at_home()


class CenterFlankBounds(FlankBounds):
    """Limits the points that a flank from the center adds to each side (ruling `center_flank`)."""

    def bears_on(self, flank: PossibleFlank) -> bool:
        """Say whether the flank is from the center."""
        return flank.zone == "center"

    def ranges(self, flank: PossibleFlank) -> Iterator[ScoreRange]:
        """Yield the ranges if a side may get any of the cards, or half of all, rounded or not."""
        halves = {half for n in flank.amounts for half in (n // 2, n / 2, n - n // 2)}
        return flank.ranges_if_adding(flank.amounts | halves | subset_sums(flank.values))


class FlankValueBounds(FlankBounds):
    """Limits the points of a flank from a zone with several cards (ruling `flank_value`)."""

    def bears_on(self, flank: PossibleFlank) -> bool:
        """Say whether the reference makes the flank, from a zone with several face-up cards."""
        now, seat, zone, side, _, _ = flank
        is_made = (
            holder(now.position, zone, now.rulings) == seat
            and not jack_block(now.position, seat, zone, side, now.rulings)[0]
            and (zone != "center" or now.rulings.center_flank != "none")
        )
        return is_made and sum(map(len, now.position.up[zone])) > 1


class JackBlockBounds(FlankBounds):
    """Lets a flank count or not if a rival's Jack is at either end of it (ruling `jack_block`)."""

    def bears_on(self, flank: PossibleFlank) -> bool:
        """Say whether another seat has a face-up Jack in either of the flank's two zones."""
        zones = flank.zone, flank.side
        return any(rival_jacks(flank.now.position, flank.seat, zone) for zone in zones)
