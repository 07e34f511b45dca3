"""Logs of whole games by engines that answer some ruling in a way that no option describes."""

from itertools import chain

from cardlaw_reference import batang, flanga
from cardlaw_reference.batang.rounds import end_round
from cardlaw_reference.flanga.bidding import strongest_first
from cardlaw_reference.flanga.cards import KINGS, QUEENS
from cardlaw_reference.flanga.settling import settle
from cardlaw_reference.table import put, without

FLANGA_WAYS = {
    "stronger leads": "bid_timing",
    "lead goes round": "bid_timing",
    "bids again": "bid_timing",
    "by bid strength": "play_order",
    "anticlockwise": "play_order",
    "king hits face down": "king_reach",
    "first defeat ends": "ending",
}
BATANG_WAYS = {
    "fills at once": "empty_deck",
    "deck of stashes": "empty_deck",
    "fills unasked": "empty_deck",
    "fifth card": "fifth_card",
}
RULINGS = flanga.Rulings()
MOST_BATTLES = 3


def flanga_log(way, players, random):
    """One game, which is cut short after a few battles unless it is about the ending."""
    yield {"game": "flanga", "players": players}
    position, _ = flanga.apply(flanga.start(players), _chance("deal", flanga, random), RULINGS)
    for _ in range(100 if way == "first defeat ends" else MOST_BATTLES):
        position, _ = flanga.apply(position, _chance("shuffle", flanga, random), RULINGS)
        position = yield from _battle(way, position, random)
        if way == "first defeat ends" and position.out:
            position = position._replace(phase="over")
        counts = list(map(len, position.reserves))
        yield {"out": list(position.out), "counts": counts}
        if position.phase == "over":
            yield {"phase": "over"}
            return


def _chance(verb, rules, random):
    return " ".join([verb, *random.sample(rules.DECK, len(rules.DECK))])


def _battle(way, position, random):
    seats, laid = position.still_in, {}
    for seat in seats:
        laid[random.choice(position.hands[seat])] = seat
    for card, seat in laid.items():
        position, _ = flanga.apply(position, f"bid {card}", RULINGS)
        yield {"seat": seat, "do": f"bid {card}"}
    by_bid = [laid[card] for card in strongest_first(list(laid), RULINGS)]
    order = _round_from(by_bid[0], seats)
    if way == "by bid strength":
        order = by_bid
    elif way == "anticlockwise":
        order = [order[0], *order[:0:-1]]
    for exchange in range(6):
        laid = {}
        for seat in order:
            is_bid = way == "bids again" and exchange % 2 == 1
            position, action = _move(way, position._replace(to_move=seat), is_bid, random)
            laid[action.split()[1]] = seat
            record = {"seat": seat, "do": action}
            if position.to_move is not None:
                record["scores"] = flanga.scores(position, RULINGS)
            yield record
        if way in ("stronger leads", "bids again"):
            order = _round_from(laid[strongest_first(list(laid), RULINGS)[0]], seats)
        elif way == "lead goes round":
            order = [*order[1:], order[0]]
    return position


def _round_from(leader, seats):
    return sorted(seats, key=lambda seat: seat < leader)


def _move(way, position, is_bid, random):
    seat = position.to_move
    if is_bid:
        card = random.choice(position.hands[seat])
        side = "down" if card in KINGS | QUEENS else "up"
        return _lay(position, card, side, "center"), f"bid {card}"
    kings = [card for card in position.hands[seat] if card in KINGS]
    for zone in flanga.ZONES if kings and way == "king hits face down" else ():
        for target in chain(*put(position.down[zone], seat, ())):
            return _lay(position, kings[0], "down", zone), f"play {kings[0]} {zone} {target}"
    action = random.choice(flanga.legal(position, RULINGS))
    return flanga.apply(position, action, RULINGS)[0], action


def _lay(position, card, side, zone):
    seat, piles = position.to_move, getattr(position, side)
    hands = put(position.hands, seat, without(position.hands[seat], card))
    piles = {**piles, zone: put(piles[zone], seat, (*piles[zone][seat], card))}
    position = position._replace(hands=hands, **{side: piles})
    return position if any(hands) else settle(position, RULINGS)[0]


def batang_log(way, players, random):
    """One game, whose seats stash whenever they may, so that the deck runs out."""
    rulings, position = batang.Rulings(), batang.start(players)
    yield {"game": "batang", "players": players}
    while position.phase != "over":
        position, _ = batang.apply(position, _chance("shuffle", batang, random), rulings)
        seat = position.starter
        while waiting := [each for each in position.still_in if position.room(each) > 0]:
            seat = _round_from(seat, waiting)[0]
            position, action = _turn(way, position, seat, random)
            if way != "fills unasked" or not action.startswith("fill"):
                yield {"seat": seat, "do": action}
            seat += 1
        scores = batang.scores(position, rulings)
        position, _ = end_round(position, rulings)
        yield {"final_scores": scores, "out": list(position.out)}


def _turn(way, position, seat, random):
    stashes, deck, penny = position.stashes, position.deck, position.penny
    if not deck and way == "deck of stashes":
        card = random.choice([*chain(*stashes)])
        stashes = tuple(tuple(each for each in stash if each != card) for stash in stashes)
        action, moved = f"abacus {card}", (card,)
        penny = penny if card.startswith("N") else card
    elif not deck:
        moved = stashes[seat][: position.room(seat)]
        action = " ".join(["fill", *moved])
    else:
        card, deck, stash = deck[0], deck[1:], stashes[seat]
        penny = penny if card.startswith("N") else card
        if way == "fills at once" and not deck:
            moved = (card, *stash)[: position.room(seat)]
        elif len(stash) < (2 if way == "fills at once" and seat == position.starter else 3):
            moved, stashes = (), put(stashes, seat, (*stash, card))
        else:
            is_overfull = way == "fifth card" and position.room(seat) < 4
            moved = (card, *stash) if is_overfull else (card,)
        action = " ".join(["abacus", *moved]) if moved else f"stash {card}"
    stashes = put(stashes, seat, tuple(each for each in stashes[seat] if each not in moved))
    abacuses = put(position.abacuses, seat, position.abacuses[seat] + moved)
    return position._replace(deck=deck, penny=penny, stashes=stashes, abacuses=abacuses), action
