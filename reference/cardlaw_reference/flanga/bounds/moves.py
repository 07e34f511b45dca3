"""The bounds of the rulings on dealing, bidding, whose turn it is, and what a King may do."""

from collections.abc import Collection, Iterator
from itertools import chain

from cardlaw_reference.bounds import Moment, RulingBounds
from cardlaw_reference.flanga.bounds import always
from cardlaw_reference.flanga.cards import DECK, KINGS, QUEENS, RANK, SUIT_STRENGTH, VALUE
from cardlaw_reference.flanga.playing import targets
from cardlaw_reference.flanga.position import ZONES, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import Card, put

GameMoment = Moment[Position, Rulings]


class FlangaBounds(RulingBounds[Position, Rulings]):
    """The base for Flanga's rulings, with the limits that hold under all of them."""

    def check_move(self, position: Position, action: str) -> None:
        """Raise `Illegal` unless it is the mover's turn to lay a card that it holds."""
        seat, (card, _, _) = position.to_move or 0, always.read_move(action)
        always.check_mover(position, always.yet_to_play(position), seat, card)
        always.check_target(always.table_of(position), seat, action)

    def keep_to_source(
        self, before: Position, action: str, theirs: Position, rulings: Rulings
    ) -> Position:
        """Return the engine's position with each laid card in its place, if the battle goes on."""
        if theirs.to_move is None:
            return theirs
        table, shows_bids = always.table_of(before), theirs.phase == "play"
        table = always.after_move(table, before.to_move, action, shows_bids)
        return always.mend_position(table, theirs)


class OddCardsBounds(FlangaBounds):
    """Limits an uneven deal to one odd card a seat, or none (ruling `odd_cards`)."""

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `reserves`, after a deal that leaves odd cards."""
        is_uneven = now.before.phase == "deal" and len(DECK) % now.position.seats != 0
        return ("reserves",) if is_uneven else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with the engine's reserves if they are even and distinct."""
        share, dealt = len(DECK) // theirs.seats, list(chain(*theirs.reserves))
        is_even = all(len(reserve) - share in (0, 1) for reserve in theirs.reserves)
        is_fair = is_even and len(set(dealt)) == len(dealt)
        return now.position._replace(reserves=theirs.reserves) if is_fair else now.position


class BidTimingBounds(FlangaBounds):
    """Limits what follows an exchange of cards to a new bid or leader (ruling `bid_timing`).

    In an *exchange*, each seat still in plays one card.
    """

    ends_the_line = True

    def can_follow(self, answer: Position) -> bool:
        """Say whether play goes on with no new bid, so that only the leader has changed."""
        return answer.phase == "play"

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `phase` and `to_move`, if a play in mid-battle left all hands the same size."""
        sizes = {len(now.position.hands[seat]) for seat in now.position.still_in}
        return ("phase", "to_move") if _in_mid_battle(now) and len(sizes) == 1 else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with the engine's next bid or play if that seat is still in."""
        if theirs.phase in ("bid", "play") and theirs.to_move in now.position.still_in:
            return now.position._replace(phase=theirs.phase, to_move=theirs.to_move)
        return now.position


class FaceBidsBounds(FlangaBounds):
    """Limits the leader, if all bids are faces, to the best suit of a rank (ruling `face_bids`)."""

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `to_move`, if the bids just shown are all faces, and not of one rank."""
        bids = _revealed_bids(now).values()
        arises = len({RANK[bid] for bid in bids}) > 1 and not any(VALUE[bid] for bid in bids)
        return ("to_move",) if arises else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with the engine's leader if its bid is the best of its rank."""
        bids = _revealed_bids(now)
        by_suit = sorted(bids, key=lambda seat: SUIT_STRENGTH[bids[seat]])
        best_of_rank = {RANK[bids[seat]]: seat for seat in by_suit}
        return _adopt_seat_to_move(now, theirs, best_of_rank.values())


class BidEffectsBounds(FlangaBounds):
    """Limits which bids a Queen or King among them may turn face down (ruling `bid_effects`)."""

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `up` and `down`, if a Queen or a King is among the bids just shown."""
        return () if (QUEENS | KINGS).isdisjoint(_revealed_bids(now).values()) else ("up", "down")

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with the engine's face-down bids if its faces can turn them."""
        bids = _revealed_bids(now)
        turned = {bid for seat, bid in bids.items() if bid not in theirs.up["center"][seat]}
        if QUEENS.isdisjoint(turned) and len(turned - KINGS) > len(turned & KINGS):
            return now.position
        position = now.position
        for seat, bid in bids.items():
            position = _turn_card(position, "center", seat, bid, is_down=bid in turned)
        return position


class PlayOrderBounds(FlangaBounds):
    """Limits the next of three or more seats to those yet to play (ruling `play_order`)."""

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `to_move`, if three or more seats are in and several have yet to play."""
        arises = len(now.position.still_in) > 2 and len(always.yet_to_play(now.position)) > 1
        return ("to_move",) if _in_mid_battle(now) and arises else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with the engine's seat to move if that has yet to play."""
        return _adopt_seat_to_move(now, theirs, always.yet_to_play(now.position))


class KingReachBounds(FlangaBounds):
    """Lets an engine allow or refuse a King's hit on a face-down card (ruling `king_reach`)."""

    def optional_actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        """Yield each play of a King on such a card, and on none if he has no other target."""
        for seat, zone, play in _king_plays(position):
            face_down = list(chain(*put(position.down[zone], seat, ())))
            yield from (f"{play} {card}" for card in face_down)
            if face_down and not targets(position, seat, zone):
                yield play


class KingDeclinesBounds(FlangaBounds):
    """Lets an engine allow or refuse a King who spares his targets (ruling `king_declines`)."""

    def optional_actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        """Yield each play of a King that names no card, in a zone where he has a target."""
        for seat, zone, play in _king_plays(position):
            if targets(position, seat, zone):
                yield play


class LoneKingBounds(FlangaBounds):
    """Lets a King with no target be refused, or lie face up or face down (ruling `lone_king`)."""

    def optional_actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        """Yield each play of a King in a zone where he has no target."""
        for seat, zone, play in _king_plays(position):
            if not targets(position, seat, zone):
                yield play

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `up` and `down`, if a King who names no card was just played in mid-battle."""
        is_alone = any(play == now.action for _, _, play in _king_plays(now.before))
        return ("up", "down") if is_alone and _in_mid_battle(now) else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with the King face up or face down as the engine has him."""
        _, king, zone = now.action.split()
        seat = now.before.to_move or 0
        return _turn_card(now.position, zone, seat, king, is_down=king not in theirs.up[zone][seat])


def _in_mid_battle(now: GameMoment) -> bool:
    """Say whether the last action played a card and did not end the battle."""
    return now.before.phase == now.position.phase == "play"


def _revealed_bids(now: GameMoment) -> dict[int, Card]:
    """Return each seat's bid if the last action ended the bidding, and otherwise nothing."""
    if (now.before.phase, now.position.phase) != ("bid", "play"):
        return {}
    up, down = now.position.up["center"], now.position.down["center"]
    return {seat: (up[seat] + down[seat])[0] for seat in now.position.still_in}


def _adopt_seat_to_move(now: GameMoment, theirs: Position, allowed: Collection[int]) -> Position:
    """Return the position that is due, with the engine's seat to move if that is allowed."""
    is_allowed = theirs.to_move in allowed
    return now.position._replace(to_move=theirs.to_move) if is_allowed else now.position


def _king_plays(position: Position) -> Iterator[tuple[int, str, str]]:
    """Yield (seat, zone, action) for each King of the seat to move in each zone, with no target."""
    if position.phase != "play" or (seat := position.to_move) is None:
        return
    for card in position.hands[seat]:
        if card in KINGS:
            yield from ((seat, zone, f"play {card} {zone}") for zone in ZONES)


def _turn_card(position: Position, zone: str, seat: int, card: Card, is_down: bool) -> Position:
    """Return the position with a seat's card in the zone lying face down, or face up."""
    up = tuple(each for each in position.up[zone][seat] if each != card)
    down = tuple(each for each in position.down[zone][seat] if each != card)
    if is_down:
        down += (card,)
    else:
        up += (card,)
    return position._replace(
        up={**position.up, zone: put(position.up[zone], seat, up)},
        down={**position.down, zone: put(position.down[zone], seat, down)},
    )
