"""The doubts about flanks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardlaw_reference.bounds import ScoreRange
from cardlaw_reference.events import Event
from cardlaw_reference.flanga.bounds import holding
from cardlaw_reference.flanga.bounds.doublings import jack_bonuses, piles, sums
from cardlaw_reference.flanga.bounds.loot import InTheReckoning
from cardlaw_reference.flanga.bounds.moves import Now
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


class Flank(NamedTuple):
    """One that some fair reading may make: a seat's number cards in a zone, and a side."""

    now: Now
    seat: int
    zone: str
    side: str
    cards: list[Card]
    home: list[Event]
    """The arithmetic of the zone's own cards."""

    @property
    def usual(self) -> int:
        """What it adds under the reading in force."""
        terms = flanks_from(self.now.position, self.zone, self.home, self.now.rulings)
        return sum(t.points or 0 for t in terms if (t.zone, t.seat) == (self.side, self.seat))

    @property
    def amounts(self) -> set[int]:
        """What it may add, if it is made."""
        now, rulings = self.now, self.now.rulings
        usual = flank_value(flanking_cards(self.cards, rulings), self.home, rulings)
        if "flank_value" not in now.own:
            return {usual}
        plain, doubled = sum(self.values), suit_doubled(self.cards, rulings)
        suited = {plain + sum(VALUE[card] for card in some) for some in (doubled, doubled[:3])}
        whole = {
            cards + bonus
            for cards in (plain, *suited)
            for bonus in jack_bonuses(now, self.zone, self.seat)
        }
        alone = {each for card in self.cards for each in (VALUE[card], worth((card,), self.home))}
        return {usual, *whole, *alone}

    @property
    def values(self) -> list[int]:
        return [VALUE[card] for card in self.cards]

    def may_add(self, amounts: Iterable[float]) -> Iterator[ScoreRange]:
        """It may add any of these, or nothing."""
        usual = self.usual
        changes = {amount - usual for amount in (0, *amounts)}
        yield ScoreRange((self.side, self.seat), f"flank from {self.zone}", changes)
        if self.now.rulings.flank_home == "leaves":
            yield self.may_leave()

    def may_leave(self) -> ScoreRange:
        terms = flanks_from(self.now.position, self.zone, self.home, self.now.rulings)
        left = sum(t.points or 0 for t in terms if (t.zone, t.seat) == (self.zone, self.seat))
        losses = {0, worth(tuple(self.cards), self.home), *self.amounts}
        losses |= {worth((card,), self.home) for card in self.cards}
        return ScoreRange((self.zone, self.seat), "leaving", {-loss - left for loss in losses})


class _AboutFlanks(InTheReckoning):
    def points(self, now: Now) -> Iterator[ScoreRange]:
        for zone, seat, cards in piles(now):
            if holding.may_hold(now, seat, zone):
                home = face_up(now.position, zone, now.rulings)
                for side in NEIGHBOURS[zone]:
                    if self.arises(flank := Flank(now, seat, zone, side, cards, home)):
                        yield from self.leeway(flank)

    def arises(self, flank: Flank) -> bool:
        return True

    def leeway(self, flank: Flank) -> Iterator[ScoreRange]:
        """Most of these doubts are of whether the flank is made."""
        return flank.may_add(flank.amounts)


class Presence(_AboutFlanks):
    def arises(self, flank: Flank) -> bool:
        position, seat, zone = flank.now.position, flank.seat, flank.zone
        has_rivals = any(
            position.has_card(each, zone) for each in position.still_in if each != seat
        )
        return has_rivals and holding.counts_alone(position, seat, zone)


class FlankTiming(_AboutFlanks):
    def arises(self, flank: Flank) -> bool:
        return holding.was_held(flank.now, flank.seat, flank.zone)

    def leeway(self, flank: Flank) -> Iterator[ScoreRange]:
        return flank.may_add(flank.amounts | sums(flank.values))


class FlankRivals(_AboutFlanks):
    def arises(self, flank: Flank) -> bool:
        position, seat, zone = flank.now.position, flank.seat, flank.zone
        return any(put(position.up[zone], seat, ())) and holding.lacks_a_rival(position, seat, zone)


class FlankChain(_AboutFlanks):
    def arises(self, flank: Flank) -> bool:
        return flank.side == "center" and not any(
            put(flank.now.position.up["center"], flank.seat, ())
        )

    def leeway(self, flank: Flank) -> Iterator[ScoreRange]:
        far_side = "left" if flank.zone == "right" else "right"
        yield ScoreRange((far_side, flank.seat), "passed on", flank.amounts)


class FlankEntry(_AboutFlanks):
    def arises(self, flank: Flank) -> bool:
        return not numbers(flank.now.position.up[flank.side][flank.seat])


class FlankHome(_AboutFlanks):
    def leeway(self, flank: Flank) -> Iterator[ScoreRange]:
        yield flank.may_leave()


class CenterFlank(_AboutFlanks):
    def arises(self, flank: Flank) -> bool:
        return flank.zone == "center"

    def leeway(self, flank: Flank) -> Iterator[ScoreRange]:
        halves = {half for n in flank.amounts for half in (n // 2, n / 2, n - n // 2)}
        return flank.may_add(flank.amounts | halves | sums(flank.values))


class FlankValue(_AboutFlanks):
    def arises(self, flank: Flank) -> bool:
        now, seat, zone, side, _, _ = flank
        is_made = (
            holder(now.position, zone, now.rulings) == seat
            and not jack_block(now.position, seat, zone, side, now.rulings)[0]
            and (zone != "center" or now.rulings.center_flank != "none")
        )
        return is_made and sum(map(len, now.position.up[zone])) > 1


class JackBlock(_AboutFlanks):
    def arises(self, flank: Flank) -> bool:
        zones = flank.zone, flank.side
        return any(rival_jacks(flank.now.position, flank.seat, zone) for zone in zones)
