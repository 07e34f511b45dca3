"""The doubts about how a battle ends. Every doubt about a total is one of them too."""

from collections.abc import Collection, Iterator
from itertools import chain

from cardlaw_reference.bounds import score_changes
from cardlaw_reference.flanga.bounds.holding import counts_alone, may_hold
from cardlaw_reference.flanga.bounds.moves import FlangaDoubt, Now
from cardlaw_reference.flanga.cards import numbers
from cardlaw_reference.flanga.playing import lay
from cardlaw_reference.flanga.position import ZONES, Position
from cardlaw_reference.flanga.settling import defeat, winner_of
from cardlaw_reference.flanga.totals import scores
from cardlaw_reference.table import Card

Takers = dict[Card, Collection[int]]
"""One way to settle a zone: for each of its cards, the seats that may take it."""


class InTheReckoning(FlangaDoubt):
    """A report has no totals for a battle that has ended, so they are judged by who took what."""

    def decides(self, now: Now) -> Collection[str]:
        end = last_table(now)
        return ("reserves", "out", "phase") if end and self.arises_at(end) else ()

    def arises_at(self, end: Now) -> bool:
        return any(any(each.changes) for each in self.points(end))

    def adopt(self, now: Now, theirs: Position) -> Position:
        due, taken = _owners(now.position), _owners(theirs)
        for ways in _ways_by_zone(end, dict(due)) if (end := last_table(now)) else ():
            if any(all(taken.get(card) in way[card] for card in way) for way in ways):
                due |= {card: taken[card] for card in ways[0]}
        seats = range(theirs.seats)
        reserves = tuple(tuple(card for card in due if due[card] == seat) for seat in seats)
        return defeat(now.before, reserves)[0]


class ThirdSeat(InTheReckoning):
    def arises_at(self, end: Now) -> bool:
        table = end.position
        return any(
            by_seat[seat] < max(by_seat) and table.has_card(seat, zone)
            for zone, by_seat in scores(table, end.rulings).items()
            if winner_of(table, zone, by_seat, end.rulings) is None
            for seat in table.still_in
        )


class FlankReturn(InTheReckoning):
    def arises_at(self, end: Now) -> bool:
        table = end.position
        return any(
            winner_of(table, zone, by_seat, end.rulings) not in (seat, None)
            for zone, by_seat in scores(table, end.rulings).items()
            for seat in table.still_in
            if counts_alone(table, seat, zone) or may_hold(end, seat, zone)
        )


class Leftovers(FlangaDoubt):
    def decides(self, now: Now) -> Collection[str]:
        return ("reserves",) if now.position.seats > 2 and _leftovers(now) else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        left, taken = _leftovers(now), _owners(theirs)
        reserves = tuple(
            tuple(card for card in reserve if card not in left)
            + tuple(card for card in left if taken.get(card) == seat)
            for seat, reserve in enumerate(now.position.reserves)
        )
        return now.position._replace(reserves=reserves)


class Ending(FlangaDoubt):
    ends_the_line = True

    def decides(self, now: Now) -> Collection[str]:
        return ("phase", "out") if _beaten(now) and now.position.phase == "shuffle" else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        is_fair = set(now.position.out) <= set(theirs.out) < set(range(theirs.seats))
        if theirs.phase == "over" and is_fair:
            return now.position._replace(phase="over", out=tuple(sorted(set(theirs.out))))
        return now.position


def fair_takers(now: Now) -> dict[Card, set[int]]:
    """If who takes what is in doubt after the last action: the seats that may take each card."""
    takers: dict[Card, set[int]] = {}
    bounds = (doubt for doubt in now.own.values() if isinstance(doubt, InTheReckoning))
    if (end := last_table(now)) and any(doubt.arises_at(end) for doubt in bounds):
        for way in chain(*_ways_by_zone(end, _owners(now.position))):
            for card, seats in way.items():
                takers.setdefault(card, set()).update(seats)
    return takers


def _beaten(now: Now) -> list[int]:
    return [seat for seat in now.position.out if seat not in now.before.out]


def _leftovers(now: Now) -> list[Card]:
    return list(chain(*(now.position.reserves[seat] for seat in _beaten(now))))


def _owners(position: Position) -> dict[Card, int]:
    return {card: seat for seat, reserve in enumerate(position.reserves) for card in reserve}


def last_table(now: Now) -> Now | None:
    """The table that was settled, if the last action ended a battle."""
    seat = now.before.to_move
    if now.before.phase != "play" or now.position.phase == "play" or seat is None:
        return None
    table, _ = lay(now.before, seat, tuple(now.action.split()[1:]), now.rulings)
    return now._replace(position=table)


def _ways_by_zone(end: Now, due: dict[Card, int]) -> Iterator[list[Takers]]:
    """The fair ways to settle each zone. `due` has who takes each card by the reading in force."""
    table = end.position
    totals, changes = scores(table, end.rulings), score_changes(end)
    for zone in ZONES:
        ranges = [
            {total + change for change in changes.get((zone, seat), {0})}
            for seat, total in enumerate(totals[zone])
        ]
        usual = winner_of(table, zone, totals[zone], end.rulings)
        winners = {usual, *(_winners(end, zone, ranges) if changes else ())}
        may_return = set(_may_go_home(end, zone, is_in_doubt=bool(changes)))
        yield [
            dict(_takers(end, zone, winner, ranges, may_return, due if winner == usual else {}))
            for winner in winners
        ]


def _may_go_home(end: Now, zone: str, is_in_doubt: bool) -> Iterator[Card]:
    """Which number cards flanked, and so may go home, is as much in doubt as the totals are."""
    table = end.position
    for seat in table.still_in:
        if may_hold(end, seat, zone) or counts_alone(table, seat, zone):
            if "flank_return" in end.own:
                yield from table.up[zone][seat] + table.down[zone][seat]
            elif is_in_doubt:
                yield from numbers(table.up[zone][seat])


def _winners(end: Now, zone: str, ranges: list[set[float]]) -> Iterator[int | None]:
    """Each seat that some fair totals make the winner, and None if some make a tie."""
    everyone = list(range(len(ranges)))
    with_cards = [seat for seat in everyone if end.position.has_card(seat, zone)]
    may_pass_over = "flank_entry" in end.own or end.rulings.flank_entry == "cannot_win"
    for rivals in (everyone, with_cards if may_pass_over else []):
        for seat in rivals:
            others = [ranges[other] for other in rivals if other != seat]
            bar = max(map(min, others), default=-1)
            if max(ranges[seat]) > bar:
                yield seat
            if any(total >= bar for other in others for total in ranges[seat] & other):
                yield None


def _takers(
    end: Now,
    zone: str,
    winner: int | None,
    ranges: list[set[float]],
    may_return: Collection[Card],
    due: dict[Card, int],
) -> Iterator[tuple[Card, Collection[int]]]:
    table = end.position
    for seat in table.still_in:
        takers: set[int] = set()
        if winner is None:
            trails = min(ranges[seat]) < max(map(max, ranges)) and len(table.still_in) > 2
            takers = {*table.still_in} if trails and "third_seat" in end.own else {seat}
        for card in table.up[zone][seat] + table.down[zone][seat]:
            if winner is not None and card in may_return:
                yield card, {seat, winner}
            else:
                yield card, takers or {due.get(card, winner or 0)}
