"""The bot of the first release, which looks one move ahead. It is the yardstick for the search."""

from functools import reduce
from itertools import permutations
from random import Random

from cardlaw.games.flanga.bot import WORTH, prospects
from cardlaw_reference.batang import apply, scores
from cardlaw_reference.batang.cards import GOOD, SUIT
from cardlaw_reference.batang.scoring import count
from cardlaw_reference.flanga.cards import QUEENS


def by_habit(view, luck):
    rate = {"flanga": _flanga, "batang": _batang}[view.referee.game.name]
    whim, rulings = Random(luck).random, view.referee.rulings
    return max(view.legal, key=lambda action: (rate(view.position, action, rulings), whim()))


def _flanga(view, action, rulings):
    """It bids a Queen, or else its weakest card."""
    if view.phase != "bid":
        return prospects(view, action, rulings)
    card = action.split(" ")[1]
    return 0 if card in QUEENS else -WORTH[card]


def _batang(view, action, rulings):
    """It steers for a score in the middle, and keeps its choices open."""
    seat = view.to_move
    after, _ = apply(view, action, rulings)
    if after.to_move is None:
        return -1 if seat in after.out else 0

    by_seat, stash, room = scores(after, rulings), after.stashes[seat], after.room(seat)
    rivals = [(by_seat[other], after.room(other)) for other in after.still_in if other != seat]
    trust = 1 / (1 + room + sum(left for _, left in rivals)) if after.penny else 0
    good = (1 + (trust if after.penny and SUIT[after.penny] == GOOD else -trust)) / 2
    choices = min(len(stash), max(room - 1, 0))
    plans = (reduce(count, plan, by_seat[seat]) for plan in permutations(stash, choices))
    return -min(_risk(score, room - choices, rivals, good) for score in plans) * 0.6**choices


def _risk(score, unknown_cards, rivals, good):
    lowest, highest = good, 1 - good
    for theirs, room in rivals:
        gap = score - theirs
        above = (1 + gap / (abs(gap) + 0.1 + 8 * (room + unknown_cards))) / 2
        lowest, highest = lowest * (1 - above), highest * above
    return lowest + highest
