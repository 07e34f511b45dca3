"""The doubts about dealing, bidding, whose turn it is, and what a King may do."""

from collections.abc import Collection, Iterator
from itertools import chain

from cardlaw_reference.bounds import Moment, RulingBounds
from cardlaw_reference.flanga.cards import DECK, KINGS, QUEENS, RANK, SUIT_STRENGTH, VALUE
from cardlaw_reference.flanga.playing import targets
from cardlaw_reference.flanga.position import ZONES, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import Card, Cards, put, without

Now = Moment[Position, Rulings]
FlangaDoubt = RulingBounds[Position, Rulings]


class OddCards(FlangaDoubt):
    def decides(self, now: Now) -> Collection[str]:
        is_uneven = now.before.phase == "deal" and len(DECK) % now.position.seats
        return ("reserves",) if is_uneven else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        share, dealt = len(DECK) // theirs.seats, list(chain(*theirs.reserves))
        is_even = all(len(reserve) - share in (0, 1) for reserve in theirs.reserves)
        is_fair = is_even and len(set(dealt)) == len(dealt)
        return now.position._replace(reserves=theirs.reserves) if is_fair else now.position


class BidTiming(FlangaDoubt):
    ends_the_line = True

    def decides(self, now: Now) -> Collection[str]:
        sizes = {len(now.position.hands[seat]) for seat in now.position.still_in}
        return ("phase", "to_move") if _in_mid_battle(now) and len(sizes) == 1 else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        if theirs.phase in ("bid", "play") and theirs.to_move in now.position.still_in:
            return now.position._replace(phase=theirs.phase, to_move=theirs.to_move)
        return now.position


class FaceBids(FlangaDoubt):
    def decides(self, now: Now) -> Collection[str]:
        bids = _revealed(now).values()
        is_open = len({RANK[bid] for bid in bids}) > 1 and not any(VALUE[bid] for bid in bids)
        return ("to_move",) if is_open else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        bids = _revealed(now)
        by_suit = sorted(bids, key=lambda seat: SUIT_STRENGTH[bids[seat]])
        best_of_rank = {RANK[bids[seat]]: seat for seat in by_suit}
        return _with_mover(now, theirs, best_of_rank.values())


class BidEffects(FlangaDoubt):
    def decides(self, now: Now) -> Collection[str]:
        return () if (QUEENS | KINGS).isdisjoint(_revealed(now).values()) else ("up", "down")

    def adopt(self, now: Now, theirs: Position) -> Position:
        bids = _revealed(now)
        turned = {bid for seat, bid in bids.items() if bid not in theirs.up["center"][seat]}
        if QUEENS.isdisjoint(turned) and len(turned - KINGS) > len(turned & KINGS):
            return now.position
        position = now.position
        for seat, bid in bids.items():
            position = _lying(position, "center", seat, bid, is_down=bid in turned)
        return position


class PlayOrder(FlangaDoubt):
    def decides(self, now: Now) -> Collection[str]:
        is_open = len(now.position.still_in) > 2 and len(_yet_to_play(now.position)) > 1
        return ("to_move",) if _in_mid_battle(now) and is_open else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        return _with_mover(now, theirs, _yet_to_play(now.position))


class KingReach(FlangaDoubt):
    def actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        for seat, zone, play in _king_plays(position):
            buried = list(chain(*put(position.down[zone], seat, ())))
            yield from (f"{play} {card}" for card in buried)
            if buried and not targets(position, seat, zone):
                yield play


class KingDeclines(FlangaDoubt):
    def actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        return (play for seat, zone, play in _king_plays(position) if targets(position, seat, zone))


class LoneKing(FlangaDoubt):
    def actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        plays = _king_plays(position)
        return (play for seat, zone, play in plays if not targets(position, seat, zone))

    def decides(self, now: Now) -> Collection[str]:
        is_alone = now.action in (play for _, _, play in _king_plays(now.before))
        return ("up", "down") if is_alone and _in_mid_battle(now) else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        (_, king, zone), seat = now.action.split(), now.before.to_move or 0
        return _lying(now.position, zone, seat, king, is_down=king not in theirs.up[zone][seat])


def _in_mid_battle(now: Now) -> bool:
    return now.before.phase == now.position.phase == "play"


def _revealed(now: Now) -> dict[int, Card]:
    """By seat, the bids that the last action has shown, if it has."""
    if (now.before.phase, now.position.phase) != ("bid", "play"):
        return {}
    up, down = now.position.up["center"], now.position.down["center"]
    return {seat: (up[seat] + down[seat])[0] for seat in now.position.still_in}


def _yet_to_play(position: Position) -> list[int]:
    most = max(map(len, position.hands))
    return [seat for seat in position.still_in if len(position.hands[seat]) == most]


def _with_mover(now: Now, theirs: Position, allowed: Collection[int]) -> Position:
    is_allowed = theirs.to_move in allowed
    return now.position._replace(to_move=theirs.to_move) if is_allowed else now.position


def _king_plays(position: Position) -> Iterator[tuple[int, str, str]]:
    """Each King of the seat to move in each zone: the seat, the zone, and the play so far."""
    if position.phase == "play" and (seat := position.to_move) is not None:
        for king in filter(KINGS.__contains__, position.hands[seat]):
            yield from ((seat, zone, f"play {king} {zone}") for zone in ZONES)


def _lying(position: Position, zone: str, seat: int, card: Card, is_down: bool) -> Position:
    """The position, with this card of the zone face down or face up."""

    def pile(cards: Cards, has_it: bool) -> Cards:
        return (without(cards, card) if card in cards else cards) + (card,) * has_it

    up, down = position.up[zone], position.down[zone]
    return position._replace(
        up={**position.up, zone: put(up, seat, pile(up[seat], not is_down))},
        down={**position.down, zone: put(down, seat, pile(down[seat], is_down))},
    )
