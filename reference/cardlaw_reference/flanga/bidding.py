"""Rules `bid`, `lead` and `bid-effects`: how a battle opens."""

from cardlaw_reference.events import Event, Illegal
from cardlaw_reference.flanga.cards import FACES, HEIGHT, KINGS, QUEENS, RANK, SUIT_STRENGTH, VALUE
from cardlaw_reference.flanga.position import Outcome, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import Card, Cards, put, without


def legal_bids(position: Position, seat: int) -> list[str]:
    """List the seat's `bid` actions, one for each card in its hand."""
    return [f"bid {card}" for card in position.hands[seat]]


def bid(position: Position, seat: int, words: Cards, rulings: Rulings) -> Outcome:
    """Seal the card named in `words` as the seat's bid, by rule `bid`; or raise `Illegal`.

    Return the next position and the events. The lowest seat without a bid is next, and after the
    last bid all are opened.
    """
    if len(words) != 1:
        raise Illegal("bid", "a bid names one card")
    (card,) = words
    if card not in position.hands[seat]:
        raise Illegal("bid", f"seat {seat} does not hold {card}")
    bids = put(position.bids, seat, card)
    waiting = [each for each in position.still_in if bids[each] is None]
    hands = put(position.hands, seat, without(position.hands[seat], card))
    sealed = position._replace(to_move=waiting[0] if waiting else None, hands=hands, bids=bids)
    # The event keeps the card to itself: a bid is secret until all are in.
    events = [Event("bid", f"Seat {seat} seals a bid", seat)]
    if waiting:
        return sealed, events
    opened, opening = _open_bids(sealed, rulings)
    return opened, events + opening


def _open_bids(position: Position, rulings: Rulings) -> Outcome:
    """Lay the bids in the center and give the leader the move. Return the position and events."""
    ranked = strongest_first([card for card in position.bids if card], rulings)
    leader = position.bids.index(ranked[0])
    turned, effects = bid_effects(ranked, rulings)
    up = tuple((card,) if card and card not in turned else () for card in position.bids)
    down = tuple((card,) if card and card in turned else () for card in position.bids)
    opened = position._replace(
        phase="play",
        to_move=leader,
        bids=(None,) * position.seats,
        up={**position.up, "center": up},
        down={**position.down, "center": down},
    )
    lead = Event("lead", f"Seat {leader} leads: {' beats '.join(ranked)}", leader, None, ranked)
    return opened, [lead, *effects]


def strongest_first(bids: list[Card], rulings: Rulings) -> Cards:
    """Return bids from strongest to weakest, by value and then by suit, by rule `lead`.

    Faces are all worth 0, so their order needs a ruling.
    """
    faces = [card for card in bids if not VALUE[card]]
    if len(faces) > 1 and rulings.face_bids == "suit_first":
        faces.sort(key=lambda card: (SUIT_STRENGTH[card], FACES.index(RANK[card])), reverse=True)
    else:
        faces.sort(key=lambda card: (FACES.index(RANK[card]), SUIT_STRENGTH[card]), reverse=True)
    numbers = sorted((card for card in bids if VALUE[card]), key=HEIGHT.__getitem__, reverse=True)
    return (*numbers, *faces)


def bid_effects(ranked: Cards, rulings: Rulings) -> tuple[set[Card], list[Event]]:
    """Return the bids that Queens and Kings turn face down, and the events, by rule `bid-effects`.

    `ranked` has the bids, strongest first.
    """
    acting = [card for card in ranked if card in QUEENS or card in KINGS]
    if not acting:
        return set(), []
    if rulings.bid_effects == "together":
        turns = _together(ranked)
    elif rulings.bid_effects == "in_order":
        turns = _in_order(ranked, rulings)
    elif rulings.bid_effects == "all_land":
        turns = _all_land(ranked, rulings)
    else:
        turns = {}
    events = []
    for card in acting:
        turned = turns.get(card, ())
        deed = f"turns {' '.join(turned)} face down" if turned else "does nothing"
        events.append(Event("bid-effects", f"The bid {card} {deed}", None, "center", turned))
    return {card for turned in turns.values() for card in turned}, events


def _together(ranked: Cards) -> dict[Card, Cards]:
    """Map each Queen or King among the bids to those it turns down, if all act at once."""
    queens = {card: ranked for card in ranked if card in QUEENS}
    return queens or {card: (card, without(ranked, card)[0]) for card in ranked if card in KINGS}


def _in_order(ranked: Cards, rulings: Rulings) -> dict[Card, Cards]:
    """Map each Queen or King among the bids to those it turns down, if they land one by one."""
    turns: dict[Card, Cards] = {}
    face_up: Cards = ()
    for card in ranked:
        if card in QUEENS:
            turns[card], face_up = (*face_up, card), ()
        elif card in KINGS and face_up:
            turns[card], face_up = (card, face_up[0]), face_up[1:]
        elif card in KINGS and rulings.lone_king != "face_up":
            turns[card] = (card,)
        else:
            face_up = (*face_up, card)
    return turns


def _all_land(ranked: Cards, rulings: Rulings) -> dict[Card, Cards]:
    """Map each Queen or King among the bids to those it turns down, if all land before any acts."""
    turns: dict[Card, Cards] = {}
    face_up = ranked
    for card in ranked:
        if card in face_up and card in QUEENS:
            turns[card], face_up = face_up, ()
        elif card in face_up and card in KINGS and (face_up[1:] or rulings.lone_king != "face_up"):
            others = without(face_up, card)
            turns[card], face_up = (card, *others[:1]), others[1:]
    return turns
