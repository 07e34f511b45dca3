"""The bounds of the rulings on how a battle ends: who takes which cards, and who is beaten.

`end` is always the moment with the battle's last card laid, before the table is cleared.
"""

from collections.abc import Collection, Iterator
from itertools import chain

from cardlaw_reference.bounds import score_changes
from cardlaw_reference.flanga.bounds.holding import alone_has_numbers, may_hold
from cardlaw_reference.flanga.bounds.moves import FlangaBounds, GameMoment
from cardlaw_reference.flanga.cards import numbers
from cardlaw_reference.flanga.playing import lay
from cardlaw_reference.flanga.position import ZONES, Position
from cardlaw_reference.flanga.settling import defeat, winner_of
from cardlaw_reference.flanga.totals import scores
from cardlaw_reference.table import Card

Settlement = dict[Card, Collection[int]]
"""One way to settle a zone: for each of its cards, the seats that may take it."""
FairTotals = list[set[float]]
"""By seat, every total that it may fairly have in a zone."""


class LootBounds(FlangaBounds):
    """The base for rulings that bear on who takes a zone's cards, as any ruling on totals does.

    A report has no totals for a battle that has ended, so they are judged by who took what.
    """

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `reserves` and what follows from it, if the ruling arose as a battle ended."""
        end = last_table(now)
        return ("reserves", "out", "phase") if end and self.arises_at(end) else ()

    def arises_at(self, end: GameMoment) -> bool:
        """Say whether the ruling arises on a battle's last table: here, if it may move a total."""
        return any(any(each.changes) for each in self.score_ranges(end))

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with each zone given out as the engine does if that is fair."""
        owners, their_owners = _owners(now.position), _owners(theirs)
        if end := last_table(now):
            for ways in _fair_settlements(end, _owners(now.position)):
                if any(all(their_owners.get(card) in way[card] for card in way) for way in ways):
                    owners |= {card: their_owners[card] for card in ways[0]}
        seats = range(theirs.seats)
        reserves = tuple(tuple(card for card in owners if owners[card] == seat) for seat in seats)
        return defeat(now.before, reserves)[0]


class ThirdSeatBounds(LootBounds):
    """Lets any seat take the cards of one that trails in a tied zone (ruling `third_seat`)."""

    def arises_at(self, end: GameMoment) -> bool:
        """Say whether a zone is tied, and a seat with a lower total has cards there."""
        table = end.position
        return any(
            by_seat[seat] < max(by_seat) and table.has_card(seat, zone)
            for zone, by_seat in scores(table, end.rulings).items()
            if winner_of(table, zone, by_seat, end.rulings) is None
            for seat in table.still_in
        )


class FlankReturnBounds(LootBounds):
    """Limits a lost zone's flanking cards to their seat or the winner (ruling `flank_return`)."""

    def arises_at(self, end: GameMoment) -> bool:
        """Say whether a seat loses a zone from which it may have flanked."""
        table = end.position
        return any(
            winner_of(table, zone, by_seat, end.rulings) not in (seat, None)
            for zone, by_seat in scores(table, end.rulings).items()
            for seat in table.still_in
            if alone_has_numbers(table, seat, zone) or may_hold(end, seat, zone)
        )


class LeftoversBounds(FlangaBounds):
    """Lets a beaten seat's last cards go to any reserve, or leave the game (ruling `leftovers`)."""

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `reserves`, if a seat with cards was just beaten in a game for three or more."""
        return ("reserves",) if now.position.seats > 2 and _leftovers(now) else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with a beaten seat's cards wherever the engine has them."""
        leftovers, their_owners = _leftovers(now), _owners(theirs)
        reserves = tuple(
            tuple(card for card in reserve if card not in leftovers)
            + tuple(card for card in leftovers if their_owners.get(card) == seat)
            for seat, reserve in enumerate(now.position.reserves)
        )
        return now.position._replace(reserves=reserves)


class EndingBounds(FlangaBounds):
    """Lets a game for three or more end as soon as any seat is beaten (ruling `ending`)."""

    ends_the_line = True

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `phase` and `out`, if a seat was just beaten and the reference plays on."""
        return ("phase", "out") if _just_beaten(now) and now.position.phase == "shuffle" else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, or the engine's end if the beaten are out and a seat is in."""
        is_fair = set(now.position.out) <= set(theirs.out) < set(range(theirs.seats))
        if theirs.phase == "over" and is_fair:
            return now.position._replace(phase="over", out=tuple(sorted(set(theirs.out))))
        return now.position


def fair_takers(now: GameMoment) -> dict[Card, set[int]]:
    """Return the seats that may fairly take each card of a battle that has just ended.

    The result is empty unless some ruling that is left to the engine bears on that.
    """
    takers: dict[Card, set[int]] = {}
    on_loot = [bounds for bounds in now.own.values() if isinstance(bounds, LootBounds)]
    end = last_table(now)
    if end and any(bounds.arises_at(end) for bounds in on_loot):
        for way in chain(*_fair_settlements(end, _owners(now.position))):
            for card, seats in way.items():
                takers.setdefault(card, set()).update(seats)
    return takers


def last_table(now: GameMoment) -> GameMoment | None:
    """Return the moment before the table was cleared, or None if no battle has just ended."""
    seat = now.before.to_move
    if now.before.phase != "play" or now.position.phase == "play" or seat is None:
        return None
    table, _ = lay(now.before, seat, tuple(now.action.split()[1:]), now.rulings)
    return now._replace(position=table)


def _just_beaten(now: GameMoment) -> list[int]:
    """List the seats that the last action put out."""
    return [seat for seat in now.position.out if seat not in now.before.out]


def _leftovers(now: GameMoment) -> list[Card]:
    """List the cards in the reserves of the seats that the last action put out."""
    return [card for seat in _just_beaten(now) for card in now.position.reserves[seat]]


def _owners(position: Position) -> dict[Card, int]:
    """Return the seat of each card that is in a reserve."""
    return {card: seat for seat, reserve in enumerate(position.reserves) for card in reserve}


def _fair_settlements(end: GameMoment, due_owners: dict[Card, int]) -> Iterator[list[Settlement]]:
    """Yield, for each zone, the fair ways to settle it: one for each winner or tie that is fair.

    `due_owners` has the seat to which the reference gives each card.
    """
    table = end.position
    totals, changes = scores(table, end.rulings), score_changes(end)
    for zone in ZONES:
        fair_totals = [
            {total + change for change in changes.get((zone, seat), {0})}
            for seat, total in enumerate(totals[zone])
        ]
        due_winner = winner_of(table, zone, totals[zone], end.rulings)
        winners = {due_winner}
        if changes:
            winners.update(_fair_winners(end, zone, fair_totals))
        may_return = set(_cards_that_may_return(end, zone, totals_may_differ=bool(changes)))
        ways = []
        for winner in winners:
            if winner is None:
                ways.append(_settle_tie(end, zone, fair_totals))
            else:
                owners = due_owners if winner == due_winner else {}
                ways.append(_settle_win(table, zone, winner, may_return, owners))
        yield ways


def _cards_that_may_return(end: GameMoment, zone: str, totals_may_differ: bool) -> Iterator[Card]:
    """Yield the zone's cards that may go back to their seat, as flanking cards of a lost zone.

    If the totals may differ, then so may which number cards flanked.
    """
    table = end.position
    for seat in table.still_in:
        if may_hold(end, seat, zone) or alone_has_numbers(table, seat, zone):
            if "flank_return" in end.own:
                yield from table.up[zone][seat] + table.down[zone][seat]
            elif totals_may_differ:
                yield from numbers(table.up[zone][seat])


def _fair_winners(end: GameMoment, zone: str, totals: FairTotals) -> Iterator[int | None]:
    """Yield each seat that some fair totals make the zone's winner, and None if some make a tie."""
    everyone = list(range(len(totals)))
    contests = [everyone]
    if "flank_entry" in end.own or end.rulings.flank_entry == "cannot_win":
        contests.append([seat for seat in everyone if end.position.has_card(seat, zone)])
    for seats in contests:
        for seat in seats:
            others = [totals[other] for other in seats if other != seat]
            to_beat = max(map(min, others), default=-1)
            if max(totals[seat]) > to_beat:
                yield seat
            if any(total >= to_beat for other in others for total in totals[seat] & other):
                yield None


def _settle_tie(end: GameMoment, zone: str, totals: FairTotals) -> Settlement:
    """Return who may take each card of a tied zone.

    Each seat takes back its own. If `third_seat` is left to the engine, any seat may take those of
    a seat that may be trailing.
    """
    table = end.position
    settlement: Settlement = {}
    for seat in table.still_in:
        may_trail = min(totals[seat]) < max(map(max, totals)) and len(table.still_in) > 2
        takers = set(table.still_in) if may_trail and "third_seat" in end.own else {seat}
        for card in table.up[zone][seat] + table.down[zone][seat]:
            settlement[card] = takers
    return settlement


def _settle_win(
    table: Position, zone: str, winner: int, may_return: Collection[Card], owners: dict[Card, int]
) -> Settlement:
    """Return who may take each card of a zone that this seat wins.

    A card that may return goes to the winner or to its own seat. Any other goes to its seat in
    `owners`, or else to the winner.
    """
    settlement: Settlement = {}
    for seat in table.still_in:
        for card in table.up[zone][seat] + table.down[zone][seat]:
            settlement[card] = {seat, winner} if card in may_return else {owners.get(card, winner)}
    return settlement
